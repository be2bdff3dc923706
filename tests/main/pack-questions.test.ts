import { describe, expect, it } from 'vitest'
import { editablePack } from '../../src/main/packs/convert'
import { packToCsv, packToJson } from '../../src/main/packs/write'
import { onDisk } from '../support/history'
import { ENCODERS, read } from '../support/pack-files'
import { start } from '../support/script'
import { packs } from '../support/session'

const PAIRS = [
  ['How many cups of tea is too many?', 'How many pets, all told, is too many?', 'number'],
  ['Who here would win a quiz?', 'Who in this room would get lost first?', 'person'],
  ['What goes well with a café crème?', 'What do you pack - and never use?', 'words'],
]
const ENTRIES = PAIRS.map(([text, decoy, answer]) => ({ text, decoy, answer }))
const lines = (write, between = '\n') => PAIRS.map(write).join(between)

describe('pairs of questions', () => {
  it.each([
    ['a tab between them', lines(([one, two]) => `${one}\t${two}`)],
    ['a bar', lines(([one, two]) => `${one} | ${two}`)],
    ['a slash', lines(([one, two]) => `${one} / ${two}`)],
    ['a semicolon', lines(([one, two]) => `${one};${two}`)],
    ['a space alone', lines(([one, two]) => `${one} ${two}`)],
    ['a comma, and no quotes', lines(([one, two]) => `${one},${two}`)],
    ['numbers before them', lines(([one, two], at) => `${at + 1}. ${one} / ${two}`)],
    ['a blank line between pairs', lines(([one, two]) => `${one}\n${two}`, '\n\n')],
    ['a label before each', lines(([one, two]) => `Real: ${one}\nFake: ${two}`, '\n\n')],
    ['quotes and a header', `Question,Odd question\n${lines(([one, two]) => `"${one}","${two}"`)}`],
    ['their kind first', `type\tQ1\tQ2\n${lines(([one, two, kind]) => `${kind}\t${one}\t${two}`)}`],
    ['the other one first', `Other question;Question\n${lines(([one, two]) => `${two};${one}`)}`],
    ['JSON', JSON.stringify(PAIRS.map(([one, two]) => ({ question: one, otherQuestion: two })))],
  ])('are read with %s', async (_layout, text) => {
    expect(await read(text)).toMatchObject({ kind: 'questions', entries: ENTRIES })
  })

  it.each(Object.entries(ENCODERS))('are read in %s', async (_name, encode) => {
    const text = lines(([one, two]) => `${one}\t${two}`, '\r\n')
    expect((await read(encode(text))).entries).toEqual(ENTRIES)
  })

  it.each([
    ['pack.csv', packToCsv],
    ['pack.json', packToJson],
  ])(
    'come back from %s as they were saved, whatever kind of answer would be guessed',
    async (file, write) => {
      const entries = ENTRIES.map((entry) => ({
        ...entry,
        answer: 'words',
        level: 'hard',
        hint: 'Think',
        definition: 'A note',
      }))
      const saved = write({ name: 'pack', kind: 'questions', entries })
      expect(await read(saved, file)).toMatchObject({ kind: 'questions', entries })
    },
  )

  it('are not found in a saved pack of words that ask', async () => {
    const entries = [{ text: 'Guess Who?', decoy: 'Who Am I?' }]
    const pack = await read(packToCsv({ name: 'pack', kind: 'words', entries }), 'pack.csv')
    expect(pack.entries).toEqual(entries)
  })

  it('are copied from the built-in pack only if they suit any company', () => {
    const { entries } = editablePack(onDisk().storage.history, packs, 'odd-questions')
    const { questions } = packs.find(({ id }) => id === 'odd-questions')
    const forAll = questions.filter(
      ({ suits }) => suits?.includes('work') && suits.includes('children'),
    )
    expect(entries.map(({ text }) => text)).toEqual(forAll.map(({ text }) => text))
  })

  it.each([
    ['Who is the best cook?', 'Who would win a fight?', 'person'],
    ['Wer kommt immer zu spät?', 'Wer redet am meisten?', 'person'],
    ['Who is your favourite singer?', 'Who would win a fight?', 'words'],
    ['What year did you start here?', 'Pick a year you loved', 'number'],
  ])('such as “%s” and “%s” are answered with %s', async (one, two, answer) => {
    const { entries } = await read(`${one}\t${two}`, undefined, { kind: 'questions' })
    expect(entries).toMatchObject([{ answer }])
  })

  it('need not ask with a question mark, if the host says what they are', async () => {
    const { entries } = await read('Name a fruit\tName a colour', undefined, { kind: 'questions' })
    expect(entries).toEqual([{ text: 'Name a fruit', decoy: 'Name a colour', answer: 'words' }])
  })

  it('leave out a question with no partner or of too many characters, and name its line', async () => {
    const text = `${lines(([one, two]) => `${one}\t${two}`)}\nAll alone?\n${'Why '.repeat(31)}?\tWhen?`
    const { entries, skipped } = await read(text)
    expect(entries).toEqual(ENTRIES)
    expect(skipped.map(({ line }) => line)).toEqual([4, 5])
  })

  it('are dealt from a saved pack', async () => {
    const session = onDisk()
    const pack = await session.ask('save-pack', {
      id: null,
      name: 'Ours',
      kind: 'questions',
      entries: ENTRIES,
    })
    const { deal } = start('odd-question', { session, options: { pack } }).round
    const [one, two, kind] = PAIRS.find((pair) => pair.includes(deal.answer))
    expect(new Set(deal.slips.map(({ word }) => word))).toEqual(new Set([one, two]))
    expect(deal.data.kind).toBe(kind)
  })
})
