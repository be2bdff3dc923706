import type { Translator } from '../../locales/translator'
import type { Text } from '../../model/text/message'
import type { NightRecord } from '../../model/history/records'
import { describeNight } from '../../night/records/describe'
import { translator } from '../language'
import { attendeesOf } from './attendance'
import { storedNight } from './nights'
import { FORMER_PLAYER } from './people'
import type { HistoryStore } from './store'

/** A night's facts in words. `language` is for the label that a deleted person gets. */
export function describedNight(
  history: HistoryStore,
  id: string,
  language: Translator,
): NightRecord<Text> | null {
  const night = storedNight(history, id)
  if (!night) return null
  const people = attendeesOf(history, id).map(({ state, ...person }) =>
    state === 'deleted' || state === 'erased'
      ? { id: person.id, name: language.text(FORMER_PLAYER) }
      : person,
  )
  return describeNight(history.catalogue, { ...night, people })
}

/** A night to show or export. */
export function readNight(
  history: HistoryStore,
  id: string,
  language = translator(),
): NightRecord | null {
  return language.all(describedNight(history, id, language))
}
