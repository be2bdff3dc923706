import type { Holdings } from '../../../model/history/erasure'
import { i18n } from '../../ui/i18n'
import { dateAndTimeOf, dayOf } from './dates'

export function describeHoldings(holds: Holdings | null): string {
  if (!holds) return i18n.t('nothing that can be read')
  const { nights, people, packs, latest } = holds
  return i18n.list([
    latest
      ? i18n.t('{nights, plural, one {# night} other {# nights}} up to {day}', {
          nights,
          day: dayOf(latest),
        })
      : i18n.t('{nights, plural, one {# night} other {# nights}}', { nights }),
    i18n.t('{people, plural, one {# person} other {# people}}', { people }),
    i18n.t('{packs, plural, one {# own pack} other {# own packs}}', { packs }),
  ])
}

export function restoreQuestion(date: string): string {
  return i18n.t('Go back to the history of {date}?', { date: dateAndTimeOf(date) })
}
