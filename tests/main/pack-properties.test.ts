import * as fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { validEntries } from '../../src/main/packs/validate'
import { normaliseText, wordKey } from '../../src/main/packs/words'
import { packToCsv, packToJson } from '../../src/main/packs/write'
import { LEVELS } from '../../src/model/packs/lists'
import type { PackEntry } from '../../src/model/packs/packs'
import { LANGUAGE_CODES } from '../../src/model/text/languages'
import { ENCODERS, read, refusal } from '../support/pack-files'
import { isFullRun } from '../support/sample'
import { xlsx } from '../support/workbooks'

const RUNS = { seed: 2024, numRuns: isFullRun ? 400 : 100 }

/** Pieces that mean something to one of the formats. */
const PIECES = [...',;|"\'=+-@#[]{}:\\ aé寿', '👩‍🔬', '- ', '# ', '1. ', '---', '```', '// ', '<b>']
PIECES.push('word', 'decoy', 'translation', 'words', 'sep=', '#N/A', 'null', '1')

const pieces = (units: string[], maxLength: number): fc.Arbitrary<string> =>
  fc.string({ unit: fc.constantFrom(...units), maxLength })

const fileName = fc.constantFrom(undefined, 'a.txt', 'a.csv', 'a.json', 'a.xlsx')

function distinct(entry: fc.Arbitrary<PackEntry>, minLength: number): fc.Arbitrary<PackEntry[]> {
  const usable = entry.filter(({ text, decoy }) => wordKey(text) !== wordKey(decoy ?? ''))
  return fc.uniqueArray(usable, { selector: ({ text }) => wordKey(text), minLength, maxLength: 8 })
}

describe('any input', () => {
  it('is read or refused, and never crashes the reader', async () => {
    const workbook = xlsx({ rows: [['word', 'decoy'], ['café']] })
    // A part that claims megabytes takes the library a minute. The worker's limits have their own test.
    const claimedSize = [24, 25]
    const position = fc.nat(workbook.length - 1).filter((at) => !claimedSize.includes(at))
    const damaged = fc.tuple(position, fc.nat(255)).map(([at, byte]) => workbook.with(at, byte))
    const content = fc.oneof(
      fc.uint8Array(),
      pieces([...PIECES, '\n', '\n', '\r', '\t', '\0'], 40),
      fc.json(),
      damaged,
    )
    const property = fc.asyncProperty(content, fileName, async (bytes, name) => {
      await refusal(bytes, name)
    })
    await fc.assert(property, { ...RUNS, numRuns: 5 * RUNS.numRuns })
  })
})

describe('one list saved in different ways', () => {
  const word = fc.stringMatching(/^q[a-zéñü]{2,8}( [a-z]{2,6})?$/)
  const pairs = distinct(fc.record({ text: word, decoy: word }), 2).filter(
    (entries) => new Set(entries.map(({ decoy }) => decoy)).size === entries.length,
  )
  const saving = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encode: fc.constantFrom(...Object.values(ENCODERS)),
    top: fc.constantFrom(
      [],
      [['Word', 'Decoy']],
      [['Friday'], ['word', 'partner']],
      [['Ours, at last', ''], [], ['CIVILIAN', 'UNDERCOVER']],
    ),
    quotes: fc.boolean(),
    declared: fc.boolean(),
    emptyRowAt: fc.nat(10),
    name: fc.constantFrom(undefined, 'a.txt', 'a.csv'),
  })

  it('gives the same pairs as text and as a workbook', async () => {
    const property = fc.asyncProperty(pairs, saving, async (entries, how) => {
      const rows = [...how.top, ...entries.map(({ text, decoy = '' }) => [text, decoy])]
      rows.splice(how.emptyRowAt, 0, ['', ''])
      const { separator: delimiter, newline, quotes } = how
      const hint = how.declared ? `sep=${delimiter}${newline}` : ''
      const text = hint + Papa.unparse(rows, { delimiter, newline, quotes })
      expect((await read(how.encode(text), how.name)).entries).toEqual(entries)
      expect((await read(xlsx({ rows }))).entries).toEqual(entries)
    })
    await fc.assert(property, RUNS)
  })

  it('gives the same words as lines, bullets, numbers or one line', async () => {
    const list = distinct(fc.record({ text: word }), 3)
    const property = fc.asyncProperty(list, saving, async (entries, how) => {
      const texts = entries.map(({ text }) => text)
      const layouts = [
        texts.join(how.newline),
        texts.join(how.newline + how.newline),
        texts.map((text) => `- ${text}`).join(how.newline),
        texts.map((text, index) => `${index + 1}. ${text}`).join(how.newline),
        texts.join(`${how.separator} `),
      ]
      for (const layout of layouts) {
        expect((await read(how.encode(layout), how.name)).entries).toEqual(entries)
      }
    })
    await fc.assert(property, RUNS)
  })
})

describe('an exported pack', () => {
  const text = fc
    .oneof(pieces(PIECES, 5), fc.string({ unit: 'grapheme', maxLength: 12 }))
    .map(normaliseText)
    .filter((value) => value !== '' && !/[\p{Cc}\ufffd]/u.test(value))
  const entry = fc.record(
    { text, decoy: text, translation: text, hint: text, definition: text },
    { requiredKeys: ['text'] },
  )
  const packs = fc.record({
    name: text,
    kind: fc.constantFrom('words', 'locations', 'pairs'),
    entries: distinct(entry, 1),
  })

  it('comes back from JSON with the same entries, name and kind', async () => {
    const property = fc.asyncProperty(packs, fileName, async (pack, file) => {
      const { name, kind, entries } = await read(packToJson(pack), file)
      expect({ name, kind, entries }).toEqual(pack)
    })
    await fc.assert(property, RUNS)
  })

  it('comes back from CSV with the same entries', async () => {
    const property = fc.asyncProperty(packs, fileName, async (pack, file) => {
      expect((await read(packToCsv(pack), file)).entries).toEqual(pack.entries)
    })
    await fc.assert(property, RUNS)
  })

  it('comes back whole from both, whatever jobs, languages and details the editor has saved', async () => {
    const wording = fc.record({ text, decoy: text }, { requiredKeys: ['text'] })
    const languages = fc.dictionary(fc.constantFrom(...LANGUAGE_CODES), wording, {
      noNullPrototype: true,
    })
    const jobs = fc.array(text, { maxLength: 45, size: 'max' })
    const details = {
      category: text,
      hint: text,
      level: fc.constantFrom(...LEVELS),
      definition: text,
    }
    const full = fc.record(
      { text, decoy: text, translation: text, jobs, languages, ...details },
      { requiredKeys: ['text', 'decoy'] },
    )
    const typed = fc.record({
      kind: fc.constantFrom('words', 'locations', 'pairs'),
      entries: distinct(full, 1),
    })
    let saved = 0
    const property = fc.asyncProperty(typed, async ({ kind, entries }) => {
      const pack = { id: null, name: 'Ours', kind, entries }
      try {
        pack.entries = validEntries(pack)
      } catch (error) {
        expect(error.message).toContain('repeats an earlier word')
        return
      }
      saved += 1
      for (const exported of [packToJson(pack), packToCsv(pack)]) {
        const back = await read(exported)
        expect({ kind: back.kind ?? 'words', entries: back.entries }).toEqual({
          kind,
          entries: pack.entries,
        })
      }
    })
    await fc.assert(property, RUNS)
    expect(saved).toBeGreaterThan(0.75 * RUNS.numRuns)
  })

  it('has a byte-order mark, a header and no formula, split at commas or semicolons', async () => {
    const property = fc.property(packs, (pack) => {
      const csv = packToCsv(pack)
      expect(csv).toMatch(
        /^\ufeff(word|location),(decoy|partner),translation(,hint)?(,definition)?\r\n/,
      )
      const cells = [
        ...Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat(),
        ...csv.split(';'),
      ]
      expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([])
    })
    await fc.assert(property, RUNS)
  })
})
