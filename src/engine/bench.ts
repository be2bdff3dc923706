import { count, sum } from '../model/util/lists'
import { unwrap } from '../model/util/opaque'
import { countedRounds } from './context'
import { playsAtSeveral, tableCount, TABLES_OPTION } from './split'
import { presentPeople } from './table'
import type { Game, GameContext, Person, Round, Settings, Table } from './types'

// Who gets a seat when there are more people than seats.

export const FULL_TABLE = 'full'
export const EVEN_TABLES = 'even'

const REMEMBERED_TABLES = 12
/** Two rounds of waiting make up for one old table-mate. With more weight, the same groups come back. */
const WEIGHT_OF_A_WAIT = 0.5

/** Whether there is a bench, which takes turns with those at the table. */
export function rotatesBench(table: Table, settings: Settings): boolean {
  const { max, fixedRoster } = table.catalogue.game(settings.game).seating
  return !fixedRoster && !playsAtSeveral(settings) && presentPeople(table).length > max
}

/** How many tables it takes to seat everyone once. */
export function tablesFor(people: number, seats: number): number {
  return Math.max(1, Math.ceil(people / seats))
}

export function splitsEvenly(settings: Settings): boolean {
  return unwrap(settings.options)[TABLES_OPTION] === EVEN_TABLES
}

function smallestEvenTable(people: number, seats: number): number {
  return Math.floor(people / tablesFor(people, seats))
}

/** The first of a game's even tables is its smallest. */
export function smallestTable(table: Table, settings: Settings): number {
  const { min, max } = table.catalogue.game(settings.game).seating
  const people = presentPeople(table).length
  if (splitsEvenly(settings)) return smallestEvenTable(people, max)
  const tables = Math.max(1, Math.min(tableCount(table, settings), Math.floor(people / min)))
  return Math.min(max, Math.floor(people / tables))
}

function roundsIn(game: Game, { id }: Person): number {
  return count(countedRounds(game), (round) => round.seats.includes(id))
}

/**
 * How many sit down for the next round. Even tables share the seats that are still owed among the
 * rounds that are left, so they grow when people arrive.
 */
export function tableSize(context: GameContext, people: Person[]): number {
  const { game, recipe } = context
  const { max } = recipe.seating
  if (!splitsEvenly(game.settings)) return Math.min(people.length, max)
  const tables = game.sittings ?? tablesFor(people.length, max)
  const played = countedRounds(game).length
  const each = Math.floor(played / tables) + 1
  const roundsLeft = Math.min(each * tables, recipe.schedule.totalRounds(context)) - played
  const owed = sum(people.map((person) => Math.max(0, each - roundsIn(game, person))))
  const share = Math.floor(owed / Math.max(1, roundsLeft))
  return Math.min(people.length, max, Math.max(share, smallestEvenTable(people.length, max)))
}

/** The rounds that someone has played tonight, and those that they were not here for. */
function turnsOf({ played, excused }: Person): number {
  return played + excused
}

/** A latecomer joins those who are next, and is owed no seat for the rounds before they came. */
export function onArrival(here: Person[], played: number): Pick<Person, 'waited' | 'excused'> {
  if (here.length === 0) return { waited: 0, excused: 0 }
  return {
    waited: Math.max(...here.map(({ waited }) => waited)),
    excused: Math.max(0, Math.min(...here.map(turnsOf)) - played),
  }
}

interface Claim {
  person: Person
  /** Compared in order. Lower goes first. */
  rank: number[]
  /** How many of those who have been given a seat so far they have sat with before. */
  met: number
}

function byClaim(left: Claim, right: Claim): number {
  const differences = left.rank.map((value, index) => value - (right.rank[index] ?? 0))
  const staleness = ({ met, person }: Claim): number => met - person.waited * WEIGHT_OF_A_WAIT
  return differences.find(Boolean) ?? staleness(left) - staleness(right)
}

/**
 * Gives out the seats. After those in `first`, they go to whoever has had the fewest rounds tonight,
 * and then in this game. Even tables promise a share of this game, so there it counts first.
 * Among equals, a long wait counts for someone, and old table-mates against.
 */
export function giveSeats(
  people: Person[],
  seats: number,
  { first = [], game }: { first?: string[]; game?: Game } = {},
): string[] {
  const claims = people.map((person) => {
    const inGame = game ? roundsIn(game, person) : 0
    const rank = [
      first.includes(person.id) ? 0 : 1,
      ...(game && splitsEvenly(game.settings)
        ? [inGame, turnsOf(person)]
        : [turnsOf(person), inGame]),
      Math.sign(person.played),
    ]
    return { person, rank, met: 0 }
  })
  const seated: Person[] = []
  while (seated.length < seats && claims.length > 0) {
    const best = claims.reduce((best, claim) => (byClaim(claim, best) < 0 ? claim : best))
    claims.splice(claims.indexOf(best), 1)
    seated.push(best.person)
    const theirs = new Set(best.person.satAt)
    for (const claim of claims) {
      if (claim.person.satAt.some((sitting) => theirs.has(sitting))) claim.met += 1
    }
  }
  return seated.map(({ id }) => id)
}

export function firstTable(table: Table, settings: Settings): string[] {
  const people = presentPeople(table)
  return giveSeats(
    people,
    playsAtSeveral(settings) ? people.length : smallestTable(table, settings),
  )
}

/** The people, with one more round played at some table or waited out. Those who were taught stay to play. */
export function afterRound(people: Person[], rounds: Round[]): Person[] {
  if (rounds.every(({ kind }) => kind === 'teaching')) return people
  // Any numbers will do that no earlier table has.
  const firstSitting = sum(people.map(({ played }) => played))
  return people.map((person) => {
    const table = rounds.findIndex(({ seats }) => seats.includes(person.id))
    if (table < 0) return person.present ? { ...person, waited: person.waited + 1 } : person
    const satAt = [...person.satAt, firstSitting + table].slice(-REMEMBERED_TABLES)
    return { ...person, played: person.played + 1, waited: 0, satAt }
  })
}
