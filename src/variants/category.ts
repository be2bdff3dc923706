import { msg } from '@lingui/core/macro'
import { byCategory } from '../engine/pool'
import { pick, sample } from '../engine/random'
import type { Dealing, Overlay, Play, Variant } from '../engine/types'
import { addExtras, addToHowTo, amend, hasStep } from '../kit/amend'
import { dealtBy, drawingFrom, namedCategory, shownTerm, withCategory } from '../kit/category'
import { modeOption, needsAnImposter } from '../kit/imposter'
import { boardRows } from '../kit/slips'
import type { Entry } from '../model/packs/packs'
import { wordingIn } from '../model/text/terms'
import { nameKey } from '../model/text/text'

const BOARD_SIZE = 16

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

function boardOnShow(play: Play): Overlay {
  const rows = play.round.result ? [] : boardRows(play)
  return { panels: [{ title: msg`Word board`, topic: 'word-board', style: 'chips', rows }] }
}

export const category: Variant = {
  id: 'category',
  name: msg`Category`,
  effect: msg`Everyone, the imposter too, is told the word’s category.`,
  objection: needsAnImposter,
  isBuiltInto: ({ dealing }) => dealing.material?.categorySize !== undefined,
  apply: withCategory,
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
  objection: (recipe) =>
    hasStep(recipe, 'drawing')
      ? msg`The drawing takes the board’s place on the display.`
      : needsAnImposter(recipe),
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
