import type { Translator } from '../../locales/translator'
import type { Envelope } from '../../model/connection/bridge'
import { translatorFor } from '../../locales'

/** `json` is an envelope. */
export type Listener = (json: string) => void

/** Reuses the view's JSON. */
export function envelopeJson(head: Omit<Envelope<unknown>, 'view'>, viewJson: string): string {
  return `${JSON.stringify(head).slice(0, -1)},"view":${viewJson}}`
}

/** Everyone who is sent one view. They hear only when that view changes. */
export class ViewChannel {
  private readonly listeners = new Set<Listener>()
  private built = 0
  private sent = 0
  private last = { language: '', json: '' }

  constructor(
    private readonly language: () => string,
    private readonly build: (translator: Translator) => unknown,
    private readonly ranMs: () => number = () => 0,
  ) {}

  /** Sends the present view at once. Returns the way to stop. */
  watch(listener: Listener): () => void {
    this.refresh()
    this.send()
    this.listeners.add(listener)
    listener(this.envelope())
    return () => void this.listeners.delete(listener)
  }

  get revision(): number {
    return this.built
  }

  /** Says whether the view had changed. `when` may put the sending off, but the revision counts at once. */
  publish(when: (send: () => void) => void = (send) => send()): boolean {
    const hasChanged = this.listeners.size > 0 && this.refresh()
    if (hasChanged) when(() => this.send())
    return hasChanged
  }

  /** Passes on something that is no view. */
  relay(json: string): void {
    for (const listener of this.listeners) listener(json)
  }

  private refresh(): boolean {
    const language = this.language()
    const json = JSON.stringify(this.build(translatorFor(language)))
    if (json === this.last.json && language === this.last.language) return false

    this.last = { language, json }
    this.built += 1
    return true
  }

  private send(): void {
    if (this.sent === this.built) return
    this.sent = this.built

    const envelope = this.envelope()
    for (const listener of [...this.listeners]) listener(envelope)
  }

  private envelope(): string {
    const { language, json } = this.last
    return envelopeJson({ revision: this.revision, ranMs: this.ranMs(), language }, json)
  }
}
