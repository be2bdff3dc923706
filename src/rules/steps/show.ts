import type { Play } from '../play'
import { nextAction, refuseMove } from './shared'
import type { ShowStep, StepKind } from './step'

type ShowDefinition = Omit<ShowStep, 'kind' | 'tags' | 'then'> & {
  tags?: ShowStep['tags']
  then: string | ShowStep['then']
}

/** Something for the room to look at until the host moves on. */
export function show({ then, ...definition }: ShowDefinition): ShowStep {
  const label = typeof then === 'string' ? (): string => then : then
  return { kind: 'show', tags: [], then: label, ...definition }
}

export const showKind: StepKind<ShowStep> = {
  turnCount: (play: Play, step) => step.beats?.(play) ?? 1,
  act: (_play, _step, move) => (move.type === 'next' ? 'next-turn' : refuseMove()),
  scene: (play, step) => step.scene(play, play.round.turn),
  controls: (play, step) => ({ actions: [nextAction(step.then(play, play.round.turn))] }),
}
