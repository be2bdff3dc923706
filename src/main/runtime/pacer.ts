import type { DelayKind } from '../../engine/scene'
import { english } from '../../locales'
import type { CommandMessage, HostCommand } from '../../model/connection/commands'
import type { Pace } from '../../model/night/kinds'
import { sentenceDelayMs } from '../../model/screens/moment'
import type { State } from '../../model/night/state'
import { isAtConsole } from '../../night/devices/laptop'
import { pendingActionOf } from '../../night/pending-action'
import { tableOf } from '../../night/table'
import { displayView } from '../../night/views/display'
import type { AppContext } from '../../night/world'

const DELAY_MS: Record<DelayKind, number> = {
  breath: 2500,
  'last-call': 6000,
  reading: 4000,
  objections: 15_000,
  // Long enough for the tied to ask for a playoff.
  applause: 25_000,
}
const MS_PER_LETTER = 50
const PACES: Record<Pace, number> = { relaxed: 1.6, steady: 1, brisk: 0.6 }
/** A console that dies in mid-sentence must not hold the game for good. */
const LONGEST_NARRATION_MS = 20_000
const AFTER_NARRATION_MS = 700
/** After this long in one step, the host is told who has yet to finish in private. */
const OVERDUE_MS = 20_000

interface Plan {
  stepVersion: number
  command: HostCommand
  dueAt: number
  isNarrated: boolean
}

/** Reads the display's view alone, so the length of a wait can give nothing away. */
function waitMs(delay: DelayKind, state: State, app: AppContext, index: number): number {
  const pace = PACES[state.night.handsFree.pace]
  if (delay === 'breath' || delay === 'last-call') return DELAY_MS[delay] * pace
  // The English is measured in any language, because a letter of Japanese says far more than one of German.
  const { say, notes, panels, moment } = english.all(displayView(state, app, index))
  const lessons = panels.filter(({ topic }) => topic === 'coaching' || topic === 'how-to')
  const lines = [say, ...notes, ...lessons.flatMap(({ rows }) => rows.map(({ text }) => text))]
  const readingMs = DELAY_MS[delay] + lines.join('').length * MS_PER_LETTER
  return sentenceDelayMs(moment?.kind) + readingMs * pace
}

/** Keeps the time for hands-free at one table. None of it is stored: after a restart, the round is paused. */
export class Pacer {
  private plan: Plan | null = null
  private opened = { stepVersion: -1, at: 0 }

  constructor(private readonly index: number) {}

  /** To be told of every change of state. */
  update(state: State, app: AppContext, now: number): void {
    const { handsFree, devices } = state.night
    const table = tableOf(state.night, app, this.index)
    const { stepVersion } = table.state
    if (this.opened.stepVersion !== stepVersion) this.opened = { stepVersion, at: now }
    const pending = handsFree.on ? pendingActionOf(table) : null
    if (pending?.kind !== 'ready') {
      this.plan = null
      return
    }
    const earlier = this.plan?.stepVersion === stepVersion ? this.plan : null
    const dueAt = earlier?.dueAt ?? now + waitMs(pending.delay, state, app, this.index)
    this.plan = {
      stepVersion,
      command: pending.command,
      dueAt: earlier?.isNarrated ? Math.max(dueAt, now + AFTER_NARRATION_MS) : dueAt,
      isNarrated: isAtConsole(table) && devices.display.narrated === stepVersion,
    }
  }

  /** When the next move is due, on the monotonic clock. */
  get dueAt(): number | null {
    return this.plan && this.plan.dueAt + (this.plan.isNarrated ? LONGEST_NARRATION_MS : 0)
  }

  dueMove(now: number): CommandMessage | null {
    if (!this.plan || (this.dueAt ?? Infinity) > now) return null
    return { table: this.index, stepVersion: this.plan.stepVersion, command: this.plan.command }
  }

  overdueVersion(now: number): number | null {
    return now - this.opened.at >= OVERDUE_MS ? this.opened.stepVersion : null
  }
}
