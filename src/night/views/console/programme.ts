import { msg } from '@lingui/core/macro'
import type { Text } from '../../../model/text/message'
import type { Forecast, ProgrammeView } from '../../../model/programme/view'
import type { Preferences } from '../../../model/night/state'
import { lengthInWords, MINUTE_MS } from '../../programme/estimate'
import { programmeLeftMs } from '../../programme/forecast'
import { itemName, nextItem } from '../../programme/items'
import type { NightTable } from '../../table'
import type { AppContext } from '../../world'
import { plannerView } from './planner'

/** An estimate is no better than this. */
const LEEWAY_MS = 5 * MINUTE_MS

function whileRunning(overMs: number): Pick<Forecast<Text>, 'verdict' | 'isLate'> {
  const time = lengthInWords(Math.abs(overMs))
  if (Math.abs(overMs) < LEEWAY_MS) return { verdict: msg`On time`, isLate: false }
  const isLate = overMs > 0
  return { verdict: isLate ? msg`Running ${time} late` : msg`${time} to spare`, isLate }
}

function forecastOf(
  table: NightTable,
  { timings, wallClockMs }: AppContext,
): Forecast<Text> | null {
  const { programme, stage } = table.night
  if (programme.items.length === 0 || stage === 'ended') return null
  const leftMs = programmeLeftMs(table, timings, wallClockMs)
  const next = nextItem(table.night)
  const outline = { next: next ? itemName(table, next) : null, length: lengthInWords(leftMs) }
  if (programme.dueAt) {
    const endsAt = wallClockMs + leftMs
    return { ...outline, endsAt, ...whileRunning(endsAt - Date.parse(programme.dueAt)) }
  }
  const overMs = programme.minutes === null ? 0 : leftMs - programme.minutes * MINUTE_MS
  const isLate = overMs > 0
  const verdict = isLate ? msg`${{ time: lengthInWords(overMs) }} more than you have` : null
  return { ...outline, endsAt: null, verdict, isLate }
}

export function programmeView(
  table: NightTable,
  preferences: Preferences,
  app: AppContext,
): ProgrammeView<Text> {
  const { title, devices } = table.night
  return {
    title,
    forecast: forecastOf(table, app),
    planner: devices.console.planning && plannerView(table, preferences, app),
  }
}
