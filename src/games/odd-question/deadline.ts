import { msg } from '@lingui/core/macro'
import { storeAnswer } from '../../engine/answers'
import { startClock } from '../../engine/clock'
import { allSeats, isRemoteSeat, namesAt } from '../../engine/seats'
import type { Message, Play, Seat, Step } from '../../engine/types'
import type { Answer } from '../../model/game/question'
import { action, primary } from '../../model/screens/controls'
import { shortList } from '../../model/text/short-list'
import { count } from '../../model/util/lists'

/** So many can pass the laptop round. More are a crowd. */
export const MOST_AT_THE_LAPTOP = 11

const DEADLINE_MS = 45_000
/** To take the laptop, read a question and think. */
export const AT_THE_LAPTOP_MS = 20_000
const MOST_NAMED = 6
const GO_ON_WITHOUT = msg`Go on without the rest`
const PASS_REST = { type: 'pass-rest' } as const

export function isCrowd({ round }: Play): boolean {
  return round.seats.length > MOST_AT_THE_LAPTOP
}

function stillToCome(play: Play): Seat[] {
  return allSeats(play).filter((seat) => !play.round.done.includes(seat))
}

function waitingFor(play: Play): Message {
  const names = shortList(namesAt(play, stillToCome(play)), MOST_NAMED)
  return msg`Waiting for ${names}.`
}

/**
 * In a crowd somebody is always out of the room, so a step that asks everyone has a clock, and the host can go on
 * without the rest. They are then taken to have given `missing`. The step ends with its last answer.
 */
export function withDeadline<Asking extends Step>(
  step: Asking,
  missing: (play: Play) => Answer,
): Asking {
  const changes: Partial<Step> & ThisType<Asking> = {
    endsWithTasks: true,
    clockFace: 'hourglass',
    whyNoMoreTime: () => null,
    open(play) {
      const queue = count(allSeats(play), (seat) => !isRemoteSeat(play, seat))
      const length = Math.max(DEADLINE_MS, queue * AT_THE_LAPTOP_MS)
      if (isCrowd(play)) play.round.clock = startClock(length, play.table.now)
    },
    act(play, move) {
      if (move.type !== PASS_REST.type || !isCrowd(play)) return step.act.call(this, play, move)
      for (const seat of stillToCome(play))
        storeAnswer(play, { step: step.id, seat, value: missing(play) })
      return 'next-step'
    },
    scene(play, hosting) {
      const scene = step.scene.call(this, play, hosting)
      const { length } = stillToCome(play)
      const callsOut = isCrowd(play) && length > 0 && length <= MOST_NAMED
      return callsOut ? { ...scene, notes: [waitingFor(play), ...(scene.notes ?? [])] } : scene
    },
    controls(play, hosting) {
      const controls = step.controls.call(this, play, hosting)
      if (!isCrowd(play)) return controls
      const confirm = msg`There is still time. Go on without those who have not answered?`
      const hint = waitingFor(play)
      if (play.round.clock?.leftMs) {
        const early = { ...action(GO_ON_WITHOUT, PASS_REST), confirm, risky: true }
        return { ...controls, hint, actions: [early, ...controls.actions] }
      }
      const more = {
        ...action(msg`More time`, { type: 'more-time' }),
        shortcut: 'more-time',
      } as const
      return {
        ...controls,
        hint,
        actions: [primary(GO_ON_WITHOUT, PASS_REST), more, ...controls.actions],
      }
    },
    needs(play) {
      // With half the room missing, something has gone wrong, and that is for people to put right.
      const hasMost = stillToCome(play).length * 2 < play.round.seats.length
      return isCrowd(play) && hasMost
        ? { command: PASS_REST, delay: 'last-call' }
        : step.needs.call(this, play)
    },
  }
  return { ...step, ...changes }
}
