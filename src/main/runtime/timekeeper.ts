import { deadlineOf, timeLeft } from '../../engine/clock'
import type { HostCommand } from '../../model/commands'
import type { Clock, State } from '../../model/state'
import { applyInterruption, applyTime } from '../../night/apply'
import { isUnattended } from '../../night/devices/devices'
import { MINUTE_MS } from '../../night/programme/estimate'
import { breakEndsAt } from '../../night/programme/forecast'
import type { Library, World } from '../../night/world'
import type { Environment } from './environment'
import { Pacer } from './pacer'

/** Ticks come every second, so a gap this long means a sleep or a jump of the system clock. */
const GAP_MS = 4000

/** What the timekeeper needs of the runtime. */
interface Timed {
  state(): State
  library(): Library
  world(): World
  commit(next: State): void
  applyIfPossible(command: HostCommand): void
  /** Changes what the screens know beside the state, and tells them. */
  announce(news: Partial<Library>): void
}

interface Tick {
  monotonic: number
  wall: number
}

/** Does all that happens because time has passed. */
export class Timekeeper {
  readonly pacer = new Pacer()
  private lastTick: Tick

  constructor(
    private readonly game: Timed,
    private readonly environment: Environment,
  ) {
    this.lastTick = this.readClocks()
  }

  /** Pauses after a sleep, and ends a clock or a break whose time is up. */
  keepTime(): void {
    const { game } = this
    const [previous, now] = [this.lastTick, this.readClocks()]
    const clock = this.clock()
    const gap = Math.max(now.monotonic - previous.monotonic, Math.abs(now.wall - previous.wall))
    if (this.nextDeadline() !== null && gap > GAP_MS) {
      const leftMs = clock && timeLeft(clock, previous.monotonic)
      game.commit(applyInterruption(game.state(), leftMs, game.world()))
    }
    this.lastTick = now
    const isTimeUp = (deadlineOf(this.clock()) ?? Infinity) <= now.monotonic
    const isBreakOver = (breakEndsAt(game.state().night) ?? Infinity) <= now.wall
    if (isTimeUp || isBreakOver) game.commit(applyTime(game.state(), game.world()))
  }

  /** Makes the hands-free move that is due, and says when a step has become overdue. */
  keepPace(): void {
    const now = this.environment.monotonicMs()
    const move = this.pacer.dueMove(now)
    if (move) this.game.applyIfPossible(move)
    const { night } = this.game.state()
    const overdue = night.room.on || isUnattended(night) ? this.pacer.overdueOpening(now) : null
    if (overdue !== this.game.library().overdue) this.game.announce({ overdue })
  }

  keepForecastFresh(): void {
    const lately = this.environment.wallMs()
    const isStale = Math.abs(lately - this.game.library().lately) >= MINUTE_MS
    const isPlanned = this.game.state().night.programme.items.length > 0
    if (isPlanned && isStale) this.game.announce({ lately })
  }

  /** When the running clock reaches zero, or else a hands-free move is due. */
  nextDeadline(): number | null {
    return deadlineOf(this.clock()) ?? this.pacer.dueAt
  }

  /** As of the last tick. Null unless a clock is running. */
  timeLeft(): number | null {
    const clock = this.clock()
    return clock && clock.since !== null ? timeLeft(clock, this.lastTick.monotonic) : null
  }

  private clock(): Clock | null {
    return this.game.state().night.game?.round?.clock ?? null
  }

  private readClocks(): Tick {
    return { monotonic: this.environment.monotonicMs(), wall: this.environment.wallMs() }
  }
}
