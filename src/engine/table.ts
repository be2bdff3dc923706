import { freeAvatar, type Avatar } from '../model/avatar'
import type { Pack } from '../model/packs'
import type { Person, TableState } from '../model/state'
import { Catalogue } from './catalogue'
import type { Random } from './random'
import { readingOf } from '../model/reading'
import type { Reading } from '../model/text-schemas'

/** What has just opened. */
export type TableEvent = 'deal' | 'step' | 'turn'

/** The people at one game, and all that the engine is handed in order to read it. */
export interface Table {
  state: TableState
  catalogue: Catalogue
  /** Cut down to what everyone here can read. */
  packs: Pack[]
  wholePacks: Pack[]
  /** The one that the game is played in. */
  language: string
  /** Whether a person makes their private moves from their seat, unseen by the room. */
  isRemote: (person: string) => boolean
}

/** A table at which a move is being made, with everything impure that the move may need. */
export interface LiveTable extends Table {
  /** Monotonic milliseconds. */
  now: number
  newId: () => string
  /** For draws that the players may see. */
  open: Random
  /** For draws that they may not. */
  secret: Random
  /** Holds the material that hidden pools must not repeat. */
  memory: { used: string[] }
  /** A rehearsal uses up no material. */
  rehearsal: boolean
  notify: (event: TableEvent) => void
}

/** To be called whenever the thing to answer changes, so that a press meant for the last is refused. */
export function newOpening({ state }: Table): void {
  state.opening += 1
}

export function personName({ state }: Table, id: string): string {
  const person = state.people.find((candidate) => candidate.id === id)
  if (!person) throw new RangeError('That person is not at this table')
  return person.name
}

/** How a person has chosen to read, which may be in no language of their own. */
export function chosenReading({ state }: Table, id: string): Reading {
  return readingOf(state.people.find((person) => person.id === id) ?? {})
}

/** How a person reads, with the table's language if they have none of their own. */
export function personReading(table: Table, id: string): Reading & { language: string } {
  const { language, pictures } = chosenReading(table, id)
  return { language: language ?? table.language, pictures }
}

export function presentPeople({ state }: Table): Person[] {
  return state.people.filter((person) => person.present)
}

export function personAvatar({ state }: Table, id: string): Avatar {
  return state.people.find((person) => person.id === id)?.avatar ?? freeAvatar([])
}
