import { msg } from '@lingui/core/macro'
import type { Dealer, Material } from '../engine/parts'
import { byCategory } from '../engine/pool'
import { pick, sample } from '../engine/random'
import type { Dealing, Overlay, Play, Recipe, Variant } from '../engine/types'
import { addExtras, addToHowTo, amend } from '../kit/amend'
import { modeOption, needsAnImposter } from '../kit/imposter'
import { boardRows, categoryLine } from '../kit/slips'
import type { Deal } from '../model/game/state'
import type { Entry } from '../model/packs/packs'
import type { Term } from '../model/text/message'
import { termOf, wordingIn } from '../model/text/terms'
import { nameKey } from '../model/text/text'
import { at } from '../model/util/lists'

// Two rules that narrow the secret in front of everyone. The open dice draw whatever is shown, and only
// then do the secret dice draw the word.

const BOARD_SIZE = 16
/** With fewer, whoever knows the pack would have the word from its category. */
const SMALLEST_CATEGORY = 3

/** Plain text gets a term too, so that the secret's own terms are never looked at in its place. */
function shownTerm(entry: Entry, text: string): Term {
  return termOf(entry, text) ?? { text, wordings: {} }
}

/** As its first entry spells it, since the spelling of the drawn one would be a clue. */
function namedCategory(entries: Entry[]): Required<Pick<Deal, 'category' | 'terms'>> {
  const first = at(entries, 0)
  const { category = '' } = first
  return { category, terms: [shownTerm(first, category)] }
}

function drawingFrom(entries: Entry[], dealer: Dealer): Dealer {
  return { ...dealer, draw: () => dealer.draw(entries) }
}

function withCategory(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    const key = pick([...byCategory(dealer.fresh()).keys()], dealer.open)
    const entries = byCategory(dealer.pool).get(key) ?? []
    return { ...deal(context, lineUp, drawingFrom(entries, dealer)), ...namedCategory(entries) }
  }
}

function withBoard(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    const { table, game } = context
    const played = game.rounds.map((round) => nameKey(round.deal.category ?? ''))
    const all = [...byCategory(dealer.pool)]
    const unplayed = all.filter(([key]) => !played.includes(key))
    const [, entries] = pick(unplayed.length > 0 ? unplayed : all, dealer.open)
    const nameOf = (entry: Entry): string => wordingIn(table.language, entry, entry.text)
    const board = sample(entries, BOARD_SIZE, dealer.open)
    board.sort((left, right) => nameOf(left).localeCompare(nameOf(right), table.language))
    const { category, terms } = namedCategory(entries)
    return {
      ...deal(context, lineUp, drawingFrom(board, dealer)),
      category,
      board: board.map(({ text }) => text),
      terms: [...board.map((entry) => shownTerm(entry, entry.text)), ...terms],
    }
  }
}

function banner(play: Play): Overlay {
  return { banner: categoryLine(play) }
}

function boardOnShow(play: Play): Overlay {
  const rows = play.round.result ? [] : boardRows(play)
  return { panels: [{ title: msg`Word board`, topic: 'word-board', style: 'chips', rows }] }
}

function dealtBy(recipe: Recipe, deal: Dealing['deal'], changes: Partial<Material>): Recipe {
  const { material } = recipe.dealing
  const dealing = { deal, material: material && { ...material, ...changes } }
  return addExtras(amend(recipe, { dealing }), { roundOverlays: [banner] })
}

export const category: Variant = {
  id: 'category',
  name: msg`Category`,
  effect: msg`Everyone, the imposter too, is told the word’s category.`,
  objection: needsAnImposter,
  apply(recipe) {
    const deal = withCategory(recipe.dealing.deal)
    const told = dealtBy(recipe, deal, { categorySize: SMALLEST_CATEGORY })
    return addToHowTo(told, 0, msg`Everyone is told the word’s category.`)
  },
}

const DECOY_ON_BOARD = msg`A decoy would point to the word on the board.`

export const wordBoard: Variant = {
  id: 'word-board',
  name: msg`Word board`,
  effect: msg`The display shows 16 words of one category. The secret is one of them.`,
  clashes: {
    category: msg`The board names its category already.`,
    'unaware-imposter': DECOY_ON_BOARD,
  },
  objection: needsAnImposter,
  objectionToOptions: (settings) =>
    modeOption.valueIn(settings) === 'decoy' ? DECOY_ON_BOARD : null,
  apply(recipe) {
    const options = modeOption.ruleOut(recipe.setup.options, ['decoy'], DECOY_ON_BOARD)
    const material = { categorySize: BOARD_SIZE, needs: BOARD_SIZE, onShow: true, hasBoard: true }
    const dealt = dealtBy(
      amend(recipe, { setup: { options } }),
      withBoard(recipe.dealing.deal),
      material,
    )
    const shown = addExtras(dealt, { roundOverlays: [boardOnShow] })
    return addToHowTo(shown, 0, msg`The word is one of the 16 on the board.`)
  },
}
