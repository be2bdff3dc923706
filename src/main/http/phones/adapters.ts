import { msg } from '@lingui/core/macro'
import { BlockList } from 'node:net'
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os'

import { translator } from '../../language'

const LOOPBACK = '127.0.0.1'

type Interfaces = ReturnType<typeof networkInterfaces>

export interface Adapter {
  name: string
  address: string
  /** Its network, such as 192.168.1.20/24. */
  cidr: string
  label: string
  /** False for one that is virtual, or that no router has given an address. */
  isLikely: boolean
}

const VIRTUAL =
  /vpn|tun|tap|wg|tailscale|zerotier|^zt|docker|veth|^br-|bridge|vmnet|vmware|virbr|virtual|vbox|wsl|ppp|lynx|proton|warp|lx[cd]br|podman/i
const WIRELESS = /^wl|wi-?fi|wireless|^en0$/i

/** Home routers nearly always use 192.168, and offices and hotspots the other private ranges. */
function rangeScore(address: string): number {
  if (address.startsWith('192.168.')) return 2
  return /^(10\.|172\.(1[6-9]|2\d|3[01])\.)/.test(address) ? 1 : 0
}

function isLikely(name: string, { address, mac, cidr }: NetworkInterfaceInfo): boolean {
  const isTunnel = mac === '00:00:00:00:00:00' || cidr?.endsWith('/32')
  // A computer gives itself such an address while it cannot reach a router.
  const isSelfAssigned = address.startsWith('169.254.')
  return !VIRTUAL.test(name) && !isTunnel && !isSelfAssigned
}

/** Higher for the adapter that the room's phones most likely share. */
function likelihood(adapter: Adapter): number {
  const isWireless = WIRELESS.test(adapter.name)
  return rangeScore(adapter.address) + (isWireless ? 3 : 0) + (adapter.isLikely ? 10 : 0)
}

/** This computer's IPv4 addresses, the likeliest first. */
export function rankAdapters(interfaces: Interfaces): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((info) => ({
          name,
          address: info.address,
          cidr: info.cidr ?? `${info.address}/32`,
          label: `${name} (${info.address})`,
          isLikely: isLikely(name, info),
        })),
    )
    .sort((left, right) => likelihood(right) - likelihood(left))
}

/** With PARLOUR_PHONE_HOST set, phones are served on loopback alone, under that name. */
export function findAdapters(): Adapter[] {
  const name = process.env.PARLOUR_PHONE_HOST
  if (!name) return rankAdapters(networkInterfaces())
  const label = translator().text(msg`This computer only (${name})`)
  return [{ name, address: LOOPBACK, cidr: `${LOOPBACK}/32`, label, isLikely: true }]
}

function holds({ address, cidr }: Adapter, other: string): boolean {
  const network = new BlockList()
  network.addSubnet(address, Number(cidr.split('/')[1]))
  return network.check(other)
}

/** The adapter that has that address, or else a real one that the same router has given another. */
export function onNetworkOf(adapters: Adapter[], address: string): Adapter | undefined {
  return (
    adapters.find((adapter) => adapter.address === address) ??
    adapters.find((adapter) => adapter.isLikely && holds(adapter, address))
  )
}

export function hostNameOf(address: string): string {
  return process.env.PARLOUR_PHONE_HOST?.toLowerCase() ?? address
}
