import { presentPeople } from '../../../engine/table'
import type { HostView } from '../../../model/screens/host-view'
import { count } from '../../../model/util/lists'
import { nameKey } from '../../../model/text/text'
import { isUnsettled } from '../../commands/roster'
import { FEWEST_PLAYERS } from '../../programme/company'
import { leavesNoTrace } from '../../records/facts'
import type { NightTable } from '../../table'
import type { AppContext } from '../../world'

/** Strangers would otherwise end up in the tables of whichever group played last. */
export function strangersOf(
  table: NightTable,
  { knownPeople, groups }: AppContext,
): HostView['strangers'] {
  const { night } = table
  const names = presentPeople(table).map(({ name }) => nameKey(name))
  if (!isUnsettled(night) || leavesNoTrace(night) || names.length < FEWEST_PLAYERS) return null
  const known = (group: string): number =>
    count(knownPeople, (person) => person.group === group && names.includes(nameKey(person.name)))
  const hasPeople = knownPeople.some(({ group }) => group === night.group)
  if (!hasPeople || known(night.group) > 0) return null
  const [likeliest] = [...groups].sort((left, right) => known(right.id) - known(left.id))
  return {
    other: likeliest && known(likeliest.id) > 0 ? { id: likeliest.id, name: likeliest.name } : null,
  }
}
