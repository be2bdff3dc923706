import { EVERY_PACK_NAME } from '../../engine/material'
import { english } from '../../locales'
import type { GameFacts, Result } from '../../model/facts'
import { mapValues, unique } from '../../model/lists'
import type { Term } from '../../model/message'
import { once } from '../../model/once'
import { unwrap, wrap } from '../../model/opaque'
import { packKindSchema } from '../../model/packs'
import type { Plan, Settings } from '../../model/state'
import { builtInCatalogue } from '../../night/catalogue'
import { storedRecipe } from '../../night/records/stored-recipe'
import type { RewriteOwn, Walk } from './stored-text'

// The texts of a game that somebody typed, or that came from a pack.

/** The options and side actions that take free text. Only cards have any. */
const typedFields = once(() => {
  const recipes = builtInCatalogue.cards.map(({ id, home }) =>
    builtInCatalogue.recipeFor({ game: home, cards: [id], party: [] }),
  )
  const options = recipes.flatMap(({ setup }) => setup.options)
  const actions = recipes.flatMap(({ extras }) => extras.gameActions)
  return {
    options: options.filter(({ choices }) => choices.length === 0),
    notes: actions.flatMap(({ id, isTyped }) => (isTyped ? id : [])),
  }
})

export function isTypedNote(action: string): boolean {
  return typedFields().notes.includes(action)
}

function rewriteOptions(options: Record<string, string>, own: RewriteOwn): Record<string, string> {
  const isTyped = (id: string): boolean => typedFields().options.some((option) => option.id === id)
  return mapValues(options, (value, id) => (isTyped(id) ? own('setting', value) : value))
}

export function rewriteSettings(settings: Settings, own: RewriteOwn): Settings {
  return { ...settings, options: wrap(rewriteOptions(unwrap(settings.options), own)) }
}

export function rewritePlan(plan: Plan, own: RewriteOwn): Plan {
  return plan.kind === 'game' ? { ...plan, settings: rewriteSettings(plan.settings, own) } : plan
}

/** A game knows a word by its text wherever it keeps it, so it must change everywhere or nowhere. */
export function rewriteWords<Data>(
  data: Data,
  words: { dealt: (string | null | undefined)[]; terms?: Term[] },
  change: (word: string) => string,
  { isBuiltIn }: Pick<Walk, 'isBuiltIn'>,
): Data {
  const inTerms = (words.terms ?? []).flatMap(({ text, wordings }) => [
    text,
    ...Object.values(wordings),
  ])
  const all = [...words.dealt, ...inTerms.filter((text) => !isBuiltIn(text))]
  const changes = new Map(
    unique(all.flatMap((word) => word ?? [])).map((word) => [word, change(word)]),
  )
  if ([...changes].every(([word, changed]) => word === changed)) return data
  // The id of a role or of a picture may happen to be such a word.
  return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value === 'string' && key !== 'role' && key !== 'picture'
      ? (changes.get(value) ?? value)
      : value,
  ) as Data
}

/** A puzzle's answer is Parlour's own text, and comes from no pack. */
export function dealsFromPacks(game: string): boolean {
  return storedRecipe(builtInCatalogue, { game, cards: [], party: [] }).dealing.material !== null
}

export function rewriteResult<Facts extends Result>(
  result: Facts,
  game: string,
  own: RewriteOwn,
  walk: Walk,
): Facts {
  const { answer, terms, details, seats } = result
  const words = seats.map(({ word }) => word)
  let { summary } = result
  const changeWord = (word: string): string => {
    const changed = own('word', word)
    // Format 1 stored a sentence, which quotes the word.
    summary = summary?.replaceAll(`“${word}”`, () => `“${changed}”`)
    return changed
  }
  const dealt = dealsFromPacks(game) ? [answer, ...words] : []
  const worded = rewriteWords({ answer, terms, details, words }, { dealt, terms }, changeWord, walk)
  return {
    ...result,
    answer: worded.answer,
    terms: worded.terms,
    details: worded.details,
    summary,
    seats: seats.map((seat, index) => ({
      ...seat,
      word: worded.words[index] ?? null,
      clues: seat.clues.map((clue) => (typeof clue === 'string' ? own('clue', clue) : clue)),
    })),
  }
}

function rewriteSettingFacts(
  settings: GameFacts['settings'],
  own: RewriteOwn,
  walk: Walk,
): GameFacts['settings'] {
  const rewritePack = (name: string): string =>
    walk.isBuiltIn(name) || name === EVERY_PACK_NAME.message ? name : own('pack', name)
  if (!Array.isArray(settings)) {
    const { options, pack } = settings
    return { ...settings, options: rewriteOptions(options, own), pack: pack && rewritePack(pack) }
  }
  // Format 1 stored a line of English for each setting.
  return settings.map((line) => {
    const [, label, value = ''] = /^(.+?): (.*)$/.exec(line) ?? []
    if (label === 'Pack') return `${label}: ${rewritePack(value)}`
    const isTyped = typedFields().options.some((option) => english.text(option.label) === label)
    return isTyped ? `${label}: ${own('setting', value)}` : line
  })
}

export function rewriteGameFacts(game: GameFacts, own: RewriteOwn, walk: Walk): GameFacts {
  return {
    ...game,
    settings: rewriteSettingFacts(game.settings, own, walk),
    rounds: game.rounds.map((round) => rewriteResult(round, game.game, own, walk)),
  }
}

/** The keys of used material are words too. One that is dropped may come up again, which is harmless. */
export function withoutNamedKeys(keys: string[], { mayMatter, isBuiltIn }: Walk): string[] {
  return keys.filter((key) => {
    const [, section, word = ''] = /^(\w+):(.*)$/.exec(key) ?? []
    return !packKindSchema.safeParse(section).success || !mayMatter(word) || isBuiltIn(word)
  })
}
