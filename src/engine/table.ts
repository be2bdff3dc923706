import { freeAvatar, type Avatar } from '../model/people/avatar'
import { shortList } from '../model/text/short-list'
import { readingOf } from '../model/people/reading'
import type { Reading } from '../model/text/text-schemas'
import type { Person, Table, Text } from './types'

/** To be called whenever the thing to answer changes, so that a press meant for the last is refused. */
export function bumpStepVersion({ state }: Table): void {
  state.stepVersion += 1
}

/** Each of the night's tables, this one among them. */
export function allTables<At extends Table>(table: At): At[] {
  return table.night.tables.map((state) => ({ ...table, state }))
}

/** Whether a round is being played at any table. */
export function isAnyRoundOn({ tables }: Table['night']): boolean {
  return tables.some(({ round }) => round)
}

export function isAtAnotherTable({ night, state }: Table, person: string): boolean {
  return (
    !state.members.includes(person) && night.tables.some(({ members }) => members.includes(person))
  )
}

export function personName({ night }: Table, id: string): string {
  const person = night.people.find((candidate) => candidate.id === id)
  if (!person) throw new RangeError('That person is not at this table')
  return person.name
}

/** How a person has chosen to read, which may be in no language of their own. */
export function chosenReading({ night }: Table, id: string): Reading {
  return readingOf(night.people.find((person) => person.id === id) ?? {})
}

/** How a person reads, with the table's language if they have none of their own. */
export function personReading(table: Table, id: string): Reading & { language: string } {
  const { language, pictures } = chosenReading(table, id)
  return { language: language ?? table.language, pictures }
}

export function presentPeople({ night }: Table): Person[] {
  return night.people.filter((person) => person.present)
}

export function personAvatar({ night }: Table, id: string): Avatar {
  return night.people.find((person) => person.id === id)?.avatar ?? freeAvatar([])
}

/** Names a few of these people, and counts the rest. */
export function fewNames(table: Table, people: string[]): Text {
  return shortList(people.map((id) => personName(table, id)))
}
