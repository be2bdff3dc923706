import type { Person } from '../model/people/person'
import type { Entry } from '../model/packs/packs'
import { nameKey } from '../model/text/text'
import { sum } from '../model/util/lists'
import type { LineUp, Material } from './parts'
import { presentPeople } from './table'
import type { Round, Table } from './types'

// The words that people type on their phones. Each is played once.

export interface GuestWord {
  entry: Entry
  /** Everyone here who typed it. */
  authors: string[]
}

/** A word that two people typed counts twice, so that the number tells nobody of a match. */
export function countGuestWords(table: Table): number {
  return sum(presentPeople(table).map(({ words = [] }) => words.length))
}

export function guestWords(table: Table): GuestWord[] {
  const distinct = new Map<string, GuestWord>()
  for (const { id, words = [] } of presentPeople(table)) {
    for (const text of words) {
      const word = distinct.get(nameKey(text)) ?? { entry: { text }, authors: [] }
      word.authors.push(id)
      distinct.set(nameKey(text), word)
    }
  }
  return [...distinct.values()]
}

/** An author on the bench or at another table would know the secret, so their word waits. */
export function suitsLineUp({ authors }: GuestWord, material: Material, lineUp: LineUp): boolean {
  const seats = authors.map((id) => lineUp.seats.indexOf(id))
  return !seats.includes(-1) && (material.takesGuestWord?.(seats, lineUp) ?? false)
}

export function spendGuestWord(people: Person[], { deal }: Round): void {
  const key = nameKey(deal.answer ?? '')
  for (const person of people) {
    if (deal.authors?.includes(person.id))
      person.words = person.words?.filter((word) => nameKey(word) !== key)
  }
}
