import { chosenByHost } from '../../engine/catalogue'
import { copySettings } from '../../engine/copy-settings'
import { SEVERAL_TABLES, TABLES_OPTION } from '../../engine/split'
import { bumpStepVersion } from '../../engine/table'
import type { Settings } from '../../engine/types'
import type { Night } from '../../model/night/state'
import type { ProgrammeItem } from '../../model/programme/state'
import { unwrap, wrap } from '../../model/util/opaque'
import type { CommandTable } from '../commands/handler'
import { inMinutes, MINUTE_MS } from './estimate'
import { breakEndsAt, programmeLeftMs } from './forecast'
import { copyPlan, planOf, readyItem, upcoming, withUsualHosting } from './items'

// Moves the night from one item of its programme to the next.

/** The item in set-up keeps whatever the host changed there. A break that was on is over. */
export function leaveReadyItem(night: Night, status: 'waiting' | 'started'): void {
  const item = readyItem(night)
  if (item) Object.assign(item, { plan: copyPlan(planOf(night, item)), status })
  night.programme.break = null
}

/** Several tables are the default wherever they can be played, so a plan whose devices never came still deals. */
function severalIfPossible(settings: Settings): Settings {
  const { [TABLES_OPTION]: tables, ...others } = unwrap(settings.options)
  return tables === SEVERAL_TABLES ? { ...settings, options: wrap(others) } : settings
}

function callUp(table: CommandTable, item: ProgrammeItem): void {
  const { night, world } = table
  const { plan } = item
  item.status = 'ready'
  if (plan.kind === 'game') {
    night.setup = severalIfPossible(withUsualHosting(table, plan.settings))
    return
  }
  night.programme.break = { startedAt: world.date, minutes: plan.minutes, over: false }
  night.stage = 'break'
}

/** From set-up: calls up the first item that is left, if there is one. */
export function callUpNext(table: CommandTable): void {
  const [first] = upcoming(table.night)
  if (first) callUp(table, first)
}

/** Going back to a game's results, where “Play this again” must mean that game. */
function restoreSetup({ night, catalogue }: CommandTable): void {
  if (!night.game) return
  const { settings } = night.game
  night.setup = copySettings({ ...settings, variants: chosenByHost(catalogue, settings.variants) })
}

/**
 * Changes the programme. If that takes away the item in set-up, or the break that is on, the night goes
 * on to the next. With `takesOver`, so does a set-up that was no part of the programme.
 */
export function replan(table: CommandTable, change: () => void, takesOver: boolean): void {
  const { night } = table
  const isAffected = readyItem(night) !== undefined || (takesOver && night.stage === 'setup')
  change()
  const [first] = upcoming(night)
  if (!isAffected || first?.status === 'ready') return
  leaveReadyItem(night, 'waiting')
  night.stage = first || !night.game ? 'setup' : 'game'
  if (!first) restoreSetup(table)
  // Before the first game the host is only planning, so no break starts.
  else if (first.plan.kind === 'game' || night.begun) callUp(table, first)
  bumpStepVersion(table)
}

/** A break that is left for the results keeps only the time that it still had. */
export function returnToGame(table: CommandTable): void {
  const { night, world } = table
  const plan = readyItem(night)?.plan
  const leftMs = (breakEndsAt(night) ?? Infinity) - Date.parse(world.date)
  if (plan?.kind === 'break') plan.minutes = Math.min(plan.minutes, inMinutes(leftMs))
  leaveReadyItem(night, leftMs > 0 ? 'waiting' : 'started')
  if (plan?.kind === 'game') restoreSetup(table)
}

/** To be called after every change. Notes the times by which the night is measured. */
export function keepTimes(table: CommandTable): void {
  const { night, world } = table
  const { game, programme } = night
  const now = Date.parse(world.date)
  if (game?.status === 'finished') game.finishedAt ??= world.date
  // A void or a correction has opened it again. A playoff is not part of its time.
  else if (game && !night.tables.some(({ round }) => round?.kind === 'playoff'))
    delete game.finishedAt
  if (programme.break && !programme.break.over && now >= (breakEndsAt(night) ?? now)) {
    programme.break.over = true
    bumpStepVersion(table)
  }
  if (programme.dueAt || !night.begun || programme.items.length === 0) return
  // Until one of its items has begun, the host may still be adding to it.
  if (!programme.break && programme.items.every(({ status }) => status !== 'started')) return
  const ms = (programme.minutes ?? 0) * MINUTE_MS || programmeLeftMs(table, world.timings, now)
  programme.dueAt = new Date(now + ms).toISOString()
}
