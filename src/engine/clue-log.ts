import { msg } from '@lingui/core/macro'
import type { Clue, Round, Seat } from '../model/game/state'
import type { LoggedClue } from '../model/history/facts'
import { currentStep, stepsOf, visitOf } from './context'
import type { Play, Text } from './types'

export const CLUE_LIMIT = 80

export function clueKey(play: Play, step: string, slot: number): string {
  return `${visitOf(play)}/${step}/${slot}`
}

export function visitOfClue({ key }: Clue): number {
  return parseInt(key)
}

export function isDrawn({ points }: Clue): boolean {
  return points !== undefined
}

/** Whether anything has been typed or drawn for it. */
export function isGiven({ text, points }: Clue): boolean {
  return text !== '' || Boolean(points)
}

export function strikeClue(clue: Clue): void {
  Object.assign(clue, { text: '', status: 'struck' }, isDrawn(clue) && { points: '' })
}

/** Finds a turn's line in the clue log, adding it if the turn is new. */
export function openClue(round: Round, line: Omit<Clue, 'text' | 'status'>): Clue {
  const known = round.log.find((clue) => clue.key === line.key)
  if (known) return known
  const clue: Clue = { ...line, text: '', status: 'spoken' }
  round.log.push(clue)
  return clue
}

/** Where one more line for anyone goes: the open one, or else a new one after it. */
export function freeLineLike(round: Round, { key, step }: Clue): Clue {
  const open = round.log.find(
    (clue) => clue.seat === null && clue.text === '' && clue.status === 'spoken',
  )
  return (
    open ?? openClue(round, { key: `${key}+${round.log.length}`, step, seat: null, oneWord: false })
  )
}

/** What the public log says for a line, if anything. */
export function loggedClue(clue: Clue): LoggedClue | null {
  const { status, text, oneWord } = clue
  if (isDrawn(clue)) return null
  if (status === 'struck') return { status }
  if (status === 'skipped' || (oneWord && /\s/.test(text))) return { status: 'skipped' }
  if (text !== '') return text
  return status === 'passed' ? { status } : null
}

export function clueText(clue: LoggedClue): Text {
  if (typeof clue === 'string') return clue
  return { passed: msg`(pass)`, skipped: msg`(skipped)`, struck: msg`(vetoed)` }[clue.status]
}

export function cluesOf(round: Round, seat: Seat | null): LoggedClue[] {
  return round.log.filter((clue) => clue.seat === seat).flatMap((clue) => loggedClue(clue) ?? [])
}

export function clueTitle({ recipe }: Play, clue: Clue): Text {
  return (
    stepsOf(recipe)
      .find(({ id }) => id === clue.step)
      ?.logTitle?.() ?? ''
  )
}

/** Whether a line of the log belongs to whoever has the floor. */
export function isBeingSpoken(play: Play, clue: Clue): boolean {
  return currentStep(play).isBeingSpoken?.(play, clue) ?? false
}

export function lastGivenClue({ round }: Play): Clue | undefined {
  return round.log.findLast(isGiven)
}

/** What a veto is taken to be about: the last line drawn, or the last clue if it is of this turn or the one before. */
export function latestClue(play: Play): Clue | undefined {
  const { log } = play.round
  const speaking = log.filter((clue) => isBeingSpoken(play, clue))
  // After an undo, the log also holds what was given in turns that are still to come.
  const soFar = log.slice(0, log.findLastIndex((clue) => speaking.includes(clue)) + 1 || undefined)
  const recent = soFar.slice(speaking.length > 0 ? -2 * speaking.length : -1)
  return (log.some(isDrawn) ? soFar : recent).findLast(isGiven)
}

/** The clue that is struck when play goes on, unless the host keeps it. */
export function vetoedClue({ round }: Play): Clue | undefined {
  return round.log.find((clue) => clue.key === round.vetoed && isGiven(clue))
}
