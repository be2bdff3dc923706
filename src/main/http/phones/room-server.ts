import { msg } from '@lingui/core/macro'
import pLimit from 'p-limit'
import type { Network } from '../../../model/host-view'
import { sentences, type Text } from '../../../model/message'
import { playingPhones } from '../../../night/devices/phones'
import { logError } from '../../error-log'
import { errorCause } from '../../problem'
import type { Runtime } from '../../runtime/runtime'
import { findAdapters, sameNetwork, type Adapter } from './adapters'
import type { RoomListener } from './room-listener'

const RECHECK_MS = 2500
const NO_NETWORK = msg`This computer is on no network. Join the Wi-Fi that the phones use, or a phone’s hotspot.`

/** Keeps the listener for phones and TVs open, and only while the night has phones switched on. */
export class RoomServer {
  private listener: RoomListener | null = null
  /** The one that was last served. It is remembered while its network is gone. */
  private adapter: Adapter | null = null
  /** The phone settings that were last acted on. */
  private settings = ''
  private readonly oneAtATime = pLimit(1)
  private readonly recheck: NodeJS.Timeout

  constructor(
    private readonly runtime: Runtime,
    private readonly pagesFolder: string,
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
    const before = this.runtime.library.network
    const network = { ...before, ...changes }
    if (JSON.stringify(network) !== JSON.stringify(before)) this.runtime.setNetwork(network)
  }

  private stop(): void {
    this.listener?.close()
    this.listener = null
  }

  /** Once the room depends on a network, Parlour waits for it, and moves to another only if the host says so. */
  private chooseAdapter(adapters: Adapter[]): Adapter | undefined {
    const { address: chosen, phones, remote } = this.runtime.state.night.room
    const choice = adapters.find(({ address }) => address === chosen)
    if (choice) return choice
    if (this.adapter) {
      const same = sameNetwork(adapters, this.adapter)
      const isDependedOn = phones.length > 0 || remote !== null || chosen === this.adapter.address
      if (same || isDependedOn) return same
    }
    const isJoined = ({ address }: Adapter): boolean =>
      phones.some(({ joinedAt }) => joinedAt?.includes(`//${address}:`))
    return adapters.find(isJoined) ?? adapters.find(({ isLikely }) => isLikely)
  }

  private whyNoAdapter(adapters: Adapter[]): Text {
    const why = this.adapter
      ? msg`This computer has lost its network, ${{ name: this.adapter.name }}. Parlour is waiting for it, and phones will then come back by themselves.`
      : NO_NETWORK
    return sentences(why, adapters.length > 0 && msg`You can choose another network under Phones.`)
  }

  private async openOrClose(): Promise<void> {
    const { night } = this.runtime.state
    const found = night.room.on ? this.listAdapters() : []
    if (!night.room.on) this.adapter = null
    const adapter = this.chooseAdapter(found)
    const adapters = found.map(({ address, label }) => ({ address, label }))
    if (this.listener && adapter && adapter.address === this.adapter?.address)
      return this.report({ adapters })
    // Those who play by phone can now neither move nor pause, so no clock may run out on them.
    if (this.listener && playingPhones(night).length > 0)
      this.runtime.applyIfPossible({ type: 'pause' })
    this.stop()
    if (adapter)
      return this.report({ adapters, address: adapter.address, ...(await this.open(adapter)) })
    const problem = night.room.on ? this.whyNoAdapter(found) : null
    this.report({ adapters, address: null, url: null, problem })
  }

  private async open(adapter: Adapter): Promise<Pick<Network, 'url' | 'problem'>> {
    this.adapter = adapter
    try {
      // Loaded on first use, because most nights have no phones.
      const { listenToRoom } = await import('./room-listener')
      const place = { address: adapter.address, lastPort: this.runtime.storage.tonight.port() }
      this.listener = await listenToRoom(this.runtime, this.pagesFolder, place, (connected) =>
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
