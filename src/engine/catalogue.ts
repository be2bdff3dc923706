import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { sentences, type Text } from '../model/text/message'
import { memoize } from '../model/util/memoize'
import type { Catalogue, Conflict, Recipe, Selection, Variant } from './types'

const STAGES = ['schedule', 'timing', 'steps', 'scoring', undefined]

export function isCard({ number }: Variant): boolean {
  return number !== undefined
}

/** The rule cards among some settings' variants. */
export function cardsOf(catalogue: Catalogue, { variants }: Selection): Variant[] {
  return variants.map(catalogue.variant).filter(isCard)
}

export function partyRulesOf(catalogue: Catalogue, { variants }: Selection): Variant[] {
  return variants.map(catalogue.variant).filter((variant) => !isCard(variant))
}

/** In the order in which they are kept when not all can join another game. */
export function cardsFirst(catalogue: Catalogue, selection: Selection): string[] {
  return [...cardsOf(catalogue, selection), ...partyRulesOf(catalogue, selection)].map(
    ({ id }) => id,
  )
}

/** Those that do not come and go with the organiser. */
export function chosenByHost(catalogue: Catalogue, variants: string[]): string[] {
  return variants.filter((id) => !catalogue.variant(id).followsOrganiser)
}

export function describeConflict({ variant, other, reason }: Conflict): Text {
  return sentences(msg`${{ card: variant.name }} cannot join ${other}.`, reason)
}

function applyVariants(game: Recipe, variants: Variant[]): Recipe | Conflict {
  for (const variant of variants) {
    for (const other of variants) {
      const reason = variant.clashes?.[other.id]
      if (reason) return { variant, other: other.name, reason }
    }
  }
  let recipe = game
  for (const variant of variants) {
    if (variant.isBuiltInto?.(game)) continue
    const reason = variant.objection?.(recipe)
    if (reason) return { variant, other: game.about.name, reason }
    recipe = variant.apply?.(recipe) ?? recipe
  }
  return recipe
}

export function createCatalogue(
  games: Catalogue['games'],
  variants: Catalogue['variants'] = [],
  cardSets: Catalogue['cardSets'] = [],
): Catalogue {
  const game = (id: string): Recipe =>
    games.find((each) => each.id === id) ?? refuse(msg`Parlour does not know that game.`)
  const variant = (id: string): Variant =>
    variants.find((each) => each.id === id) ??
    refuse(msg`Parlour does not know that card or party rule.`)
  const order = STAGES.flatMap((stage) => variants.filter((each) => each.stage === stage))

  const build = memoize((key) => {
    const [id, ids] = JSON.parse(key) as [string, string[]]
    const chosen = ids.map(variant)
    return applyVariants(
      game(id),
      order.filter((each) => chosen.includes(each)),
    )
  })

  function conflict(id: string, ids: string[]): Conflict | null {
    const built = build(JSON.stringify([id, ids]))
    return 'reason' in built ? built : null
  }

  return {
    games,
    variants,
    cardSets,
    game,
    variant,
    conflict,
    thatJoin(id, wanted, kept = []) {
      const joining: string[] = []
      for (const each of wanted) if (!conflict(id, [...kept, ...joining, each])) joining.push(each)
      return joining
    },
    recipeFor(selection) {
      const built = build(JSON.stringify([selection.game, selection.variants]))
      return 'reason' in built ? refuse(describeConflict(built)) : built
    },
  }
}
