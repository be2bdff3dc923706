import { msg, plural } from '@lingui/core/macro'
import { cardsOf, partyRulesOf } from '../../../engine/catalogue'
import { lacksItsPack, optionsFor, resolveSettings, startProblem } from '../../../engine/settings'
import { presentPeople } from '../../../engine/table'
import type { Settings } from '../../../model/game/state'
import type { Plan, ProgrammeItem } from '../../../model/programme/state'
import { count, sum } from '../../../model/util/lists'
import { dotSeparated, type Text } from '../../../model/text/message'
import type {
  Forecast,
  ItemSettings,
  ItemView,
  PlannerView,
  ProgrammeView,
} from '../../../model/programme/view'
import type { Preferences } from '../../../model/night/state'
import { expectedTable, isCounted, plansForTables } from '../../programme/company'
import { inMinutes, lengthInWords, MINUTE_MS, postedRounds } from '../../programme/estimate'
import { gameLeftMs, itemLeftMs, planMs, programmeLeftMs } from '../../programme/forecast'
import { itemName, nextItem, planOf, upcoming, withUsualHosting } from '../../programme/items'
import { gameInView, type NightTable } from '../../table'
import type { AppContext } from '../../world'
import { variantViews } from './variants'
import { describeOptions } from './setup'

function resolved(table: NightTable, planned: Settings): Settings {
  return resolveSettings(expectedTable(table), withUsualHosting(table, planned))
}

function describe(
  table: NightTable,
  plan: Plan,
): Pick<ItemView<Text>, 'game' | 'detail' | 'problem'> {
  if (plan.kind === 'break') return { game: null, detail: '', problem: null }
  const { catalogue } = table
  const company = expectedTable(table)
  const settings = resolved(table, plan.settings)
  const { teaching, words } = catalogue.recipeFor(settings).schedule
  const packIsGone = lacksItsPack(company, plan.settings)
    ? msg`Its pack is gone, or does not suit this game.`
    : null
  return {
    game: settings.game,
    detail: dotSeparated([
      teaching && msg`A teaching round`,
      words.count(postedRounds(company, settings)),
      ...[...cardsOf(catalogue, plan.settings), ...partyRulesOf(catalogue, settings)].map(
        ({ name }) => name,
      ),
    ]),
    problem: startProblem(company, settings) ?? packIsGone,
  }
}

function stateOf(table: NightTable, item: ProgrammeItem): ItemView['state'] {
  if (item.status !== 'started') return item.status === 'ready' ? 'now' : 'ahead'
  const latest = table.night.programme.items.findLast(({ status }) => status === 'started')
  const game = gameInView(table)?.game
  const isInPlay =
    item.plan.kind === 'game' &&
    game?.status === 'playing' &&
    game.settings.game === item.plan.settings.game
  return item === latest && isInPlay ? 'now' : 'over'
}

function itemViews(table: NightTable, { timings, wallClockMs }: AppContext): ItemView<Text>[] {
  const { night } = table
  const ahead = upcoming(night)
  const lengths = ahead.map((item) => itemLeftMs(table, timings, item, wallClockMs))
  const firstStart = wallClockMs + gameLeftMs(table, timings)
  return night.programme.items.map((item) => {
    const plan = planOf(night, item)
    const index = ahead.indexOf(item)
    const isTimed = night.programme.dueAt !== null && index >= 0
    return {
      id: item.id,
      name: itemName(table, item),
      ...describe(table, plan),
      minutes: inMinutes(planMs(table, timings, plan)),
      state: stateOf(table, item),
      isOpen: index >= 0,
      startsAt: isTimed ? firstStart + sum(lengths.slice(0, index)) : null,
    }
  })
}

function unfolded(table: NightTable): ItemSettings<Text> | null {
  const { night } = table
  const item = upcoming(night).find(({ id }) => id === night.devices.console.planning?.item)
  const plan = item && planOf(night, item)
  if (!item || plan?.kind !== 'game') return null
  const company = expectedTable(table)
  const settings = resolved(table, plan.settings)
  return {
    item: item.id,
    options: describeOptions(company, optionsFor(company, settings), settings),
    variants: variantViews(company, settings),
  }
}

function plannerView(
  table: NightTable,
  { favourites, programmes }: Preferences,
  app: AppContext,
): PlannerView<Text> {
  const { newcomers, minutes } = table.night.programme
  return {
    items: itemViews(table, app),
    players: presentPeople(expectedTable(table)).length,
    isCounted: (table.night.begun || table.night.stage !== 'roster') && isCounted(table),
    newcomers,
    splits: plansForTables(table),
    minutes,
    games: table.catalogue.games.map(({ id, about }) => ({ id, name: about.name })),
    favourites: favourites.map(({ name }) => name),
    saved: programmes.map(({ title, plans }) => {
      const games = count(plans, ({ kind }) => kind === 'game')
      return { title, summary: msg`${plural(games, { one: '# game', other: '# games' })}` }
    }),
    unfolded: unfolded(table),
  }
}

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
