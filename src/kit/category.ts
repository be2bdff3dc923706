import { msg } from '@lingui/core/macro'
import type { Dealer, Material } from '../engine/parts'
import { byCategory } from '../engine/pool'
import { pick } from '../engine/random'
import type { Dealing, Overlay, Play, Recipe } from '../engine/types'
import type { Deal } from '../model/game/state'
import type { Entry } from '../model/packs/packs'
import type { Term } from '../model/text/message'
import { termOf } from '../model/text/terms'
import { at } from '../model/util/lists'
import { addExtras, addToHowTo, amend } from './amend'
import { categoryLine } from './slips'

// How the secret is narrowed in front of everyone. The open dice draw whatever is shown, and only then do
// the secret dice draw the word.

/** With fewer, whoever knows the pack would have the word from its category. */
const SMALLEST_CATEGORY = 3

/** Plain text gets a term too, so that the secret's own terms are never looked at in its place. */
export function shownTerm(entry: Entry, text: string): Term {
  return termOf(entry, text) ?? { text, wordings: {} }
}

/** As its first entry spells it, since the spelling of the drawn one would be a clue. */
export function namedCategory(entries: Entry[]): Required<Pick<Deal, 'category' | 'terms'>> {
  const first = at(entries, 0)
  const { category = '' } = first
  return { category, terms: [shownTerm(first, category)] }
}

export function drawingFrom(entries: Entry[], dealer: Dealer): Dealer {
  return { ...dealer, draw: () => dealer.draw(entries) }
}

function fromOneCategory(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    const key = pick([...byCategory(dealer.fresh()).keys()], dealer.open)
    const entries = byCategory(dealer.pool).get(key) ?? []
    return { ...deal(context, lineUp, drawingFrom(entries, dealer)), ...namedCategory(entries) }
  }
}

function banner(play: Play): Overlay {
  return { banner: categoryLine(play) }
}

/** The same game with another deal, whose category stays on the display. */
export function dealtBy(recipe: Recipe, deal: Dealing['deal'], changes: Partial<Material>): Recipe {
  const { material } = recipe.dealing
  const dealing = { deal, material: material && { ...material, ...changes } }
  return addExtras(amend(recipe, { dealing }), { roundOverlays: [banner] })
}

export function withCategory(recipe: Recipe): Recipe {
  const deal = fromOneCategory(recipe.dealing.deal)
  const told = dealtBy(recipe, deal, { categorySize: SMALLEST_CATEGORY })
  return addToHowTo(told, 0, msg`Everyone is told the word’s category.`)
}
