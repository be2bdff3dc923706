import { stepsOf } from '../engine/context'
import type { About } from '../engine/parts'
import type { Extras, Recipe, Step, Variant } from '../engine/types'
import { sentences, type Message, type Text } from '../model/text/message'
import { entries } from '../model/util/lists'
import type { Tag } from './steps/definition'
import { isTurns, type TurnsStep } from './steps/turns'

// How a card or a party rule changes a recipe. Each of these gives a new one.

type Changes = {
  [
    Part in Exclude<
      keyof Recipe,
      | 'id'
      | 'phases'
      | 'audience'
      | 'activeSeats'
      | 'ghosts'
      | 'publicView'
      | 'boardInWords'
      | 'seatView'
    >
  ]?: Partial<Recipe[Part]>
}

/** Replaces some fields of some parts. */
export function amend(recipe: Recipe, changes: Changes): Recipe {
  const changed = entries(changes).map(([part, fields]) => [part, { ...recipe[part], ...fields }])
  return { ...recipe, ...Object.fromEntries(changed) } as Recipe
}

export function addExtras(recipe: Recipe, added: Partial<Extras>): Recipe {
  const lists = entries(added).map(([list, items]) => [list, [...recipe.extras[list], ...items]])
  return amend(recipe, { extras: Object.fromEntries(lists) as Partial<Extras> })
}

export function stepsTagged(recipe: Recipe, tag: Tag): Step[] {
  return stepsOf(recipe).filter((step) => step.tags.includes(tag))
}

export function hasStep(recipe: Recipe, tag: Tag): boolean {
  return stepsTagged(recipe, tag).length > 0
}

function changePhases(recipe: Recipe, change: (steps: Step[]) => Step[]): Recipe {
  const phases = { ...recipe.phases }
  for (const [name, phase] of Object.entries(phases)) {
    phases[name] = { ...phase, steps: change(phase.steps) }
  }
  return { ...recipe, phases }
}

/** Replaces each step that has the tag with any number of steps. */
export function changeSteps(
  recipe: Recipe,
  tag: Tag,
  change: (step: Step) => Step | Step[],
): Recipe {
  return changePhases(recipe, (steps) =>
    steps.flatMap((step) => (step.tags.includes(tag) ? change(step) : step)),
  )
}

export function changeTurns(
  recipe: Recipe,
  tag: Tag,
  change: (step: TurnsStep) => Step | Step[],
): Recipe {
  return changeSteps(recipe, tag, (step) => (isTurns(step) ? change(step) : step))
}

/** Adds steps at the very end of a round, after its points. */
export function afterPoints(recipe: Recipe, ...added: Step[]): Recipe {
  return changePhases(recipe, (steps) =>
    steps.some((step) => step.tags.includes('points')) ? [...steps, ...added] : steps,
  )
}

/** For a card that is how its home game already plays. */
export function builtInto(home: string): Pick<Variant, 'home' | 'isBuiltInto'> {
  return { home, isBuiltInto: ({ id }) => id === home }
}

/** Rewrites one line of the how-to. */
export function withHowToLine(recipe: Recipe, line: 0 | 1 | 2, text: Text): Recipe {
  const howTo: About['howTo'] = [...recipe.about.howTo]
  howTo[line] = text
  return amend(recipe, { about: { howTo } })
}

/** Adds a sentence to one line, for a rule that joins games whose lines differ. */
export function addToHowTo(recipe: Recipe, line: 0 | 1 | 2, text: Text): Recipe {
  return withHowToLine(recipe, line, sentences(recipe.about.howTo[line], text))
}

/** For a party rule that belongs to one game. */
export function onlyIn(game: string, reason: Message): Pick<Variant, 'objection'> {
  return { objection: ({ id }) => (id === game ? null : reason) }
}
