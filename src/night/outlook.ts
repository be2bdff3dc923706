import { roundInPlay } from '../engine/context'
import { calledOn } from '../engine/moves'
import { currentStep } from '../engine/position'
import { personAt } from '../engine/seats'
import { gettingReady, yetToVote } from '../engine/steps/ballot'
import { TIME_UP } from '../engine/steps/clock'
import type { BallotStep, Step } from '../engine/steps/step'
import { waitingTasks } from '../engine/tasks'
import type { HostCommand } from '../model/commands'
import type { Seat } from '../model/state'
import { seasonOnShow } from './devices/devices'
import { slipIsOpen } from './devices/laptop'
import { motionOf } from './motions'
import { nextItem, readyItem } from './programme/items'
import { gameInView, type NightPlay, type NightTable } from './table'

/** The kinds of wait before a move that only the host has left to make. */
export type Beat = 'breath' | 'last-call' | 'reading' | 'objections' | 'applause'

/**
 * What has to happen next. It rests on public facts alone: the step, the clock, and who has finished.
 * - `ready`: the room has done its part, so hands-free can make the host's move.
 * - `people`: it is their move. With `anyOne`, the first of them makes it for all.
 */
export type Outlook =
  | { kind: 'ready'; command: HostCommand; beat: Beat }
  | { kind: 'people'; people: string[]; anyOne?: boolean; inPrivate?: boolean }
  | { kind: 'held'; by: 'pause' | 'blank' | 'laptop' | 'host' }

const HOST: Outlook = { kind: 'held', by: 'host' }

function next(beat: Beat): Outlook {
  return { kind: 'ready', command: { type: 'next' }, beat }
}

function answer(value: string[], beat: Beat): Outlook {
  return { kind: 'ready', command: { type: 'answer', seat: null, value }, beat }
}

function waitFor(
  play: NightPlay,
  seats: Seat[],
  how: { anyOne?: boolean; inPrivate?: boolean } = {},
): Outlook {
  return { kind: 'people', people: seats.map((seat) => personAt(play, seat)), ...how }
}

function ballotOutlook(play: NightPlay, step: BallotStep): Outlook {
  const missing = yetToVote(play, step)
  const method = step.method(play)
  if (missing.length === 0) return next('breath')
  // Hands that are shown need somebody to count them.
  if (method === 'shown' || gettingReady(play, step)) return HOST
  if (method === 'spoken') return waitFor(play, missing.slice(0, 1))
  return waitFor(play, missing, { inPrivate: true })
}

function stepOutlook(play: NightPlay, step: Step): Outlook | null {
  const { clock } = play.round
  // A running clock ends its step, or comes back here at zero.
  if (clock && clock.leftMs > 0) return null
  const called = calledOn(play)
  switch (step.kind) {
    case 'turns':
      return clock ? next('breath') : waitFor(play, called)
    case 'clock':
      return step.timeUp ? answer([TIME_UP], 'last-call') : next('breath')
    case 'choice':
      if (step.byDefault) {
        return answer(step.byDefault(play), called.length > 0 ? 'objections' : 'reading')
      }
      return called.length > 0 ? waitFor(play, called, { anyOne: true }) : HOST
    case 'ballot':
      return ballotOutlook(play, step)
    case 'private': {
      const seats = waitingTasks(play).flatMap((task) => task.seats)
      if (seats.length > 0) return waitFor(play, seats, { inPrivate: true })
      return step.paper?.(play) ? HOST : next('breath')
    }
    case 'show':
      return called.length > 0 ? waitFor(play, called) : next('reading')
  }
}

/** Between rounds, whoever has no phone is taken to be ready. */
function dealOutlook(table: NightTable, type: 'deal' | 'start-game'): Outlook {
  const motion = motionOf(table)
  if (!motion) return HOST
  const people = motion.people.filter((id) => table.isRemote(id) && !motion.agreed.includes(id))
  if (people.length > 0) return { kind: 'people', people }
  return { kind: 'ready', command: { type }, beat: 'reading' }
}

function outOfRoundOutlook(table: NightTable): Outlook | null {
  const { night } = table
  const goOn = { kind: 'ready', command: { type: 'open-setup' } } as const
  const game = gameInView(table)?.game
  if (game?.status === 'playing') return dealOutlook(table, 'deal')
  if (night.old || !night.begun) return null
  const next = nextItem(night)
  if (night.programme.break) {
    return night.programme.break.over && next ? { ...goOn, beat: 'reading' } : null
  }
  if (readyItem(night)) return night.handsFree.on ? dealOutlook(table, 'start-game') : HOST
  return night.stage !== 'roster' && next ? { ...goOn, beat: 'applause' } : null
}

/** Null where nothing is awaited: a clock is running, or no game is on. */
export function outlookOf(table: NightTable): Outlook | null {
  const play = roundInPlay(table)
  if (slipIsOpen(table)) return { kind: 'held', by: 'laptop' }
  if (play?.round.pause) return { kind: 'held', by: 'pause' }
  const outlook = play ? stepOutlook(play, currentStep(play)) : outOfRoundOutlook(table)
  if (outlook?.kind !== 'ready') return outlook
  const { display, console } = table.night.devices
  if (display.blank) return { kind: 'held', by: 'blank' }
  const isShowingMore = display.rulesShown || display.testCard || seasonOnShow(table.night)
  // A round goes on behind the programme's dialog, but the programme itself does not.
  const isPlanning = console.planning && gameInView(table)?.game.status !== 'playing'
  return isShowingMore || isPlanning || console.correcting ? HOST : outlook
}
