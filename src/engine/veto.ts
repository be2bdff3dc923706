import type { Clue } from '../model/game/state'
import { currentStep } from './position'
import { settleRound } from './results'
import type { Play } from './types'

/** Whether a line of the log belongs to whoever has the floor. */
export function isBeingSpoken(play: Play, clue: Clue): boolean {
  return currentStep(play).isBeingSpoken?.(play, clue) ?? false
}

export function lastTypedClue({ round }: Play): Clue | undefined {
  return round.log.findLast((clue) => clue.text !== '')
}

/** What a veto is taken to be about: the last clue typed, if it is of this turn or the one before. */
export function latestClue(play: Play): Clue | undefined {
  const { log } = play.round
  const speakers = log.filter((clue) => isBeingSpoken(play, clue)).length
  return log.slice(speakers > 0 ? -2 * speakers : -1).findLast((clue) => clue.text !== '')
}

/** The clue that is struck when play goes on, unless the host keeps it. */
export function vetoedClue({ round }: Play): Clue | undefined {
  return round.log.find((clue) => clue.key === round.vetoed && clue.text !== '')
}

export function strike(play: Play, clue: Clue): void {
  Object.assign(clue, { text: '', status: 'struck' })
  if (play.round.result) settleRound(play)
}
