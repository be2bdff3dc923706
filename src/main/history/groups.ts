import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import type { Group } from '../../model/history/archive'
import type { Named } from '../../model/people/person'
import type { Text } from '../../model/text/message'
import { DEFAULT_PLACING_POINTS } from '../../model/history/seasons'
import { FIRST_GROUP } from '../../night/new-night'
import { translator } from '../language'
import type { HistoryStore } from './store'

const FIRST_GROUP_NAME = msg`Our table`

const placingPointsSchema = z.array(z.number())

export function allGroups(history: HistoryStore): Group[] {
  const sql = 'SELECT id, name, placing_points AS points FROM groups ORDER BY rowid'
  return history.all<Named & { points: string }>(sql).map(({ points, ...group }) => ({
    ...group,
    placingPoints: placingPointsSchema.parse(JSON.parse(points)),
  }))
}

export function placingPointsOf(history: HistoryStore, group: string): number[] {
  return allGroups(history).find(({ id }) => id === group)?.placingPoints ?? DEFAULT_PLACING_POINTS
}

/** Until the host renames it, the first group is called what its reader's language calls it. */
function titleOf({ id, name }: Group): Text {
  return id === FIRST_GROUP && name === FIRST_GROUP_NAME.message ? FIRST_GROUP_NAME : name
}

export function groupTitle(history: HistoryStore, id: string): Text {
  const group = allGroups(history).find((each) => each.id === id)
  return group ? titleOf(group) : ''
}

export function groupName(history: HistoryStore, id: string): string {
  return translator().text(groupTitle(history, id))
}

/** The groups as the console names them. */
export function shownGroups(history: HistoryStore): Group[] {
  return allGroups(history).map((group) => ({ ...group, name: translator().text(titleOf(group)) }))
}

export function hasGroup(history: HistoryStore, id: string): boolean {
  return history.hasRows('SELECT 1 FROM groups WHERE id = ?', id)
}

export function saveGroup(history: HistoryStore, { id, name, placingPoints }: Group): void {
  history.run(
    `INSERT INTO groups VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET name = excluded.name, placing_points = excluded.placing_points`,
    id,
    name,
    JSON.stringify(placingPoints),
  )
}

/** A history that was started again after damage does not have tonight's group. */
export function ensureGroup(history: HistoryStore, id: string): void {
  if (hasGroup(history, id)) return
  const name = translator().text(msg`Another group`)
  saveGroup(history, { id, name, placingPoints: DEFAULT_PLACING_POINTS })
}

export function groupHasGames(history: HistoryStore, id: string): boolean {
  return history.hasRows(
    'SELECT 1 FROM nights WHERE "group" = ? AND id IN (SELECT night FROM games)',
    id,
  )
}

export function deleteGroup(history: HistoryStore, id: string): void {
  history.inTransaction(() => {
    // A night that ended before any reveal is listed nowhere, so the host cannot erase it first.
    history.run('DELETE FROM nights WHERE "group" = ?', id)
    // The rows of erased people stay, or an older backup could bring them back.
    history.run(
      `UPDATE people SET "group" = ? WHERE "group" = ? AND state IN ('erased', 'merged')`,
      FIRST_GROUP,
      id,
    )
    history.run('DELETE FROM people WHERE "group" = ?', id)
    history.run('DELETE FROM groups WHERE id = ?', id)
  })
}
