import { current, isDraft } from 'immer'
import type { Readers } from '../engine/shared-packs'
import { unique } from '../model/util/lists'
import { memoizeWeakly } from '../model/util/memoize'
import { readingOf } from '../model/people/reading'
import type { Night } from '../model/night/state'
import { personOfPhone } from './devices/phones'
import type { AppContext } from './world'

type Console = Pick<AppContext, 'consoleLanguage'>

/** That of the display, and of everyone who has none of their own. */
export function nightLanguage(night: Night, { consoleLanguage }: Console): string {
  return night.language ?? consoleLanguage
}

// Every view and every move asks, and walking a draft of sixty people is slow.
const readingsOf = memoizeWeakly((people: Night['people']) =>
  people.filter(({ present }) => present).map(readingOf),
)

export function readersOf(night: Night, app: Console): Readers {
  const readings = readingsOf(isDraft(night.people) ? current(night.people) : night.people)
  const own = readings.map(({ language }) => language)
  const all = [nightLanguage(night, app), night.secondLanguage, ...own]
  return {
    languages: unique(all.filter((language) => language !== null)).sort(),
    pictures: readings.some(({ pictures }) => pictures),
  }
}

/** What a phone's owner has chosen, with or without a seat. */
function chosenOnPhone(night: Night, key: string): string | undefined {
  const { phones, turnedAway, farewells } = night.room
  const isIt = (phone: { key: string }): boolean => phone.key === key
  const id = personOfPhone(night, key) ?? farewells.find(isIt)?.person
  const person = night.people.find((each) => each.id === id)
  if (person) return readingOf(person).language ?? undefined
  return (phones.find(isIt) ?? turnedAway.find(isIt))?.language
}

export function phoneLanguage(night: Night, app: Console, key: string): string {
  return chosenOnPhone(night, key) ?? nightLanguage(night, app)
}
