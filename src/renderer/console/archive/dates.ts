import { localDay } from '../../../model/util/dates'
import { dotSeparated } from '../../../model/text/message'
import { i18n } from '../../ui/i18n'

/** A day has no time zone, so it is both read and written as UTC. */
function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(i18n.locale, { ...options, timeZone: 'UTC' })
}

export function dayOf(day: string): string {
  return formatDay(day, { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' })
}

export function dateAndTimeOf(iso: string): string {
  return new Date(iso).toLocaleString(i18n.locale, { dateStyle: 'medium', timeStyle: 'short' })
}

export function monthOf(yearAndMonth: string): string {
  return formatDay(yearAndMonth, { month: 'short', year: 'numeric' })
}

export function timeOf(ms: number): string {
  return new Date(ms).toLocaleTimeString(i18n.locale, { timeStyle: 'short' })
}

export function shortDayOf(day: string): string {
  return formatDay(day, { day: 'numeric', month: 'short' })
}

/** Today where the host is, as YYYY-MM-DD. */
export function today(): string {
  return localDay(new Date())
}

export function nightName({ day, title }: { day: string; title: string }): string {
  return i18n.text(dotSeparated([dayOf(day), title]))
}
