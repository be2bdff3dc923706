import type { OptionValue } from '../model/game/option'
import { unwrap, wrap } from '../model/util/opaque'
import type { Catalogue, Settings } from './types'

export function copySettings({ game, variants, options }: Settings): Settings {
  return { game, variants: [...variants], options: wrap({ ...unwrap(options) }) }
}

export function withOption(settings: Settings, id: string, value: OptionValue): Settings {
  return { ...settings, options: wrap({ ...unwrap(settings.options), [id]: value }) }
}

/** A game by the book, with only those options chosen. */
export function plainSettings(game: string, options: Record<string, OptionValue> = {}): Settings {
  return { game, variants: [], options: wrap(options) }
}

/** The chosen options that mean the same in another game, or on another night. */
export function optionsToCarryOver(
  catalogue: Catalogue,
  settings: Settings,
): [string, OptionValue][] {
  const { options } = catalogue.game(settings.game).setup
  return Object.entries(unwrap(settings.options)).filter(([id, value]) => {
    const choices = options.find((option) => option.id === id)?.choices
    return !choices?.find((choice) => choice.id === value)?.ownToGame
  })
}
