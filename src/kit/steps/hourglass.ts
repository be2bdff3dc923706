import { msg } from '@lingui/core/macro'
import { latestAnswer, storeAnswer } from '../../engine/answers'
import { startClock, timeLeft } from '../../engine/clock'
import { clueKey, openClue } from '../../engine/clue-log'
import { picksOf } from '../../engine/questions'
import type { Message, Play, Scene, Step } from '../../engine/types'
import type { CommandOf } from '../../model/connection/commands'
import { refuse } from '../../model/connection/refusal'
import { action, nextAction, primary } from '../../model/screens/controls'
import { GO_ON_SOON, refuseMove, type CalledOn, type StepDefinition } from './definition'

const TIME_UP = 'time-up'
const RAN_OUT: CommandOf<'answer'> = { type: 'answer', seat: null, value: [TIME_UP] }

interface HourglassDefinition extends StepDefinition {
  durationMs: (play: Play) => number
  /** How long it usually runs. */
  defaultMs: Step['defaultMs']
  scene: (play: Play) => Scene
  /** What the host presses to stop the clock early. The time that it ran is stored. */
  stopLabel: Message
  by?: CalledOn
  /** What the host is asked at zero, where running out has a result of its own. */
  timeUp?: { label: Message; confirm: Message; justInTime: Message }
  /** Set where what is said can be typed into the clue log. */
  log?: Message
}

export interface Hourglass extends Step {
  ranOut: (play: Play) => boolean
  /** How long it ran. Zero until it has been stopped. */
  elapsedMs: (play: Play) => number
}

/** Open talk against one clock. */
export function hourglass({
  durationMs,
  scene,
  stopLabel,
  by,
  timeUp,
  log,
  ...definition
}: HourglassDefinition): Hourglass {
  const { id } = definition
  const stored = (play: Play): string => picksOf(latestAnswer(play, id)?.value)[0] ?? '0'
  const isAtZero = (play: Play): boolean => play.round.clock?.leftMs === 0

  /** Talk in no order has no turns to log by, so there is always one empty line to type in. */
  function keepLineOpen(play: Play): void {
    if (!log || play.round.log.at(-1)?.text === '') return
    const key = clueKey(play, id, play.round.log.length)
    openClue(play.round, { key, step: id, seat: null, oneWord: false })
  }

  return {
    tags: [],
    ...definition,
    ranOut: (play) => stored(play) === TIME_UP,
    elapsedMs: (play) => (stored(play) === TIME_UP ? durationMs(play) : Number(stored(play))),
    calledOn: by,
    isOnlyTalk: !timeUp,
    clockFace: 'hourglass',
    logTitle: () => log ?? '',
    isBeingSpoken: (play, line) => log !== undefined && line === play.round.log.at(-1),
    afterClue: keepLineOpen,
    open(play) {
      play.round.clock = startClock(durationMs(play), play.table.now)
      keepLineOpen(play)
    },
    act(play, move) {
      const clock = play.round.clock ?? refuseMove()
      const left = timeLeft(clock, play.table.now)
      const ranOut = move.type === 'answer' && timeUp && picksOf(move.value)[0] === TIME_UP
      if (!ranOut && move.type !== 'next') refuseMove()
      if (ranOut && left > 0) refuse(msg`There is still time on the clock.`)
      const value = [ranOut ? TIME_UP : `${Math.round(clock.totalMs - left)}`]
      storeAnswer(play, { step: id, seat: null, value })
      return 'next-step'
    },
    scene: (play) => ({
      ...scene(play),
      ...(isAtZero(play) && {
        headline: msg`Time is up`,
        say: msg`And that was the last grain of sand!`,
      }),
    }),
    controls(play) {
      if (!timeUp || !isAtZero(play)) return { actions: [nextAction(stopLabel)] }
      // It asks first, because a moment ago the same key stopped the clock.
      const ranOut = { ...primary(timeUp.label, RAN_OUT), confirm: timeUp.confirm, risky: true }
      return { actions: [ranOut, action(timeUp.justInTime, { type: 'next' })] }
    },
    needs: () => (timeUp ? { command: RAN_OUT, delay: 'last-call' } : GO_ON_SOON),
  }
}
