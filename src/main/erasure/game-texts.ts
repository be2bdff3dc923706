import { EVERY_PACK_NAME } from '../../engine/packs'
import type { Catalogue } from '../../engine/types'
import type { OptionValue } from '../../model/game/option'
import type { Settings } from '../../model/game/state'
import type { GameFacts, Result } from '../../model/history/facts'
import type { Plan } from '../../model/programme/state'
import { mapStrings, mapValues, unique } from '../../model/util/lists'
import type { Term } from '../../model/text/message'
import { memoizeWeakly } from '../../model/util/memoize'
import { unwrap, wrap } from '../../model/util/opaque'
import { packKindSchema } from '../../model/packs/packs'
import { storedRecipe } from '../../night/records/stored-recipe'
import { requote, rewriteSettingLines } from './format-1-texts'
import type { RewriteOwn, Walk } from './stored-text'

// The texts of a game that somebody typed, or that came from a pack.

/** The options and side actions that take free text. Only variants have any, apart from games' rows. */
const typedFields = memoizeWeakly((catalogue: Catalogue) => {
  const recipes = catalogue.variants.flatMap(({ id, home }) =>
    home ? catalogue.recipeFor({ game: home, variants: [id] }) : [],
  )
  const options = recipes.flatMap(({ setup }) => setup.options)
  const actions = recipes.flatMap(({ extras }) => extras.gameActions)
  return {
    options: options.filter(({ choices }) => choices.length === 0),
    rows: catalogue.games.flatMap(({ setup }) => setup.options).filter(({ rows }) => rows),
    notes: actions.flatMap(({ id, isTyped }) => (isTyped ? id : [])),
  }
})

export function isTypedNote(action: string, { catalogue }: Walk): boolean {
  return typedFields(catalogue).notes.includes(action)
}

function rewriteOptions(
  options: Record<string, OptionValue>,
  own: RewriteOwn,
  { catalogue }: Walk,
): Record<string, OptionValue> {
  const isTyped = (id: string): boolean =>
    typedFields(catalogue).options.some((option) => option.id === id)
  return mapValues(options, (value, id) => {
    if (!Array.isArray(value))
      return isTyped(id) && typeof value === 'string' ? own('setting', value) : value
    const { fields = [] } = typedFields(catalogue).rows.find((each) => each.id === id)?.rows ?? {}
    const isPicked = (key: string): boolean =>
      fields.some((field) => field.id === key && field.choices)
    return mapStrings(value, (text, key) => (isPicked(key) ? text : own('setting', text)))
  })
}

export function rewriteSettings(settings: Settings, own: RewriteOwn, walk: Walk): Settings {
  return { ...settings, options: wrap(rewriteOptions(unwrap(settings.options), own, walk)) }
}

export function rewritePlan(plan: Plan, own: RewriteOwn, walk: Walk): Plan {
  return plan.kind === 'game'
    ? { ...plan, settings: rewriteSettings(plan.settings, own, walk) }
    : plan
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
  return mapStrings(data, (text, key) =>
    key === 'role' || key === 'picture' ? text : (changes.get(text) ?? text),
  )
}

/** A puzzle's answer is Parlour's own text. In any other game with no pack, a slip's word was typed by the host. */
export function dealsFromPacks(game: string, { catalogue }: Walk): boolean {
  return storedRecipe(catalogue, { game }).dealing.material !== null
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
    summary = requote(summary, word, changed)
    return changed
  }
  const dealt = dealsFromPacks(game, walk) ? [answer, ...words] : words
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
  if (Array.isArray(settings)) {
    const rewrite = { pack: rewritePack, setting: (value: string) => own('setting', value) }
    return rewriteSettingLines(settings, typedFields(walk.catalogue).options, rewrite)
  }
  const { options, pack } = settings
  return {
    ...settings,
    options: rewriteOptions(options, own, walk),
    pack: mapStrings({ pack }, rewritePack).pack,
  }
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
