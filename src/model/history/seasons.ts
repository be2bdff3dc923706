import { msg } from '@lingui/core/macro'
import type { Player } from '../people/person'
import type { Message, Text } from '../text/message'
import { shortList } from '../text/short-list'
import { topsTheTable } from './winners'

export const DEFAULT_PLACING_POINTS = [3, 2, 1]

/** A named stretch of a group's nights. */
export interface Season {
  id: string
  group: string
  name: string
  from: string
  /** Null while it has no last day. */
  to: string | null
  finished: boolean
}

export interface TableRow extends Player, Tally {
  place: number
  /** Places gained on the latest night that counts. Null for someone who had none before it. */
  movement: number | null
  /** Set in a finished season for someone who has since been deleted, or merged into another row. */
  isGone?: boolean
}

/** The table of a season, of some dates, or of all time. */
export interface SeasonTable<Words = string> {
  name: Words
  group: Words
  finished: boolean
  nights: number
  rows: TableRow[]
}

export function championsOf({ finished, rows }: SeasonTable<Text>): TableRow[] {
  return finished ? rows.filter(topsTheTable) : []
}

export function seasonVerdict({ finished, rows }: SeasonTable<Text>): Message {
  const leaders = rows.filter(topsTheTable).map(({ name }) => name)
  const names = shortList(leaders)
  if (leaders.length === 0) return finished ? msg`Nobody scored` : msg`Nobody has scored yet`
  if (!finished) return leaders.length === 1 ? msg`${names} leads` : msg`${names} share the lead`
  return leaders.length === 1 ? msg`${names} is the champion` : msg`${names} are joint champions`
}

export function movementMark(movement: number | null): string {
  if (!movement) return ''
  return movement > 0 ? `▲${movement}` : `▼${-movement}`
}

export interface Tally {
  games: number
  rounds: number
  /** Those that could be won: a co-operative or a stopped game is no loss. */
  rankedGames: number
  rankedRounds: number
  wins: number
  /** Placing points. */
  points: number
  readRounds: number
  reads: number
  rightReads: number
  hidden: number
  escapes: number
}
