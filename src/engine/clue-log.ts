import type { Clue, Round, Seat } from '../model/game/state'
import type { LoggedClue } from '../model/history/facts'
import type { Text } from '../model/text/message'
import { stepsOf, visitOf } from './position'
import type { Play } from './types'

export const CLUE_LIMIT = 80

export function clueKey(play: Play, step: string, slot: number): string {
  return `${visitOf(play)}/${step}/${slot}`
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
export function loggedClue({ status, text, oneWord }: Clue): LoggedClue | null {
  if (status === 'struck') return { status }
  if (status === 'skipped' || (oneWord && /\s/.test(text))) return { status: 'skipped' }
  if (text !== '') return text
  return status === 'passed' ? { status } : null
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
