import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { packToCsv, packToJson } from '../../src/main/packs/write'
import { read, refusal, words } from '../support/pack-files'
import { BULLETS, INVISIBLES, SCRIPTS, wordsIn } from '../support/pasted'

const RUNS = { seed: 13, numRuns: 200 }

const anyWords = (count) => fc.constantFrom(...SCRIPTS).chain((script) => wordsIn(script, count))
const inPairs = (list) =>
  list.flatMap((text, at) => (at % 2 === 0 ? { text, decoy: list[at + 1] } : []))
const pairs = fc
  .integer({ min: 2, max: 6 })
  .chain((count) => anyWords(count * 2))
  .map(inPairs)
const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), RUNS)
const entriesOf = async (...file) => (await read(...file)).entries

describe('pairs typed on one line', () => {
  const mark = fc.constantFrom(
    ...[' - ', ' – ', '—', '——', '/', ' / ', ' vs ', ' VS. ', '，', '、', ' → ', ' = '],
  )

  it('are pairs, whatever the mark, the script and the bullet', () =>
    holds(
      pairs,
      mark,
      fc.constantFrom(() => '', ...BULLETS),
      async (entries, between, bullet) => {
        const lines = entries.map(({ text, decoy }, at) => bullet(at) + text + between + decoy)
        expect(await entriesOf(lines.join('\n'))).toEqual(entries)
      },
    ))

  it('keep a hyphenated word whole', () =>
    holds(pairs, mark, async (entries, between) => {
      const all = [...entries, { text: 'yo-yo', decoy: 't-shirt' }]
      const lines = all.map(({ text, decoy }) => text + between + decoy)
      expect(await entriesOf(lines.join('\n'))).toEqual(all)
    }))

  it('are not found in a list where one line has the mark', () =>
    holds(anyWords(5), mark, async ([first, second, ...rest], between) => {
      const lines = [...rest, first + between + second]
      expect(await words(lines.join('\n'))).toEqual(lines)
    }))

  it.each([
    'tea-coffee\ncat-dog\nsun-moon\nbus-train',
    'tea: coffee\ncat: dog\nsun: moon\nbus: train',
    'tea - coffee,\ncat - dog,\nsun - moon,\nbus - train',
    'tea - coffee, cat - dog, sun - moon, bus - train',
    '1、tea——coffee 2、cat——dog\n3、sun——moon 4、bus——train',
    '**tea** vs **coffee**\n**cat** vs **dog**\n**sun** vs **moon**\n**bus** vs train',
    'Indoors\ntea - coffee\ncat - dog\nOutdoors\nsun - moon\nbus - train',
  ])('are found in %j', async (text) => {
    expect(await words(text)).toEqual(['tea/coffee', 'cat/dog', 'sun/moon', 'bus/train'])
  })

  it.each([
    ['1. tea, coffee\n2. cat, dog', 'comma', ['tea/coffee', 'cat/dog']],
    ['- Paris, France\n- Rome, Italy', 'none', ['Paris, France', 'Rome, Italy']],
    ['1,000 cranes\n10,000 steps', 'none', ['1,000 cranes', '10,000 steps']],
    ['苹果 香蕉\n咖啡 奶茶', 'wide-space', ['苹果/香蕉', '咖啡/奶茶']],
  ])('are asked about in %j', async (text, separator, expected) => {
    expect(await refusal(text)).toMatch(/split in more than one way/)
    expect(await words(text, undefined, { separator })).toEqual(expected)
  })

  it('are found at a bare hyphen in Chinese and Japanese', async () => {
    expect(await words('コーヒー-紅茶\n麦当劳-KFC\nQQ-微信')).toEqual([
      'コーヒー/紅茶',
      '麦当劳/KFC',
      'QQ/微信',
    ])
  })

  it('are found at a bare hyphen in three lines of Russian', async () => {
    expect(await words('кот-пёс\nчай-кофе\nдень-ночь')).toEqual([
      'кот/пёс',
      'чай/кофе',
      'день/ночь',
    ])
  })

  it('are not found in titles with colons', async () => {
    const films = ['Star Wars: A New Hope', 'Mission: Impossible', 'Avengers: Endgame', 'Jaws']
    expect(await words(films.join('\n'))).toEqual(films)
  })

  it('say so where a line was not split', async () => {
    const { notes } = await read('tea - coffee\nsun - moon\ncat / dog')
    expect(notes.join()).toContain('“cat / dog”')
  })

  it('are not found in a list of hyphenated words', async () => {
    expect(await words('yo-yo\nt-shirt\nx-ray')).toEqual(['yo-yo', 't-shirt', 'x-ray'])
  })
})

describe('names that the reader does not know', () => {
  const key = fc.stringMatching(/^q[a-z]{2,6}$/)
  const keys = fc.uniqueArray(key, { minLength: 2, maxLength: 2 })

  it('make pairs of objects with two text keys', () =>
    holds(pairs, keys, fc.boolean(), async (entries, [first, second], numbered) => {
      const objects = entries.map(({ text, decoy }, id) => ({
        ...(numbered && { id }),
        [first]: text,
        [second]: decoy,
      }))
      expect(await entriesOf(JSON.stringify(objects))).toEqual(entries)
    }))

  it('are a header, and no entry, when they are written as columns are', () =>
    holds(
      pairs,
      keys,
      fc.constantFrom('_word', 'Word', ' Word', '_1'),
      async (entries, names, ending) => {
        const rows = [names.map((name) => name + ending), ...entries.map(Object.values)]
        expect(await entriesOf(rows.join('\n'), 'list.csv')).toEqual(entries)
        expect(await entriesOf(['Values,', ...rows].join('\n'), 'list.csv')).toEqual(entries)
      },
    ))

  it.each(['Column1,Column2', '平民,卧底', 'Мирный,Шпион'])('include %s', async (header) => {
    expect(await words(`${header}\ntea,coffee`)).toEqual(['tea/coffee'])
  })

  it('are not decoys beside a column that is headed “word”', async () => {
    expect(await words('Word,Added by\ncat,Ann\nsun,Bob')).toEqual(['cat', 'sun'])
    expect(await words('Timestamp,Your word\n1/2/2026 19:02,cat')).toEqual(['cat'])
  })

  it('head a single column too, but words that end alike do not', async () => {
    expect(await words('artist_word\nteapot\nviolin')).toEqual(['teapot', 'violin'])
    expect(await words('iPhone,iPad\ntea,coffee')).toEqual(['iPhone/iPad', 'tea/coffee'])
    expect(await words('sword,password\ntea,coffee')).toEqual(['sword/password', 'tea/coffee'])
  })
})

describe('a list from a chat or a note', () => {
  const heading = fc.constantFrom(
    (title) => `${title}:`,
    (title) => `${title}：`,
    (title) => `## ${title}`,
    (title) => `**${title}**`,
    (title) => `【${title}】`,
    (title) => `--- ${title} ---`,
  )

  it('loses its section headings', () =>
    holds(anyWords(8), heading, fc.boolean(), async ([first, second, ...list], head, spaced) => {
      const gap = spaced ? [''] : []
      const lines = [head(first), ...list.slice(0, 3), ...gap, head(second), ...list.slice(3)]
      expect(await words(lines.join('\n'))).toEqual(list)
    }))

  it.each([
    'ANIMALS\ncat\ndog\nFOOD\npie\nsoup',
    '[Animals]\ncat\ndog\n[Food]\npie\nsoup',
    'Animals\n-------\ncat\ndog\n\nFood\n----\npie\nsoup\n',
    '一、动物\ncat\ndog\n二、食物\npie\nsoup',
  ])('loses the headings of %j', async (text) => {
    expect(await words(text)).toEqual(['cat', 'dog', 'pie', 'soup'])
  })

  it('loses plain headings above bullets', () =>
    holds(anyWords(8), fc.constantFrom(...BULLETS), async ([first, second, ...list], bullet) => {
      const items = list.map((word, at) => bullet(at) + word)
      const lines = [first, ...items.slice(0, 3), '', second, ...items.slice(3)]
      expect(await words(lines.join('\n'))).toEqual(list)
    }))

  it('asks about headings that are written like the words, and loses them when told', () =>
    holds(anyWords(8), async (list) => {
      const text = [...list.slice(0, 4), '', ...list.slice(4)].join('\n')
      const { entries, notes } = await read(text)
      expect(entries).toHaveLength(8)
      expect(notes.join()).toContain('If they are headings')
      expect(await words(text, undefined, { header: true })).toEqual([
        ...list.slice(1, 4),
        ...list.slice(5),
      ])
    }))

  const invisible = fc.constantFrom('', ...INVISIBLES)
  it('loses its invisible characters and its bullets', () =>
    holds(
      anyWords(4),
      fc.constantFrom(...BULLETS),
      fc.tuple(invisible, invisible, invisible),
      async (list, bullet, [before, between, after]) => {
        const lines = list.map((word, at) => before + bullet(at) + between + word + after)
        expect(await words(lines.join('\n'))).toEqual(list)
      },
    ))

  it('keeps the joiners that emoji and Persian need', async () => {
    const list = ['👩‍🔬', 'کتاب\u200cخانه', '🏴󠁧󠁢󠁳󠁣󠁴󠁿']
    expect(await words(list.join('\n'))).toEqual(list)
  })
})

describe('lists under keys', () => {
  const places = anyWords(6).map(([first, second, ...jobs]) => [
    { text: first, jobs: jobs.slice(0, 2) },
    { text: second, jobs: jobs.slice(2) },
  ])

  it('may be categories or places, and places keep their jobs', () =>
    holds(places, async (entries) => {
      const json = JSON.stringify(Object.fromEntries(entries.map(Object.values)))
      const unchosen = await read(json)
      expect(unchosen.eitherKind).toBe(true)
      expect(unchosen.notes.join()).toContain('places with their jobs')
      expect(unchosen.entries.map(({ text }) => text)).toEqual(entries.flatMap(({ jobs }) => jobs))
      expect(await entriesOf(json, undefined, { kind: 'locations' })).toEqual(entries)
    }))

  it('are places where their jobs are named, or typed after a colon', async () => {
    const bank = { text: 'Bank', jobs: ['Teller', 'Guard'] }
    const jobsFirst = '{"locations": [{"roles": ["Teller", "Guard"], "name": "Bank"}]}'
    expect(await entriesOf(jobsFirst)).toEqual([bank])
    expect(await entriesOf('jobs,location\n"Teller, Guard",Bank')).toEqual([bank])
    const typed = (choices) =>
      entriesOf('Bank: Teller, Guard', 'a.txt', { kind: 'locations', ...choices })
    await expect(typed()).rejects.toThrow('split in more than one way')
    expect(await typed({ separator: 'colon' })).toEqual([bank])
  })

  it('are places where their jobs are bullets, unless the host says that they are headings', () =>
    holds(
      places,
      fc.constantFrom(...BULLETS),
      fc.constantFrom('', ':'),
      async (entries, bullet, colon) => {
        const lines = entries.flatMap(({ text, jobs }) => [
          text + colon,
          ...jobs.map((job, at) => bullet(at) + job),
        ])
        const text = lines.join('\n')
        expect(await entriesOf(text, undefined, { kind: 'locations' })).toEqual(entries)
        expect(await words(text, undefined, { kind: 'locations', header: true })).toEqual(
          entries.flatMap(({ jobs }) => jobs),
        )
      },
    ))

  it('are merged with their keys as categories, or read one at a time', async () => {
    const json = '{"en": [["cat", "dog"]], "fr": [["chat", "chien"]]}'
    expect(await entriesOf(json)).toEqual([
      { text: 'cat', decoy: 'dog', category: 'en' },
      { text: 'chat', decoy: 'chien', category: 'fr' },
    ])
    expect(await words(json, undefined, { list: 'fr' })).toEqual(['chat/chien'])
  })

  it('come back from an export with their jobs', () =>
    holds(places, fc.constantFrom(packToCsv, packToJson), async (entries, write) => {
      const pack = { name: 'Ours', kind: 'locations', entries }
      expect(await read(write(pack))).toMatchObject({ kind: 'locations', entries })
    }))
})

describe('program code', () => {
  const program = fc.constantFrom(
    (list) => `const words = [${list}];`,
    (list) => `export const WORDS: string[] = [\n  ${list},\n]`,
    (list) => `// Words\nmodule.exports = { easy: [${list}] }`,
    (list) => `WORDS = (\n    ${list}\n)`,
    (list) => `<?php\n$words = [${list}];`,
    (list) => `export default [${list}]`,
  )

  it('is refused as code, whichever way it is written', () =>
    holds(anyWords(3), program, fc.constantFrom("'", '"'), async (list, write, quote) => {
      const code = write(list.map((word) => quote + word + quote).join(', '))
      expect(await refusal(code)).toMatch(/program code/)
    }))

  it.each(["['Hund', 'Katze']", '("cat", "dog"),\n("sun", "moon"),', '- word: cat\n  decoy: dog'])(
    'is still refused when only %j is copied',
    async (part) => {
      expect(await refusal(part)).toMatch(/program code/)
    },
  )
})
