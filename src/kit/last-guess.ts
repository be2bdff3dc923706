import { msg } from '@lingui/core/macro'
import { pickOne, pickSome } from '../engine/questions'
import { namesAt, seatChoices, seatsExcept } from '../engine/seats'
import type { Play, Recipe, Scene } from '../engine/types'
import { addToHowTo, changeSteps } from './amend'
import { defineAsk } from './ask'
import { caughtSeats } from './hunt'
import { LAST_GUESS_STEP } from './hunt-scoring'
import { defineFlow } from './phases'
import { hiddenSeats } from './roles'
import { choice, eachSeat, show } from './steps'
import { votesOverlay } from './votes/tally'
import { listOf, type Text } from '../model/text/message'
import type { PickQuestion } from '../model/game/question'
import { answerOf } from '../model/text/terms'

// A phase of its own, so that no correction can make a catch for which nobody was given a guess.
const flow = defineFlow<'start' | 'last-guess' | 'end'>()

const caughtNames = (play: Play): Text => listOf(namesAt(play, caughtSeats(play)))

function judgement(play: Play): PickQuestion<Text> {
  const caught = caughtSeats(play)
  if (caught.length > 1) {
    return pickSome(msg`Who guessed right?`, seatChoices(play, caught), { none: msg`Neither` })
  }
  return pickOne(msg`${{ guesser: caughtNames(play) }}’s guess`, [
    { id: `${caught[0]}`, label: msg`Right`, key: 'R' },
    { id: 'wrong', label: msg`Wrong`, key: 'W' },
  ])
}

function guessScene(play: Play): Scene {
  const caught = caughtSeats(play)
  const name = caughtNames(play)
  return {
    headline: msg`One last guess`,
    say:
      caught.length > 1
        ? msg`Caught, ${name}! One guess each, out loud, before anyone says a word.`
        : msg`Caught, ${name}! But name our secret, out loud, and you still get away.`,
    seats: eachSeat(caught, { lit: true, mark: msg`Caught` }),
    cue: 'turn',
  }
}

/** An imposter who was not caught cannot tell a right guess, and must not be singled out. */
const showsTheSecret = (play: Play): boolean => hiddenSeats(play).length > 1

const guessAloud = show({
  id: 'guess-aloud',
  when: showsTheSecret,
  discloses: true,
  by: caughtSeats,
  scene: guessScene,
  nextLabel: msg`The guessing is done`,
})

function judgingScene(play: Play): Scene {
  if (!showsTheSecret(play)) return guessScene(play)
  const word = answerOf(play.round.deal)
  return { ...guessScene(play), say: msg`The secret was “${word}”. Was that the guess?` }
}

const judgeTheGuess = choice(
  defineAsk(LAST_GUESS_STEP, judgement, (stored) => stored),
  {
    discloses: true,
    by: (play) => seatsExcept(play, ...caughtSeats(play)),
    scene: judgingScene,
    correctable: () => msg`The last guess`,
    premise: (play) => caughtSeats(play).join(),
  },
)

/** After a blind deal the slips would give the word away, so the hidden player owns up instead. */
function ownUpScene(play: Play): Scene {
  // Unaware, nobody knows who was bluffing, so the host looks.
  const say = play.recipe.secrecy.unaware
    ? msg`Show your slip to the host, and to nobody else!`
    : msg`If you have been bluffing, show us your slip. Everyone else, keep yours folded!`
  return {
    ...votesOverlay(play),
    headline: msg`Own up`,
    say,
    hidesLog: true,
  }
}

function getsAGuess(play: Play): boolean {
  return play.round.kind !== 'teaching' && caughtSeats(play).length > 0
}

/** For a round that runs straight through: whoever is caught has one guess at the secret. */
export function withLastGuess(recipe: Recipe): Recipe {
  const folded = changeSteps(recipe, 'holders', (step) => ({ ...step, scene: ownUpScene }))
  const { steps } = folded.phases.start
  const reveal = steps.findIndex(({ tags }) => tags.includes('points'))
  const phases = flow.define({
    start: {
      steps: steps.slice(0, reveal),
      next: (play) => (getsAGuess(play) ? 'last-guess' : 'end'),
    },
    'last-guess': { steps: [guessAloud, judgeTheGuess], next: () => 'end' },
    end: { steps: steps.slice(reveal) },
  })
  return addToHowTo({ ...folded, phases }, 2, msg`Then a last guess.`)
}
