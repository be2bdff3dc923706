import { english } from '../../locales'
import type { HostCommand, Pace } from '../../model/commands'
import { sentenceDelayMs } from '../../model/moment'
import type { State } from '../../model/state'
import { outlookOf, type Beat } from '../../night/outlook'
import { tableOf } from '../../night/table'
import { displayView } from '../../night/views/display'
import type { Library } from '../../night/world'

const BEAT_MS: Record<Beat, number> = {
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
  opening: number
  command: HostCommand
  dueAt: number
  isNarrated: boolean
}

/** Reads the display's view alone, so the length of a wait can give nothing away. */
function waitMs(beat: Beat, state: State, library: Library): number {
  const pace = PACES[state.night.handsFree.pace]
  if (beat === 'breath' || beat === 'last-call') return BEAT_MS[beat] * pace
  // The English is measured in any language, because a letter of Japanese says far more than one of German.
  const { say, notes, panels, moment } = english.all(displayView(state, library))
  const lessons = panels.filter(({ topic }) => topic === 'coaching' || topic === 'how-to')
  const lines = [say, ...notes, ...lessons.flatMap(({ rows }) => rows.map(({ text }) => text))]
  const readingMs = BEAT_MS[beat] + lines.join('').length * MS_PER_LETTER
  return sentenceDelayMs(moment?.kind) + readingMs * pace
}

/** Keeps the time for hands-free. None of it is stored: after a restart, the round is paused. */
export class Pacer {
  private plan: Plan | null = null
  private opened = { opening: -1, at: 0 }

  /** To be told of every change of state. */
  update(state: State, library: Library, now: number): void {
    const { opening, handsFree, devices } = state.night
    if (this.opened.opening !== opening) this.opened = { opening, at: now }
    const outlook = handsFree.on ? outlookOf(tableOf(state.night, library)) : null
    if (outlook?.kind !== 'ready') {
      this.plan = null
      return
    }
    const earlier = this.plan?.opening === opening ? this.plan : null
    const dueAt = earlier?.dueAt ?? now + waitMs(outlook.beat, state, library)
    this.plan = {
      opening,
      command: outlook.command,
      dueAt: earlier?.isNarrated ? Math.max(dueAt, now + AFTER_NARRATION_MS) : dueAt,
      isNarrated: devices.display.narrated === opening,
    }
  }

  /** When the next move is due, on the monotonic clock. */
  get dueAt(): number | null {
    return this.plan && this.plan.dueAt + (this.plan.isNarrated ? LONGEST_NARRATION_MS : 0)
  }

  dueMove(now: number): HostCommand | null {
    return (this.dueAt ?? Infinity) <= now ? (this.plan?.command ?? null) : null
  }

  overdueOpening(now: number): number | null {
    return now - this.opened.at >= OVERDUE_MS ? this.opened.opening : null
  }
}
