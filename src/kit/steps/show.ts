import { msg } from '@lingui/core/macro'
import { startClock } from '../../engine/clock'
import type { Message, Play, Scene, Step } from '../../engine/types'
import { nextAction } from '../../model/screens/controls'
import { refuseMove, type CalledOn, type StepDefinition } from './definition'

interface ShowDefinition extends StepDefinition {
  /** How many screens it has. `play.round.turn` counts them. */
  turnCount?: (play: Play) => number
  by?: CalledOn
  scene: (play: Play) => Scene
  nextLabel: Message | ((play: Play) => Message)
  /** How long a screen stays before it moves on by itself. Null waits for the host. */
  lingerMs?: (play: Play) => number | null
}

/** Something for the room to look at until the host, or its own time, moves on. */
export function show({ by, nextLabel, lingerMs, ...definition }: ShowDefinition): Step {
  return {
    tags: [],
    ...definition,
    calledOn: by,
    defaultMs: () => 8000,
    open(play) {
      const length = lingerMs?.(play) ?? null
      if (length !== null) play.round.clock = startClock(length, play.table.now)
    },
    act: (_play, move) => (move.type === 'next' ? 'next-turn' : refuseMove()),
    atZero: () => 'pass-by',
    controls(play, { blank }) {
      const actions = [nextAction(typeof nextLabel === 'function' ? nextLabel(play) : nextLabel)]
      if (!play.round.clock?.leftMs || blank) return { actions }
      return {
        actions,
        passing: true,
        hint: msg`This goes on by itself in a moment. Pause holds it.`,
      }
    },
    needs(play) {
      const seats = by?.(play) ?? []
      return seats.length > 0 ? { seats } : { command: { type: 'next' }, delay: 'reading' }
    },
  }
}
