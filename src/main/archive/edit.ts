import { randomUUID } from 'node:crypto'
import { checkedName } from '../../rules/commands/roster'
import { gameRecordSchema } from '../../rules/facts'
import { FIRST_GROUP } from '../../rules/fresh'
import { withIds } from '../../rules/names'
import { nameKey } from '../../rules/text'
import type { Library } from '../../rules/world'
import { Problem } from '../problem'
import type { HistoryStore } from '../store/history'
import type { Table } from '../table/table'
import { backUp } from './backups'
import type { Answerers } from './topics'

function needPerson(history: HistoryStore, id: string): Library['knownPeople'][number] {
  const person = history.people().find((known) => known.id === id)
  if (!person) throw new Problem('That person is not in the history.')
  return person
}

export function nightsOf(history: HistoryStore, person: string): string[] {
  return history
    .all<{ night: string }>('SELECT night FROM attendance WHERE person = ?', person)
    .map(({ night }) => night)
}

/** The open night would write them straight back. An ended one is simply closed first. */
export function keepClearOfTonight(table: Table, id: string): void {
  const { night } = table.state
  if (night.id !== id && !night.people.some((person) => person.id === id)) return
  if (night.stage !== 'ended') {
    throw new Problem(
      night.id === id
        ? 'That night is still open. End it first.'
        : 'That person is on tonight’s list. Try again once the night has ended.',
    )
  }
  table.send('console', { opening: night.opening, command: { type: 'new-night' } })
}

function mergeInto(history: HistoryStore, id: string, into: string): void {
  history.run(
    `INSERT OR IGNORE INTO former_names SELECT ?, name FROM people WHERE id = ?`,
    into,
    id,
  )
  history.run('UPDATE OR REPLACE former_names SET person = ? WHERE person = ?', into, id)
  for (const night of nightsOf(history, id)) {
    for (const game of history.gamesOf(night)) {
      history.saveGame(night, gameRecordSchema.parse(withIds(game, [[id, into]])))
    }
  }
  history.run(
    'DELETE FROM attendance WHERE person = ? AND night IN (SELECT night FROM attendance WHERE person = ?)',
    id,
    into,
  )
  history.run('UPDATE attendance SET person = ? WHERE person = ?', into, id)
  history.run(
    `UPDATE people SET name = '', state = 'merged', merged_into = ? WHERE ? IN (id, merged_into)`,
    into,
    id,
  )
}

export const editAnswerers = {
  'save-group'({ storage: { history } }, { id, name: typed, placingPoints }) {
    const name = checkedName(typed)
    if (
      history.groups().some((other) => other.id !== id && nameKey(other.name) === nameKey(name))
    ) {
      throw new Problem(`There is a group called “${name}” already.`)
    }
    const whole = placingPoints.every(
      (points) => Number.isInteger(points) && points >= 0 && points <= 1000,
    )
    const falling = placingPoints.every(
      (points, index) => points <= (placingPoints[index - 1] ?? points),
    )
    if (placingPoints.length === 0 || !whole || !falling) {
      throw new Problem(
        'Placing points are whole numbers up to 1,000, from first place down, such as 3, 2, 1.',
      )
    }
    const group = id ?? randomUUID()
    history.run(
      'INSERT INTO groups VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name, placing_points = excluded.placing_points',
      group,
      name,
      JSON.stringify(placingPoints),
    )
    return group
  },

  'delete-group'({ storage: { history }, state }, { id }) {
    if (id === state.night.group || id === FIRST_GROUP)
      throw new Problem('The first group, and tonight’s, can only be renamed.')
    if (history.all('SELECT 1 FROM nights WHERE "group" = ?', id).length > 0) {
      throw new Problem('That group has nights in the history. Erase them first.')
    }
    history.inTransaction(() => {
      history.run('DELETE FROM people WHERE "group" = ?', id)
      history.run('DELETE FROM groups WHERE id = ?', id)
    })
    return null
  },

  'set-friendly'({ storage: { history } }, { id, friendly }) {
    history.run('UPDATE nights SET friendly = ? WHERE id = ?', Number(friendly), id)
    return null
  },

  rename(table, { id, name: typed }) {
    const { history } = table.storage
    const { group, name: former } = needPerson(history, id)
    const name = checkedName(typed)
    const others = history.people().filter((other) => other.group === group && other.id !== id)
    if (others.some((other) => nameKey(other.name) === nameKey(name))) {
      throw new Problem(
        `This group has a “${name}” already. If they are the same person, merge them.`,
      )
    }
    const reply = table.send('console', {
      opening: 0,
      command: { type: 'rename-person', person: id, name },
    })
    if (!reply.ok) throw new Problem(reply.reason)
    history.run('INSERT OR IGNORE INTO former_names VALUES (?, ?)', id, former)
    history.run('UPDATE people SET name = ? WHERE id = ?', name, id)
    return null
  },

  async merge(table, { id, into }) {
    const { history } = table.storage
    const [one, other] = [needPerson(history, id), needPerson(history, into)]
    if (id === into || one.group !== other.group)
      throw new Problem('Pick another person of the same group.')
    const together = history.all(
      'SELECT game FROM showings WHERE person IN (?, ?) GROUP BY game HAVING count(*) > 1',
      id,
      into,
    )
    if (together.length > 0)
      throw new Problem(
        `${one.name} and ${other.name} played in the same game, so they are two people.`,
      )
    keepClearOfTonight(table, id)
    await backUp(table, 'before-merge')
    history.inTransaction(() => mergeInto(history, id, into))
    return null
  },
} satisfies Partial<Answerers>
