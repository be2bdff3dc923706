import { msg, plural } from '@lingui/core/macro'
import { at, count, rotate } from '../model/util/lists'
import { sentences, type Message, type Text } from '../model/text/message'
import { afterRound, giveSeats, tableSize } from './bench'
import { countedRounds } from './context'
import type { LineUp } from './parts'
import type { Game, GameContext, Person, Table } from './types'
import { atOtherTables, belongsHere, presentPeople } from './table'

/** How many a game is for: its own roster where it has fixed one, else everyone here. */
export function playerCount(table: Table, game?: Game): number {
  return game?.players.length || presentPeople(table).length
}

export function tooFew(players: number, min: number): Message | null {
  if (players >= min) return null
  return msg`This game needs at least ${min} players, and ${plural(players, { one: '# person is', other: '# people are' })} ready to play.`
}

export function inSeatOrder(table: Table, ids: string[]): string[] {
  return table.night.people.map((person) => person.id).filter((id) => ids.includes(id))
}

/** Those who could be given a seat, at whichever table. */
export function mayPlayAnywhere(context: GameContext): Person[] {
  const { table, game, recipe } = context
  return presentPeople(table)
    .filter(({ id }) => game.players.length === 0 || game.players.includes(id))
    .filter(({ id }) => !recipe.seating.sitsOut?.(context, id))
}

export function mayPlay(context: GameContext): Person[] {
  return mayPlayAnywhere(context).filter(({ id }) => belongsHere(context.table, id))
}

/** The fixed roster of each of the game's tables, with anyone who has left since. */
export function rostersOf({ split, players }: Game): string[][] {
  return split?.tables.map(({ members }) => members) ?? [players]
}

export function shortageOf({ recipe }: GameContext, seats: string[]): Text | null {
  const { min, fixedRoster, suitsThree } = recipe.seating
  const shortage = tooFew(seats.length, min)
  if (shortage && suitsThree && seats.length === 3) {
    return sentences(shortage, msg`Stop it and start it again, and it is played as for three.`)
  }
  if (!shortage || !fixedRoster) return shortage
  return sentences(
    msg`Too few of its players are left.`,
    fixedRoster.reason,
    msg`Stop it, and start another.`,
  )
}

/** Who opened the latest round tonight that stands, in this game or an earlier one. */
export function lastOpener({ game, lastOpener: earlier }: Table['night']): string | null {
  const previous = game?.rounds.findLast((round) => !round.result?.voided)
  return previous ? at(previous.seats, previous.opener) : earlier
}

/** Some people in seat order, from the seat after `opener`. */
export function clockwiseAfter(table: Table, opener: string | null, ids: string[]): string[] {
  const order = table.night.people.map((person) => person.id)
  return rotate(order, order.indexOf(opener ?? '') + 1).filter((id) => ids.includes(id))
}

/** The opener moves on one seat each round. With a bench, those who have opened least go first. */
function nextOpener({ table, game, recipe }: GameContext, seats: string[]): string | undefined {
  const elsewhere = atOtherTables(table)
  const rounds = game.rounds.filter((round) => !elsewhere.has(at(round.seats, round.opener)))
  const onward = clockwiseAfter(
    table,
    lastOpener({ ...table.night, game: { ...game, rounds } }),
    seats,
  )
  if (presentPeople(table).length <= recipe.seating.max) return onward[0]
  const opened = (id: string): number =>
    count(game.rounds, (round) => round.seats[round.opener] === id)
  return onward.sort((left, right) => opened(left) - opened(right))[0]
}

/** Who plays next. For a playoff, `tied` are seated first. May come back with too few. */
export function seatNextRound(context: GameContext, tied: string[] | null = null): LineUp {
  const { game } = context
  const { seating } = context.recipe
  const leader = tied ? null : seating.leader?.(context)
  const first = [
    ...(tied ?? []),
    ...(seating.alwaysSeated?.(context) ?? []),
    ...(leader ? [leader] : []),
  ]
  const people = mayPlay(context)
  const size = tied ? seating.max : tableSize(context, people)
  const queue = giveSeats(people, size, { first, game })
  const chosen = seating.choose?.(context, queue, tied !== null) ?? queue
  const seats = inSeatOrder(context.table, chosen)
  const opener = leader ?? nextOpener(context, seats) ?? ''
  return { seats, opener: Math.max(0, seats.indexOf(opener)) }
}

/** The game as it will stand once its round in play is over. */
function afterRoundInPlay(context: GameContext): GameContext {
  const { table, game } = context
  const { round } = table.state
  if (!round) return context
  const night = { ...table.night, people: afterRound(table.night.people, [round]) }
  return {
    ...context,
    table: { ...table, night, state: { ...table.state, round: null } },
    game: { ...game, rounds: [...game.rounds, round] },
  }
}

/** With even tables: how many more people are waiting for their first round than there are seats left. */
export function seatsShort(context: GameContext): number {
  const { game, recipe } = context
  const totalRounds = recipe.schedule.totalRounds(context)
  // A game that was too short to seat everyone from the start promised nothing.
  if (game.status !== 'playing' || totalRounds < (game.sittings ?? Infinity)) return 0
  const { round } = context.table.state
  const rounds = [...countedRounds(game), ...(round?.kind === 'scored' ? [round] : [])]
  const waiting = count(mayPlay(context), ({ id }) =>
    rounds.every(({ seats }) => !seats.includes(id)),
  )
  return Math.max(0, waiting - (totalRounds - rounds.length) * recipe.seating.max)
}

/** Who comes in from the bench for the next round, and who gives up a seat. */
export function nextChanges(context: GameContext): { coming: string[]; going: string[] } {
  const latest = context.table.state.round ?? context.game.rounds.at(-1)
  if (!latest || context.game.split) return { coming: [], going: [] }
  const { seats } = seatNextRound(afterRoundInPlay(context))
  const here = presentPeople(context.table).map(({ id }) => id)
  return {
    coming: seats.filter((id) => !latest.seats.includes(id)),
    going: latest.seats.filter((id) => !seats.includes(id) && here.includes(id)),
  }
}
