import type { Catalogue, LiveTable, Text } from '../engine/types'
import type { Group } from '../model/history/archive'
import type { Player } from '../model/people/person'
import type { Network, PastNight, Recovery } from '../model/screens/host-view'
import type { Pack } from '../model/packs/packs'
import type { NightRecord } from '../model/history/records'
import type { SeasonTable } from '../model/history/seasons'
import type { PastTiming } from './programme/pace'

/** What is known apart from tonight. */
export interface AppContext {
  catalogue: Catalogue
  packs: Pack[]
  systemLanguage: string
  /** The one that the host chose, or else the system's. */
  consoleLanguage: string
  groups: Group[]
  knownPeople: (Player & { group: string })[]
  /** That of tonight's group. */
  lastNight: PastNight | null
  /** Tonight's own record, while no game is being played. */
  tonight: NightRecord<Text> | null
  /** The table that the display has been asked to show. */
  season: SeasonTable<Text> | null
  /** How long the group's latest games took, newest first. */
  timings: PastTiming[]
  /** The wall clock, read once a minute while a programme is under way. */
  wallClockMs: number
  recovery: Recovery | null
  network: Network
  /** For each table, the step version that has lasted so long that it is time to name who is holding it up. */
  overdue: (number | null)[]
}

/** Everything impure that a command may need, handed in from outside. */
export interface World extends AppContext, Pick<LiveTable, 'now' | 'newId' | 'open' | 'secret'> {
  /** The wall clock, in ISO form. */
  date: string
  /** Today where the host is, as YYYY-MM-DD. */
  day: string
}
