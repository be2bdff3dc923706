import { describe, expect, test } from 'vitest'
import { generatePuzzle as generate } from '../../src/games/two-room/puzzles/generate'
import { generateHardPuzzle } from '../../src/games/two-room/puzzles/generate-hard'
import type { Puzzle as Untranslated } from '../../src/games/two-room/puzzles/puzzle'
import { playlistPuzzle as playlist } from '../../src/games/two-room/puzzles/puzzle'
import { names } from '../../src/games/two-room/puzzles/vocabulary'
import { english, translatorFor } from '../../src/locales'
import { ENGLISH, LANGUAGE_CODES } from '../../src/model/text/languages'
import type { Translated } from '../../src/model/text/message'
import { widthOf } from '../../src/model/text/width'
import { at, count, range, unique } from '../../src/model/util/lists'
import { hardFaultsOf } from '../support/hard-puzzle-checker'
import { expectLuck } from '../support/luck'
import { faultsOf } from '../support/puzzle-checker'
import { seeded } from '../support/seeded'

type Puzzle = Translated<Untranslated>

const generatePuzzle = (open, secret) => english.all(generate(open, secret))
const playlistPuzzle = english.all(playlist)

const LEVELS = [
  { level: 'standard', generate, faultsOf },
  { level: 'hard', generate: generateHardPuzzle, faultsOf: hardFaultsOf },
]

const open = seeded(1)
const secret = seeded(2)
const puzzles = range(10_000).map(() => generatePuzzle(open, secret))

/** Many puzzles that all have the same setting and the same `size` candidates. */
function withOneCast(size: number, total: number): Puzzle[] {
  const draws = seeded(size)
  const fixed = (bound: number) => (size - 3) % bound
  const drawn = range(total).map(() => generatePuzzle(fixed, draws))
  expect(at(drawn, 0).candidates).toHaveLength(size)
  return drawn
}

/** Expects a way of guessing to be right as often as luck is, within four standard deviations. */
function expectOnlyLuck(sample: Puzzle[], guess: (puzzle: Puzzle) => string): void {
  const chances = sample.map(({ candidates }) => 1 / candidates.length)
  const hits = count(sample, (puzzle) => guess(puzzle) === puzzle.answer)
  expectLuck(hits, chances)
}

describe('generated puzzles', () => {
  test('neither packet settles it, both give the stated answer, and the text fits its limits', () => {
    const faulty = puzzles
      .map((puzzle) => ({ puzzle, faults: faultsOf(puzzle) }))
      .filter(({ faults }) => faults.length > 0)
    expect(faulty.slice(0, 3)).toEqual([])
  })

  test('there are at least 12 settings and many thousands of puzzles', () => {
    expect(unique(puzzles.map(({ question }) => question)).length).toBeGreaterThanOrEqual(12)
    expect(unique(puzzles.map(({ key }) => key)).length).toBeGreaterThan(9_900)
  })

  test.each([3, 4, 5])('the answer is uniform over %i candidates', (size) => {
    const sample = puzzles.filter(({ candidates }) => candidates.length === size)
    expect(sample.length).toBeGreaterThan(2_000)
    for (const position of range(size)) {
      expectOnlyLuck(sample, ({ candidates }) => at(candidates, position))
    }
  })

  test('the order and frequency of names say nothing about the answer', () => {
    const measures = [
      (text: string, name: string) => text.indexOf(name),
      (text: string, name: string) => text.lastIndexOf(name),
      (text: string, name: string) => text.split(name).length,
    ]
    const texts = [
      ({ packets }: Puzzle) => packets[0],
      ({ packets }: Puzzle) => packets[1],
      ({ packets }: Puzzle) => packets.join(' '),
    ]
    for (const measure of measures) {
      for (const textOf of texts) {
        const ranked = (puzzle: Puzzle) =>
          [...puzzle.candidates].sort(
            (one, other) => measure(textOf(puzzle), one) - measure(textOf(puzzle), other),
          )
        expectOnlyLuck(puzzles, (puzzle) => at(ranked(puzzle), 0))
        expectOnlyLuck(puzzles, (puzzle) => at(ranked(puzzle).reverse(), 0))
      }
    }
  })

  test.each([3, 4, 5])(
    'even a packet learnt by heart fits several answers, with %i candidates',
    (size) => {
      const answers = new Map<string, string[]>()
      for (const { packets, answer } of withOneCast(size, 20_000)) {
        for (const packet of packets) answers.set(packet, [...(answers.get(packet) ?? []), answer])
      }
      const familiar = [...answers].filter(([, seen]) => seen.length >= 25)
      expect(familiar.length).toBeGreaterThan(50)
      expect(familiar.filter(([, seen]) => unique(seen).length < 2)).toEqual([])
    },
  )

  test.each(LEVELS)(
    'the secret seed changes neither the public part nor the draws it takes: $level',
    ({ generate }) => {
      for (const seed of range(10_000)) {
        const [one, other] = [0, 1].map(() => {
          const source = seeded(seed)
          const bounds: number[] = []
          const watched = (bound: number) => {
            bounds.push(bound)
            return source(bound)
          }
          const { question, candidates } = generate(watched, secret)
          return JSON.stringify({ question, candidates, bounds })
        })
        expect(one).toBe(other)
      }
    },
  )

  test('keys are short, and equal exactly when the puzzles are the same', () => {
    const sample = [...puzzles, ...[3, 4, 5].flatMap((size) => withOneCast(size, 5_000))]
    const content = ({ question, candidates, packets }: Puzzle) =>
      [question, ...candidates, ...[...packets].sort()].join('|')
    const keys = unique(sample.map(({ key }) => key))

    expect(keys.length).toBeLessThan(sample.length)
    expect(unique(sample.map(content))).toHaveLength(keys.length)
    expect(unique(sample.map((puzzle) => puzzle.key + content(puzzle)))).toHaveLength(keys.length)
    expect(keys.filter((key) => key.length > 30 || key === playlistPuzzle.key)).toEqual([])
  })

  test('no two names share the initial that stands for them in a key', () => {
    expect(unique(names.map((name) => name[0]))).toHaveLength(names.length)
  })
})

const TRANSLATIONS = LANGUAGE_CODES.filter((code) => code !== ENGLISH).flatMap((code) =>
  LEVELS.map((level) => ({ code, ...level })),
)

describe.each(TRANSLATIONS)('in $code, at the $level level', ({ code, generate, faultsOf }) => {
  const sample = range(1500).map((seed) => generate(seeded(seed), seeded(seed + 5000)))
  const sentencesOf = ({ packets }) => packets.flatMap(({ items }) => items)

  test('each sentence can be read back in one way only, and the puzzle then passes the checker', async () => {
    const { text } = translatorFor(code)
    const keyOf = (puzzle, sentence) => `${text(puzzle.question)} ${text(sentence)}`
    const meanings = new Map(
      sample.flatMap((puzzle) =>
        sentencesOf(puzzle).map((sentence) => [keyOf(puzzle, sentence), english.text(sentence)]),
      ),
    )
    for (const puzzle of sample) {
      const packets = puzzle.packets.map(({ items }) =>
        items.map((sentence) => meanings.get(keyOf(puzzle, sentence))).join(' '),
      )
      expect(packets).toEqual(english.all(puzzle.packets))
      expect(packets).not.toEqual(puzzle.packets.map(text))
      expect(faultsOf({ ...english.all(puzzle), packets })).toEqual([])
    }
  })

  test('every packet fits a slip, and every solution names the answer', async () => {
    const translator = translatorFor(code)
    for (const { packets, reasoning, answer } of translator.all([playlist, ...sample])) {
      for (const packet of packets) expect(widthOf(packet), packet).toBeLessThanOrEqual(280)
      expect(reasoning).toContain(answer)
    }
  })
})

test.each(LEVELS)('in English too, every $level packet fits a slip', ({ generate }) => {
  const packets = range(1500).flatMap(() => english.all(generate(open, secret).packets))
  expect(packets.filter((packet) => widthOf(packet) > 280)).toEqual([])
})

describe('the checker', () => {
  const cast = 'The suspects are Alba, Bix and Cleo.'
  const places = 'Alba and Bix were in the kitchen. Cleo was by the till.'
  const apron = 'The baker is sure that the cake eater wore an apron.'
  const wearers = 'Only Alba and Cleo wore aprons.'
  const kitchen = 'A photo shows that the cake eater was in the kitchen.'
  const sound: Puzzle = {
    key: 'example',
    question: 'Someone ate the last slice of cake at the bake sale. Who was it?',
    candidates: ['Alba', 'Bix', 'Cleo'],
    packets: [`${cast} ${places} ${apron}`, `${cast} ${wearers} ${kitchen}`],
    answer: 'Alba',
    reasoning: 'Only Alba was in the kitchen in an apron.',
  }

  test('accepts a sound puzzle that the generator did not make', () => {
    expect(faultsOf(sound)).toEqual([])
  })

  test.each<[string, Partial<Puzzle>]>([
    ['wrong answer', { answer: 'Bix' }],
    ['more than one answer', { packets: [places, `${wearers} ${kitchen}`] }],
    ['one packet settles it', { packets: [`Only Alba wore an apron. ${apron}`, places] }],
    [
      'the packets contradict each other',
      { packets: [`${places} ${apron}`, `Only Cleo wore an apron. ${kitchen}`] },
    ],
    ['packet too long', { packets: [`${places} ${places} ${places} ${apron}`, sound.packets[1]] }],
    ['unreadable: Bix sneezed.', { packets: [sound.packets[0], 'Bix sneezed.'] }],
    ['suspects not introduced', { packets: [sound.packets[0], `${wearers} ${kitchen}`] }],
    ['things not introduced', { packets: [cast, `${cast} Alba had the jug or the tray.`] }],
    ['order not introduced', { packets: [cast, `${cast} Alba joined the queue before Bix.`] }],
    ['guesses not introduced', { packets: [cast, `${cast} The first said it was Bix.`] }],
    ['reasoning too long', { reasoning: 'Alba. '.repeat(40) }],
  ])('rejects a broken puzzle: %s', (fault, change) => {
    expect(faultsOf({ ...sound, ...change })).toContain(fault)
  })

  test('rejects any generated puzzle once its answer or its packets are tampered with', () => {
    for (const puzzle of puzzles.slice(0, 200)) {
      const [first, second] = puzzle.packets
      const innocent = at(
        puzzle.candidates.filter((name) => name !== puzzle.answer),
        0,
      )
      const broken = (change: Partial<Puzzle>) => faultsOf({ ...puzzle, ...change })

      expect(broken({ answer: innocent })).toContain('wrong answer')
      expect(broken({ packets: [first, first] })).toContain('more than one answer')
      expect(broken({ packets: [`${first} ${second}`, second] })).toContain('one packet settles it')
    }
  })
})

test('the playlist puzzle rules out Ada in one packet and Cy in the other, leaving Bo', () => {
  expect(playlistPuzzle).toMatchObject({ candidates: ['Ada', 'Bo', 'Cy'], answer: 'Bo' })
  expect(playlistPuzzle.packets[0]).toMatch(/tablet inside the room.*Ada had only a phone/)
  expect(playlistPuzzle.packets[1]).toMatch(/Cy was outside/)
  for (const packet of playlistPuzzle.packets) {
    expect(packet).toMatch(/^Ada, Bo and Cy are the DJs/)
    expect(packet.split(' ').length).toBeLessThanOrEqual(35)
    expect(packet.length).toBeLessThanOrEqual(210)
  }
})
