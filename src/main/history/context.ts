import type { HostCommand } from '../../model/connection/commands'
import type { NightRecord } from '../../model/history/records'
import type { Night, Preferences } from '../../model/night/state'
import type { HistoryStore } from './store'

/** All that an answer may read of the open night, or do to it. */
export interface OpenNight {
  readonly night: Night
  readonly preferences: Preferences
  /** Throws a Refusal if the command cannot be carried out. */
  apply(command: HostCommand): void
  replace(night: Night): void
}

export interface HistoryContext {
  /** Read this again after an `await`: a damaged file may have been replaced in the meantime. */
  readonly history: HistoryStore
  readonly tonight: OpenNight
  /** Also finds a guest night, which the history does not have. */
  readNight(id: string): NightRecord | null
  backUpBeforeMerge(): Promise<void>
}
