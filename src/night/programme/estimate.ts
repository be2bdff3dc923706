import { msg, plural } from '@lingui/core/macro'
import { smallestTable } from '../../engine/bench'
import { contextOf } from '../../engine/context'
import type { RoundOutline } from '../../engine/scene'
import { playsAtSeveral, tableCount } from '../../engine/split'
import { presentPeople } from '../../engine/table'
import { mixesTables } from '../../engine/table-options'
import type { Message, Step, Table } from '../../engine/types'
import { turnOption } from '../../kit/common-options'
import { gameSchema, type Settings } from '../../model/game/state'
import { count, sum } from '../../model/util/lists'

// How long a game takes, from its steps. The figures are guesses, which `pace.ts` then corrects.

export const MINUTE_MS = 60_000

const EXPLAINING_MS = 90_000
const BETWEEN_ROUNDS_MS = 20_000
/** With several tables: for the room's reveal, and then for everyone to change seats. */
const SHOWING_RESULTS_MS = 15_000
const CHANGING_SEATS_MS = 45_000
/** The next round waits for the slowest table. */
const SLOWEST_TABLE = 1.1
const CHANGE_OVER_MS = 2000
const UNTIMED_TURN_MS = 20_000
/** A game that ends on reaching its goal seldom uses all its rounds. */
const SHARE_PLAYED = 0.7

/** A step that is sometimes left out counts half. The deal is left out only when teaching. */
function stepMs(step: Step, outline: RoundOutline): number {
  const isOptional = step.when && !step.tags.includes('deal')
  return step.usualMs?.(outline) ?? step.defaultMs(outline) / (isOptional ? 2 : 1)
}

function outlineOf(table: Table, settings: Settings): RoundOutline {
  const turn = turnOption.valueIn(settings)
  const [people, tables] = [presentPeople(table).length, tableCount(table, settings)]
  const withoutPhones = count(presentPeople(table), ({ id }) => !table.isRemote(id))
  return {
    settings,
    seats: tables > 1 ? Math.ceil(people / tables) : smallestTable(table, settings),
    onPhones: withoutPhones === 0,
    withoutPhones,
    turnMs: CHANGE_OVER_MS + (turn === 'untimed' ? UNTIMED_TURN_MS : Number(turn) * 1000),
  }
}

export function roundMs(table: Table, settings: Settings): number {
  const { phases, schedule } = table.catalogue.recipeFor(settings)
  const outline = outlineOf(table, settings)
  const lengths = Object.values(phases).map(({ steps, usualVisits = 1 }) => {
    const visits = typeof usualVisits === 'function' ? usualVisits(outline) : usualVisits
    return visits * sum(steps.map((step) => stepMs(step, outline)))
  })
  const betweenMs = schedule.skipsStandings ? 0 : BETWEEN_ROUNDS_MS
  if (!playsAtSeveral(settings)) return sum(lengths) + betweenMs
  const changingMs = mixesTables(settings) ? CHANGING_SEATS_MS : 0
  return sum(lengths) * SLOWEST_TABLE + betweenMs + SHOWING_RESULTS_MS + changingMs
}

/** The rounds that a game would post. */
export function postedRounds(table: Table, settings: Settings): number {
  const { schedule, seating } = table.catalogue.recipeFor(settings)
  const everyone = presentPeople(table).map(({ id }) => id)
  const here = everyone.slice(0, everyone.length / tableCount(table, settings))
  const players = seating.fixedRoster && here.length <= seating.max ? here : []
  return schedule.totalRounds(contextOf(table, gameSchema.parse({ id: '', settings, players })))
}

/** Those that would usually be played, with any teaching round. */
export function usualRounds(table: Table, settings: Settings): number {
  const { endsEarly, teaching } = table.catalogue.recipeFor(settings).schedule
  return postedRounds(table, settings) * (endsEarly ? SHARE_PLAYED : 1) + Number(teaching)
}

/** `settings` must have been resolved for this table. */
export function gameMs(table: Table, settings: Settings): number {
  return EXPLAINING_MS + usualRounds(table, settings) * roundMs(table, settings)
}

export function inMinutes(ms: number): number {
  return Math.max(1, Math.round(ms / MINUTE_MS))
}

export function lengthInWords(ms: number): Message {
  const total = inMinutes(ms)
  const [hours, minutes] = [Math.floor(total / 60), total % 60]
  if (hours === 0) return msg`${minutes} min`
  return minutes === 0
    ? msg`${plural(hours, { one: '# hour', other: '# hours' })}`
    : msg`${hours} h ${minutes} min`
}
