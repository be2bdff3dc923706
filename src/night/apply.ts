import { msg } from '@lingui/core/macro'
import { produce } from 'immer'
import { roundInPlay, roundsInPlay } from '../engine/context'
import { expireClock } from '../engine/moves'
import { allTables, bumpStepVersion } from '../engine/table'
import {
  maySend,
  type Command,
  type CommandMessage,
  type Sender,
} from '../model/connection/commands'
import type { Message } from '../model/text/message'
import type { Night, State } from '../model/night/state'
import { admit } from './admit'
import { gameHandlers } from './commands/game'
import { commandTable, type CommandTable, type Handler, type Handlers } from './commands/handler'
import { interruptionHandlers } from './commands/interruptions'
import { moveHandlers } from './commands/moves'
import { nightHandlers } from './commands/night'
import { keepHostsPause, pauseRound, updateClock } from './commands/pausing'
import { phoneHandlers } from './commands/phones'
import { programmeHandlers } from './commands/programme'
import { rosterHandlers } from './commands/roster'
import { screenHandlers } from './commands/screens'
import { keepSeatingCurrent, seatingHandlers } from './commands/seating'
import { setupHandlers } from './commands/setup'
import { slipHandlers } from './commands/slip'
import { sofaHandlers } from './commands/sofa'
import { openAtConsole, regroupTables, tableHandlers } from './commands/tables'
import { isUnattended } from './devices/devices'
import { tableAwaitingLaptop } from './devices/laptop'
import { holdsRemote } from './devices/phones'
import { newNight } from './new-night'
import { planAsItIs } from './programme/old-night'
import { keepTimes } from './programme/running-order'
import { atTable, tableIndexOfPhone, tableOf } from './table'
import type { World } from './world'

const LONGEST_NIGHT_MS = 14 * 3_600_000

const handlers: Handlers = {
  ...rosterHandlers,

  ...nightHandlers,
  ...setupHandlers,
  ...programmeHandlers,
  ...gameHandlers,
  ...tableHandlers,
  ...seatingHandlers,
  ...moveHandlers,
  ...interruptionHandlers,
  ...screenHandlers,
  ...slipHandlers,
  ...phoneHandlers,
  ...sofaHandlers,
}

/** Changes a draft of the state at one table, and then does what follows from any change. */
function change(
  state: State,
  world: World,
  index: number | null,
  work: (table: CommandTable) => void,
): State {
  const next = produce(state, (draft) => {
    const table = commandTable(draft, world, index)
    work(table)
    allTables(table).forEach(keepHostsPause)
    regroupTables(table)
    // A new night takes the old one's place in the draft.
    const room = atTable({ ...table, night: draft.night }, null)
    keepSeatingCurrent(room)
    keepTimes(room)
  })
  const awaiting = tableAwaitingLaptop(tableOf(next.night, world))
  if (awaiting === undefined) return next
  return produce(next, (draft) => openAtConsole(commandTable(draft, world), awaiting))
}

/** Only the host can name a table. Anyone else is at their own. */
export function tableMeant(
  night: Night,
  { table, command }: CommandMessage,
  from: Sender,
): number | null {
  if (typeof from !== 'object')
    return from === 'slip' || table === undefined ? night.devices.console.table : table
  const isHost = holdsRemote(night, from.phone) && maySend('remote', command)
  return isHost && table !== undefined ? table : tableIndexOfPhone(night, from.phone)
}

/** The state after a command. Throws a Refusal, and changes nothing, if it cannot be done. */
export function applyMessage(
  state: State,
  message: CommandMessage,
  world: World,
  from: Sender,
): State {
  const { night } = state
  const index = tableMeant(night, message, from)
  admit(tableOf(night, world, index), message, from)
  // The table of handlers pairs each type with its own command, which TypeScript cannot follow.
  const handler = handlers[message.command.type] as Handler<Command['type']>
  return change(state, world, index, (table) => {
    // A night is dated by its first game, not by when the app was last opened.
    if (!night.begun) Object.assign(table.night, { startedAt: world.date, day: world.day })
    handler(table, message.command, from)
    // Whether the screen check can wait has changed, and a clock stands still behind it.
    if (isUnattended(table.night) !== isUnattended(night)) roundsInPlay(table).forEach(updateClock)
  })
}

/** Why a command that was carried out and stored has still failed. */
export function refusalAfter({ night }: State, command: Command, from: Sender): Message | null {
  if (command.type !== 'pair-remote' || typeof from !== 'object') return null
  if (holdsRemote(night, from.phone)) return null
  return night.room.pairing
    ? msg`That is not the code on the console.`
    : msg`Too many wrong codes. Ask the console for a new one, under Phones.`
}

export function applyTime(state: State, world: World): State {
  const { blank, narrated } = state.night.devices.display
  return change(state, world, 0, (first) => {
    for (const table of allTables(first)) {
      // A show waits for the narrator, and for the host while a blank display hides it.
      const holdShows =
        table.state.number === null && (blank || narrated === table.state.stepVersion)
      expireClock(table, { holdShows })
    }
  })
}

/** After a crash, a sleep or a restart: each round is paused with the time last known to be left at its table. */
export function applyInterruption(state: State, timesLeft: (number | null)[], world: World): State {
  return produce(state, (draft) => {
    allTables(commandTable(draft, world))
      .map(roundInPlay)
      .forEach((play, index) => {
        if (!play) return
        const { round } = play
        round.clock &&= {
          ...round.clock,
          leftMs: timesLeft[index] ?? round.clock.leftMs,
          since: null,
        }
        round.rereading = []
        pauseRound(play, 'restart')
        bumpStepVersion(play.table)
      })
  })
}

function isLongAgo(date: string, world: World): boolean {
  return Date.parse(world.date) - Date.parse(date) > LONGEST_NIGHT_MS
}

/** On another day the laptop may be on another network, which the host has not chosen to serve. */
function roomAtLaunch({ room, startedAt }: Night, world: World): Night['room'] {
  const isStale = [startedAt, room.switchedAt ?? startedAt].every((date) => isLongAgo(date, world))
  return { ...room, pairing: null, ...(isStale && { on: false, remote: null }) }
}

/** What a stored state becomes when Parlour starts. */
export function applyLaunch(state: State, timesLeft: (number | null)[], world: World): State {
  const { night } = state
  const room = roomAtLaunch(night, world)
  if (night.stage === 'ended') return { ...state, night: newNight(world, { ...night, room }) }
  const old = night.begun && isLongAgo(night.startedAt, world)
  // On another day the laptop may well be plugged into another screen.
  const screenChecked = night.devices.console.screenChecked && !old
  const console = { ...night.devices.console, screenChecked, correcting: null, planning: null }
  const planAsLeft = old ? (night.planAsLeft ?? planAsItIs(night)) : undefined
  const reopened = { ...night, old, planAsLeft, room, devices: { ...night.devices, console } }
  return applyInterruption({ ...state, night: reopened }, timesLeft, world)
}
