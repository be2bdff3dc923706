import type { NightFacts } from '../../model/history/facts'
import type { PackEntry } from '../../model/packs/packs'
import type { Named } from '../../model/people/person'
import { at } from '../../model/util/lists'
import type { Preferences } from '../../model/night/state'
import { unusedName } from '../../model/text/text'
import { saveWords, storedGames } from '../history/games'
import { setTitle } from '../history/nights'
import { savePreferences, storedPreferences } from '../history/preferences'
import type { HistoryStore } from '../history/store'
import { entriesOfPack, listOwnPacks, saveOwnPack } from '../packs/own-packs'
import { textsOf } from '../packs/words'
import type { Steps } from '../steps'
import { rewriteGameFacts, rewritePlan, rewriteSettings } from './game-texts'
import { forOwner, type Walk } from './stored-text'

type NightRow = Pick<NightFacts, 'id' | 'group' | 'day' | 'title'>

/** Favourites and programmes are found by their names, so two may not end up with one. */
function renamed(names: string[], rewrite: (name: string) => string): string[] {
  const taken = [...names]
  return names.map((name) => {
    const changed = rewrite(name)
    if (changed === name) return name
    taken.push(unusedName(changed, taken))
    return at(taken, taken.length - 1)
  })
}

export function rewritePreferences(preferences: Preferences, walk: Walk): Preferences {
  const own = forOwner(walk.rewrite, { owner: '' })
  const { favourites, programmes } = preferences
  const names = renamed(
    favourites.map(({ name }) => name),
    (name) => own('favourite', name),
  )
  const titles = renamed(
    programmes.map(({ title }) => title),
    (title) => own('programme', title),
  )
  return {
    ...preferences,
    favourites: favourites.map(({ settings }, index) => ({
      name: at(names, index),
      settings: rewriteSettings(settings, own, walk),
    })),
    programmes: programmes.map((programme, index) => ({
      ...programme,
      title: at(titles, index),
      plans: programme.plans.map((plan) => rewritePlan(plan, own, walk)),
    })),
  }
}

function rewriteNight(history: HistoryStore, row: NightRow, walk: Walk): void {
  const { id, group, title, day } = row
  const own = forOwner(walk.rewrite, { owner: id, night: { day, group } })
  const changedTitle = own('title', title)
  if (changedTitle !== title) setTitle(history, id, changedTitle)
  const texts = history.column(
    `SELECT searchable || coalesce(facts -> 'settings', '') FROM games WHERE night = ? AND json_valid(facts)`,
    id,
  )
  if (!texts.some(walk.mayMatter)) return
  for (const game of storedGames(history, id)) {
    const changed = rewriteGameFacts(game, own, walk)
    if (isChanged(game, changed)) saveWords(history, changed)
  }
}

function rewriteNames(
  history: HistoryStore,
  kind: 'group' | 'season' | 'pack',
  { rewrite }: Walk,
): void {
  const table = `${kind}s`
  for (const { id, name } of history.all<Named>(`SELECT id, name FROM ${table}`)) {
    const changed = rewrite({ kind, owner: id, text: name })
    if (changed !== name) history.run(`UPDATE ${table} SET name = ? WHERE id = ?`, changed, id)
  }
}

/** An entry with a gap in it could not be played, so one that is to be changed is removed. */
function* rewriteEntries(history: HistoryStore, { rewrite }: Walk): Steps {
  for (const pack of listOwnPacks(history)) {
    const entries = entriesOfPack(history, pack.id)
    const kept: PackEntry[] = []
    for (const entry of entries) {
      yield
      const text = textsOf(entry).filter(Boolean).join(' · ')
      if (rewrite({ kind: 'entry', owner: pack.id, within: pack.name, text }) === text)
        kept.push(entry)
    }
    if (kept.length < entries.length) saveOwnPack(history, { ...pack, entries: kept })
  }
}

/** Visits every text, and writes only those that `rewrite` changes. Nights in `skipped` are left out. */
export function* rewriteHistory(history: HistoryStore, walk: Walk, skipped: string[]): Steps {
  for (const row of history.all<NightRow>('SELECT * FROM nights ORDER BY started_at DESC')) {
    yield
    if (!skipped.includes(row.id)) rewriteNight(history, row, walk)
  }
  yield* rewriteEntries(history, walk)
  for (const kind of ['group', 'season', 'pack'] as const) rewriteNames(history, kind, walk)
  const preferences = storedPreferences(history)
  const changed = preferences && rewritePreferences(preferences, walk)
  if (changed && isChanged(preferences, changed)) savePreferences(history, changed)
}

function isChanged(before: unknown, after: unknown): boolean {
  return JSON.stringify(before) !== JSON.stringify(after)
}
