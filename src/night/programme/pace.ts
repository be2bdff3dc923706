import type { GameContext } from '../../engine/types'
import type { GameFacts } from '../../model/history/facts'
import { at, count } from '../../model/util/lists'
import { MINUTE_MS, roundMs } from './estimate'

export type Timing = NonNullable<GameFacts['timing']>

/** A finished game of tonight's group. */
export interface PastTiming extends Timing {
  game: string
}

const LATEST_OF_A_GAME = 8
/** Past these, it was a trial run or was left standing, and says nothing of the group. */
const BELIEVABLE = { least: 0.25, most: 4 }
const SHORTEST_GAME_MS = MINUTE_MS

export function timingOf({ table, game }: GameContext): Timing | undefined {
  if (!game.startedAt || !game.finishedAt) return undefined
  const played = game.rounds.filter(({ kind }) => kind !== 'playoff')
  // Tables play at once, so the one that played most says how many rounds went by.
  const rounds = Math.max(
    0,
    ...played.map(({ table }) => count(played, (each) => each.table === table)),
  )
  return {
    tookMs: Date.parse(game.finishedAt) - Date.parse(game.startedAt),
    expectedMs: Math.round(rounds * roundMs(table, game.settings)),
  }
}

/** The median of the ratios, drawn towards `prior` while there are few. */
function blend(ratios: number[], prior: number): number {
  if (ratios.length === 0) return prior
  const sorted = [...ratios].sort((left, right) => left - right)
  const middle = (sorted.length - 1) / 2
  const median = (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2
  return (median * ratios.length + prior) / (ratios.length + 1)
}

/** How much longer than the estimate this group takes over a game. `past` has the newest first. */
export function paceOf(past: PastTiming[], game: string): number {
  const believable = past
    .filter(({ tookMs }) => tookMs >= SHORTEST_GAME_MS)
    .map((each) => ({ game: each.game, ratio: each.tookMs / each.expectedMs }))
    .filter(({ ratio }) => ratio >= BELIEVABLE.least && ratio <= BELIEVABLE.most)
  const ratiosOf = (isIt: boolean): number[] =>
    believable.filter((each) => (each.game === game) === isIt).map(({ ratio }) => ratio)
  return blend(ratiosOf(true).slice(0, LATEST_OF_A_GAME), blend(ratiosOf(false), 1))
}
