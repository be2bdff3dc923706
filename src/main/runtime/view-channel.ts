import type { Translator } from '../../locales/translator'
import type { Envelope } from '../../model/connection/bridge'
import { translatorFor } from '../../locales'

/** `json` is the envelope as it is sent. */
export type Listener<View> = (envelope: Envelope<View>, json: string) => void

/** Reuses the view's JSON. */
export function envelopeJson(head: Omit<Envelope<unknown>, 'view'>, viewJson: string): string {
  return `${JSON.stringify(head).slice(0, -1)},"view":${viewJson}}`
}

/** Everyone who is sent one view. They hear only when that view changes. */
export class ViewChannel<View> {
  private readonly listeners = new Set<Listener<View>>()
  private sent = 0
  private last = { language: '', json: '' }

  constructor(
    private readonly language: () => string,
    private readonly build: (translator: Translator) => View,
    private readonly ranMs: () => number = () => 0,
  ) {}

  /** Sends the present view at once. Returns the way to stop. */
  watch(listener: Listener<View>): () => void {
    const view = this.refresh()
    this.listeners.add(listener)
    listener(...this.enveloped(view))
    return () => void this.listeners.delete(listener)
  }

  get revision(): number {
    return this.sent
  }

  publish(): void {
    if (this.listeners.size > 0) this.refresh()
  }

  private refresh(): View {
    const language = this.language()
    const view = this.build(translatorFor(language))
    const json = JSON.stringify(view)
    if (json === this.last.json && language === this.last.language) return view
    this.last = { language, json }
    this.sent += 1
    const sent = this.enveloped(view)
    for (const listener of [...this.listeners]) listener(...sent)
    return view
  }

  private enveloped(view: View): Parameters<Listener<View>> {
    const head = { revision: this.revision, ranMs: this.ranMs(), language: this.last.language }
    return [{ ...head, view }, envelopeJson(head, this.last.json)]
  }
}
