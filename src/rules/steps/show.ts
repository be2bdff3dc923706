import { startClock } from '../clock'
import type { Play } from '../play'
import { nextAction, refuseMove } from './shared'
import type { ShowStep, StepKind } from './step'

type ShowDefinition = Omit<ShowStep, 'kind' | 'tags' | 'then'> & {
  tags?: ShowStep['tags']
  then: string | ShowStep['then']
}

/** Something for the room to look at until the host, or its own time, moves on. */
export function show({ then, ...definition }: ShowDefinition): ShowStep {
  const label = typeof then === 'string' ? (): string => then : then
  return { kind: 'show', tags: [], then: label, ...definition }
}

export const showKind: StepKind<ShowStep> = {
  turnCount: (play: Play, step) => step.beats?.(play) ?? 1,
  open(play, step, now) {
    const length = step.lingerMs?.(play, play.round.turn) ?? null
    if (length !== null) play.round.clock = startClock(length, now)
  },

  act: (_play, _step, move) => (move.type === 'next' ? 'next-turn' : refuseMove()),
  scene: (play, step) => step.scene(play, play.round.turn),
  controls(play, step) {
    const actions = [nextAction(step.then(play, play.round.turn))]
    if (!play.round.clock?.leftMs || play.night.blank) return { actions }
    return { actions, passing: true, hint: 'This goes on by itself in a moment. Pause holds it.' }
  },
}
