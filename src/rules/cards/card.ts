import type { Recipe } from '../recipe'
import type { Step, Tag, TurnsStep } from '../steps/step'

/** Cards apply in this order, and by number within a stage. */
export const STAGES = ['schedule', 'timing', 'steps', 'scoring'] as const

export interface Card {
  number: number
  id: string
  name: string
  /** The game that the rulebook pairs it with. */
  home: string
  /** What it changes, in one line. */
  line: string
  stage: (typeof STAGES)[number]
  /** Cards that it cannot be stacked with, and why. */
  clashes?: Record<string, string>
  /** The changed recipe, or why it cannot be changed. Not called where the card is built in. */
  apply: (recipe: Recipe) => Recipe | string
}

function stepsOf(recipe: Recipe): Step[] {
  return Object.values(recipe.phases).flatMap((phase) => phase.steps)
}

export function tagged(recipe: Recipe, tag: Tag): Step[] {
  return stepsOf(recipe).filter((step) => step.tags.includes(tag))
}

export function has(recipe: Recipe, tag: Tag): boolean {
  return tagged(recipe, tag).length > 0
}

/** Replaces each step that has the tag with any number of steps. */
export function changeSteps(
  recipe: Recipe,
  tag: Tag,
  change: (step: Step) => Step | Step[],
): Recipe {
  const phases = { ...recipe.phases }
  for (const [name, phase] of Object.entries(phases)) {
    const steps = phase.steps.flatMap((step) => (step.tags.includes(tag) ? change(step) : step))
    phases[name] = { ...phase, steps }
  }
  return { ...recipe, phases }
}

export function changeTurns(
  recipe: Recipe,
  tag: Tag,
  change: (step: TurnsStep) => Step | Step[],
): Recipe {
  return changeSteps(recipe, tag, (step) => (step.kind === 'turns' ? change(step) : step))
}

/** Adds steps at the very end of a round, after its points. */
export function afterPoints(recipe: Recipe, ...added: Step[]): Recipe {
  const phases = { ...recipe.phases }
  for (const [name, phase] of Object.entries(phases)) {
    if (phase.steps.some((step) => step.tags.includes('points'))) {
      phases[name] = { ...phase, steps: [...phase.steps, ...added] }
    }
  }
  return { ...recipe, phases }
}

type Extras =
  'roundOverlays' | 'gameOverlays' | 'roundAsides' | 'gameAsides' | 'warnings' | 'options'

export function adding(recipe: Recipe, extras: Partial<Pick<Recipe, Extras>>): Recipe {
  return {
    ...recipe,
    roundOverlays: [...recipe.roundOverlays, ...(extras.roundOverlays ?? [])],
    gameOverlays: [...recipe.gameOverlays, ...(extras.gameOverlays ?? [])],
    roundAsides: [...recipe.roundAsides, ...(extras.roundAsides ?? [])],
    gameAsides: [...recipe.gameAsides, ...(extras.gameAsides ?? [])],
    warnings: [...recipe.warnings, ...(extras.warnings ?? [])],
    options: [...recipe.options, ...(extras.options ?? [])],
  }
}
