import type { TableState } from '../model/night/state'
import { freeAvatar, type Avatar } from '../model/people/avatar'
import { shortList } from '../model/text/short-list'
import { readingOf } from '../model/people/reading'
import type { Reading } from '../model/text/text-schemas'
import { at } from '../model/util/lists'
import type { Person, Round, Table, Text } from './types'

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

/** Whether a round has been dealt at several tables, and is not over at all of them. */
export function isSplit({ tables }: Table['night']): boolean {
  return at(tables, 0).number !== null
}

/** The round of each table, whether it is in play or waiting for the others. */
export function roundsAtTables(tables: TableState[]): Round[] {
  return tables.flatMap(({ round, finished }) => round ?? finished ?? [])
}

/** Which of several tables a person is at, or is to go to. */
export function tableNumberOf({ game }: Table['night'], person: string): number | null {
  const number = game?.split?.tables.findIndex(({ members }) => members.includes(person)) ?? -1
  return number < 0 ? null : number
}

/** With only one table, everyone in the room belongs to it. */
export function belongsHere({ night, state }: Table, person: string): boolean {
  if (state.number === null) return true
  return night.game?.split?.tables[state.number]?.members.includes(person) ?? false
}

export function atOtherTables({ night, state }: Table): Set<string> {
  const tables = state.number === null ? [] : (night.game?.split?.tables ?? [])
  return new Set(tables.flatMap(({ members }, number) => (number === state.number ? [] : members)))
}

/** With only one table, that is the first table's device. */
export function hasSharedDevice({ hasDeviceAt, state }: Table): boolean {
  return hasDeviceAt(state.number ?? 0)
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

/** Those who are here, and at no other table. */
export function peopleAround(table: Table): Person[] {
  const elsewhere = atOtherTables(table)
  return presentPeople(table).filter(({ id }) => !elsewhere.has(id))
}

export function personAvatar({ night }: Table, id: string): Avatar {
  return night.people.find((person) => person.id === id)?.avatar ?? freeAvatar([])
}

/** Names a few of these people, and counts the rest. */
export function fewNames(table: Table, people: string[]): Text {
  return shortList(people.map((id) => personName(table, id)))
}
