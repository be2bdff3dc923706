import type { Text } from '../../model/text/message'
import type { Pack } from '../../model/packs/packs'
import type { Tonight } from '../erasure/tonight-texts'
import type { HistoryContext } from '../history/context'
import type { Backups } from './backups'

export interface BackupContext extends Pick<HistoryContext, 'history' | 'tonight'> {
  readonly packs: Pack[]
  /** All that is held beside the history, for an erasure to search and to change. */
  readTonight(): Tonight
  writeTonight(tonight: Tonight): void
  /** Both are null for data that is kept in memory. */
  readonly dataFolder: string | null
  readonly backups: Backups | null
  /** `build` writes the whole new history to the file that it is given. */
  replaceHistory(build: (file: string) => void): void
  /** Carries on with an empty history. Returns the notice that the host is shown. */
  setDamagedHistoryAside(): Text
  dismissRecovery(): void
}
