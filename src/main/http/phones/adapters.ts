import { msg } from '@lingui/core/macro'
import { networkInterfaces } from 'node:os'

import { translator } from '../../language'

const LOOPBACK = '127.0.0.1'

type Interfaces = ReturnType<typeof networkInterfaces>

export interface Adapter {
  name: string
  address: string
  label: string
  /** False for one that is virtual, or that no router has given an address. */
  isLikely: boolean
}

const VIRTUAL =
  /vpn|tun|tap|wg|tailscale|zerotier|^zt|docker|veth|^br-|bridge|vmnet|vmware|virbr|virtual|vbox|wsl|ppp/i
const WIRELESS = /^wl|wi-?fi|wireless|^en0$/i

/** Home routers nearly always use 192.168, and offices and hotspots the other private ranges. */
function rangeScore(address: string): number {
  if (address.startsWith('192.168.')) return 2
  return /^(10\.|172\.(1[6-9]|2\d|3[01])\.)/.test(address) ? 1 : 0
}

/** A computer gives itself such an address while it cannot reach a router. */
function isSelfAssigned(address: string): boolean {
  return address.startsWith('169.254.')
}

/** Higher for the adapter that the room's phones most likely share. */
function likelihood({ name, address, isLikely }: Adapter): number {
  return rangeScore(address) + (WIRELESS.test(name) ? 3 : 0) + (isLikely ? 10 : 0)
}

/** This computer's IPv4 addresses, the likeliest first. */
export function rankAdapters(interfaces: Interfaces): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          name,
          address,
          label: `${name} (${address})`,
          isLikely: !VIRTUAL.test(name) && !isSelfAssigned(address),
        })),
    )
    .sort((left, right) => likelihood(right) - likelihood(left))
}

/** With PARLOUR_PHONE_HOST set, phones are served on loopback alone, under that name. */
export function findAdapters(): Adapter[] {
  const name = process.env.PARLOUR_PHONE_HOST
  if (!name) return rankAdapters(networkInterfaces())
  const label = translator().text(msg`This computer only (${name})`)
  return [{ name, address: LOOPBACK, label, isLikely: true }]
}

/** The adapter that is on the same network as an earlier one: it has its address, or else a new one from the router. */
export function sameNetwork(adapters: Adapter[], earlier: Adapter): Adapter | undefined {
  return (
    adapters.find(({ address }) => address === earlier.address) ??
    adapters.find(({ name, address }) => name === earlier.name && !isSelfAssigned(address))
  )
}

export function hostNameOf(address: string): string {
  return process.env.PARLOUR_PHONE_HOST?.toLowerCase() ?? address
}
