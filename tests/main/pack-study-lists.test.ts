import { afterEach, describe, expect, it } from 'vitest'
import { editablePack, playablePacks } from '../../src/main/packs/convert'
import { packSchema } from '../../src/model/packs/packs'
import { onDisk } from '../support/history'
import { columnsAs, read, refusal } from '../support/pack-files'
import { cleanUp } from '../support/process'

afterEach(cleanUp)

const entriesOf = async (...file) => (await read(...file)).entries

describe('an Anki export', () => {
  const CARDS = [
    { text: 'spoon', translation: 'la cuchara' },
    { text: 'salt & pepper', translation: 'sal y pimienta' },
  ]

  it.each([
    '#separator:tab\n#html:false\nspoon\tla cuchara\nsalt & pepper\tsal y pimienta',
    '#separator:Semicolon\nspoon;la cuchara\n# a comment\n"salt & pepper";sal y pimienta',
    '#separator:|\nspoon|la cuchara\nsalt & pepper|sal y pimienta',
    '#separator:\t\nspoon\tla cuchara\nsalt & pepper\tsal y pimienta',
    '#html:false\nspoon\tla cuchara\nsalt & pepper\tsal y pimienta',
    '#html:true\n<b>spoon</b>[sound:a.mp3]\tla&nbsp;cuchara\nsalt &amp; pepper\t<div>sal y</div>pimienta',
    '#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n' +
      '"#a;b"\tBasic\tHome\tspoon\tla cuchara\tunit1\nx9\tBasic\tHome\tsalt & pepper\tsal y pimienta\t',
    '#separator:comma\n#columns:English,Spanish\nspoon,la cuchara\nsalt & pepper,sal y pimienta',
    '#separator:tab\t\r\n#html:false\t\r\nspoon\tla cuchara\r\nsalt & pepper\tsal y pimienta\r\n',
  ])('gives each word its translation in %j', async (text) => {
    expect(await read(text)).toMatchObject({ skipped: [] })
    expect(await entriesOf(text)).toEqual(CARDS)
  })

  it('keeps markup that it says is text', async () => {
    expect(await entriesOf('#html:false\n<b>\tbold')).toEqual([
      { text: '<b>', translation: 'bold' },
    ])
  })

  it('takes the deck’s name, a named field, and the true line of what it skips', async () => {
    const text =
      '#deck:Spanish::Kitchen\n#columns:Hint\tFront\tBack\nsoup\tspoon\tcuchara\n\t\tvaso'
    const { name, entries, skipped } = await read(text)
    expect(name).toBe('Kitchen')
    expect(entries).toEqual([{ text: 'spoon', translation: 'cuchara', hint: 'soup' }])
    expect(skipped).toMatchObject([{ line: 4, reason: 'The word is missing.' }])
  })

  it('has definitions where its backs are sentences', async () => {
    expect(await entriesOf('#separator:tab\ndelta\tWhere a river meets the sea')).toEqual([
      { text: 'delta', definition: 'Where a river meets the sea' },
    ])
  })

  it.each([
    '#separator:dots\nspoon..cuchara',
    '#separator:tab\nspoon;cuchara',
    '#html:false\nspoon,cuchara',
    '#separator:tab\nWeek 3\nspoon\tcuchara',
    'Week 3\n#separator:tab\nspoon\tcuchara',
  ])('asks about %j, which is not as its header says', async (text) => {
    expect(await refusal(text)).toMatch(/only one side.*title.*#separator/)
  })
})

describe('terms and definitions', () => {
  const TERMS = [
    {
      text: 'delta',
      definition: 'The flat land, often marshy, where a river splits up and meets the sea',
    },
    { text: 'glacier', definition: 'A slow river of ice' },
    { text: 'plateau', definition: 'High land with a flat top' },
  ]
  const lines = (write) => TERMS.map(({ text, definition }) => write(text, definition)).join('\n')

  it.each([
    lines((term, meaning) => `${term}\t${meaning}`),
    lines((term, meaning) => `${term} - ${meaning}`),
    lines((term, meaning) => `${term}: ${meaning}`),
    lines((term, meaning) => `${term},"${meaning}"`),
    `Term;Definition\n${lines((term, meaning) => `${term};${meaning}`)}`,
    `Rivers, week 3\n\nDefinition\tTerm\n${lines((term, meaning) => `${meaning}\t${term}`)}`,
  ])('are read from %j', async (text) => {
    expect(await entriesOf(text)).toEqual(TERMS)
  })

  it('are known in Japanese', async () => {
    const definition = '化学反応の速さを高める働きをもつタンパク質のこと'
    expect(await entriesOf(`酵素\t${definition}\n細胞\t${definition}です`)).toContainEqual({
      text: '酵素',
      definition,
    })
  })

  it('may be 300 characters long, and no more', async () => {
    const { entries, skipped } = await read(
      `term,definition\na,${'x'.repeat(300)}\nb,${'x'.repeat(301)}`,
    )
    expect(entries).toHaveLength(1)
    expect(skipped).toMatchObject([
      { line: 3, reason: 'Its definition is longer than 300 characters.' },
    ])
  })

  it('are asked about where they are as short as a decoy may be', async () => {
    const text = 'glacier\triver of ice\nplateau\thigh flat land'
    expect(await refusal(text)).toMatch(/decoys, categories or definitions/)
    const columns = columnsAs('word', 'definition')
    expect((await entriesOf(text, undefined, { columns }))[0].definition).toBe('river of ice')
  })

  it('are asked about where semicolons put them all on one line', async () => {
    expect(await refusal('glacier\tA slow river of ice;plateau\tHigh flat land')).toMatch(
      /more than one way/,
    )
  })

  it('are asked about where they come before their terms', async () => {
    expect(await refusal(lines((term, meaning) => `${meaning}\t${term}`))).toMatch(
      /Choose what each holds/,
    )
  })
})

describe('categories, hints and levels', () => {
  const OWL = { text: 'owl', category: 'Birds', hint: 'night', level: 'easy' }

  it.each([
    'Level,Word,Hint,Category\nEasy,owl,night,Birds',
    'Wort;Kategorie;Tipp;Stufe\nowl;Birds;night;easy',
    '[{"word": "owl", "category": "Birds", "hint": "night", "level": "easy"}]',
    '{"Birds": [{"word": "owl", "hint": "night", "difficulty": "easy"}]}',
  ])('are read from %j', async (text) => {
    expect(await entriesOf(text)).toEqual([OWL])
  })

  it('say so where a level is none of the three', async () => {
    const { entries, notes } = await read('word,level\nowl,B2\nwren,hard')
    expect(entries).toEqual([{ text: 'owl' }, { text: 'wren', level: 'hard' }])
    expect(notes.join()).toContain('“easy”, “usual” or “hard”')
  })

  it('are dealt with the saved pack’s words', async () => {
    const session = onDisk()
    const entries = [{ ...OWL, definition: ' A bird\nthat hunts by night ' }]
    await session.ask('save-pack', { id: null, name: 'Ours', kind: 'words', entries })
    const [pack] = playablePacks(session.runtime.storage)
    expect(pack.words).toEqual([
      { ...OWL, definition: 'A bird that hunts by night', drawable: true },
    ])
  })

  it('are in the host’s language in a copy of a built-in pack', () => {
    const session = onDisk().do({ type: 'set-languages', console: 'de' })
    const terms = Object.entries({ owl: 'Eule', Birds: 'Vögel', night: 'Nacht' }).map(
      ([text, de]) => ({ text, wordings: { de } }),
    )
    const birds = packSchema.parse({ id: 'birds', name: 'Birds', words: [{ ...OWL, terms }] })
    expect(editablePack(session.runtime.storage.history, [birds], 'birds').entries).toEqual([
      { ...OWL, category: 'Vögel', hint: 'Nacht', languages: { de: { text: 'Eule' } } },
    ])
  })
})

it('asks about definitions that have commas after a comma, and reads them whole when told', async () => {
  const cards = [
    { text: 'cell', definition: 'The smallest unit of life, with a membrane, that can divide' },
    { text: 'atom', definition: 'The smallest part of a chemical element' },
    { text: 'gene', definition: 'A stretch of DNA, passed on by parents' },
  ]
  const text = cards.map((card) => `${card.text},${card.definition}`).join('\n')
  await expect(read(text)).rejects.toThrow(/split at the first comma only/)
  expect(await read(text, undefined, { separator: 'first-comma' })).toMatchObject({
    entries: cards,
    doubt: null,
  })
})

describe('lists that are easy to misread', () => {
  const LONG = 'The movement of water across a partly permeable membrane from high to low'
  const MIXED = `mitosis\tcell division\ngene\tDNA section\nnucleus\tcontrol centre\nosmosis\t${LONG}`

  it.each([
    ['one sentence among short definitions', MIXED, /decoys, categories or definitions/],
    [
      'each definition on the line under its term',
      'mitosis\nCell division that makes two cells\n\nenzyme\nA protein that speeds up reactions',
      /Some lines may be definitions/,
    ],
  ])('asks about %s', async (_title, text, question) => {
    await expect(read(text)).rejects.toThrow(question)
  })

  it('loses no Anki card to one long back, and says why it skips a cloze', async () => {
    const { entries, skipped } = await read(`#separator:tab\n${MIXED}\nEl {{c1::sol}} brilla\t`)
    expect(entries.map(({ definition }) => definition)).toEqual([
      'cell division',
      'DNA section',
      'control centre',
      LONG,
    ])
    expect(skipped).toMatchObject([{ line: 6, reason: 'A cloze card, which has no one word.' }])
  })

  it('does not take a glossary’s card for “word” as its header', async () => {
    const cards = [
      { text: 'word', definition: 'a unit of language that has meaning' },
      { text: 'definition', definition: 'a statement of what a word means' },
      { text: 'noun', definition: 'a word that names a thing' },
    ]
    expect(await entriesOf(cards.map((card) => Object.values(card).join('\t')).join('\n'))).toEqual(
      cards,
    )
  })

  it('points out a line that has no definition among those that have one', async () => {
    const { notes } = await read(
      `osmosis\t${LONG}\nconcentration\ndiffusion\t${LONG}\nflow\t${LONG}`,
    )
    expect(notes).toContain('Not every line was split into a pair: see “concentration”.')
  })

  it('reads “Medium” as the usual level', async () => {
    expect(await entriesOf('word,level\ncat,Medium')).toEqual([{ text: 'cat', level: 'usual' }])
  })
})
