import { msg } from '@lingui/core/macro'
import type { GuessFacts } from '../model/history/facts'
import type { Answer, Question } from '../model/game/question'
import { refuse } from '../model/connection/refusal'
import { isDecided } from './answers'
import { currentStep, visitOf } from './context'
import { accept, picksOf, readChoice } from './questions'
import { isStillIn, personAt } from './seats'
import { belongsHere } from './table'
import { isAtTheDeal } from './tasks'
import type { Play, Round, Text } from './types'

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

export function isGhost(play: Play, person: string): boolean {
  const isSeated = play.recipe.ghosts !== undefined && play.round.seats.includes(person)
  return isSeated && !isStillIn(play, person)
}

export function ghostsQuestion(play: Play): Question<Text> | null {
  return play.round.pause === 'veto' ? null : (play.recipe.ghosts?.question(play) ?? null)
}

/** A ghost's counts for one visit, and the bench's for the whole round. */
function isGuessBy(play: Play, person: string, guess: Round['guesses'][number]): boolean {
  return guess.person === person && (guess.visit ?? visitOf(play)) === visitOf(play)
}

export function guessOf(play: Play, person: string): Answer | undefined {
  return play.round.guesses.find((guess) => isGuessBy(play, person, guess))?.value
}

export function makeGuess(play: Play, person: string, given: Answer): void {
  const asGhost = isGhost(play, person)
  if (!asGhost && !isInAudience(play, person))
    refuse(msg`Only the bench can guess.`, 'wrong-screen')
  const question =
    (asGhost ? ghostsQuestion(play) : audienceQuestion(play)) ??
    refuse(msg`Guessing is closed just now.`, 'stale')
  const others = play.round.guesses.filter((guess) => !isGuessBy(play, person, guess))
  const guess = { person, value: accept(question, given), ...(asGhost && { visit: visitOf(play) }) }
  play.round.guesses = [...others, guess]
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
