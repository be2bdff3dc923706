import { option } from './play'
import type { Phase, Recipe } from './recipe'
import type { Step } from './steps/step'

type Essentials = 'id' | 'name' | 'feel' | 'length' | 'howTo' | 'options' | 'material'
export type GameDefinition = Pick<Recipe, Essentials | 'deal' | 'phases' | 'score' | 'scoring'> &
  Partial<Recipe>

/** Fills in what most games share: posted rounds, individual totals and an optional playoff. */
export function defineGame(definition: GameDefinition): Recipe {
  const finish = definition.finish ?? 'individual'
  const playoff = definition.playoff ?? finish !== 'shared'
  return {
    newWord: 'A new word, please',
    totalRounds: (context) => Number(option(context, 'rounds')),
    roundName: 'Round',
    teaching: false,
    briefing: false,
    brisk: false,
    columns: ['points'],
    ranked: ['points'],
    stoppedEarly: 'Stopped early, and kept as unfinished',
    everyonePlays: false,
    anonymous: false,
    roundOverlays: [],
    gameOverlays: [],
    roundAsides: [],
    gameAsides: [],
    warnings: [],
    ...definition,
    finish,
    playoff,
    builtIn: ['safety-pause', ...(playoff ? ['tie-share'] : []), ...(definition.builtIn ?? [])],
  }
}

export function phase(steps: Step[], next?: Phase['next']): Phase {
  return { steps, next }
}
