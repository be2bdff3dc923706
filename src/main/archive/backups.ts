import { nightRecordSchema } from '../../rules/facts'
import { withIds } from '../../rules/names'
import { leavesNoTrace } from '../../rules/records'
import { nightSchema, type Night } from '../../rules/state'
import { nameKey } from '../../rules/text'
import { Problem } from '../problem'
import type { HistoryStore } from '../store/history'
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

/** Tonight's people who were typed in while the history did not know them, with the ids that it has. */
function knownAlready(history: HistoryStore, night: Night): [string, string][] {
  if (leavesNoTrace(night)) return []
  const others = history
    .people()
    .filter(
      ({ id, group }) => group === night.group && !night.people.some((person) => person.id === id),
    )
  return night.people.flatMap(({ id, name }): [string, string][] => {
    const isNew = !history.people().some((person) => person.id === id)
    const same = isNew && others.find((person) => nameKey(person.name) === nameKey(name))
    return same ? [[id, same.id]] : []
  })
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
    const packs = storage.history.all<Record<string, string>>('SELECT * FROM packs')
    storage.replaceHistory(file)
    // A pack may be in play, and is hours of someone's work, so a newer one is carried over.
    for (const pack of packs) {
      storage.history.run('INSERT OR IGNORE INTO packs VALUES (@id, @name, @kind, @entries)', pack)
    }
    const known = knownAlready(storage.history, night)
    if (tonight) storage.history.saveNight(nightRecordSchema.parse(withIds(tonight, known)))
    table.replaceNight(nightSchema.parse(withIds(night, known)))
    return null
  },

  'dismiss-recovery'({ storage }) {
    storage.offer(null)
    return null
  },
} satisfies Partial<Answerers>
