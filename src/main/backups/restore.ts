import { copyFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { nightFactsSchema } from '../../model/history/facts'
import { withIds } from '../../model/people/person-ids'
import type { Night, Preferences, State } from '../../model/night/state'
import { nameKey, unusedName } from '../../model/text/text'
import { newPreferences } from '../../night/new-night'
import { leavesNoTrace } from '../../night/records/facts'
import { carryErasures } from '../erasure/erase-rows'
import { allGroups, hasGroup, saveGroup } from '../history/groups'
import { backupMigrations } from '../history/migrations'
import { saveNight, storedNight } from '../history/nights'
import { enrol, otherIds, storedPerson } from '../history/people'
import {
  savePreferences,
  saveUsedMaterial,
  storedPreferences,
  storedUsedMaterial,
} from '../history/preferences'
import { HistoryStore } from '../history/store'
import { addFinalTables } from '../history/upgrades'
import { copyOwnPacks } from '../packs/own-packs'
import { openDatabase, truncateLog } from '../sqlite/database'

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
  from: HistoryStore,
  { night, preferences }: State,
  backup: string,
  file: string,
): void {
  copyFileSync(backup, file)
  const db = openDatabase(file, backupMigrations)
  try {
    const to = new HistoryStore(db, from.catalogue)
    to.inTransaction(() => {
      carryErasures(from, to)
      addFinalTables(to, from)
      saveUsedMaterial(to, [...storedUsedMaterial(to), ...storedUsedMaterial(from)])
      copyOwnPacks(from, to)
      carryPreferences(from, to, preferences)
      carryGroup(from, to, night.group)
      carryNight(from, to, night)
    })
    // Closing would hide a failure to move the log into the file.
    truncateLog(db)
  } finally {
    db.close()
  }
}
