import { deadlineOf, timesLeft } from '../../engine/clock'
import type { CommandMessage } from '../../model/connection/commands'
import type { State } from '../../model/night/state'
import { applyInterruption, applyTime } from '../../night/apply'
import { isUnattended } from '../../night/devices/devices'
import { MINUTE_MS } from '../../night/programme/estimate'
import { breakEndsAt } from '../../night/programme/forecast'
import type { AppContext, World } from '../../night/world'
import type { Environment } from './environment'
import { Pacer } from './pacer'

/** Ticks come every second, so a gap this long means a sleep or a jump of the system clock. */
const GAP_MS = 4000

/** Says what is due because time has passed. It changes nothing itself. */
export class Timekeeper {
  private pacers: Pacer[] = []
  private lastTick: { monotonic: number; wall: number }

  constructor(private readonly environment: Environment) {
    this.lastTick = { monotonic: environment.monotonicMs(), wall: environment.wallMs() }
  }

  /** To be told of every change of state. */
  update(state: State, app: AppContext): void {
    this.pacers = state.night.tables.map((_table, index) => this.pacers[index] ?? new Pacer(index))
    for (const pacer of this.pacers) pacer.update(state, app, this.environment.monotonicMs())
  }

  /** Pauses after a sleep, and ends a clock or a break whose time is up. `commit` may throw. */
  keepTime(state: State, world: World, commit: (next: State) => void): void {
    const now = { monotonic: world.now, wall: Date.parse(world.date) }
    const { monotonic, wall } = this.lastTick
    const gap = Math.max(now.monotonic - monotonic, Math.abs(now.wall - wall))
    const hasSlept = this.nextDeadline(state) !== null && gap > GAP_MS
    const awake = hasSlept
      ? applyInterruption(state, timesLeft(state.night, monotonic), world)
      : state
    const isTimeUp = awake.night.tables.some(
      ({ round }) => (deadlineOf(round?.clock) ?? Infinity) <= now.monotonic,
    )
    const isBreakOver = (breakEndsAt(awake.night) ?? Infinity) <= now.wall
    const next = isTimeUp || isBreakOver ? applyTime(awake, world) : awake
    if (next !== state) commit(next)
    this.lastTick = now
  }

  /** The hands-free moves that are due. */
  dueMoves(): CommandMessage[] {
    return this.pacers.flatMap((pacer) => pacer.dueMove(this.environment.monotonicMs()) ?? [])
  }

  /** What the screens should now know of the time, where that has changed. */
  news({ night }: State, app: AppContext): Partial<AppContext> | null {
    const isWatched = night.room.on || isUnattended(night)
    const overdue = this.pacers.map((pacer) =>
      isWatched ? pacer.overdueVersion(this.environment.monotonicMs()) : null,
    )
    const wallClockMs = this.environment.wallMs()
    const isStale =
      night.programme.items.length > 0 && Math.abs(wallClockMs - app.wallClockMs) >= MINUTE_MS
    const hasChanged = overdue.some((version, index) => version !== (app.overdue[index] ?? null))
    return isStale || hasChanged ? { overdue, ...(isStale && { wallClockMs }) } : null
  }

  /** When the first running clock reaches zero, or else a hands-free move is due. */
  nextDeadline({ night }: State): number | null {
    const deadlines = night.tables.flatMap(
      ({ round }, index) => deadlineOf(round?.clock) ?? this.pacers[index]?.dueAt ?? [],
    )
    return deadlines.length > 0 ? Math.min(...deadlines) : null
  }
}
