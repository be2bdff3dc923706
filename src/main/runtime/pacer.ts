import { roundInPlay } from '../../engine/context'
import type { DelayKind } from '../../engine/scene'
import { english } from '../../locales'
import type { CommandMessage, HostCommand } from '../../model/connection/commands'
import type { Pace } from '../../model/night/kinds'
import { sentenceDelayMs } from '../../model/screens/moment'
import type { Night, State, TableState } from '../../model/night/state'
import { isHandsFree, passedTasks } from '../../night/devices/laptop'
import { pendingActionOf } from '../../night/pending-action'
import { sameBesidesTables, tableOf, tableStateOf } from '../../night/table'
import { displayView } from '../../night/views/display'
import type { AppContext } from '../../night/world'

const DELAY_MS: Record<DelayKind, number> = {
  breath: 2500,
  'last-call': 6000,
  reading: 4000,
  objections: 15_000,
  // Long enough for a room to take in every table's result, or to find its seats.
  gathering: 15_000,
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
  private opened = { stepVersion: -1, passes: 0, at: 0 }
  private last: { state: TableState; night: Night } | null = null

  constructor(private readonly index: number) {}

  /** To be told of every change of state. */
  update(state: State, app: AppContext, now: number): void {
    const { night } = state
    const { last } = this
    this.last = { night, state: tableStateOf(night, this.index) }
    if (last?.state === this.last.state && sameBesidesTables(last.night, night)) return
    const table = tableOf(night, app, this.index)
    const { stepVersion } = table.state
    const play = roundInPlay(table)
    // A device that goes round is holding nothing up for as long as it keeps changing hands.
    const passes = play && passedTasks(play).length > 0 ? play.round.done.length : 0
    if (this.opened.stepVersion !== stepVersion || passes > this.opened.passes)
      this.opened = { stepVersion, passes, at: now }
    const pending = isHandsFree(table) ? pendingActionOf(table) : null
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
      isNarrated: table.state.number === null && night.devices.display.narrated === stepVersion,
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
