import { msg } from '@lingui/core/macro'
import type { Message, Play, Seat, Text } from '../../engine/types'
import { pickOne } from '../../engine/questions'
import { nameAt, seatChoices, seatsExcept } from '../../engine/seats'
import { askNumber, askOneOf, askSeat, defineAsk, type Ask } from '../../kit/ask'
import { dealtBlind } from '../../kit/slips'
import { ballotsOf, votesFor } from '../../kit/votes/count'
import type { Choice } from '../../model/game/question'
import { isAdvanced } from './options'
import { insiderRoles, masterOf } from './roles'

/** Stands for the tile that was set aside, wherever a seat could be chosen. */
export const SET_ASIDE = 'set-aside'
export const SET_ASIDE_NAME = msg`Set-aside tile`

export type Suspect = Seat | typeof SET_ASIDE

export function suspectName(play: Play, suspect: Suspect): Text {
  return suspect === SET_ASIDE ? SET_ASIDE_NAME : nameAt(play, suspect)
}

export function suspectChoices(play: Play, suspects: Suspect[]): Choice<Text>[] {
  const tile = { id: SET_ASIDE, label: SET_ASIDE_NAME, key: 'T' }
  return suspects.flatMap((each) => (each === SET_ASIDE ? tile : seatChoices(play, [each])))
}

/** Everyone but the Master and those excluded, and the tile where there is one. */
export function suspectsExcept(play: Play, ...excluded: Seat[]): Suspect[] {
  const players = seatsExcept(play, masterOf(play), ...excluded)
  return isAdvanced(play) ? [...players, SET_ASIDE] : players
}

function askSuspect(id: string, prompt: Message, among: (play: Play) => Suspect[]): Ask<Suspect> {
  return defineAsk(
    id,
    (play) => pickOne(prompt, suspectChoices(play, among(play))),
    ([stored]) => (stored === SET_ASIDE ? SET_ASIDE : Number(stored)),
  )
}

export const themeFinder = askSeat('guesser', {
  prompt: msg`Who found it?`,
  among: (play) => seatsExcept(play, masterOf(play)),
})

export const tileLookedAt = askSuspect('look', msg`Which tile?`, (play) =>
  suspectsExcept(play, guesserOf(play)),
)

export const handsUp = askNumber('judge', {
  prompt: msg`How many hands are up?`,
  max: (play) => play.round.seats.length - 1,
})

export const ownHand = askOneOf('accuse', {
  prompt: msg`Is the Guesser the Insider?`,
  choices: {
    yes: { label: msg`Yes: hand up`, key: 'Y' },
    no: { label: msg`No: hand down`, key: 'N' },
  },
})

export function firstVoters(play: Play): Seat[] {
  return seatsExcept(play, guesserOf(play))
}

/** Null unless the first vote was taken seat by seat. */
export function raisedHands(play: Play): Seat[] | null {
  const hands = firstVoters(play).map((seat) => ({ seat, hand: ownHand.answer(play, seat) }))
  if (hands.every(({ hand }) => hand === undefined)) return null
  return hands.flatMap(({ seat, hand }) => (hand === 'yes' ? seat : []))
}

export function handCount(play: Play): number {
  return handsUp.answer(play) ?? raisedHands(play)?.length ?? 0
}

/** After a blind deal, only the slip itself can say. */
export const guessersSlip = askOneOf('guesser-slip', {
  prompt: msg`What does it say?`,
  choices: {
    common: { label: msg`COMMON`, key: 'C' },
    insider: { label: msg`INSIDER`, key: 'I' },
  },
})

export const tieBreaker = askSuspect('tie-break', msg`Who is accused?`, mostPointedAt)

export const tileTurned = askSuspect('turn-tile', msg`Which tile?`, (play) => suspectsExcept(play))

export function guesserOf(play: Play): Seat {
  return themeFinder.given(play)
}

export function insiderOf(play: Play): Suspect {
  return insiderRoles.holders(play, 'insider')[0] ?? SET_ASIDE
}

export function guesserIsInsider(play: Play): boolean {
  if (dealtBlind(play)) return guessersSlip.answer(play) === 'insider'
  return insiderOf(play) === guesserOf(play)
}

/** More than half of everyone but the Guesser. A tie does not accuse. */
export function guesserAccused(play: Play): boolean {
  return handCount(play) * 2 > play.round.seats.length - 1
}

export function mostPointedAt(play: Play): Suspect[] {
  const ballots = ballotsOf(play)
  const suspects = suspectsExcept(play, guesserOf(play))
  const highest = Math.max(...suspects.map((suspect) => votesFor(ballots, suspect)))
  return suspects.filter((suspect) => votesFor(ballots, suspect) === highest)
}

export function accusedOf(play: Play): Suspect | undefined {
  const top = mostPointedAt(play)
  return top.length === 1 ? top[0] : tieBreaker.answer(play)
}
