import { EVEN_TABLES, FULL_TABLE } from '../../engine/bench'
import { plainSettings, withOption } from '../../engine/copy-settings'
import { EVERY_PACK, LEVEL_OPTION, PACK_OPTION, packIds } from '../../engine/packs'
import { SEVERAL_TABLES, tableCount, TABLES_OPTION } from '../../engine/split'
import { staysAtOneTable } from '../../engine/table-options'
import { suggestedParty } from '../../engine/variants'
import { shuffle, type Random } from '../../engine/random'
import type { Recipe, Settings, Table } from '../../engine/types'
import { lacksItsPack, resolveSettings, rulesProblem } from '../../engine/settings'
import { presentPeople } from '../../engine/table'
import { roundsOption } from '../../kit/common-options'
import { hasOption } from '../../kit/options'
import type { OptionValue } from '../../model/game/option'
import type { Plan } from '../../model/programme/state'
import { at, range, sum } from '../../model/util/lists'
import { memoize } from '../../model/util/memoize'
import { unwrap } from '../../model/util/opaque'
import { equalShare } from '../round-count'
import { MINUTE_MS } from './estimate'

const BREAK: Plan = { kind: 'break', minutes: 10 }
/** An evening this long has a break in the middle. */
const BREAK_FROM_MS = 90 * MINUTE_MS
/** Fewer rounds of a game are better than letting it take more of the evening than this. */
const LONGEST_GAME_MS = 25 * MINUTE_MS
const MOST_ROUNDS = 5
/** Rounds at several tables are long, so how well they fill the time turns on which games are drawn. */
const DRAWS_FOR_TABLES = 8

export interface Evening {
  table: Table
  lengthMs: number
  hasNewcomers: boolean
  /** Whether a crowd plays at several tables. Null where there is no crowd. */
  splits: boolean | null
  /** The set-up's, whose pack and level the games are dealt from where they can be. */
  setup: Settings
  /** The games that tonight has had already, oldest first. */
  played: string[]
  lengthOf: (plan: Plan) => number
  random: Random
}

/** The host's choice of pack and level, if they made one and the game can be dealt from it. */
function ownPack(
  { table, setup }: Evening,
  { id, dealing }: Recipe,
): Record<string, OptionValue> | null {
  const chosen = Object.entries(unwrap(setup.options)).filter(([option]) =>
    [PACK_OPTION, LEVEL_OPTION].includes(option),
  )
  const options = Object.fromEntries(chosen)
  const isChosen = !packIds(setup).includes(EVERY_PACK)
  return isChosen && dealing.material && !lacksItsPack(table, plainSettings(id, options))
    ? options
    : null
}

function basicSettings(evening: Evening, game: Recipe): Settings {
  const { splits } = evening
  const settings = plainSettings(game.id, ownPack(evening, game) ?? {})
  if (splits === null) return settings
  const fitsOne = staysAtOneTable(evening.table, game.seating)
  return withOption(settings, TABLES_OPTION, splits && !fitsOne ? SEVERAL_TABLES : FULL_TABLE)
}

function suits(evening: Evening, game: Recipe): boolean {
  const { table, splits } = evening
  const { fixedRoster, max, best = max } = game.seating
  const settings = resolveSettings(table, basicSettings(evening, game))
  const players = Math.ceil(presentPeople(table).length / tableCount(table, settings))
  const leavesSomeOut = (splits || fixedRoster) && players > max
  return !leavesSomeOut && Math.min(players, max) <= best && !rulesProblem(table, settings)
}

/** The ways to play a game, longest first. With a bench, only those that give everyone a round. */
function waysToPlay(evening: Evening, game: Recipe): Settings[] {
  const { table } = evening
  const basic = basicSettings(evening, game)
  const inRounds = (rounds: number): Settings => withOption(basic, roundsOption.id, `${rounds}`)
  const share = equalShare(table, inRounds(1))
  if (share) return [withOption(inRounds(share.rounds), TABLES_OPTION, EVEN_TABLES)]
  if (hasOption(game.setup.options, roundsOption)) return [3, 2, 1].map(inRounds)

  // A game that is played to a goal is made shorter by its party set.
  const variants = game.schedule.endsEarly ? suggestedParty(table, basic) : []
  return [basic, { ...basic, variants }]
}

function planFor(evening: Evening, game: Recipe, leftMs: number): Plan | undefined {
  const { lengthOf } = evening
  const plans = waysToPlay(evening, game).map((settings): Plan => ({ kind: 'game', settings }))
  const fitting = plans.filter((plan) => lengthOf(plan) <= leftMs)
  return fitting.find((plan) => lengthOf(plan) <= LONGEST_GAME_MS) ?? fitting.at(-1)
}

/** At several tables a round is long and everyone is in it, so time that fits no game goes to one more. */
function withTimeFilled(evening: Evening, plans: Plan[], lengthMs: number): Plan[] {
  const { lengthOf } = evening
  const longer = plans.flatMap((plan) => {
    const rounds = plan.kind === 'game' && Number(unwrap(plan.settings.options)[roundsOption.id])
    if (!rounds || rounds === MOST_ROUNDS) return []
    const more = { ...plan, settings: withOption(plan.settings, roundsOption.id, `${rounds + 1}`) }
    return lengthOf(more) > lengthOf(plan)
      ? [plans.map((each) => (each === plan ? more : each))]
      : []
  })
  const fitting = longer.find((each) => sum(each.map(lengthOf)) <= lengthMs)
  return fitting ? withTimeFilled(evening, fitting, lengthMs) : plans
}

/** A game that teaches comes first for newcomers, and is of no use to anyone else. */
function openers({ table, hasNewcomers, splits }: Evening, games: Recipe[]): Recipe[] {
  const easy = games.filter(({ about }) => about.forBeginners)
  const teaching = easy.filter(({ schedule }) => schedule.teaching)
  const seatsAll =
    splits || teaching.every(({ seating }) => presentPeople(table).length <= seating.max)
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

/** An easy opener, and then as many different games as there is time for. */
function drawProgramme(evening: Evening, suitable: Recipe[]): Plan[] {
  const { table, lengthMs, lengthOf, random } = evening
  const games = shuffle(suitable, random)
  const hasBreak = lengthMs >= BREAK_FROM_MS
  const chosen = evening.played.flatMap((id) =>
    table.catalogue.games.filter((game) => game.id === id),
  )
  const playingMs = lengthMs - (hasBreak ? lengthOf(BREAK) : 0)
  const plans: Plan[] = []
  for (;;) {
    const leftMs = playingMs - sum(plans.map(lengthOf))
    const first = chosen.length === 0 ? openers(evening, suitable) : []
    const game = [...first, ...byVariety(games, chosen)].find((each) =>
      planFor(evening, each, leftMs),
    )
    const plan = game && planFor(evening, game, leftMs)
    if (!game || !plan) break
    chosen.push(game)
    plans.push(plan)
  }
  const filled = evening.splits ? withTimeFilled(evening, plans, playingMs) : plans
  return hasBreak ? withBreak(evening, filled) : filled
}

/** Empty if no game fits. */
export function suggestProgramme(given: Evening): Plan[] {
  const lengthOfJson = memoize((json) => given.lengthOf(JSON.parse(json) as Plan))
  const evening = { ...given, lengthOf: (plan: Plan) => lengthOfJson(JSON.stringify(plan)) }
  const playable = evening.table.catalogue.games.filter((game) => suits(evening, game))
  const fromOwnPack = playable.filter((game) => ownPack(evening, game))
  const suitable = fromOwnPack.length > 0 ? fromOwnPack : playable
  const draws = range(evening.splits ? DRAWS_FOR_TABLES : 1).map(() =>
    drawProgramme(evening, suitable),
  )
  const lengths = draws.map((plans) => sum(plans.map(evening.lengthOf)))
  return at(draws, lengths.indexOf(Math.max(...lengths)))
}
