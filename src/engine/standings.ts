import { msg } from '@lingui/core/macro'
import type { Award, Column, Placing } from '../model/history/facts'
import { count, sameMembers, sum } from '../model/util/lists'
import { wonTheGame } from '../model/history/winners'
import { countedRounds, revealedRounds } from './context'
import type { GameContext, Message, Recipe, Round } from './types'
import { seatNextRound } from './seating'

/** A person or a team. */
interface Competitor {
  id: string
  isTeam: boolean
  members: string[]
}

/** The rounds of one kind that count, with the one in play once it is settled. */
export function settledRounds(context: GameContext, kind: Round['kind'] = 'scored'): Round[] {
  return countedRounds({ ...context.game, rounds: revealedRounds(context) }, kind)
}

function awardsOf(rounds: Round[]): Award[] {
  return rounds.flatMap((round) => round.result?.awards ?? [])
}

export function totalPoints(awards: Award[], people: (string | null)[], columns: Column[]): number {
  const theirs = awards.filter(
    ({ person, column }) => people.includes(person) && columns.includes(column),
  )
  return sum(theirs.map((award) => award.points))
}

/** Each of several tables keeps its own. For the whole room, it is their total. */
export function sharedPoints(
  context: GameContext,
  column: Column,
  table = context.table.state.number,
): number {
  const rounds = settledRounds(context).filter((round) => table === null || round.table === table)
  return totalPoints(awardsOf(rounds), [null], [column])
}

/** One total for each of the game's tables. */
export function sharedPointsByTable(context: GameContext, column: Column): number[] {
  const tables = context.game.split?.tables.map((_table, number) => number) ?? [null]
  return tables.map((table) => sharedPoints(context, column, table))
}

export function isCooperative({ finish }: Recipe): boolean {
  return finish.sharedVerdict !== undefined
}

function competitorsOf({ table, game }: GameContext, rounds: Round[]): Competitor[] {
  if (game.teams.length > 0) return game.teams.map((team) => ({ ...team, isTeam: true }))
  return table.night.people
    .filter(({ id }) => rounds.some((round) => round.seats.includes(id)))
    .map(({ id }) => ({ id, isTeam: false, members: [id] }))
}

function ranksAnyone(context: GameContext): boolean {
  const { game, recipe } = context
  if (isCooperative(recipe) || game.status === 'unfinished') return false
  return !recipe.finish.noWinner?.applies(context)
}

/** Best first. A playoff orders the tied leaders alone, and never enters the totals. */
export function standings(context: GameContext): Placing[] {
  const { recipe } = context
  const { ranked } = recipe.scoring
  const rounds = settledRounds(context)
  const awards = awardsOf(rounds)
  const competitors = competitorsOf(context, rounds)
  const scoreOf = ({ members }: Competitor): number => totalPoints(awards, members, ranked)
  const best = Math.max(...competitors.map(scoreOf))
  const leaders = competitors.filter((each) => scoreOf(each) === best).map(({ id }) => id)
  // A later correction can change who is tied; the playoff then settles nothing.
  const playoff = settledRounds(context, 'playoff').find((round) =>
    sameMembers(round.contenders, leaders),
  )

  const rows = competitors.map(({ id, isTeam, members }) => ({
    id,
    isTeam,
    rounds: count(rounds, (round) => members.some((member) => round.seats.includes(member))),
    points: totalPoints(awards, members, ['points']),
    reasoning: totalPoints(awards, members, ['reasoning']),
    process: totalPoints(awards, members, ['process']),
    score: totalPoints(awards, members, ranked),
    playoff:
      playoff && leaders.includes(id) ? totalPoints(awardsOf([playoff]), members, ranked) : null,
  }))
  type Unplaced = (typeof rows)[number]
  const order = (left: Unplaced, right: Unplaced): number =>
    right.score - left.score || (right.playoff ?? 0) - (left.playoff ?? 0)
  const hasPlaces = ranksAnyone(context)
  const placeOf = (row: Unplaced): number => 1 + count(rows, (other) => order(other, row) < 0)
  const placed = rows.map((row) => ({ ...row, place: hasPlaces ? placeOf(row) : null }))
  return isCooperative(recipe) ? placed : placed.sort(order)
}

export interface Playoff {
  contenders: string[]
  people: string[]
  problem: Message | null
}

/** The playoff that could be offered now. Null where there is no tie for one to break. */
export function playoffOffer(context: GameContext): Playoff | null {
  const { game, recipe } = context
  if (game.status !== 'finished' || !recipe.finish.playoff) return null
  const leaders = standings(context).filter(wonTheGame)
  if (leaders.length < 2 || leaders.some((placing) => placing.playoff !== null)) return null
  const contenders = leaders.map((placing) => placing.id)
  const people = game.teams.length > 0 ? game.teams.flatMap((team) => team.members) : contenders
  const { seats } = seatNextRound(context, people)
  const possible = seats.length >= recipe.seating.min && people.every((id) => seats.includes(id))
  const problem = possible ? null : msg`A playoff cannot seat everyone who is tied, so they share.`
  return { contenders, people, problem }
}
