import { msg } from '@lingui/core/macro'
import type { GuessFacts } from '../model/history/facts'
import type { Answer, Question } from '../model/game/question'
import { refuse } from '../model/connection/refusal'
import { isDecided } from './answers'
import { currentStep } from './context'
import { accept, picksOf, readChoice } from './questions'
import { personAt } from './seats'
import { belongsHere } from './table'
import { isAtTheDeal } from './tasks'
import type { Play, Text } from './types'

/** They have no seat, and are known to have seen no slip of this deal. */
export function knowsNoSecret({ round }: Play, person: string): boolean {
  const hasSeenSlip =
    round.departed.includes(person) ||
    round.sightings.some(({ by, ruledOut }) =>
      by === null ? !ruledOut.includes(person) : by === person,
    )
  return !round.seats.includes(person) && !hasSeenSlip
}

export function isInAudience(play: Play, person: string): boolean {
  return belongsHere(play.table, person) && knowsNoSecret(play, person)
}

function isBeforeTheLock(play: Play): boolean {
  return !isAtTheDeal(play) && !isDecided(play) && !currentStep(play).closesGuessing
}

/** What the audience is being asked just now, if anything. */
export function audienceQuestion(play: Play): Question<Text> | null {
  const { audience } = play.recipe
  const { kind, result, pause } = play.round
  if (!audience || kind === 'teaching' || result || pause === 'veto') return null
  return (audience.isOpen ?? isBeforeTheLock)(play) ? audience.question(play) : null
}

export function guessOf({ round }: Play, person: string): Answer | undefined {
  return round.guesses.find((guess) => guess.person === person)?.value
}

export function makeGuess(play: Play, person: string, given: Answer): void {
  if (!isInAudience(play, person)) refuse(msg`Only the bench can guess.`, 'wrong-screen')
  const question = audienceQuestion(play) ?? refuse(msg`Guessing is closed just now.`, 'stale')
  const others = play.round.guesses.filter((guess) => guess.person !== person)
  play.round.guesses = [...others, { person, value: accept(question, given) }]
}

/** In the roster's order, which says nothing of who was quick. A stand-in's guess is dropped. */
export function audienceFacts(play: Play): GuessFacts[] {
  const { audience } = play.recipe
  return play.table.night.people.flatMap(({ id: person }) => {
    const guess = isInAudience(play, person) && guessOf(play, person)
    if (!audience || !guess) return []
    const value = picksOf(guess)
    const picked = audience.question(play).kind === 'pick' ? value.map(readChoice) : []
    return {
      person,
      named: picked.flatMap((choice) => (typeof choice === 'number' ? personAt(play, choice) : [])),
      other: picked.find((choice) => typeof choice === 'string') ?? null,
      right: audience.isRight(play, value),
    }
  })
}
