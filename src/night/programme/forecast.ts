import { countedRounds, roundsPlayed } from '../../engine/context'
import { resolveSettings } from '../../engine/settings'
import { isAnyRoundOn } from '../../engine/table'
import type { Settings } from '../../model/game/state'
import type { Plan, ProgrammeItem } from '../../model/programme/state'
import { sum } from '../../model/util/lists'
import type { Night } from '../../model/night/state'
import { gameInView, type NightTable } from '../table'
import { expectedTable } from './company'
import { gameMs, inMinutes, MINUTE_MS, roundMs, usualRounds } from './estimate'
import { planOf, upcoming, withUsualHosting } from './items'
import { paceOf, type PastTiming } from './pace'

/** For each game, when some have not played before. */
const TEACHING_MS = 2 * MINUTE_MS

/** How long a game would take tonight's company, at the group's own pace. */
export function expectedMs(table: NightTable, past: PastTiming[], wanted: Settings): number {
  const company = expectedTable(table)
  const ms = gameMs(company, resolveSettings(company, wanted)) * paceOf(past, wanted.game)
  return ms + (table.night.programme.newcomers > 0 ? TEACHING_MS : 0)
}

/** In whole minutes, so that a programme's lines add up to its total. */
export function planMs(table: NightTable, past: PastTiming[], plan: Plan): number {
  if (plan.kind === 'break') return plan.minutes * MINUTE_MS
  return inMinutes(expectedMs(table, past, withUsualHosting(table, plan.settings))) * MINUTE_MS
}

export function breakEndsAt({ programme }: Night): number | null {
  const pause = programme.break
  return pause && Date.parse(pause.startedAt) + pause.minutes * MINUTE_MS
}

/** What is left of the game in play. Its present round counts as half done. */
export function gameLeftMs(table: NightTable, past: PastTiming[]): number {
  const game = gameInView(table)?.game
  if (game?.status !== 'playing') return 0
  const played = roundsPlayed(game) + countedRounds(game, 'teaching').length
  const left =
    Math.max(1, usualRounds(table, game.settings) - played) - (isAnyRoundOn(table.night) ? 0.5 : 0)
  return left * roundMs(table, game.settings) * paceOf(past, game.settings.game)
}

/** `now` is the wall clock. */
export function itemLeftMs(
  table: NightTable,
  past: PastTiming[],
  item: ProgrammeItem,
  now: number,
): number {
  const endsAt = item.status === 'ready' ? breakEndsAt(table.night) : null
  return endsAt ? Math.max(0, endsAt - now) : planMs(table, past, planOf(table.night, item))
}

export function programmeLeftMs(table: NightTable, past: PastTiming[], now: number): number {
  const { night } = table
  const ahead = upcoming(night).map((item) => itemLeftMs(table, past, item, now))
  const isOneMoreGame = night.stage === 'setup' && ahead.length === 0
  if (isOneMoreGame) return expectedMs(table, past, night.setup)
  return gameLeftMs(table, past) + sum(ahead)
}
