import { currentStep, roundInPlay } from '../engine/context'
import { canDeal } from '../engine/game-flow'
import type { DelayKind } from '../engine/scene'
import { personAt } from '../engine/seats'
import { hasSharedDevice, isAnyRoundOn } from '../engine/table'
import type { HostCommand } from '../model/connection/commands'
import { seasonOnShow } from './devices/devices'
import { isAtConsole, isBlanked, passedTasks, slipIsOpen } from './devices/laptop'
import { interludeOf, isBetweenQuickRounds, nextInterlude } from './interlude'
import { readyCheckOf } from './ready-check'
import { nextItem, readyItem } from './programme/items'
import { gameInView, type NightPlay, type NightTable } from './table'

/**
 * What has to happen next. It rests on public facts alone: the step, the clock, and who has finished.
 * - `ready`: the room has done its part, so hands-free can make the host's move.
 * - `people`: it is their move. With `anyOne`, the first of them makes it for all.
 */
export type PendingAction =
  | { kind: 'ready'; command: HostCommand; delay: DelayKind }
  | { kind: 'people'; people: string[]; anyOne?: boolean; inPrivate?: boolean }
  | { kind: 'held'; by: 'pause' | 'blank' | 'laptop' | 'absent-laptop' | 'device' | 'host' }

const HOST: PendingAction = { kind: 'held', by: 'host' }

function inRound(play: NightPlay): PendingAction | null {
  // A running clock ends its step, or comes back here at zero.
  if (play.round.clock?.leftMs) return null
  const need = currentStep(play).needs(play)
  if (!need) return HOST
  if ('command' in need) return { kind: 'ready', ...need }
  const { seats, ...how } = need
  return { kind: 'people', people: seats.map((seat) => personAt(play, seat)), ...how }
}

/** Between rounds, whoever has no phone is taken to be ready. */
function beforeDeal(table: NightTable, type: 'deal' | 'start-game'): PendingAction {
  const check = readyCheckOf(table)
  if (!check) return HOST
  const people = check.people.filter((id) => table.isRemote(id) && !check.agreed.includes(id))
  const isCrowd =
    check.people.length > (gameInView(table)?.recipe.seating.waitsForAtMost ?? Infinity)
  const hasMost = isCrowd && people.length * 2 < check.people.length
  if (people.length > 0)
    return hasMost
      ? { kind: 'ready', command: { type }, delay: 'gathering' }
      : { kind: 'people', people }
  const delay = table.night.game?.split && type === 'deal' ? 'gathering' : 'reading'
  return { kind: 'ready', command: { type }, delay }
}

function outOfRound(table: NightTable): PendingAction | null {
  const { night } = table
  if (isAnyRoundOn(night)) return null
  const goOn = { kind: 'ready', command: { type: 'open-setup' } } as const
  const context = gameInView(table)
  const isQuick = isBetweenQuickRounds(table)
  const delay = context && interludeOf(context) === 'reveal' && !isQuick ? 'gathering' : 'reading'
  if (context && nextInterlude(context))
    return { kind: 'ready', command: { type: 'advance-room' }, delay }
  // Nobody has left their seat, so nobody is asked whether they are ready.
  if (context && isQuick && canDeal(context))
    return { kind: 'ready', command: { type: 'deal' }, delay }
  if (context?.game.status === 'playing') return beforeDeal(table, 'deal')
  if (night.old || !night.begun) return null
  const next = nextItem(night)
  if (night.programme.break) {
    return night.programme.break.over && next ? { ...goOn, delay: 'reading' } : null
  }
  if (readyItem(night)) return night.handsFree.on ? beforeDeal(table, 'start-game') : HOST
  return night.stage !== 'roster' && next ? { ...goOn, delay: 'applause' } : null
}

/** Null where nothing is awaited: a clock is running, or no game is on. */
export function pendingActionOf(table: NightTable): PendingAction | null {
  const play = roundInPlay(table)
  if (slipIsOpen(table)) return { kind: 'held', by: 'laptop' }
  if (play && passedTasks(play).length > 0)
    return { kind: 'held', by: hasSharedDevice(table) ? 'device' : 'absent-laptop' }
  if (play?.round.pause) return { kind: 'held', by: 'pause' }
  const pending = play ? inRound(play) : outOfRound(table)
  if (pending?.kind !== 'ready') return pending
  const { display, console } = table.night.devices
  if (isBlanked(table)) return { kind: 'held', by: 'blank' }
  const showsTestCard = display.testCard && table.state.number === null
  const isShowingMore = table.state.rulesShown || showsTestCard || seasonOnShow(table.night)
  // A round goes on behind the programme's dialog, but the programme itself does not.
  const isPlanning = console.planning && gameInView(table)?.game.status !== 'playing'
  return isShowingMore || isPlanning || (console.correcting && isAtConsole(table)) ? HOST : pending
}
