import type { Parts } from '../../locales/translator'

/** The translated parts of one state's views. A part that the last state's views had too is taken over. */
export class RecentParts implements Parts {
  private present = new Map<object, unknown>()
  private last = new Map<object, unknown>()

  get(value: object): unknown {
    const kept = this.last.get(value)
    if (kept !== undefined) this.present.set(value, kept)
    return kept ?? this.present.get(value)
  }

  set(value: object, translated: unknown): void {
    this.present.set(value, translated)
  }

  nextState(): void {
    this.last = this.present
    this.present = new Map()
  }
}
