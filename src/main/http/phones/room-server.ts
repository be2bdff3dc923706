import { msg } from '@lingui/core/macro'
import { isIPv4 } from 'node:net'
import pLimit from 'p-limit'
import type { Network } from '../../../model/screens/host-view'
import { sentences } from '../../../model/text/message'
import { playingPhones } from '../../../night/devices/phones'
import { logError } from '../../error-log'
import { errorCause } from '../../problem'
import type { Runtime } from '../../runtime/runtime'
import { findAdapters, onNetworkOf } from './adapters'
import type { RoomListener } from './room-listener'

const RECHECK_MS = 2500
const NO_NETWORK = msg`This computer is on no network. Join the Wi-Fi that the phones use, or a phone’s hotspot.`
const LOST_NETWORK = msg`This computer has lost the phones’ network. Parlour is waiting for it, and they will then come back by themselves.`
const CHOOSE = msg`You can choose another network under Phones.`

/** Keeps the listener for phones and TVs open, and only while the night has phones switched on. */
export class RoomServer {
  private listener: RoomListener | null = null
  private address: string | null = null
  /** The last address that a phone or a TV used, or that the host chose. */
  private reliedOn: string | null = null
  /** The phone settings that were last acted on. */
  private settings = ''
  private readonly oneAtATime = pLimit(1)
  private readonly recheck: NodeJS.Timeout

  constructor(
    private readonly runtime: Runtime,
    private readonly listAdapters = findAdapters,
  ) {
    runtime.observe(() => this.update({ recheck: false }))
    // The laptop may join a network, or be given another address, at any time.
    this.recheck = setInterval(() => this.update({ recheck: true }), RECHECK_MS)
    this.update({ recheck: true })
  }

  close(): void {
    clearInterval(this.recheck)
    this.stop()
  }

  private update({ recheck }: { recheck: boolean }): void {
    const { on, address } = this.runtime.state.night.room
    const settings = `${on} ${address}`
    if (settings === this.settings && !(recheck && on)) return
    this.settings = settings
    void this.oneAtATime(() => this.openOrClose())
  }

  private report(changes: Partial<Network>): void {
    const before = this.runtime.app.network
    const network = { ...before, ...changes }
    if (JSON.stringify(network) !== JSON.stringify(before)) this.runtime.announce({ network })
  }

  private stop(): void {
    this.listener?.close()
    this.listener = null
  }

  private noteReliance(): void {
    const { on, address: chosen } = this.runtime.state.night.room
    const isChosen = chosen !== null && chosen === this.address
    if (!on) this.reliedOn = null
    else if (isChosen || this.listener?.wasUsed()) this.reliedOn = this.address
  }

  /** After a restart, the phones of the open night say where Parlour was. */
  private awaitedAddress(): string | null {
    const joinUrl = this.runtime.state.night.room.phones.at(-1)?.joinUrl
    const host = joinUrl ? new URL(joinUrl).hostname : ''
    return this.reliedOn ?? (isIPv4(host) ? host : null)
  }

  private async openOrClose(): Promise<void> {
    const { night } = this.runtime.state
    const found = night.room.on ? this.listAdapters() : []
    this.noteReliance()
    const awaited = this.awaitedAddress()
    // Once the room relies on a network, Parlour waits for it, and moves to another only if the host says so.
    const adapter =
      found.find(({ address }) => address === night.room.address) ??
      (awaited ? onNetworkOf(found, awaited) : found.find(({ isLikely }) => isLikely))
    const adapters = found.map(({ address, label }) => ({ address, label }))
    if (this.listener && adapter?.address === this.address) return this.report({ adapters })
    // Those who play by phone can now neither move nor pause, so no clock may run out on them.
    for (const [index, table] of this.listener ? night.tables.entries() : []) {
      if (playingPhones(night, table).length > 0)
        this.runtime.applyIfPossible({ type: 'pause' }, { table: index })
    }
    this.stop()
    const address = (this.address = adapter?.address ?? null)
    if (address) return this.report({ adapters, address, ...(await this.open(address)) })
    const problem = sentences(awaited ? LOST_NETWORK : NO_NETWORK, found.length > 0 && CHOOSE)
    this.report({ adapters, address, url: null, problem: night.room.on ? problem : null })
  }

  private async open(address: string): Promise<Pick<Network, 'url' | 'problem'>> {
    try {
      // Loaded on first use, because most nights have no phones.
      const { listenToRoom } = await import('./room-listener')
      const place = { address, lastPort: this.runtime.storage.tonight.port() }
      this.listener = await listenToRoom(this.runtime, place, (connected) =>
        this.report({ connected }),
      )
      this.runtime.storage.note({ port: this.listener.port })
      return { url: this.listener.url, problem: null }
    } catch (error) {
      logError('serving phones', error)
      return { url: null, problem: sentences(msg`Phones cannot be served.`, errorCause(error)) }
    }
  }
}
