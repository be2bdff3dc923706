import { english } from '../../locales'
import { FIRST_GROUP } from '../../night/new-night'
import { attendeesOf, CHOSEN_COLUMNS, FORMER_PLAYER, nightsAttended } from '../history/people'
import { saveUsedMaterial, storedUsedMaterial } from '../history/preferences'
import type { HistoryStore } from '../history/store'
import type { Steps } from '../steps'
import { withoutNamedKeys } from './game-texts'
import { rewriteHistory } from './history-texts'
import { NameSearch } from './name-search'
import {
  idOf,
  textOfId,
  type BuiltIn,
  type Rewrite,
  type TextPlace,
  type Walk,
} from './stored-text'
import { allNames, idsInState, isAmong, type ErasureTargets } from './targets'

/** What is to go from a file. */
export interface Erasure extends ErasureTargets {
  walk: Walk
  changed: TextPlace[]
}

/** `change` has the ids of the mentions that the host left ticked. No other text is touched. */
export function erasureOf(targets: ErasureTargets, change: string[], builtIn: BuiltIn): Erasure {
  const search = new NameSearch(targets.names.map(({ name }) => name))
  const ticked = new Set(change)
  const rewrite: Rewrite = (stored) =>
    ticked.has(idOf(stored)) ? search.blank(stored.text) : stored.text
  const mayMatter = (text: string): boolean => search.mayBeIn(text)
  return { ...targets, changed: change.map(textOfId), walk: { rewrite, mayMatter, ...builtIn } }
}

function erasePerson(history: HistoryStore, id: string): void {
  history.run('DELETE FROM former_names WHERE person = ?', id)
  history.run(
    `UPDATE people SET name = ?, state = 'erased' WHERE id = ? AND state != 'merged'`,
    english.text(FORMER_PLAYER),
    id,
  )
  for (const column of CHOSEN_COLUMNS)
    history.run(`UPDATE people SET ${column} = NULL WHERE id = ?`, id)
}

function noteErasedNight(history: HistoryStore, night: string): void {
  history.run('INSERT OR IGNORE INTO erased_nights VALUES (?)', night)
}

function noteErasedTexts(history: HistoryStore, places: TextPlace[]): void {
  for (const { kind, owner } of places)
    history.run('INSERT OR IGNORE INTO erased_texts VALUES (?, ?)', kind, owner)
}

export function wasErasedFrom(history: HistoryStore, { kind, owner }: TextPlace): boolean {
  return history.hasRows('SELECT 1 FROM erased_texts WHERE kind = ? AND owner = ?', kind, owner)
}

/** People who came on no other night go with it. */
function eraseNight(history: HistoryStore, night: string): void {
  const attendees = attendeesOf(history, night)
  history.run('DELETE FROM nights WHERE id = ?', night)
  noteErasedNight(history, night)
  for (const { id } of attendees) {
    if (nightsAttended(history, id).length > 0) continue
    history.run(`DELETE FROM people WHERE id = ? AND state != 'erased'`, id)
  }
}

/** The file still holds traces of what this removes, until it is rebuilt. */
export function* eraseRows(history: HistoryStore, erasure: Erasure): Steps {
  const { nights, people, names, changed, walk } = erasure
  noteErasedTexts(history, changed)
  if (names.length > 0) yield* rewriteHistory(history, walk, nights)
  saveUsedMaterial(history, withoutNamedKeys(storedUsedMaterial(history), walk))
  // After a merge, even one that a restore undid, the name may be another person's former name.
  for (const { id, name } of allNames(history).filter((each) => isAmong(names, each))) {
    history.run('DELETE FROM former_names WHERE person = ? AND name = ?', id, name)
  }
  for (const id of people) erasePerson(history, id)
  for (const id of nights) {
    yield
    eraseNight(history, id)
  }
}

/** A restored history must know what to erase from the next backup that is brought in. */
export function carryErasures(from: HistoryStore, to: HistoryStore): void {
  for (const id of from.column('SELECT id FROM erased_nights')) noteErasedNight(to, id)
  noteErasedTexts(to, from.all<TextPlace>('SELECT kind, owner FROM erased_texts'))
  for (const id of idsInState(from, 'erased')) {
    to.run(
      `INSERT OR IGNORE INTO people (id, "group", name, state) VALUES (?, ?, ?, 'erased')`,
      id,
      FIRST_GROUP,
      english.text(FORMER_PLAYER),
    )
  }
}
