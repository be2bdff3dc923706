import { msg, plural } from '@lingui/core/macro'
import { pickOne } from '../../engine/questions'
import { roleOf } from '../../engine/seats'
import { isDealing } from '../../engine/tasks'
import type { Overlay, Play, Text } from '../../engine/types'
import { defineGame } from '../../kit/define-game'
import { defineFlow } from '../../kit/phases'
import { reveal } from '../../kit/reveal'
import { eachSeat } from '../../kit/steps/definition'
import type { InsiderBoard } from './board-view'
import { insiderOptions, isAdvanced, masterOption } from './options'
import { dealTiles, fixedMaster, insiderRoles, masterOf } from './roles'
import { insiderScoring } from './score'
import {
  breakTie,
  firstVoteSteps,
  lastChanceSteps,
  openingSteps,
  questionTime,
  secondVoteSteps,
} from './steps'
import {
  guesserAccused,
  guesserIsInsider,
  guesserOf,
  guessersSlip,
  insiderOf,
  mostPointedAt,
  suspectChoices,
  suspectsExcept,
  themeFinder,
} from './suspects'
import { pictureOfWord } from '../../kit/slips'
import { answerOf } from '../../model/text/terms'

const flow = defineFlow<'start' | 'last-chance' | 'first-vote' | 'second-vote' | 'tie' | 'end'>()

function publicView(play: Play): InsiderBoard<Text> | null {
  if (isDealing(play)) return null
  const isFound = themeFinder.answer(play) !== undefined && play.round.step !== themeFinder.id
  const isOut = isFound || play.round.result !== null
  return {
    master: masterOf(play),
    theme: isOut ? answerOf(play.round.deal) : null,
    picture: isOut ? pictureOfWord(play, play.round.deal.answer) : undefined,
    turnedOver: flow.reached(play, 'first-vote'),
  }
}

function marks(play: Play): Overlay {
  const cleared = flow.reached(play, 'second-vote') && !play.round.result
  const turned = cleared ? { slip: { text: msg`COMMON`, hidden: false } } : {}
  const guesser = themeFinder.answer(play)
  return {
    seats: {
      ...eachSeat(guesser === undefined ? [] : [guesser], { mark: msg`Guesser`, ...turned }),
      [masterOf(play)]: { mark: insiderRoles.byId.master.name },
    },
    notes: isAdvanced(play) ? [msg`One tile is set aside: there may be no Insider`] : [],
  }
}

export const insider = defineGame({
  id: 'insider',
  about: {
    name: msg`Insider`,
    tagline: msg`Twenty questions, where someone already knows the answer.`,
    howTo: [
      msg`Ask the Master yes-or-no questions to find the theme in five minutes.`,
      msg`A hidden Insider knows it already, and nudges you along.`,
      msg`Find the theme, then vote to find the Insider.`,
    ],
    pictures: ['red-question-mark', 'shushing-face', 'magnifying-glass-tilted-left'],
    set: { hue: 358, pattern: 'spotlight', emblem: 'hourglass-not-done' },
    family: 'questions',
    needs: msg`No props`,
  },
  seating: { best: 8, alwaysSeated: fixedMaster },
  setup: {
    options: insiderOptions,
    problem: ({ night }, settings) =>
      masterOption.valueIn(settings) === 'organiser' && !night.organiser
        ? msg`To keep the Master with the organiser, turn on “I am playing too” under People.`
        : null,
  },
  dealing: {
    roles: insiderRoles,
    material: {
      sections: ['words'],
      needs: 2,
      counted: (count) =>
        msg`${plural(count, { one: `${count} theme`, other: `${count} themes` })}`,
      usedUp: (pack) => msg`${pack}: every theme has now been played, so they may come up again.`,
    },
    deal: dealTiles,
    mayHold(play, slip, seat) {
      const shown = guessersSlip.answer(play)
      if (!shown || !roleOf(play, slip).hidden) return true
      return (seat === guesserOf(play)) === (shown === 'insider')
    },
  },
  audience: {
    question: (play) =>
      pickOne(msg`Who is the Insider?`, suspectChoices(play, suspectsExcept(play))),
    isRight: (play, [suspect]) => suspect === `${insiderOf(play)}`,
  },
  phases: flow.define({
    start: {
      steps: openingSteps,
      next(play) {
        if (!questionTime.ranOut(play)) return 'first-vote'
        return isAdvanced(play) ? 'last-chance' : 'end'
      },
    },
    'last-chance': { steps: lastChanceSteps, usualVisits: 0.1, next: () => 'end' },
    'first-vote': {
      steps: firstVoteSteps,
      next: (play) => (guesserAccused(play) || guesserIsInsider(play) ? 'end' : 'second-vote'),
    },
    'second-vote': {
      steps: secondVoteSteps,
      usualVisits: 0.6,
      next: (play) => (mostPointedAt(play).length > 1 ? 'tie' : 'end'),
    },
    tie: { steps: [breakTie], usualVisits: 0.2, next: () => 'end' },
    end: { steps: reveal() },
  }),
  scoring: insiderScoring,
  secrecy: { everyonePlays: true },
  publicView,
  boardInWords(play) {
    const theme = publicView(play)?.theme
    return theme ? [{ title: msg`The theme`, style: 'chips', rows: [{ text: theme }] }] : []
  },
  extras: { roundOverlays: [marks] },
})
