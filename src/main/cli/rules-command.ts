import { msg } from '@lingui/core/macro'
import { isCard } from '../../engine/catalogue'
import { plainSettings } from '../../engine/copy-settings'
import { resolveSettings } from '../../engine/settings'
import { translatorFor } from '../../locales'
import { ENGLISH } from '../../model/text/languages'
import { builtInCatalogue } from '../catalogue'
import { supposedTable, USUAL_PLAYERS } from '../../night/programme/company'
import { gameMs, lengthInWords } from '../../night/programme/estimate'

export interface RulesOptions {
  json?: boolean
  language?: string
}

export function listRules(options: RulesOptions): void {
  const { language = ENGLISH } = options
  const translator = translatorFor(language)
  const { games, variants, conflict } = builtInCatalogue
  const joins = (variant: string): string[] =>
    games.flatMap(({ id }) => (conflict(id, [variant]) ? [] : id))
  const table = supposedTable(
    { catalogue: builtInCatalogue, packs: [], wholePacks: [], language },
    USUAL_PLAYERS,
  )
  const listing = translator.all({
    games: games.map(({ id, about: { name, tagline, howTo } }) => ({
      id,
      name,
      feel: tagline,
      length: lengthInWords(gameMs(table, resolveSettings(table, plainSettings(id)))),
      howTo,
    })),
    cards: variants.filter(isCard).map(({ id, name, number, home, effect }) => ({
      id,
      name,
      number,
      home,
      effect,
      joins: joins(id),
    })),
    party: variants.flatMap(({ id, name, effect, number }) =>
      number ? [] : { id, name, effect, joins: joins(id) },
    ),
  })
  if (options.json) return console.log(JSON.stringify(listing, null, 2))
  const lines = (items: { id: string; name: string }[]): string[] =>
    items.map(({ id, name }) => `  ${id.padEnd(22)}${name}`)
  const sections = [
    [translator.text(msg`Games`), ...lines(listing.games)],
    [translator.text(msg`Rule cards`), ...lines(listing.cards)],
    [translator.text(msg`Party rules`), ...lines(listing.party)],
  ]
  console.log(sections.map((section) => section.join('\n')).join('\n\n'))
}
