import { msg } from '@lingui/core/macro'
import { inSeatOrder, rostersOf } from '../../engine/seating'
import { bumpStepVersion, personName, presentPeople, tableNumberOf } from '../../engine/table'
import { arranged, isSamePlan, nextPlan, withoutDevice } from '../../engine/table-plan'
import type { Game } from '../../engine/types'
import { refuse } from '../../model/connection/refusal'
import { tableName } from '../../model/game/tables'
import { sameMembers } from '../../model/util/lists'
import { interludeOf, mixesNow, nextInterlude } from '../interlude'
import { gameInView, needGame } from '../table'
import { NOT_ON_OFFER, type CommandTable, type Handlers } from './handler'

// Who sits at which of several tables in the next round.

const MAX_PINS = 60

function seatBy(game: Game, plan: string[][]): void {
  if (game.split && !isSamePlan(plan, rostersOf(game)))
    game.split.tables = plan.map((members) => ({ members, share: [], played: null }))
}

/** To be called after every change, so that the plan on the display follows who is here and their devices. */
export function keepSeatingCurrent(table: CommandTable): void {
  const context = table.night.game?.split && gameInView(table)
  if (context?.game.status === 'playing' && interludeOf(context) === 'seating')
    seatBy(context.game, nextPlan(context, { mixes: false }))
}

export const seatingHandlers = {
  'advance-room'(table, { seats }) {
    const context = needGame(table)
    const { game } = context
    const maySeat = game.status === 'playing' && interludeOf(context) !== 'seating'
    const next = seats ? maySeat && 'seating' : nextInterlude(context)
    if (!game.split || !interludeOf(context) || !next) refuse(NOT_ON_OFFER, 'stale')
    if (next === 'seating') seatBy(game, nextPlan(context, { mixes: mixesNow(context) }))
    game.split.interlude = next
    bumpStepVersion(table)
  },

  'seat-person'(table, { person, table: to }) {
    const context = needGame(table)
    const { game, recipe } = context
    const { min, max, fixedRoster } = recipe.seating
    const before = rostersOf(game)
    if (interludeOf(context) !== 'seating') refuse(msg`People change tables between rounds.`)
    if (fixedRoster) refuse(fixedRoster.reason)
    const from = tableNumberOf(table.night, person) ?? refuse(msg`That person is at no table.`)
    if (!before[to]) refuse(NOT_ON_OFFER)
    const plan = before.map((members, number) =>
      number === to
        ? inSeatOrder(table, [...members, person])
        : members.filter((id) => id !== person),
    )
    if (plan.some(({ length }, number) => number === from && length < min))
      refuse(
        msg`${{ table: tableName(from) }}: a table needs at least ${min} players. Move someone there first.`,
      )
    if (plan.some(({ length }) => length > max))
      refuse(
        msg`${{ table: tableName(to) }}: a table has at most ${max} seats. Move someone away first.`,
      )
    if (withoutDevice(table, plan).includes(person))
      refuse(
        msg`${{ name: personName(table, person) }} has no phone, and that table has no shared device.`,
      )
    seatBy(game, plan)
  },

  'pin-people'(table, { people, together }) {
    const { night } = table
    const here = presentPeople(table).filter(({ id }) => people.includes(id))
    if (together !== null && here.length < 2) refuse(msg`Pick two different people who are here.`)
    const others = night.pins.filter((pin) => !sameMembers(pin.people, people))
    if (others.length >= MAX_PINS) refuse(msg`There can be at most ${{ limit: MAX_PINS }} pins.`)
    night.pins = together === null ? others : [...others, { people, together }]
    const context = gameInView(table)
    if (context && interludeOf(context) === 'seating' && !context.recipe.seating.fixedRoster)
      seatBy(context.game, arranged(table, rostersOf(context.game), { mixes: false }))
  },
} satisfies Partial<Handlers>
