import { msg } from '@lingui/core/macro'
import type { RoundOutline } from '../../engine/scene'
import { castOf, castPanel } from '../../kit/cast'
import { optionsWithoutBlindDeal } from '../../kit/common-options'
import { dealSteps } from '../../kit/deal'
import { EITHER_WAY_ROUND } from '../../kit/decoys'
import { defineGame } from '../../kit/define-game'
import { ghostRolesOption, guessingGhosts } from '../../kit/going-out/ghosts'
import { countStep, dayVoteOption, voteSteps, withoutIdleBallots } from '../../kit/going-out/vote'
import { SECRET_WORDS } from '../../kit/imposter'
import { guessTheHidden } from '../../kit/roles'
import { undercoverBoard, undercoverOverlay } from './board'
import { days } from './days'
import { blankOption, dealWords, infiltratorCount, roles } from './roles'
import { scoring } from './score'
import { daySteps, guessStep, news, showWords, wrongGuess } from './steps'

/** About every other vote finds an infiltrator. */
const usualDays = ({ seats }: RoundOutline): number => infiltratorCount(seats) * 1.8

export const undercover = defineGame({
  id: 'undercover',
  about: {
    name: msg`Undercover`,
    tagline: msg`Your word may be the odd one, and nobody has told you.`,
    howTo: [
      msg`Most have one word, and the infiltrators a close one. Nobody is told which.`,
      msg`Each day, give one clue each, and then argue.`,
      msg`Vote someone out each day. Find every infiltrator before they match your numbers.`,
    ],
    pictures: ['detective', 'speech-balloon', 'ballot-box-with-ballot'],
    set: { hue: 195, pattern: 'stripes', emblem: 'detective' },
    family: 'sides',
    needs: msg`No props`,
  },
  seating: { max: 20, staysTogether: true },
  setup: {
    options: [...optionsWithoutBlindDeal, blankOption, ghostRolesOption, dayVoteOption],
    narrow: withoutIdleBallots,
  },
  dealing: {
    roles,
    material: {
      ...SECRET_WORDS,
      ...EITHER_WAY_ROUND,
      filter: { fits: ({ decoy }) => Boolean(decoy) },
    },
    deal: dealWords,
  },
  audience: guessTheHidden(msg`Who is bluffing?`),
  phases: days.flow.define({
    start: { steps: dealSteps(msg`Start the clues`), next: days.onward },
    day: { ...days.deciding(daySteps, 'count'), usualVisits: usualDays },
    revote: { ...days.deciding(voteSteps(days, 'revote'), 'count'), usualVisits: 0.5 },
    count: { steps: [countStep(days)], next: days.afterCount, usualVisits: usualDays },
    news: { steps: [news], next: days.onward, usualVisits: usualDays },
    guess: { ...days.deciding([guessStep], 'judged'), usualVisits: 0.5 },
    judged: { steps: [wrongGuess], next: days.onward, usualVisits: 0.5 },
    end: { steps: [showWords] },
  }),
  activeSeats: days.activeSeats,
  ghosts: guessingGhosts(days),
  scoring,
  secrecy: { unaware: true },
  publicView: undercoverBoard,
  boardInWords: (play) => [castPanel(castOf(play))],
  extras: { roundOverlays: [undercoverOverlay] },
})
