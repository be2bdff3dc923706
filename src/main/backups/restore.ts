import { copyFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { nightFactsSchema } from '../../model/history/facts'
import { withIds } from '../../model/people/person-ids'
import type { Night, Preferences } from '../../model/night/state'
import { nameKey, unusedName } from '../../model/text/text'
import { newPreferences } from '../../night/new-night'
import { leavesNoTrace } from '../../night/records/facts'
import { carryErasures } from '../erasure/erase-rows'
import { allGroups, hasGroup, saveGroup } from '../history/groups'
import { historyMigrations } from '../history/migrations'
import { saveNight, storedNight } from '../history/nights'
import { enrol, otherIds, storedPerson } from '../history/people'
import { savePreferences, storedPreferences } from '../history/preferences'
import { allSeasons, finalSeason, findSeason, saveSeason } from '../history/seasons'
import { HistoryStore } from '../history/store'
import { saveUsedMaterial, storedUsedMaterial } from '../history/used-material'
import { copyOwnPacks } from '../packs/own-packs'
import { hasTable, openDatabase, truncateLog } from '../sqlite/database'
import { readBackup } from './contents'
import type { BackupContext } from './context'

/** All of the present ones, and those of the backup that have other names. */
function merged<Saved>(present: Saved[], old: Saved[], nameOf: (saved: Saved) => string): Saved[] {
  const names = present.map((saved) => nameKey(nameOf(saved)))
  return [...present, ...old.filter((saved) => !names.includes(nameKey(nameOf(saved))))]
}

/** Keeps the favourites and programmes of both. The backup's look is used only if the host has not chosen one. */
function carryPreferences(from: HistoryStore, to: HistoryStore, present: Preferences): void {
  const old = storedPreferences(to) ?? newPreferences()
  const chosen = storedPreferences(from) !== null || !isDeepStrictEqual(present, newPreferences())
  savePreferences(to, {
    look: chosen ? present.look : old.look,
    language: present.language ?? old.language,
    favourites: merged(present.favourites, old.favourites, ({ name }) => name),
    programmes: merged(present.programmes, old.programmes, ({ title }) => title),
  })
}

function carryGroup(from: HistoryStore, to: HistoryStore, id: string): void {
  const group = allGroups(from).find((each) => each.id === id)
  if (!group || hasGroup(to, id)) return
  const name = unusedName(
    group.name,
    allGroups(to).map((other) => other.name),
  )
  saveGroup(to, { ...group, name })
}

/** A backup in format 2 has no final tables, and working them out again could crown someone else. */
function carryFinalTables(from: HistoryStore, to: HistoryStore, seasons: string[]): void {
  for (const season of allSeasons(to).filter(({ id }) => seasons.includes(id))) {
    const present = findSeason(from, season.id)
    if (present?.finished && present.from === season.from && present.to === season.to)
      saveSeason(to, season, finalSeason(from, { season: season.id }))
  }
}

function finishedWithoutTable(backup: HistoryStore): string[] {
  const seasons = hasTable(backup.db, 'seasons')
    ? backup.all<{ id: string; final?: string }>('SELECT * FROM seasons WHERE finished = 1')
    : []
  return seasons.flatMap(({ id, final }) => (final ? [] : id))
}

/** The open night goes on, with its people and the games that it has played. */
function carryNight(from: HistoryStore, to: HistoryStore, night: Night): void {
  if (night.stage === 'ended' || leavesNoTrace(night)) return
  // A namesake whom the present history knows as somebody else is not the same person.
  const ids = otherIds(to, night.group, night.people).filter(
    ([id, other]) => storedPerson(to, id) || storedPerson(from, other)?.state !== 'here',
  )
  const stored = storedNight(from, night.id)
  if (stored) return saveNight(to, nightFactsSchema.parse(withIds(stored, ids)))
  const people = night.people.map(({ id, name }) => ({ id: new Map(ids).get(id) ?? id, name }))
  enrol(
    to,
    night.group,
    people.filter(({ id }) => storedPerson(to, id) ?? storedPerson(from, id)),
  )
}

/** Writes the history as a restore leaves it: the backup, plus the present packs, preferences and night. */
export function buildRestored(
  { history, tonight }: BackupContext,
  backup: string,
  file: string,
): void {
  copyFileSync(backup, file)
  const db = openDatabase(file, historyMigrations)
  try {
    const [from, to] = [history, new HistoryStore(db, history.catalogue)]
    to.inTransaction(() => {
      carryErasures(from, to)
      carryFinalTables(from, to, readBackup(backup, finishedWithoutTable) ?? [])
      saveUsedMaterial(to, [...storedUsedMaterial(to), ...storedUsedMaterial(from)])
      copyOwnPacks(from, to)
      carryPreferences(from, to, tonight.preferences)
      carryGroup(from, to, tonight.night.group)
      carryNight(from, to, tonight.night)
    })
    // Closing would hide a failure to move the log into the file.
    truncateLog(db)
  } finally {
    db.close()
  }
}
