import { msg } from '@lingui/core/macro'
import { activeSeats, allSeats, clockwise, nameAt, roleOf, slipAt } from '../../engine/seats'
import type { Play, Seat, Step } from '../../engine/types'
import { KEEP_IT_PRIVATE } from '../../kit/deal'
import { endingScene, showEnding } from '../../kit/going-out/ending'
import { newsStep } from '../../kit/going-out/ghosts'
import { voteSteps } from '../../kit/going-out/vote'
import { dealtWord, slipText } from '../../kit/slips'
import { eachSeat, forTheTable, GO_ON, hourglass, inPrivate, show, varied } from '../../kit/steps'
import { cluePass } from '../../kit/talk'
import { sentences, type Message } from '../../model/text/message'
import { rotate } from '../../model/util/lists'
import { faceUp } from './board'
import { caughtBlank, days, quietDaysLeft } from './days'
import { blanksGuess } from './guess'
import { roles } from './roles'

const ARGUMENT_MS = 60_000

/** Speaking first is hardest, so each day starts one seat further on. */
function speakingOrder(play: Play): Seat[][] {
  const [seats, stillIn] = [clockwise(play), activeSeats(play)]
  return rotate(seats, (days.now(play).day - 1) % seats.length).flatMap((seat) =>
    stillIn.includes(seat) ? [[seat]] : [],
  )
}

export const daySteps: Step[] = [
  cluePass('clue', msg`Clues`, {
    order: speakingOrder,
    // Fewer speak each day.
    usualMs: ({ seats, turnMs }) => seats * turnMs * 0.75,
  }),
  hourglass({
    id: 'argument',
    durationMs: () => ARGUMENT_MS,
    defaultMs: () => ARGUMENT_MS,
    scene: (play) => ({
      headline: msg`Argue it out`,
      say: varied(play)(
        msg`Whose clue did not quite fit? Careful: it may have been yours.`,
        msg`The floor is open. Who do you not believe?`,
      ),
    }),
    stopLabel: msg`Go to the vote`,
    by: forTheTable,
  }),
  ...voteSteps(days, 'vote'),
]

function whoTheyWere(play: Play, seat: Seat): Message {
  const [name, slip] = [nameAt(play, seat), slipAt(play, seat)]
  if (!faceUp(play).includes(seat)) return msg`${name} becomes a ghost, and keeps their secret.`
  if (roles.is(slip, 'blank')) return msg`${name} had no word at all. You have found the Blank!`
  return roleOf(play, slip).hidden
    ? msg`Well spotted! ${name} was an infiltrator.`
    : msg`Oh dear. ${name} had the table’s word.`
}

export const news = newsStep(days, (play, exit) => {
  if (exit) return whoTheyWere(play, exit.seat)
  return sentences(
    msg`Everyone stays in.`,
    quietDaysLeft(days.now(play)) === 1 && msg`One more day like this, and the infiltrators win.`,
  )
})

function theBlank(play: Play): Seat[] {
  const seat = caughtBlank(play, days.now(play))
  return seat === undefined ? [] : [seat]
}

/** It is typed in private, since even a wrong guess would tell the table something about the words. */
export const guessStep = inPrivate({
  id: blanksGuess.id,
  usualMs: () => 25_000,
  scene: (play) => ({
    headline: msg`One last guess`,
    say: msg`Type the table’s word, and you win alone. Not out loud!`,
    seats: eachSeat(theBlank(play), { lit: true }),
  }),
  tasks: (play) =>
    theBlank(play).map((seat) => ({
      seats: [seat],
      intro: KEEP_IT_PRIVATE,
      question: blanksGuess.question(play),
    })),
})

export const wrongGuess = show({
  id: 'wrong-guess',
  when: (play) => days.now(play).guessedRight === false,
  discloses: true,
  scene: () => ({
    headline: msg`Wrong`,
    say: msg`That is not the word, and we are not telling.`,
    cue: 'reveal',
  }),
  nextLabel: GO_ON,
})

/** A card has room for the word alone, and its colour says whose it was. */
export const showWords: Step = {
  ...showEnding,
  scene(play) {
    const scene = endingScene(play)
    const seats = eachSeat(allSeats(play), (seat) => {
      const slip = slipAt(play, seat)
      const text = slip.word ? dealtWord(play, slip.word) : slipText(play, slip)
      return { ...scene.seats?.[seat], slip: { text, hidden: roleOf(play, slip).hidden } }
    })
    return { ...scene, seats }
  },
}
