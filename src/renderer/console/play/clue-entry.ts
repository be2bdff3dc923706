import type { LogLine } from '../../../model/screens/host-view'
import { i18n } from '../../ui/i18n'
import { PATIENCE_MS, useHost } from '../store'

// On a busy laptop the host can type several clues before the page has heard of the first Enter. So
// each clue's turn is looked up in the queue of presses, and never read from what the page shows.

type Host = ReturnType<typeof useHost>

export interface Turn {
  round: string
  line: LogLine
}

function currentLines({ view }: Host): LogLine[] {
  return view?.log?.lines.filter((line) => line.current) ?? []
}

/** The turn that a clue begun now belongs to. `position` says which box it is typed in. */
export function turnBeingTyped(host: Host, position: number): Promise<Turn | null> {
  const shownOpening = host.view?.stepVersion
  return host.inTurn(async () => {
    if (!(await host.caughtUp(PATIENCE_MS))) return null
    const lines = currentLines(host)
    // The boxes on show were those of an earlier turn, so they say nothing of who is meant.
    const isAhead = host.view?.stepVersion !== shownOpening
    const line = isAhead ? (lines.find(({ text }) => text === '') ?? lines[0]) : lines[position]
    const round = host.view?.log?.round
    return line && round ? { round, line } : null
  })
}

/** False if it was not logged. With `goesOn`, the last clue of a turn also ends that turn. */
export function logClue(
  host: Host,
  typedFor: Promise<Turn | null>,
  text: string,
  { goesOn }: { goesOn: boolean },
): Promise<boolean> {
  const logging = host.inTurn(async (send) => {
    const turn = await typedFor
    if (!turn) {
      host.problem = i18n.t('“{text}” was not logged, because it was nobody’s turn.', { text })
      return false
    }
    const { round, line } = turn
    const stepVersion = host.view?.stepVersion ?? 0
    const next = host.actionFor('next')?.command
    const endsTurn = goesOn && line.inTurn && currentLines(host).at(-1)?.key === line.key
    if (!(await send(stepVersion, { type: 'clue', round, key: line.key, text, adds: true })))
      return false
    if (endsTurn && next?.type === 'next') await send(stepVersion, next)
    return true
  })
  if (goesOn) host.endingTurn(logging)
  return logging
}
