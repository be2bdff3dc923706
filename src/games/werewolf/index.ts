import { msg } from '@lingui/core/macro'
import type { RoundOutline } from '../../engine/scene'
import { castOf, castPanel } from '../../kit/cast'
import { ballotsOption, dealOptionWith, roundsOption } from '../../kit/common-options'
import { dealSteps } from '../../kit/deal'
import { defineGame } from '../../kit/define-game'
import { showEnding } from '../../kit/going-out/ending'
import { ghostRolesOption, guessingGhosts } from '../../kit/going-out/ghosts'
import { countStep, dayVoteOption, voteSteps, withoutIdleBallots } from '../../kit/going-out/vote'
import { guessTheHidden } from '../../kit/roles'
import { winningSide } from '../../kit/scoring'
import { castSheet, SETS, villageBoard, villageOverlay } from './board'
import {
  castOption,
  castProblem,
  castWarning,
  dealCast,
  FEWEST,
  MOST,
  ownRolesOption,
} from './cast'
import { nightOption } from './options'
import { retelling } from './retelling'
import { roles } from './roles'
import { scoring } from './score'
import { dealTasks } from './slips'
import { dawnSteps, daySteps, markOut, news, nightSteps, shotSteps } from './steps'
import { days } from './village'

/** Two go out in a night and its day, and it usually ends with about a quarter still in. */
const usualDays = ({ seats }: RoundOutline): number => seats * 0.38

export const werewolf = defineGame({
  id: 'werewolf',
  about: {
    name: msg`Werewolf`,
    tagline: msg`A village by day, and wolves by night.`,
    howTo: [
      msg`Wolves hide in the village. Each night they pick a victim.`,
      msg`Each day, talk, and then vote someone out. Whoever goes out becomes a ghost.`,
      msg`The village wins when no wolf is left, and the wolves when they are as many as the rest.`,
    ],
    pictures: ['wolf', 'ballot-box-with-ballot', 'house-with-garden'],
    set: SETS.night,
    family: 'sides',
    needs: msg`No props`,
  },
  seating: { min: FEWEST, max: MOST, staysTogether: true },
  setup: {
    options: [
      castOption,
      ownRolesOption,
      nightOption,
      { ...roundsOption, default: '1' },
      ghostRolesOption,
      dayVoteOption,
      dealOptionWith('laptop', 'call', 'paper'),
      ballotsOption,
    ],
    narrow: withoutIdleBallots,
    problem: castProblem,
  },
  dealing: {
    roles,
    material: null,
    deal: dealCast,
    unpictured: () => msg`A wolf’s slip gives the other wolves’ names, with no pictures.`,
  },
  audience: guessTheHidden(msg`Who is a wolf? Name one.`),
  phases: days.flow.define({
    start: { steps: dealSteps(msg`Let night fall`, { tasks: dealTasks }), next: days.onward },
    night: { ...days.deciding(nightSteps, 'dawn'), usualVisits: usualDays },
    dawn: { steps: dawnSteps, next: () => 'news', usualVisits: usualDays },
    day: { ...days.deciding(daySteps, 'count'), usualVisits: usualDays },
    revote: { ...days.deciding(voteSteps(days, 'revote'), 'count'), usualVisits: 0.5 },
    count: { steps: [countStep(days)], next: days.afterCount, usualVisits: usualDays },
    news: { steps: [news], next: days.onward, usualVisits: (outline) => usualDays(outline) * 2 },
    shot: { ...days.deciding(shotSteps, 'news'), usualVisits: 0.5 },
    end: { steps: [showEnding, retelling] },
  }),
  activeSeats: days.activeSeats,
  ghosts: guessingGhosts(days),
  scoring,
  finish: { headline: winningSide },
  publicView: villageBoard,
  boardInWords: (play) => [castPanel(castOf(play))],
  seatView: castSheet,
  extras: { roundOverlays: [villageOverlay], roundActions: [markOut], warnings: [castWarning] },
})
