import type { Clock } from '../model/game/state'
import type { Night } from '../model/night/state'

export function startClock(totalMs: number, now: number): Clock {
  return { totalMs, leftMs: totalMs, since: now }
}

export function timeLeft(clock: Clock, now: number): number {
  return clock.since === null ? clock.leftMs : Math.max(0, clock.leftMs - (now - clock.since))
}

export function stopClock(clock: Clock, now: number): Clock {
  return { ...clock, leftMs: timeLeft(clock, now), since: null }
}

export function resumeClock(clock: Clock, now: number): Clock {
  return { ...clock, since: clock.since ?? now }
}

export function extendClock(clock: Clock, extraMs: number, now: number): Clock {
  const leftMs = timeLeft(clock, now) + extraMs
  const since = clock.since === null ? null : now
  return { totalMs: Math.max(clock.totalMs, leftMs), leftMs, since }
}

export function deadlineOf(clock: Clock | null | undefined): number | null {
  return clock && clock.since !== null ? clock.since + clock.leftMs : null
}

/** The time on each table's clock. */
export function timesLeft({ tables }: Night, now: number): (number | null)[] {
  return tables.map(({ round }) => (round?.clock ? timeLeft(round.clock, now) : null))
}
