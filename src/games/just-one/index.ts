import { msg, plural } from '@lingui/core/macro'
import { avatarAt } from '../../engine/seats'
import { deckSizeOf } from '../../engine/small-deck'
import { sharedPoints, sharedPointsByTable } from '../../engine/standings'
import type { Overlay, Play } from '../../engine/types'
import { defineGame } from '../../kit/define-game'
import { singlePhase } from '../../kit/phases'
import { defineRoles } from '../../kit/roles'
import { defineScoring, namesInRound, noDetails, sharedAward } from '../../kit/scoring'
import { pictureOfWord } from '../../kit/slips'
import type { Panel } from '../../model/screens/display-view'
import { listOf, sentences, type Text } from '../../model/text/message'
import { comparable } from '../../model/text/spelling'
import { allWordings, answerOf } from '../../model/text/terms'
import type { JustOneBoard } from './board-view'
import { FULL_DECK, goalLine, goalOf, verdictOf } from './party'
import {
  banNamesOption,
  cluesOnShow,
  cluesOption,
  dictionariesNeeded,
  guessOf,
  isGuessing,
  promptSteps,
  promptTranslation,
  survivingClues,
} from './steps'

const roles = defineRoles({
  sides: { everyone: 'plain' },
  roles: {
    guesser: {
      side: 'everyone',
      name: msg({ message: 'Guesser', context: 'whoever is about to guess the prompt' }),
    },
    'clue-giver': { side: 'everyone', name: msg`Clue giver` },
  },
})

const scoring = defineScoring({
  basis: 'other',
  details: noDetails,
  verdicts: {
    right: msg`Right!`,
    wrong: msg`Not this time`,
    pass: msg`Passed`,
    none: msg`No clues left`,
  },
  score(play) {
    const id = guessOf(play)
    return { id, details: {}, awards: id === 'right' ? [sharedAward('correct-guess')] : [] }
  },
  summary(round) {
    const guesser = listOf(namesInRound(round, roles.heldIn(round, 'guesser')))
    const happened = {
      right: msg`${guesser} found it.`,
      wrong: msg`${guesser} guessed something else.`,
      pass: msg`${guesser} passed.`,
      none: msg`No clue survived, so there was no guess.`,
    }
    const prompt = answerOf(round)
    return sentences(happened[round.outcome], msg`The prompt was “${prompt}”.`)
  },
  announce(round, vary) {
    const guesser = listOf(namesInRound(round, roles.heldIn(round, 'guesser')))
    const prompt = answerOf(round)
    return {
      right: vary(
        msg`Yes, ${guesser}! It was “${prompt}”.`,
        msg`“${prompt}” it is. Lovely work, ${guesser}.`,
        msg`${guesser} reads your minds: “${prompt}”!`,
      ),
      wrong: vary(
        msg`Bad luck, ${guesser}. It was “${prompt}”.`,
        msg`It was “${prompt}”. Blame the clues, ${guesser}.`,
      ),
      pass: msg`${guesser} plays it safe. It was “${prompt}”.`,
      none: msg`Great minds think alike: not one clue survived. It was “${prompt}”.`,
    }[round.outcome]
  },
  cluesOf: (play, seat) =>
    survivingClues(play).flatMap((clue) => (clue.seat === seat ? clue.text : [])),
})

function publicView(play: Play): JustOneBoard<Text> {
  const { result } = play.round
  return {
    found: sharedPoints(play, 'points'),
    goal: goalOf(deckSizeOf(play)),
    clues: cluesOnShow(play),
    prompt: result && answerOf(result),
    picture: result ? pictureOfWord(play, result.answer) : undefined,
  }
}

function boardInWords(play: Play): Panel<Text>[] {
  const { found, goal, clues } = publicView(play)
  const rows = clues.map(({ seat, text }) => ({ text, avatar: avatarAt(play, seat) }))
  return [
    { title: msg`Clues`, style: 'chips', rows },
    {
      title: msg`Points together`,
      style: 'lines',
      rows: [{ text: msg`${found} of ${goal} found` }],
    },
  ]
}

function guesserMark({ round }: Play): Overlay {
  return round.result
    ? {}
    : { seats: { [round.opener]: { mark: roles.byId.guesser.name, lit: true } } }
}

export const justOne = defineGame({
  id: 'just-one',
  about: {
    name: msg`Just One Cancel Clues`,
    tagline: msg`All on one side, trying not to think alike.`,
    howTo: [
      msg`The guesser looks away. The rest see a prompt and write one word each.`,
      msg`Clues that match, or break the rules, disappear.`,
      goalLine(FULL_DECK),
    ],
    pictures: ['see-no-evil-monkey', 'cross-mark', 'light-bulb'],
    set: { hue: 330, pattern: 'dots', emblem: 'light-bulb' },
    family: 'together',
    forBeginners: true,
  },
  seating: {
    suitsThree: true,
    withThree: msg`The guesser looks away. The rest see a prompt and write one word each, or two each if you are three.`,
  },
  setup: { options: [cluesOption, banNamesOption] },
  dealing: {
    roles,
    material: {
      sections: ['words', 'prompts'],
      needs: 2,
      counted: (count) =>
        msg`${plural(count, { one: `${count} prompt`, other: `${count} prompts` })}`,
      usedUp: (pack) => msg`${pack}: every prompt has now been played, so they may come up again.`,
      deck: {
        size: FULL_DECK,
        describe: (size) =>
          msg`A short game of ${size} prompts, with a goal of ${{ goal: goalOf(size) }}`,
        howTo: goalLine,
      },
      replacement: msg`Replace the prompt`,
      takesGuestWord: (authors, { opener }) => !authors.includes(opener),
    },
    deal(_context, { seats, opener }, { draw }) {
      const slips = seats.map((_, seat) => roles.slip(seat === opener ? 'guesser' : 'clue-giver'))
      const { text, translation } = draw()
      return { slips, answer: text, ...promptTranslation.store(translation) }
    },
  },
  audience: {
    question: () => ({ kind: 'text', prompt: msg`What is the prompt?`, maxLength: 60 }),
    isRight: ({ round: { deal } }, [word = '']) =>
      allWordings(deal, deal.answer ?? '')
        .map(comparable)
        .includes(comparable(word)),
    isOpen: isGuessing,
  },
  phases: singlePhase(promptSteps),
  schedule: {
    totalRounds: deckSizeOf,
    // A table that has reached the goal plays on with the others, for as many more as it can find.
    endsEarly: (context) =>
      Math.min(...sharedPointsByTable(context, 'points')) >= goalOf(deckSizeOf(context)),
    skipsStandings: true,
    words: {
      title: (number, of) => msg`Prompt ${number} of ${of}`,
      lastTitle: (number, of) => msg`Prompt ${number} of ${of} · the last`,
      next: (number, of) => msg`Next: prompt ${number} of ${of}.`,
      nextIsLast: (number, of) => msg`Next: prompt ${number} of ${of}, the last one.`,
      deal: (number, of) => msg`Deal: prompt ${number} of ${of}`,
      after: (number) => msg`After prompt ${number}`,
      count: (rounds) => msg`${plural(rounds, { one: '# prompt', other: '# prompts' })}`,
      confirmRedeal: msg`Throw this prompt away, unscored, and deal again?`,
    },
  },
  scoring,
  finish: { sharedVerdict: verdictOf(FULL_DECK) },
  publicView,
  boardInWords,
  dictionaries: dictionariesNeeded,
  extras: { roundOverlays: [guesserMark] },
})
