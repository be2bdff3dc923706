import type { Server } from 'node:http'

export const LIMITS = {
  messageBytes: 8192,
  /** A sender may make `burst` connections and commands at once, and `perSecond` after that. */
  burst: 60,
  perSecond: 10,
  /** A line that is being drawn has an allowance of its own, so that it cannot use up that for Done or a veto. */
  tracesPerSecond: 50,
  /** A whole crowd may arrive from one address, behind a hotspot or a Wi-Fi repeater. */
  burstPerAddress: 300,
  connections: 900,
  connectionsPerAddress: 400,
}

/** A bucket of requests for each sender, which refills at a steady rate. */
export class RateLimit {
  private readonly buckets = new Map<string, { left: number; at: number }>()

  constructor(
    private readonly burst: number,
    private readonly perSecond = LIMITS.perSecond,
  ) {}

  private allowanceOf(sender: string, now: number): number {
    const { left, at } = this.buckets.get(sender) ?? { left: this.burst, at: now }
    return Math.min(this.burst, left + ((now - at) / 1000) * this.perSecond)
  }

  /** False when the sender has had its share for now. */
  take(sender: string): boolean {
    const now = performance.now()
    for (const known of this.buckets.keys()) {
      if (this.allowanceOf(known, now) === this.burst) this.buckets.delete(known)
    }
    const left = this.allowanceOf(sender, now)
    if (left >= 1) this.buckets.set(sender, { left: left - 1, at: now })
    return left >= 1
  }
}

/** Past either limit, a new connection is closed at once, and those already open go on. */
export function limitConnections(server: Server): void {
  server.maxConnections = LIMITS.connections
  const open = new Map<string, number>()
  server.on('connection', (socket) => {
    const address = socket.remoteAddress ?? ''
    const count = (open.get(address) ?? 0) + 1
    if (count > LIMITS.connectionsPerAddress) return void socket.destroy()
    open.set(address, count)
    socket.once('close', () => open.set(address, (open.get(address) ?? 1) - 1))
  })
}
