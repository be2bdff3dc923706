import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { loadBuiltInPacks } from '../../src/main/packs/built-in'
import { LEVELS } from '../../src/model/packs/lists'
import { unique } from '../../src/model/util/lists'
import { packSchema, type Entry, type Section } from '../../src/model/packs/packs'

const folder = join(import.meta.dirname, '../../resources/packs')
const files = readdirSync(folder)
  .filter((name) => name.endsWith('.json'))
  .map((name) => {
    const raw: unknown = JSON.parse(readFileSync(join(folder, name), 'utf8'))
    return { name, raw, pack: packSchema.parse(raw) }
  })
const packs = files.map((file) => file.pack)
const classic = packSchema.parse(files.find((file) => file.name === 'classic.json')?.raw)
const others = packs.filter((pack) => pack.id !== classic.id)

const all = (section: Section, from = packs) => from.flatMap((pack) => pack[section])
const texts = (entries: Entry[]) => entries.map((entry) => entry.text)
const withDecoy = (entries: Entry[]) => entries.filter((entry) => entry.decoy)

/** Ignores case, spaces and hyphens, so that "tree house" repeats "treehouse". */
function repeats(values: (string | undefined)[]) {
  const keys = values.map((value) => value?.toLowerCase().replace(/[ -]/g, ''))
  return keys.filter((key, index) => keys.indexOf(key) !== index)
}

describe('pack files', () => {
  it.each(files)('$name is named for its id and loses nothing in parsing', (file) => {
    expect(file.pack.id).toBe(basename(file.name, '.json'))
    expect(file.pack).toMatchObject(file.raw as object)
  })

  it('are loaded just as the schema reads them, Classic first', () => {
    const withoutTerms = (key, value) => (key === 'terms' ? undefined : value)
    const written = (list) => JSON.parse(JSON.stringify(list, withoutTerms))
    const loaded = loadBuiltInPacks(folder).map((pack) =>
      pack.ofPictures ? { ...pack, words: [] } : pack,
    )
    expect(written(loaded)).toEqual([classic, ...others])
  })

  it('gives each pack its own name', () => {
    expect(repeats(packs.map((pack) => pack.name))).toEqual([])
  })
})

describe('the Classic pack', () => {
  it('has the twelve words in order, each with a decoy', () => {
    expect(classic.name).toBe('Classic')
    expect(texts(classic.words).join(', ')).toBe(
      'umbrella, bicycle, kettle, ladder, suitcase, lighthouse, cactus, telescope, sandwich, ' +
        'fountain, notebook, hammock',
    )
    expect(withDecoy(classic.words)).toHaveLength(12)
    expect(classic.words[1]).toMatchObject({ text: 'bicycle', decoy: 'scooter' })
  })

  it('adds fourteen prompts for Just One', () => {
    expect(texts(classic.prompts).join(', ')).toBe(
      'chair, pillow, spoon, clock, bucket, candle, mirror, basket, compass, scissors, guitar, ' +
        'bridge, train, rainbow',
    )
  })

  it('has the six locations', () => {
    expect(texts(classic.locations).join(', ')).toBe(
      'library, bakery, beach, museum, train station, garden',
    )
  })

  it('has the six code pairs', () => {
    expect(classic.pairs).toEqual([
      { text: 'umbrella', partner: 'rain' },
      { text: 'kettle', partner: 'tea' },
      { text: 'bicycle', partner: 'pedal' },
      { text: 'lighthouse', partner: 'beacon' },
      { text: 'suitcase', partner: 'luggage' },
      { text: 'telescope', partner: 'stars' },
    ])
  })

  it('has the picnic story', () => {
    expect(classic.stories).toEqual([
      { text: 'picnic', steer: 'transport', opening: 'The story opens at a quiet picnic.' },
    ])
  })
})

describe('the other packs', () => {
  it.each<[Section, number]>([
    ['words', 2000],
    ['locations', 250],
    ['pairs', 60],
    ['stories', 100],
  ])('hold enough %s, with Classic: at least %i', (section, least) => {
    expect(all(section).length).toBeGreaterThanOrEqual(least)
  })

  it.each(others.filter((pack) => pack.words.length > 0))('$id can be played alone', (pack) => {
    expect(pack.words.length).toBeGreaterThanOrEqual(60)
    for (const category of unique(pack.words.map((word) => word.category))) {
      const words = pack.words.filter((word) => word.category === category)
      expect(words.length, `a board of ${category}`).toBeGreaterThanOrEqual(16)
    }
  })
})

describe('all the packs together', () => {
  const words = [...all('words'), ...all('prompts')]

  it('give every word a decoy, a category, a hint and a level', () => {
    const lacking = words.filter(
      (word) => !(word.decoy && word.category && word.hint && word.level),
    )
    expect(texts(lacking)).toEqual([])
  })

  it('put each word of Classic in a category that can fill a board', () => {
    const categories = all('words', others).map(({ category }) => category)
    expect(words.filter(({ category }) => !categories.includes(category))).toEqual([])
  })

  it('have words of each level, and many that can be drawn', () => {
    for (const level of LEVELS)
      expect(words.filter((word) => word.level === level).length).toBeGreaterThanOrEqual(200)
    expect(words.filter(({ drawable }) => drawable).length).toBeGreaterThanOrEqual(500)
    const easy = texts(words.filter(({ level }) => level === 'easy'))
    expect(easy.filter((text) => ['receipt', 'cog', 'abacus'].includes(text))).toEqual([])
  })

  it('give every place six jobs', () => {
    expect(all('locations').filter(({ jobs }) => jobs?.length !== 6)).toEqual([])
  })

  it('repeat no word, location, story or steer', () => {
    expect(repeats(texts([...all('words'), ...all('prompts')]))).toEqual([])
    expect(repeats(texts(all('locations')))).toEqual([])
    expect(repeats(texts(all('stories')))).toEqual([])
    expect(repeats(all('stories').map((story) => story.steer))).toEqual([])
  })

  it('have no decoy that equals or contains its word', () => {
    expect(all('words').filter((word) => word.decoy?.includes(word.text))).toEqual([])
  })

  it('make code pairs of single words, each used once', () => {
    const halves = all('pairs').flatMap((pair) => [pair.text, pair.partner])
    for (const half of halves) expect(half).toMatch(/^[a-z]+$/)
    expect(repeats(halves)).toEqual([])
  })

  it('open each story without naming its one-word steer', () => {
    for (const { text, steer, opening } of all('stories')) {
      expect(steer).toMatch(/^[a-z]+$/)
      expect(opening).toMatch(/^The story opens .+\.$/)
      expect(`${text} ${opening}`).not.toContain(steer)
    }
  })
})
