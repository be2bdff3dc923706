import { unwrap, wrap } from '../model/opaque'
import type { Settings } from '../model/state'
import { Catalogue } from './catalogue'

export function copySettings({ game, cards, party, options }: Settings): Settings {
  return { game, cards: [...cards], party: [...party], options: wrap({ ...unwrap(options) }) }
}

/** A game by the book, with only those options chosen. */
export function plainSettings(game: string, options: Record<string, string> = {}): Settings {
  return { game, cards: [], party: [], options: wrap(options) }
}

/** The chosen options that mean the same in another game, or on another night. */
export function optionsToCarryOver(catalogue: Catalogue, settings: Settings): [string, string][] {
  const { options } = catalogue.game(settings.game).setup
  return Object.entries(unwrap(settings.options)).filter(([id, value]) => {
    const choices = options.find((option) => option.id === id)?.choices
    return !choices?.find((choice) => choice.id === value)?.ownToGame
  })
}
