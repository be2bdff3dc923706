import type { Translator } from '../../locales/translator'
import type { NightRecord } from '../../model/history/records'
import type { PastNight } from '../../model/screens/host-view'
import type { NightFacts } from '../../model/history/facts'
import type { Text } from '../../model/text/message'
import { describeNight } from '../../night/records/describe'
import { translator } from '../language'
import { saveGame, storedGames } from './games'
import { ensureGroup } from './groups'
import { attendeeNames, attendeesOf, enrol, FORMER_PLAYER, formerAttendees } from './people'
import type { HistoryStore } from './store'

type NightRow = Pick<NightFacts, 'startedAt' | 'day' | 'title' | 'group'> & { friendly: number }

/** Includes the nights in the bin, and those with no game. */
export function allNightIds(history: HistoryStore): string[] {
  return history.column('SELECT id FROM nights')
}

export function hasNights(history: HistoryStore): boolean {
  return history.hasRows('SELECT 1 FROM nights')
}

/** A night as it is stored, to be saved again elsewhere. `readNight` gives one to show. */
export function storedNight(history: HistoryStore, id: string): NightFacts | null {
  const [night] = history.all<NightRow>(
    'SELECT started_at AS startedAt, day, title, "group", friendly FROM nights WHERE id = ?',
    id,
  )
  if (!night) return null
  const people = attendeesOf(history, id)
  return { id, ...night, friendly: night.friendly === 1, people, games: storedGames(history, id) }
}

/** A night's facts in words. `language` is for the label that a deleted person gets. */
export function describedNight(
  history: HistoryStore,
  id: string,
  language: Translator,
): NightRecord<Text> | null {
  const night = storedNight(history, id)
  if (!night) return null
  const former = formerAttendees(history, id)
  const people = night.people.map((person) =>
    former.includes(person.id) ? { id: person.id, name: language.text(FORMER_PLAYER) } : person,
  )
  return describeNight(history.catalogue, { ...night, people })
}

/** A night to show or export. */
export function readNight(
  history: HistoryStore,
  id: string,
  language = translator(),
): NightRecord | null {
  return language.all(describedNight(history, id, language))
}

/** The night that was begun last. It goes by the order of the rows, because a clock can be wrong. */
export function newestNight(history: HistoryStore): NightFacts | null {
  const [id] = history.column('SELECT id FROM nights ORDER BY rowid DESC LIMIT 1')
  return id === undefined ? null : storedNight(history, id)
}

/** A group's latest night other than tonight. */
export function previousNight(
  history: HistoryStore,
  group: string,
  tonight: string,
): PastNight | null {
  const [night] = history.all<Omit<PastNight, 'names'>>(
    `SELECT id, started_at AS date FROM nights
     WHERE "group" = ? AND deleted = 0 AND id != ? ORDER BY started_at DESC LIMIT 1`,
    group,
    tonight,
  )
  return night ? { ...night, names: attendeeNames(history, night.id) } : null
}

/** Everything is written by id, so saving a night again after a crash does no harm. */
export function saveNight(history: HistoryStore, night: NightFacts): void {
  const { id, group, startedAt, day, title, friendly, people, games } = night
  history.inTransaction(() => {
    ensureGroup(history, group)
    history.run(
      `INSERT INTO nights (id, "group", started_at, day, title, friendly) VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET title = excluded.title`,
      id,
      group,
      startedAt,
      day,
      title,
      Number(friendly),
    )
    enrol(history, group, people)
    history.run('DELETE FROM attendance WHERE night = ?', id)
    for (const [position, person] of people.entries())
      history.run('INSERT INTO attendance VALUES (?, ?, ?)', id, position, person.id)
    for (const game of games) saveGame(history, id, game)
  })
}

export function setFriendly(history: HistoryStore, id: string, friendly: boolean): void {
  history.run('UPDATE nights SET friendly = ? WHERE id = ?', Number(friendly), id)
}

export function setTitle(history: HistoryStore, id: string, title: string): void {
  history.run('UPDATE nights SET title = ? WHERE id = ?', title, id)
}
