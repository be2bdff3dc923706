import { unwrap, wrap } from '../model/opaque'
import type { Settings } from '../model/state'

export function copySettings({ game, cards, party, options }: Settings): Settings {
  return { game, cards: [...cards], party: [...party], options: wrap({ ...unwrap(options) }) }
}

/** A game by the book, with only those options chosen. */
export function plainSettings(game: string, options: Record<string, string> = {}): Settings {
  return { game, cards: [], party: [], options: wrap(options) }
}
