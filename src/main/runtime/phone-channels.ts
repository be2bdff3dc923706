import type { Round } from '../../model/game/state'
import type { PhoneView } from '../../model/phones/view'
import type { TableState } from '../../model/night/state'
import { memoizeWeakly } from '../../model/util/memoize'
import { envelopeJson } from './view-channel'
import type { Environment } from './environment'

/** Views are padded to a multiple of this. */
const BLOCK_BYTES = 4096
/** What a player's slip, task and stage are counted as, however short they are. */
const SECRETS_BYTES = 6144
/** What the envelope's own fields are counted as. */
const HEAD_BYTES = 128

/** On the wire, the message must be a multiple of `paddedBytes` long. */
export type PhoneListener = (json: string, paddedBytes: number) => void

export interface BuiltView {
  language: string
  view: PhoneView
  json: string
  /** The phone's own. */
  table: TableState
}

interface Source {
  viewOf(key: string): BuiltView
  /** The keys of the phones that have a seat in its round, connected or not. */
  playingKeys(table: TableState): string[]
  ranMs(table: TableState): number
}

interface Watcher {
  key: string
  listener: PhoneListener
  revision: number
  sent: { language: string; json: string; round: Round | null } | null
}

function isPlaying(view: PhoneView): boolean {
  return view.kind === 'table' ? view.round !== null : view.kind === 'seated' && view.isPlaying
}

function bytesOfSecrets(view: PhoneView): number {
  if (view.kind === 'table') return Buffer.byteLength(JSON.stringify(view.task))
  if (view.kind !== 'seated') return 0
  return Buffer.byteLength(JSON.stringify(view.slip) + JSON.stringify([view.task, view.stage]))
}

/**
 * Sends each phone its view, so that someone who counts and measures the messages learns no secret. When a
 * round moves, all its players are sent a view, changed or not, and what is secret in it adds nothing to its length.
 */
export class PhoneChannels {
  private readonly watchers = new Set<Watcher>()
  private isDue = false

  constructor(
    private readonly source: Source,
    private readonly afterPaint: Environment['afterPaint'],
  ) {}

  /** Sends the present view at once. Returns the way to stop. */
  watch(key: string, listener: PhoneListener): () => void {
    const watcher = { key, listener, revision: 0, sent: null }
    this.watchers.add(watcher)
    this.send([watcher])
    return () => void this.watchers.delete(watcher)
  }

  /** The display goes first, so that a room full of phones does not hold up its picture. */
  publish(): void {
    if (this.isDue || this.watchers.size === 0) return
    this.isDue = true
    this.afterPaint(() => {
      this.isDue = false
      this.send([...this.watchers])
    })
  }

  /** Passes on something that is no view. It is public, so its length need not be hidden. */
  relay(json: string, keys: string[]): void {
    for (const { key, listener } of this.watchers) if (keys.includes(key)) listener(json, 1)
  }

  /** If one player's secrets outgrow the allowance, everyone's is raised, in steps. */
  private allowanceForSecrets(table: TableState): number {
    const sizes = this.source
      .playingKeys(table)
      .map((key) => bytesOfSecrets(this.source.viewOf(key).view))
    return Math.ceil(Math.max(1, ...sizes) / SECRETS_BYTES) * SECRETS_BYTES
  }

  private send(watchers: Watcher[]): void {
    const allowanceAt = memoizeWeakly((table: TableState) => this.allowanceForSecrets(table))
    for (const watcher of watchers) {
      const { language, view, json, table } = this.source.viewOf(watcher.key)
      const { round } = table
      const { sent } = watcher
      const isSame = sent?.json === json && sent.language === language
      if (isSame && (sent.round === round || !isPlaying(view))) continue
      watcher.sent = { language, json, round }
      watcher.revision += 1
      const head = { revision: watcher.revision, ranMs: this.source.ranMs(table), language }
      const padding = isPlaying(view) ? allowanceAt(table) - bytesOfSecrets(view) : 0
      const bytes = HEAD_BYTES + Buffer.byteLength(json) + padding
      const paddedBytes = Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES
      watcher.listener(envelopeJson(head, json), paddedBytes)
    }
  }
}
