import { z } from 'zod'
import { once } from '../util/memoize'
import { ANSWER_KINDS, COMPANIES, LEVELS, PACK_KINDS } from './lists'
import { termSchema } from '../text/text-schemas'

// An entry has at most 60 characters as people count them, and an emoji takes several units.
const text = z.string().trim().min(1).max(240)

const levelSchema = z.enum(LEVELS)
const answerKindSchema = z.enum(ANSWER_KINDS)

const entrySchema = z.object({
  text,
  /** A related word for the imposter in decoy mode, or the other question of a pair. */
  decoy: text.optional(),
  /** Shown under the entry on a slip. */
  translation: text.optional(),
  /** What kind of thing it is. Category and Word board tell the whole table. */
  category: text.optional(),
  /** What Hint gives the imposter to bluff from. */
  hint: text.optional(),
  /** Easy means that a six-year-old knows it. */
  level: levelSchema.optional(),
  /** What it means: on the slip of whoever has it, and at the reveal. */
  definition: z.string().optional(),
  /** Anyone could draw it in a few lines. */
  drawable: z.boolean().optional(),
  answer: answerKindSchema.optional(),
  suits: z.array(z.enum(COMPANIES)).optional(),
  /** The other half of a code pair. */
  partner: text.optional(),
  /** What people do at a place. */
  jobs: z.array(text).optional(),
  /** What the thief steers a story toward. */
  steer: text.optional(),
  /** The first sentence of a story. */
  opening: z.string().max(120).optional(),
  /** All of those in other languages, and their pictures. */
  terms: z.array(termSchema).optional(),
})

const entries = z.array(entrySchema).default([])

export const packSchema = z.object({
  id: z.string(),
  name: text,
  /** Made by the group. It may be in any language, so it is played only when chosen by name. */
  own: z.boolean().default(false),
  /** It gathers the other packs' words that have a picture, and every slip shows it. */
  ofPictures: z.boolean().optional(),
  /** Its name in other languages. */
  terms: z.array(termSchema).optional(),
  words: entries,
  /** Words that only Just One adds to `words`. */
  prompts: entries,
  locations: entries,
  pairs: entries,
  stories: entries,
  questions: entries,
})

export const SECTIONS = ['words', 'prompts', 'locations', 'pairs', 'stories', 'questions'] as const

export const packKindSchema = z.enum(PACK_KINDS)

export type Level = z.infer<typeof levelSchema>
export type AnswerKind = z.infer<typeof answerKindSchema>
export type PackKind = z.infer<typeof packKindSchema>
export type Entry = z.infer<typeof entrySchema>
export type Pack = z.infer<typeof packSchema>
export type Section = (typeof SECTIONS)[number]

/** A pack whose lists are each made when first read. One may hold 50,000 entries that tonight never needs. */
export function lazyPack(
  about: Omit<Pack, Section>,
  entriesOf: (section: Section) => Entry[],
): Pack {
  const { id, own, ofPictures } = about
  const lazy = (get: () => unknown): PropertyDescriptor => ({ get: once(get), enumerable: true })
  const lists = SECTIONS.map((section) => [section, lazy(() => entriesOf(section))])
  // TypeScript cannot follow that the getters are the missing fields.
  return Object.defineProperties(
    { id, own, ofPictures },
    { name: lazy(() => about.name), terms: lazy(() => about.terms), ...Object.fromEntries(lists) },
  ) as Pack
}

const typed = z.string().max(5000)
const packId = z.string().min(1).max(200)

export const ownPackSchema = z.object({
  /** Null for a pack that is not stored yet. */
  id: packId.nullable(),
  name: typed,
  kind: packKindSchema,
  /** In a pack of code pairs, `decoy` holds the other half. */
  entries: z.array(
    z.object({
      text: typed,
      decoy: typed.optional(),
      translation: typed.optional(),
      category: typed.optional(),
      hint: typed.optional(),
      level: levelSchema.optional(),
      definition: typed.optional(),
      answer: answerKindSchema.optional(),
      jobs: z.array(typed).optional(),
      /** The same in other languages, by their codes. */
      languages: z.record(packId, z.object({ text: typed, decoy: typed.optional() })).optional(),
    }),
  ),
})

export type OwnPack = z.infer<typeof ownPackSchema>
export type PackEntry = OwnPack['entries'][number]
