import { msg } from '@lingui/core/macro'
import type { Answerers } from '../../../model/history/archive'
import { nightSchema, type Night } from '../../../model/night/state'
import type { Named } from '../../../model/people/person'
import { withIds } from '../../../model/people/person-ids'
import { nameKey } from '../../../model/text/text'
import { checkedName } from '../../../night/names'
import { leavesNoTrace } from '../../../night/records/facts'
import { binContents, setNightDeleted, setPersonDeleted } from '../../history/bin'
import { playedTogether } from '../../history/games'
import { mergePerson } from '../../history/merge'
import {
  knownPeople,
  namesakeOf,
  nightsAttended,
  renamePerson,
  storedPerson,
  type KnownPerson,
} from '../../history/people'
import { playerPage } from '../../history/player'
import type { HistoryStore } from '../../history/store'
import { Problem } from '../../problem'
import type { Runtime } from '../../runtime/runtime'
import { backUp } from '../back-up'

function requirePerson(history: HistoryStore, id: string): KnownPerson {
  const person = knownPeople(history).find((known) => known.id === id)
  if (!person) throw new Problem(msg`That person is not in the history.`)
  return person
}

/**
 * Refuses to remove the open night or one of its people, because the night's next save would put
 * them back. If that night has ended, it is closed instead.
 */
function releaseFromTonight(runtime: Runtime, id: string): void {
  const { night } = runtime.state
  if (night.id !== id && !isListed(night, id)) return
  if (night.stage === 'ended') return runtime.apply({ type: 'new-night' })
  throw new Problem(
    night.id === id
      ? msg`That night is still open. End it first.`
      : msg`That person is on tonight’s list. Try again once the night has ended.`,
  )
}

function isListed(night: Night, id: string): boolean {
  return night.people.some((person) => person.id === id)
}

function renameEverywhere(runtime: Runtime, { id, name: typed }: Named): void {
  const { history } = runtime.storage
  const { night } = runtime.state
  const { group } = requirePerson(history, id)
  const name = checkedName(typed)
  if (namesakeOf(history, group, { id, name })) {
    throw new Problem(
      msg`This group has a “${name}” already. If they are the same person, merge them.`,
    )
  }
  const takenTonight =
    group === night.group && night.people.some((other) => nameKey(other.name) === nameKey(name))
  if (isListed(night, id)) runtime.apply({ type: 'rename-person', person: id, name })
  else if (takenTonight) throw new Problem(msg`“${name}” is on tonight’s list already.`)
  history.inTransaction(() => renamePerson(history, { id, name }))
}

/** For a mistyped name that turns out to be that of someone whom the group knows. */
function replaceWithKnown(runtime: Runtime, id: string, known: Named): void {
  const { history } = runtime.storage
  const { night } = runtime.state
  const { name } = known
  const recorded = night.begun && storedPerson(history, id) !== undefined
  if (recorded && nightsAttended(history, id).some((other) => other !== night.id)) {
    throw new Problem(
      msg`This group has a “${name}” already, and both have played on other nights. If they are the same person, merge them under History and packs once this night has ended.`,
    )
  }
  if (recorded) mergePerson(history, id, known.id)
  const people = night.people.map((person) => (person.id === id ? { ...person, name } : person))
  const mended = nightSchema.parse(withIds({ ...night, people }, [[id, known.id]]))
  runtime.commit({ ...runtime.state, night: mended })
}

function refuseIfNameIsTaken(history: HistoryStore, id: string): void {
  const person = storedPerson(history, id)
  if (!person || !namesakeOf(history, person.group, person)) return
  const { name } = person
  throw new Problem(msg`There is a new “${name}” in that group. Rename them first.`)
}

export const peopleAnswerers = {
  player: ({ storage: { history } }, { id, ...period }) =>
    playerPage(history, requirePerson(history, id), period),

  rename: renameEverywhere,

  'mend-name'(runtime, { id, name: typed }) {
    const { history } = runtime.storage
    const { night } = runtime.state
    if (!isListed(night, id)) throw new Problem(msg`That person is not here.`)
    const name = checkedName(typed)
    const recorded = !leavesNoTrace(night)
    const known = recorded && namesakeOf(history, night.group, { id, name })
    if (known && !isListed(night, known.id)) {
      replaceWithKnown(runtime, id, known)
    } else if (recorded && !known && storedPerson(history, id)) {
      renameEverywhere(runtime, { id, name })
    } else {
      runtime.apply({ type: 'rename-person', person: id, name })
    }
  },

  async merge(runtime, { id, into }) {
    const { storage } = runtime
    const one = requirePerson(storage.history, id)
    const other = requirePerson(storage.history, into)
    if (id === into || one.group !== other.group) {
      throw new Problem(msg`Pick another person of the same group.`)
    }
    if (playedTogether(storage.history, id, into)) {
      throw new Problem(
        msg`${{ name: one.name }} and ${{ otherName: other.name }} played in the same game, so they are two people.`,
      )
    }
    releaseFromTonight(runtime, id)
    await backUp(runtime, 'before-merge')
    // Play went on while the backup was made, so they may have joined tonight's list since.
    releaseFromTonight(runtime, id)
    mergePerson(storage.history, id, into)
  },

  bin: ({ storage }) => binContents(storage.history),

  'set-deleted'(runtime, { what, id, deleted }) {
    const { storage } = runtime
    if (deleted) releaseFromTonight(runtime, id)
    if (what === 'night') return setNightDeleted(storage.history, id, deleted)
    if (!deleted) refuseIfNameIsTaken(storage.history, id)
    setPersonDeleted(storage.history, id, deleted)
  },
} satisfies Partial<Answerers<Runtime>>
