import type { Filter } from '../../protocol/archive'

export interface Bounds {
  from: string
  to: string
}

/** The instants between which nights of those local days began. */
export function boundsOf({ from, to }: Pick<Filter, 'from' | 'to'>): Bounds {
  return {
    from: from ? new Date(`${from}T00:00:00`).toISOString() : '',
    to: to ? new Date(`${to}T23:59:59.999`).toISOString() : '~',
  }
}
