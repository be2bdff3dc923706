import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { isPictured, sharedPacks } from '../../src/engine/shared-packs'
import { ENGLISH, LANGUAGE_CODES } from '../../src/model/text/languages'
import { unique } from '../../src/model/util/lists'
import { SECTIONS } from '../../src/model/packs/packs'
import { termOf } from '../../src/model/text/terms'
import { packs } from '../support/session'

const written = packs.filter(({ ofPictures }) => !ofPictures)
const all = (section, from = written) => from.flatMap((pack) => pack[section])
const glossaryOf = (name) =>
  JSON.parse(readFileSync(`resources/packs/glossaries/${name}.json`, 'utf8'))
const textsIn = (pack) =>
  SECTIONS.flatMap((section) => pack[section]).flatMap(({ terms }) => terms.map(({ text }) => text))
const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index)

describe.each(LANGUAGE_CODES.filter((code) => code !== ENGLISH))('the material in %s', (code) => {
  const shared = sharedPacks(written, { languages: [code], pictures: false })
  const worded = (entry, text) => termOf(entry, text).wordings[code]

  test('has a line for each text of each pack, and no other', () => {
    for (const pack of packs) {
      const texts = unique([pack.name, ...(pack.ofPictures ? [] : textsIn(pack))])
      expect(Object.keys(glossaryOf(code)[pack.id]).sort(), pack.id).toEqual(texts.sort())
      expect(worded(pack, pack.name)).toBeTruthy()
    }
  })

  test('has every word with its decoy, category and hint, and no hint gives its word away', () => {
    const words = [...all('words'), ...all('prompts')]
    for (const entry of words) {
      const forms = [entry.text, entry.decoy, entry.category, entry.hint].map((text) =>
        worded(entry, text)?.toLowerCase(),
      )
      expect(unique(forms).filter(Boolean), entry.text).toHaveLength(4)
      expect(forms[3], entry.text).not.toContain(forms[0])
    }
    expect(repeated(words.map((entry) => worded(entry, entry.text)))).toEqual([])
    const categories = unique(
      words.map((entry) => `${entry.category}=${worded(entry, entry.category)}`),
    )
    for (const side of [0, 1])
      expect(repeated(categories.map((pair) => pair.split('=')[side]))).toEqual([])
  })

  test('has every place and every story', () => {
    for (const section of ['locations', 'stories'])
      expect(all(section, shared), section).toHaveLength(all(section).length)
  })

  test('tells apart all places, all halves of pairs, and each place’s jobs', () => {
    const halves = all('pairs', shared).flatMap((pair) =>
      [pair.text, pair.partner].map((half) => worded(pair, half)),
    )
    expect(repeated(halves)).toEqual([])
    expect(repeated(all('locations', shared).map((place) => worded(place, place.text)))).toEqual([])
    for (const place of all('locations', shared)) {
      const jobs = place.jobs.map((job) => worded(place, job))
      expect(unique(jobs).filter(Boolean), place.text).toHaveLength(place.jobs.length)
    }
  })

  test('opens each story without naming its steer', () => {
    for (const story of all('stories', shared)) {
      const [text, steer, opening] = [story.text, story.steer, story.opening].map((part) =>
        worded(story, part),
      )
      expect(opening).toBeTruthy()
      expect(`${text} ${opening}`.toLowerCase()).not.toContain(steer.toLowerCase())
    }
  })
})

test('a table of all six languages keeps nine in ten of everything, and can play every pack', () => {
  const shared = sharedPacks(written, { languages: LANGUAGE_CODES, pictures: false })
  for (const section of SECTIONS) {
    expect(all(section, shared).length, section).toBeGreaterThanOrEqual(all(section).length * 0.9)
  }
  const [classic] = shared
  expect([...classic.words, ...classic.prompts]).toHaveLength(26)
})

describe('pictures', () => {
  const [pack] = packs.filter(({ ofPictures }) => ofPictures)
  const pictureOf = (entry) => termOf(entry, entry.text).picture

  test('their pack has at least 300 words in all six languages, each with a picture of its own', () => {
    const [{ words }] = sharedPacks([pack], { languages: LANGUAGE_CODES, pictures: true })
    expect(words.length).toBeGreaterThanOrEqual(300)
    expect(pack.words.filter((entry) => !isPictured(entry))).toEqual([])
    expect(repeated(pack.words.map(pictureOf))).toEqual([])
  })

  test('a table with a picture reader draws only easy words that have one, from any pack', () => {
    const words = all('words', sharedPacks(written, { languages: [], pictures: true }))
    expect(words.length).toBeGreaterThanOrEqual(300)
    expect(words.filter((entry) => entry.level !== 'easy' || !isPictured(entry))).toEqual([])
  })

  test('every place has one of its own', () => {
    expect(unique(all('locations').map(pictureOf)).filter(Boolean)).toHaveLength(
      all('locations').length,
    )
  })

  test('each is of a text that its pack has', () => {
    for (const [id, pictures] of Object.entries(glossaryOf('pictures'))) {
      const texts = textsIn(packs.find((each) => each.id === id))
      expect(Object.keys(pictures).filter((text) => !texts.includes(text))).toEqual([])
    }
  })
})
