import type { Night } from '../model/night/state'
import { at, count, range, sameMembers, sum } from '../model/util/lists'
import { giveSeats } from './bench'
import { cheapestSeating } from './mixing'
import { inSeatOrder, mayPlayAnywhere, rostersOf } from './seating'
import { tableCount, tableSizes, tablesWithDevice } from './split'
import { presentPeople, tableNumberOf } from './table'
import type { GameContext, Table } from './types'

// Who sits at which of several tables.

type Plan = string[][]

/** In whole numbers, each of which outweighs any amount of those below it. */
const COSTS = { noDevice: 1e8, pin: 1e6, laptop: 1e4, met: 10, metAgain: 1 }

/** Whoever is pinned to someone is pinned to all whom they are pinned to. */
function pinnedGroups(pins: Night['pins']): Set<string>[] {
  let groups: Set<string>[] = []
  for (const { people } of pins.filter(({ together }) => together)) {
    const joined = groups.filter((group) => people.some((person) => group.has(person)))
    const members = new Set([...people, ...joined.flatMap((group) => [...group])])
    groups = [...groups.filter((group) => !joined.includes(group)), members]
  }
  return groups
}

/** Honours devices and pins. With `mixes` it also parts those who have met, and otherwise moves nobody else. */
export function arranged(table: Table, plan: Plan, { mixes }: { mixes: boolean }): Plan {
  const { people } = table.night
  const pins = table.night.pins.filter((pin) => pin.people.every((id) => plan.flat().includes(id)))
  const groups = pinnedGroups(pins)
  const apart = pins.filter(({ together }) => !together)
  const sittings = new Map(people.map(({ id, satAt }) => [id, mixes ? [...satAt] : []]))
  const served = tablesWithDevice(table, plan.length)
  const seating = cheapestSeating(plan, {
    pair(one, other) {
      if (apart.some((pin) => sameMembers(pin.people, [one, other]))) return COSTS.pin
      if (groups.some((group) => group.has(one) && group.has(other))) return -COSTS.pin
      const met = count(sittings.get(one) ?? [], (each) => !!sittings.get(other)?.includes(each))
      return met && COSTS.met + met * COSTS.metAgain
    },
    seat(person, number) {
      if (table.isRemote(person) || table.hasDeviceAt(number)) return 0
      return served.includes(number) ? COSTS.laptop : COSTS.noDevice
    },
  })
  return seating.map((members) => inSeatOrder(table, members))
}

/** Neighbours on the roster start out together, so that few have to move. */
export function firstPlan(table: Table, tables: number): Plan {
  const people = presentPeople(table).map(({ id }) => id)
  const sizes = tableSizes(people.length, tables)
  const plan = sizes.map((size, number) => people.slice(sum(sizes.slice(0, number))).slice(0, size))
  return arranged(table, plan, { mixes: true })
}

/** Those who have no phone, at a table that has nothing to pass round. */
export function withoutDevice(table: Table, plan: Plan): string[] {
  const served = tablesWithDevice(table, plan.length)
  const here = presentPeople(table).map(({ id }) => id)
  return plan
    .flatMap((members, number) => (served.includes(number) ? [] : members))
    .filter((person) => here.includes(person) && !table.isRemote(person))
}

export function brokenPins({ night }: Table, plan: Plan): Night['pins'] {
  return night.pins.filter(({ people, together }) => {
    const [one, other] = people.map((person) => plan.findIndex((each) => each.includes(person)))
    return one !== -1 && other !== -1 && (one === other) !== together
  })
}

function bySize(tables: Plan): Plan {
  return [...tables].sort((left, right) => left.length - right.length)
}

/** There are as many tables as can still be filled. Whoever has none joins the smallest that suits them. */
function refilled(context: GameContext, { evensOut }: { evensOut: boolean }): Plan {
  const { table, game, recipe } = context
  const { min, max } = recipe.seating
  const [before, people] = [rostersOf(game), mayPlayAnywhere(context)]
  const wanted = Math.max(before.length, Math.ceil(people.length / max))
  const most = Math.min(tableCount(table, game.settings), Math.floor(people.length / min))
  const tables = Math.max(1, Math.min(wanted, most))
  const seated =
    people.length > tables * max
      ? giveSeats(people, tables * max, { game })
      : people.map(({ id }) => id)
  const plan = range(tables).map((number) =>
    (before[number] ?? []).filter((id) => seated.includes(id)),
  )
  const served = tablesWithDevice(table, tables).map((number) => at(plan, number))
  for (const person of seated.filter((id) => !plan.flat().includes(id))) {
    // Someone with no phone can change places later with a phone's owner, if one has a place by a device.
    const fitsAnywhere = table.isRemote(person) || served.flat().some(table.isRemote)
    const suitable = fitsAnywhere ? [] : served.filter(({ length }) => length < max)
    at(bySize(suitable.length > 0 ? suitable : plan), 0).push(person)
  }
  for (;;) {
    const [smallest, largest] = [at(bySize(plan), 0), at(bySize(plan), tables - 1)]
    if (largest.length - smallest.length <= 1 || !(evensOut || smallest.length < min)) return plan
    smallest.push(...largest.splice(-1))
  }
}

/** Whoever helps and is not dealt in stays where they are, or at the last table if theirs has closed. */
function withHelpers(context: GameContext, plan: Plan): Plan {
  const { table, recipe } = context
  const helpers = presentPeople(table).filter(({ id }) => recipe.seating.sitsOut?.(context, id))
  const tableOf = (id: string): number =>
    Math.min(tableNumberOf(table.night, id) ?? 0, plan.length - 1)
  return plan.map((members, number) =>
    inSeatOrder(table, [
      ...members,
      ...helpers.flatMap(({ id }) => (tableOf(id) === number ? id : [])),
    ]),
  )
}

export function isSamePlan(one: Plan, other: Plan): boolean {
  return (
    one.length === other.length && one.every((each, index) => sameMembers(each, at(other, index)))
  )
}

/** The tables for the next round. Unless they are mixed, only people coming and going or a lost device moves anyone. */
export function nextPlan(context: GameContext, { mixes }: { mixes: boolean }): Plan {
  const { table, game, recipe } = context
  const before = rostersOf(game)
  if (recipe.seating.fixedRoster) return before
  const players = refilled(context, { evensOut: mixes })
  const isSettled =
    !mixes &&
    isSamePlan(withHelpers(context, players), before) &&
    withoutDevice(table, players).length === 0
  return isSettled ? before : withHelpers(context, arranged(table, players, { mixes }))
}
