import type { Named, Player } from '../../model/people/person'
import { readPeople, type PersonState } from './people'
import type { HistoryStore } from './store'

export interface Attendee extends Player {
  state: PersonState
}

export function attendeesOf(history: HistoryStore, night: string): Attendee[] {
  return readPeople(
    history,
    `SELECT people.* FROM attendance JOIN people ON id = person
     WHERE night = ? ORDER BY position`,
    night,
  )
}

/** Leaves out people who have been deleted. */
export function attendeeNames(history: HistoryStore, night: string): string[] {
  return attendeesOf(history, night).flatMap(({ name, state }) => (state === 'here' ? name : []))
}

export function nightsAttended(history: HistoryStore, person: string): string[] {
  return history.column('SELECT night FROM attendance WHERE person = ?', person)
}

export function saveAttendance(history: HistoryStore, night: string, people: Named[]): void {
  history.run('DELETE FROM attendance WHERE night = ?', night)
  people.forEach(({ id }, position) => {
    history.run('INSERT INTO attendance VALUES (?, ?, ?)', night, position, id)
  })
}
