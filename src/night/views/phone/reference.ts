import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { rulesInForce } from '../../../engine/variants'
import { resolveSettings } from '../../../engine/settings'
import { explainedRecipe } from '../../../engine/small-deck'
import { personAvatar } from '../../../engine/table'
import type { Play } from '../../../engine/types'
import { boardRows } from '../../../kit/slips'
import type { Text } from '../../../model/text/message'
import type { Reference } from '../../../model/phones/view'
import { memoizeWeakly } from '../../../model/util/memoize'
import { gameInView, type NightTable } from '../../table'
import { cardsPanel, howToPanel, logPanel, partyPanel } from '../display/panels'

export function boardTitle(play: Play | null): Text {
  return play?.recipe.dealing.material?.categorySize ? msg`Word board` : msg`Places`
}

/** The rules of the game on the display, and what has been said and shown in it. */
export const referenceOf = memoizeWeakly((table: NightTable): Reference<Text> | null => {
  const { night, catalogue } = table
  const context = gameInView(table)
  if (!context && night.stage !== 'setup') return null
  const settings = context ? rulesInForce(context).settings : resolveSettings(table, night.setup)
  const recipe = explainedRecipe(catalogue, settings)
  const panels = [howToPanel(recipe), partyPanel(table, settings), cardsPanel(table, settings)]
  const play = roundInPlay(table)
  // As on the display, nothing that may have been vetoed stays on show.
  const showsMaterial = play !== null && play.round.pause !== 'veto'
  return {
    game: recipe.about.name,
    howTo: panels.flatMap(({ rows }) => rows),
    log: showsMaterial ? logPanel(play).rows : [],
    candidates: showsMaterial ? boardRows(play) : [],
    candidatesTitle: boardTitle(play),
    faces: play?.round.seats.map((person) => personAvatar(table, person).face) ?? [],
  }
})
