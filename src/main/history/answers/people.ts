import { msg } from '@lingui/core/macro'
import type { Named } from '../../../model/people/person'
import { withIds } from '../../../model/people/person-ids'
import { nightSchema, type Night } from '../../../model/night/state'
import { nameKey } from '../../../model/text/text'
import { checkedName } from '../../../night/names'
import { leavesNoTrace } from '../../../night/records/facts'
import type { Answerers } from '../../answerers'
import { Problem } from '../../problem'
import { nightsAttended } from '../attendance'
import type { HistoryContext } from '../context'
import { playedTogether } from '../games'
import { mergePerson } from '../merge'
import { namesakeOf, renamePerson, storedPerson } from '../people'
import { releaseFromTonight, requirePerson } from './guards'

function isListed(night: Night, id: string): boolean {
  return night.people.some((person) => person.id === id)
}

function renameEverywhere({ history, tonight }: HistoryContext, { id, name: typed }: Named): null {
  const { night } = tonight
  const { group } = requirePerson(history, id)
  const name = checkedName(typed)
  if (namesakeOf(history, group, { id, name })) {
    throw new Problem(
      msg`This group has a “${name}” already. If they are the same person, merge them.`,
    )
  }
  const takenTonight =
    group === night.group && night.people.some((other) => nameKey(other.name) === nameKey(name))
  if (isListed(night, id)) tonight.apply({ type: 'rename-person', person: id, name })
  else if (takenTonight) throw new Problem(msg`“${name}” is on tonight’s list already.`)
  history.inTransaction(() => renamePerson(history, { id, name }))
  return null
}

/** For a mistyped name that turns out to be that of someone whom the group knows. */
function replaceWithKnown({ history, tonight }: HistoryContext, id: string, known: Named): void {
  const { night } = tonight
  const { name } = known
  const recorded = night.begun && storedPerson(history, id) !== undefined
  if (recorded && nightsAttended(history, id).some((other) => other !== night.id)) {
    throw new Problem(
      msg`This group has a “${name}” already, and both have played on other nights. If they are the same person, merge them under History and packs once this night has ended.`,
    )
  }
  if (recorded) mergePerson(history, id, known.id)
  const people = night.people.map((person) => (person.id === id ? { ...person, name } : person))
  tonight.replace(nightSchema.parse(withIds({ ...night, people }, [[id, known.id]])))
}

export const peopleAnswerers = {
  rename: renameEverywhere,

  'mend-name'(context, { id, name: typed }) {
    const { history, tonight } = context
    const { night } = tonight
    if (!isListed(night, id)) throw new Problem(msg`That person is not here.`)
    const name = checkedName(typed)
    const recorded = !leavesNoTrace(night)
    const known = recorded && namesakeOf(history, night.group, { id, name })
    if (known && !isListed(night, known.id)) {
      replaceWithKnown(context, id, known)
    } else if (recorded && !known && storedPerson(history, id)) {
      renameEverywhere(context, { id, name })
    } else {
      tonight.apply({ type: 'rename-person', person: id, name })
    }
    return null
  },

  async merge(context, { id, into }) {
    const one = requirePerson(context.history, id)
    const other = requirePerson(context.history, into)
    if (id === into || one.group !== other.group) {
      throw new Problem(msg`Pick another person of the same group.`)
    }
    if (playedTogether(context.history, id, into)) {
      throw new Problem(
        msg`${{ name: one.name }} and ${{ otherName: other.name }} played in the same game, so they are two people.`,
      )
    }
    releaseFromTonight(context.tonight, id)
    await context.backUpBeforeMerge()
    // Play went on while the backup was made, so they may have joined tonight's list since.
    releaseFromTonight(context.tonight, id)
    mergePerson(context.history, id, into)
    return null
  },
} satisfies Partial<Answerers<HistoryContext>>
