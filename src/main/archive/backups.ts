import { Problem } from '../problem'
import { isGood, type Backups, type Reason } from '../store/backups'
import type { Table } from '../table/table'
import type { Answerers } from './topics'

function backupsOf({ storage }: Table): Backups {
  if (!storage.backups) throw new Problem('This data is not kept on disk.')
  return storage.backups
}

export async function backUp(table: Table, reason: Reason): Promise<null> {
  const { storage } = table
  if (await backupsOf(table).make(storage.history.db, reason)) return null
  storage.setHistoryAside()
  table.rereadHistory()
  throw new Problem(storage.recovery?.message)
}

export const backupAnswerers = {
  backups: (table) => ({ folder: backupsOf(table).folder, backups: backupsOf(table).list() }),

  'back-up': (table) => backUp(table, 'manual'),

  restore(table, { name }) {
    const { storage } = table
    const backups = backupsOf(table)
    const file = backups.fileOf(name)
    if (!isGood(file))
      throw new Problem('That backup is damaged, so nothing was changed. Try an earlier one.')
    backups.makeNow(storage.history.db, 'before-restore')
    // The open night goes on, so it keeps the games that it has played.
    const { night } = table.state
    const tonight = night.stage === 'ended' ? null : storage.history.storedNight(night.id)
    storage.replaceHistory(file)
    if (tonight) storage.history.saveNight(tonight)
    return null
  },

  'dismiss-recovery'({ storage }) {
    storage.recovery = null
    return null
  },
} satisfies Partial<Answerers>
