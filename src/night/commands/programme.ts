import { msg } from '@lingui/core/macro'
import { castDraft, current } from 'immer'
import { copySettings, plainSettings } from '../../engine/copy-settings'
import { bumpStepVersion } from '../../engine/table'
import type { Night } from '../../model/night/state'
import type { Plan, ProgrammeItem } from '../../model/programme/state'
import type { Message } from '../../model/text/message'
import { refuse } from '../../model/connection/refusal'
import { nameKey } from '../../model/text/text'
import { checkedTitle } from '../names'
import { expectedTable, FEWEST_PLAYERS, plansForTables } from '../programme/company'
import { MINUTE_MS } from '../programme/estimate'
import { breakEndsAt, gameLeftMs, planMs } from '../programme/forecast'
import { copyPlan, needUpcoming, planOf, upcoming } from '../programme/items'
import { replan } from '../programme/running-order'
import { suggestProgramme } from '../programme/suggest'
import { tableOf } from '../table'
import { needOpenNight, type CommandTable, type Handlers } from './handler'
import { MAX_PEOPLE } from './roster'
import { needFavourite } from './setup'

const MAX_ITEMS = 40

const LONGEST_BREAK = 90
const LONGEST_EVENING = 720
export const EXTRA_BREAK_MINUTES = 5

function checkedCount(value: number, [min, max]: [number, number], problem: Message): number {
  return Number.isInteger(value) && value >= min && value <= max ? value : refuse(problem)
}

function itemsOf({ newId }: CommandTable, plans: Plan[]): ProgrammeItem[] {
  return plans.map((plan) => ({ id: newId(), plan: copyPlan(plan), status: 'waiting' }))
}

function setUpcoming(
  table: CommandTable,
  items: ProgrammeItem[],
  { takesOver = false } = {},
): void {
  const { night } = table
  needOpenNight(night)
  const started = night.programme.items.filter(({ status }) => status === 'started')
  if (items.length > MAX_ITEMS) {
    refuse(msg`A programme holds at most ${{ limit: MAX_ITEMS }} games and breaks.`)
  }
  replan(table, () => (night.programme.items = [...started, ...items]), takesOver)
}

function add(table: CommandTable, plan: Plan): void {
  setUpcoming(table, [...upcoming(table.night), ...itemsOf(table, [plan])])
}

/** While a game is on, tonight's record is not to hand, so the programme stands in for it. */
function gamesPlayed({ night, world }: CommandTable): string[] {
  const started = night.programme.items.flatMap(({ status, plan }) =>
    status === 'started' && plan.kind === 'game' ? plan.settings.game : [],
  )
  const recorded = world.tonight?.games.map(({ game }) => game) ?? started
  return night.game ? [...recorded, night.game.settings.game] : recorded
}

export const programmeHandlers = {
  'set-title'({ night }, command) {
    needOpenNight(night)
    night.title = checkedTitle(command.title)
  },

  'open-programme'({ night }, { open, item = null }) {
    night.devices.console.planning = open ? { item } : null
  },

  'expect-people'({ night: { programme } }, command) {
    const [min, max] = [FEWEST_PLAYERS, MAX_PEOPLE]
    const players = checkedCount(
      command.players,
      [min, max],
      msg`From ${min} to ${max} people can play.`,
    )
    const tooMany = msg`The newcomers are from 0 to ${players} of the people.`
    programme.newcomers = checkedCount(command.newcomers, [0, players], tooMany)
    programme.players = players
  },

  'suggest-programme'(table, command) {
    const { night, world } = table
    const { programme } = night
    const limits = msg`Give the time in whole minutes, from 1 to ${{ limit: LONGEST_EVENING }}.`
    const minutes = checkedCount(command.minutes, [1, LONGEST_EVENING], limits)
    const running = night.programme.break ? upcoming(night).slice(0, 1) : []
    const breakMs = Math.max(0, (breakEndsAt(night) ?? 0) - Date.parse(world.date))
    // Hundreds of plans are weighed, and reading a draft is slow.
    const asItIs = tableOf(current<Night>(castDraft(night)), world)
    const splits = plansForTables(asItIs)
    const plans = suggestProgramme({
      table: expectedTable(asItIs),
      splits: splits === null ? null : (command.tables ?? splits),
      setup: night.setup,
      // On an old night the host is planning the next, which owes no time to the game left in play.
      lengthMs: minutes * MINUTE_MS - (night.old ? 0 : gameLeftMs(table, world.timings)) - breakMs,
      played: night.old ? [] : gamesPlayed(table),
      hasNewcomers: programme.newcomers > 0,
      lengthOf: (plan) => planMs(asItIs, world.timings, plan),
      random: table.open,
    })
    if (plans.length === 0) refuse(msg`No game fits into ${minutes} min with so many people.`)
    setUpcoming(table, [...running, ...itemsOf(table, plans)], { takesOver: true })
    programme.minutes = minutes
    const endsAt = new Date(Date.parse(world.date) + minutes * MINUTE_MS)
    programme.dueAt = night.begun ? endsAt.toISOString() : null
  },

  'plan-game'(table, { game }) {
    add(table, { kind: 'game', settings: plainSettings(table.catalogue.game(game).id) })
  },

  'plan-favourite'(table, { name }) {
    add(table, { kind: 'game', settings: copySettings(needFavourite(table, name)) })
  },

  'plan-break'(table, command) {
    const { night } = table
    const limits = msg`A break lasts whole minutes, from 1 to ${{ limit: LONGEST_BREAK }}.`
    const plan: Plan = {
      kind: 'break',
      minutes: checkedCount(command.minutes, [1, LONGEST_BREAK], limits),
    }
    if (command.item === undefined) return add(table, plan)
    const item = needUpcoming(night, command.item)
    if (item.plan.kind !== 'break') refuse(msg`That is a game, and not a break.`)
    item.plan = plan
    const pause = item.status === 'ready' && night.programme.break
    if (pause) Object.assign(pause, { minutes: plan.minutes, over: false })
  },

  'move-item'(table, { item: id, to }) {
    const item = needUpcoming(table.night, id)
    const others = upcoming(table.night).filter((other) => other.id !== id)
    setUpcoming(table, [...others.slice(0, to), item, ...others.slice(to)])
  },

  'skip-item'(table, { item: id }) {
    const { night } = table
    needUpcoming(night, id)
    setUpcoming(
      table,
      upcoming(night).filter((other) => other.id !== id),
    )
  },

  'extend-break'(table) {
    const { night, world } = table
    const pause = night.programme.break ?? refuse(msg`There is no break just now.`)
    const isOver = Date.parse(world.date) >= (breakEndsAt(night) ?? 0)
    night.programme.break = {
      startedAt: isOver ? world.date : pause.startedAt,
      minutes: (isOver ? 0 : pause.minutes) + EXTRA_BREAK_MINUTES,
      over: false,
    }
    bumpStepVersion(table)
  },

  'save-programme'({ night, draft: { preferences } }) {
    const { title, programme } = night
    if (title === '') refuse(msg`Give the night a title first. The programme is saved under it.`)
    if (programme.items.length === 0) refuse(msg`There is nothing on the programme yet.`)
    const plans = programme.items.map((item) => copyPlan(planOf(night, item)))
    const others = preferences.programmes.filter((saved) => nameKey(saved.title) !== nameKey(title))
    const { players, newcomers, minutes } = programme
    preferences.programmes = [...others, { title, players, newcomers, minutes, plans }]
  },

  'load-programme'(table, { title }) {
    const { night, draft } = table
    const saved =
      draft.preferences.programmes.find((each) => each.title === title) ??
      refuse(msg`That programme is gone.`)
    setUpcoming(table, itemsOf(table, saved.plans), { takesOver: true })
    night.title = title
    const { players, newcomers, minutes } = saved
    Object.assign(night.programme, { players, newcomers, minutes, dueAt: null })
  },

  'forget-programme'({ draft: { preferences } }, { title }) {
    preferences.programmes = preferences.programmes.filter((saved) => saved.title !== title)
  },
} satisfies Partial<Handlers>
