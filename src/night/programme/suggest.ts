import { EVEN_TABLES, tablesOption } from '../../engine/bench'
import { plainSettings } from '../../engine/copy-settings'
import { suggestedParty } from '../../engine/variants'
import { shuffle, type Random } from '../../engine/random'
import type { Recipe, Settings, Table } from '../../engine/types'
import { resolveSettings, startProblem } from '../../engine/settings'
import { presentPeople } from '../../engine/table'
import { roundsOption } from '../../kit/common-options'
import { hasOption } from '../../kit/options'
import type { Plan } from '../../model/programme/state'
import { sum } from '../../model/util/lists'
import { equalShare } from '../round-count'
import { MINUTE_MS } from './estimate'

const BREAK: Plan = { kind: 'break', minutes: 10 }
/** An evening this long has a break in the middle. */
const BREAK_FROM_MS = 90 * MINUTE_MS
/** Fewer rounds of a game are better than letting it take more of the evening than this. */
const LONGEST_GAME_MS = 25 * MINUTE_MS

export interface Evening {
  table: Table
  lengthMs: number
  hasNewcomers: boolean
  /** The games that tonight has had already, oldest first. */
  played: string[]
  lengthOf: (plan: Plan) => number
  random: Random
}

function suits(table: Table, { id, seating }: Recipe): boolean {
  const players = presentPeople(table).length
  const leavesSomeOut = seating.fixedRoster !== undefined && players > seating.max
  const isCrowded = Math.min(players, seating.max) > (seating.best ?? seating.max)
  const problem = startProblem(table, resolveSettings(table, plainSettings(id)))
  return !leavesSomeOut && !isCrowded && !problem
}

/** The ways to play a game, longest first. With a bench, only those that give everyone a round. */
function waysToPlay(table: Table, { id, setup, schedule }: Recipe): Settings[] {
  const share = equalShare(table, plainSettings(id, { [roundsOption.id]: '1' }))
  if (share) {
    return [
      plainSettings(id, { [roundsOption.id]: `${share.rounds}`, [tablesOption.id]: EVEN_TABLES }),
    ]
  }
  if (hasOption(setup.options, roundsOption)) {
    return ['3', '2', '1'].map((rounds) => plainSettings(id, { [roundsOption.id]: rounds }))
  }

  // A game that is played to a goal is made shorter by its party set.
  const variants = schedule.endsEarly ? suggestedParty(table, plainSettings(id)) : []
  return [plainSettings(id), { ...plainSettings(id), variants }]
}

function planFor({ table, lengthOf }: Evening, game: Recipe, leftMs: number): Plan | undefined {
  const plans = waysToPlay(table, game).map((settings): Plan => ({ kind: 'game', settings }))
  const fitting = plans.filter((plan) => lengthOf(plan) <= leftMs)
  return fitting.find((plan) => lengthOf(plan) <= LONGEST_GAME_MS) ?? fitting.at(-1)
}

/** A game that teaches comes first for newcomers, and is of no use to anyone else. */
function openers({ table, hasNewcomers }: Evening, games: Recipe[]): Recipe[] {
  const easy = games.filter(({ about }) => about.forBeginners)
  const teaching = easy.filter(({ schedule }) => schedule.teaching)
  const seatsAll = teaching.every(({ seating }) => presentPeople(table).length <= seating.max)
  const quick = easy.filter(({ schedule }) => !schedule.teaching && !schedule.endsEarly)
  return [...(hasNewcomers && seatsAll ? teaching : []), ...quick]
}

/** The family that was played longest ago, or not at all, comes first. */
function byVariety(games: Recipe[], chosen: Recipe[]): Recipe[] {
  const lastPlayed = ({ about }: Recipe): number =>
    chosen.findLastIndex((game) => game.about.family === about.family)
  return games
    .filter((game) => !chosen.includes(game) && !game.schedule.teaching)
    .sort((left, right) => lastPlayed(left) - lastPlayed(right))
}

function withBreak({ lengthOf }: Evening, plans: Plan[]): Plan[] {
  const half = sum(plans.map(lengthOf)) / 2
  const offCentre = (games: number): number =>
    Math.abs(sum(plans.slice(0, games).map(lengthOf)) - half)
  const gaps = [...plans.keys()].slice(1).sort((left, right) => offCentre(left) - offCentre(right))
  const [middle] = gaps
  return middle ? [...plans.slice(0, middle), { ...BREAK }, ...plans.slice(middle)] : plans
}

/** An easy opener, and then as many different games as there is time for. Empty if none fits. */
export function suggestProgramme(evening: Evening): Plan[] {
  const { table, lengthMs, lengthOf, random } = evening
  const suitable = table.catalogue.games.filter((game) => suits(table, game))
  const games = shuffle(suitable, random)
  const hasBreak = lengthMs >= BREAK_FROM_MS
  const chosen = evening.played.flatMap((id) =>
    table.catalogue.games.filter((game) => game.id === id),
  )
  const plans: Plan[] = []
  for (;;) {
    const leftMs = lengthMs - sum(plans.map(lengthOf)) - (hasBreak ? lengthOf(BREAK) : 0)
    const first = chosen.length === 0 ? openers(evening, suitable) : []
    const game = [...first, ...byVariety(games, chosen)].find((each) =>
      planFor(evening, each, leftMs),
    )
    const plan = game && planFor(evening, game, leftMs)
    if (!game || !plan) return hasBreak ? withBreak(evening, plans) : plans
    chosen.push(game)
    plans.push(plan)
  }
}
