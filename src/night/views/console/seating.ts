import { msg } from '@lingui/core/macro'
import {
  EVEN_TABLES,
  FULL_TABLE,
  smallestTable,
  splitsEvenly,
  tablesFor,
} from '../../../engine/bench'
import { withOption } from '../../../engine/copy-settings'
import { mayPlay, rostersOf } from '../../../engine/seating'
import { resolveSettings } from '../../../engine/settings'
import {
  FEWEST_TO_SPLIT,
  playsAtSeveral,
  poolTooSmall,
  SEVERAL_TABLES,
  tableCount,
  TABLES_OPTION,
  tooFewDevices,
  whyNotSplit,
} from '../../../engine/split'
import { fewNames, personAvatar, personName, presentPeople } from '../../../engine/table'
import { describeTables, ONE_TABLE_AND_A_BENCH } from '../../../engine/table-options'
import { brokenPins, withoutDevice } from '../../../engine/table-plan'
import type { GameContext, Settings, Table, Text } from '../../../engine/types'
import type { CrowdChoice } from '../../../model/game/setup-view'
import { tableBadge } from '../../../model/game/tables'
import type { Night } from '../../../model/night/state'
import type { PinView, SeatingView } from '../../../model/screens/table-views'
import { commaSeparated } from '../../../model/text/message'
import { interludeOf } from '../../interlude'
import { lengthInWords, postedRounds } from '../../programme/estimate'
import { expectedMs } from '../../programme/forecast'
import type { PastTiming } from '../../programme/pace'
import { gameInView, type NightTable } from '../../table'

// How the host seats a crowd: at how many tables, and who at which.

/** The time is that of the game as it is set up, beside how much of it each person plays. */
function timeOf(table: NightTable, past: PastTiming[], settings: Settings): Text {
  const { schedule, seating } = table.catalogue.recipeFor(settings)
  const [people, posted] = [presentPeople(table).length, postedRounds(table, settings)]
  const time = lengthInWords(expectedMs(table, past, settings))
  const rounds = schedule.words.count(posted)
  if (playsAtSeveral(settings)) return msg`${time}: all ${people} play ${rounds}.`
  const seats = smallestTable(table, settings)
  const watching = people - seats
  if (seating.fixedRoster || posted === 1)
    return msg`${time}: ${seats} playing, and ${watching} only watching.`
  const seatsInAll =
    posted * (splitsEvenly(settings) ? people / tablesFor(people, seating.max) : seats)
  const each = Math.floor(seatsInAll / people)
  return each === 0
    ? msg`${time}: ${watching} watching at a time, and ${{ left: people - Math.floor(seatsInAll) }} with no turn.`
    : msg`${time}: ${watching} watching at a time, and most play ${{ rounds: schedule.words.count(Math.round(seatsInAll / people)) }}.`
}

/** Several tables, and then one with a bench. */
export function crowdChoices(
  table: NightTable,
  past: PastTiming[],
  settings: Settings,
): CrowdChoice<Text>[] {
  const people = presentPeople(table).length
  const { max } = table.catalogue.recipeFor(settings).seating
  if (people < FEWEST_TO_SPLIT || people <= max) return []
  const seatedAs = (value: string): Settings =>
    resolveSettings(table, withOption(table.night.setup, TABLES_OPTION, value))
  const isSeveral = playsAtSeveral(settings)
  const whyNot = whyNotSplit(table, settings)
  const several = isSeveral ? settings : seatedAs(SEVERAL_TABLES)
  const tables = tableCount(table, several)
  return [
    {
      value: SEVERAL_TABLES,
      label: whyNot ? msg`Several at once` : describeTables(people, tables),
      time: whyNot ? null : timeOf(table, past, several),
      chosen: isSeveral,
      problem: whyNot ?? poolTooSmall(table, several, tables) ?? tooFewDevices(table, tables),
      isOpen: !whyNot,
    },
    {
      value: splitsEvenly(settings) ? EVEN_TABLES : FULL_TABLE,
      label: ONE_TABLE_AND_A_BENCH,
      time: timeOf(table, past, isSeveral ? seatedAs(FULL_TABLE) : settings),
      chosen: !isSeveral,
      problem: null,
      isOpen: true,
    },
  ]
}

function gameBeingSeated(table: NightTable): GameContext | null {
  const context = gameInView(table)
  return context?.game.status === 'playing' && interludeOf(context) === 'seating' ? context : null
}

export function seatingView(table: NightTable): SeatingView<Text> | null {
  const context = gameBeingSeated(table)
  if (!context) return null
  const here = presentPeople(table).map(({ id }) => id)
  const tables = rostersOf(context.game).map((roster, number) => {
    const members = roster.filter((id) => here.includes(id))
    const own = members.every(table.isRemote) ? msg`Phones, hands-free` : msg`This laptop`
    return {
      badge: tableBadge(number),
      device: table.hasDeviceAt(number) ? msg`A shared device` : own,
      people: members.map((id) => ({
        id,
        name: personName(table, id),
        avatar: personAvatar(table, id),
      })),
    }
  })
  return { tables, whyFixed: context.recipe.seating.fixedRoster?.reason ?? null }
}

function describePin(table: Table, { people, together }: Night['pins'][number]): Text {
  const [one, other] = [personName(table, people[0]), personName(table, people[1])]
  return together ? msg`${one} sits with ${other}` : msg`${one} sits apart from ${other}`
}

export function pinViews(table: NightTable): PinView<Text>[] | null {
  const here = presentPeople(table)
  if (here.length < FEWEST_TO_SPLIT && !table.night.game?.split) return null
  return table.night.pins
    .filter(({ people }) => people.every((person) => here.some(({ id }) => id === person)))
    .map((pin) => ({ people: pin.people, text: describePin(table, pin) }))
}

/** What the plan for the next round could not do. */
export function seatingNotices(table: NightTable): Text[] {
  const context = gameBeingSeated(table)
  if (!context) return []
  const plan = rostersOf(context.game)
  const [stranded, broken] = [withoutDevice(table, plan), brokenPins(table, plan)]
  const pins = commaSeparated(broken.map((pin) => describePin(table, pin)))
  const waiting = mayPlay(context).flatMap(({ id }) => (plan.flat().includes(id) ? [] : id))
  return [
    stranded.length > 0 &&
      msg`No device is left for ${{ names: fewNames(table, stranded) }}. Connect another, or take the laptop from table to table.`,
    broken.length > 0 && msg`These tables do not keep every pin: ${pins}.`,
    waiting.length > 0 &&
      msg`The tables are full, so this round is sat out by ${{ names: fewNames(table, waiting) }}.`,
  ].flatMap((notice) => notice || [])
}
