import type { Dealer, Material } from '../engine/parts'
import type { Entry } from '../model/packs/packs'
import type { Text } from '../model/text/message'
import { unique } from '../model/util/lists'

// For games in which nobody is told whether their word is the table's or its decoy.

/**
 * A word and its decoy change places on a secret coin, or knowing the pack would tell you your role.
 * The translation goes too, because a decoy has none.
 */
export function drawEitherWayRound(dealer: Dealer): { text: string; decoy: string } {
  const { text, decoy = text } = dealer.draw()
  return dealer.secret(2) === 0 ? { text, decoy } : { text: decoy, decoy: text }
}

function wordsAndDecoys(pool: Entry[]): Text[] {
  const terms = pool.flatMap((entry) => entry.terms ?? [])
  // Reversed, so that a word which several entries have keeps its first term.
  const termsByText = new Map(terms.reverse().map((term) => [term.text, term]))
  return unique(pool.flatMap(({ text, decoy = text }) => [text, decoy]))
    .sort((left, right) => left.localeCompare(right, 'en'))
    .map((text) => termsByText.get(text) ?? text)
}

export const EITHER_WAY_ROUND: Partial<Material> = { listed: wordsAndDecoys, swapsDecoy: true }
