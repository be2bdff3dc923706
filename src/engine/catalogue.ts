import { msg } from '@lingui/core/macro'
import { sentences, type Message, type Text } from '../model/message'
import { refuse } from '../model/refusal'
import type { Settings } from '../model/state'
import type { Recipe } from './recipe'

/** Cards apply in this order, and by number within a stage. */
const STAGES = ['schedule', 'timing', 'steps', 'scoring'] as const

/** Turns one recipe into another. */
export interface Amendment {
  id: string
  name: Message
  /** What it changes, in one line. */
  effect: Message
  /** Cards that it cannot be stacked with, and why. */
  clashes?: Record<string, Message>
  /** Whether a game plays by it already. It then joins, and changes nothing. */
  isBuiltInto?: (recipe: Recipe) => boolean
  /** Why it cannot join a game. */
  objection?: (recipe: Recipe) => Message | null
  apply?: (recipe: Recipe) => Recipe
}

/** One of the rulebook's rule cards. */
export interface Card extends Amendment {
  number: number
  /** The game that the rulebook pairs it with. */
  home: string
  stage: (typeof STAGES)[number]
  /** The host does not choose it: it is in play whenever the organiser is. */
  followsOrganiser?: boolean
}

/** One of Parlour's own options. These apply after the cards, in the catalogue's order. */
export interface PartyRule extends Amendment {
  /** With fewer at the table it is left out. */
  minSeated?: number
  /** It is part of the set that one press chooses. */
  isSuggested?: boolean
}

/** All that decides a recipe. */
export type Selection = Pick<Settings, 'game' | 'cards'> & Partial<Pick<Settings, 'party'>>

/** A ready-made stack. A game takes those of its cards that can join. */
export interface CardSet {
  name: Message
  cards: string[]
}

/** Why a card or a party rule cannot join a game or a card, which `other` names. */
export interface Conflict {
  card: Amendment
  other: Message
  reason: Message
}

export function describeConflict({ card, other, reason }: Conflict): Text {
  return sentences(msg`${{ card: card.name }} cannot join ${other}.`, reason)
}

/** The games, cards and party rules that the engine is handed. */
export class Catalogue {
  private readonly built = new Map<string, Recipe | Conflict>()

  constructor(
    readonly games: readonly Recipe[],
    readonly cards: readonly Card[],
    readonly cardSets: readonly CardSet[] = [],
    readonly partyRules: readonly PartyRule[] = [],
  ) {}

  game(id: string): Recipe {
    return (
      this.games.find((game) => game.id === id) ?? refuse(msg`Parlour does not know that game.`)
    )
  }

  card(id: string): Card {
    return (
      this.cards.find((card) => card.id === id) ?? refuse(msg`Parlour does not know that card.`)
    )
  }

  partyRule(id: string): PartyRule {
    return (
      this.partyRules.find((rule) => rule.id === id) ??
      refuse(msg`Parlour does not know that party rule.`)
    )
  }

  conflict(game: string, cards: string[], party: string[] = []): Conflict | null {
    const built = this.build({ game, cards, party })
    return 'reason' in built ? built : null
  }

  /** As many of the wanted cards as can join a game together, favouring the earlier ones. */
  cardsThatJoin(game: string, wanted: readonly string[], party: string[] = []): string[] {
    return asManyAsJoin(wanted, (cards) => this.conflict(game, cards, party))
  }

  partyRulesThatJoin({ game, cards }: Selection, wanted: readonly string[]): string[] {
    return asManyAsJoin(wanted, (party) => this.conflict(game, cards, party))
  }

  /** A game with its cards and party rules applied. */
  recipeFor(selection: Selection): Recipe {
    const built = this.build(selection)
    return 'reason' in built ? refuse(describeConflict(built)) : built
  }

  private build({ game, cards, party = [] }: Selection): Recipe | Conflict {
    const key = `${game}/${cards.join()}/${party.join()}`
    const built = this.built.get(key) ?? this.amend(this.game(game), cards, party)
    this.built.set(key, built)
    return built
  }

  private inOrder(cardIds: string[], ruleIds: string[]): Amendment[] {
    const cards = cardIds.map((id) => this.card(id))
    const rules = ruleIds.map((id) => this.partyRule(id))
    cards.sort(
      (left, right) =>
        STAGES.indexOf(left.stage) - STAGES.indexOf(right.stage) || left.number - right.number,
    )
    return [...cards, ...this.partyRules.filter((rule) => rules.includes(rule))]
  }

  private amend(game: Recipe, cardIds: string[], ruleIds: string[]): Recipe | Conflict {
    const amendments = this.inOrder(cardIds, ruleIds)
    for (const card of amendments) {
      const clash = Object.entries(card.clashes ?? {}).find(([other]) => cardIds.includes(other))
      if (clash) return { card, other: this.card(clash[0]).name, reason: clash[1] }
    }
    let recipe = game
    for (const card of amendments) {
      if (card.isBuiltInto?.(game)) continue
      const reason = card.objection?.(recipe)
      if (reason) return { card, other: game.about.name, reason }
      recipe = card.apply?.(recipe) ?? recipe
    }
    return recipe
  }
}

function asManyAsJoin(
  wanted: readonly string[],
  conflictOf: (ids: string[]) => Conflict | null,
): string[] {
  const joining: string[] = []
  for (const id of wanted) if (!conflictOf([...joining, id])) joining.push(id)
  return joining
}
