import { msg } from '@lingui/core/macro'
import { randomUUID } from 'node:crypto'
import { nameKey } from '../../../model/text/text'
import { checkedName } from '../../../night/names'
import { FIRST_GROUP } from '../../../night/new-night'
import type { Answerers } from '../../answerers'
import { Problem } from '../../problem'
import type { HistoryContext } from '../context'
import { allGroups, deleteGroup, groupHasGames, saveGroup } from '../groups'

const MAX_PLACING_POINTS = 1000

function checkPlacingPoints(scale: number[]): void {
  const inRange = scale.every(
    (points) => Number.isInteger(points) && points >= 0 && points <= MAX_PLACING_POINTS,
  )
  const descending = scale.every((points, index) => points <= (scale[index - 1] ?? points))
  if (scale.length > 0 && inRange && descending) return
  throw new Problem(
    msg`Placing points are whole numbers up to 1,000, from first place down, such as 3, 2, 1.`,
  )
}

export const groupAnswerers = {
  'save-group'({ history }, { id, name: typed, placingPoints }) {
    const name = checkedName(typed)
    const others = allGroups(history).filter((group) => group.id !== id)
    if (others.some((other) => nameKey(other.name) === nameKey(name))) {
      throw new Problem(msg`There is a group called “${name}” already.`)
    }
    checkPlacingPoints(placingPoints)
    const group = { id: id ?? randomUUID(), name, placingPoints }
    saveGroup(history, group)
    return group.id
  },

  'delete-group'({ history, tonight }, { id }) {
    if (id === tonight.night.group || id === FIRST_GROUP) {
      throw new Problem(msg`The first group, and tonight’s, can only be renamed.`)
    }
    if (groupHasGames(history, id)) {
      throw new Problem(msg`That group has nights in the history. Erase them first.`)
    }
    deleteGroup(history, id)
    return null
  },
} satisfies Partial<Answerers<HistoryContext>>
