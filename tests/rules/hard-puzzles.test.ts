import { describe, expect, test } from 'vitest'
import { generateHardPuzzle } from '../../src/games/two-room/puzzles/generate-hard'
import type { Puzzle as Untranslated } from '../../src/games/two-room/puzzles/puzzle'
import { english } from '../../src/locales'
import type { Translated } from '../../src/model/text/message'
import { at, count, range, unique } from '../../src/model/util/lists'
import { englishSettings } from '../support/english-puzzles'
import { hardFaultsOf, suspects } from '../support/hard-puzzle-checker'
import { readHard } from '../support/hard-puzzle-reader'
import { expectLuck } from '../support/luck'
import { playAndCheck } from '../support/play-and-check'
import { finishRound, start } from '../support/script'
import { seeded } from '../support/seeded'

type Puzzle = Translated<Untranslated>

const [open, secret] = [seeded(1), seeded(2)]
const puzzles = range(4000).map(() => english.all(generateHardPuzzle(open, secret)))

function readingOf({ question, packets }: Puzzle, corner: number) {
  const setting = englishSettings.find((each) => each.question === question)
  return readHard(at(packets, corner), setting)
}

describe('hard puzzles', () => {
  test('each packet leads to a different wrong answer, and both prove the stated one', () => {
    const faulty = puzzles
      .map((puzzle) => ({ puzzle, faults: hardFaultsOf(puzzle) }))
      .filter(({ faults }) => faults.length > 0)
    expect(faulty.slice(0, 3)).toEqual([])
  })

  test('the answer is uniform over the candidates', () => {
    for (const position of range(5)) {
      const hits = count(puzzles, ({ candidates, answer }) => candidates[position] === answer)
      expectLuck(
        hits,
        puzzles.map(() => 1 / 5),
      )
    }
  })

  test('a corner that distrusts its clue has four suspects left, and no more to go on', () => {
    const corners = puzzles.flatMap((puzzle) =>
      range(2).map((corner) => {
        const reading = readingOf(puzzle, corner)
        const [kind, facts] = at([...reading.facts], 0)
        const [decoy] = suspects(reading, puzzle.candidates)
        const others = [...facts.keys()].filter((name) => name !== decoy)
        return { kind, place: others.indexOf(puzzle.answer) }
      }),
    )
    const kinds = unique(corners.map(({ kind }) => kind))
    expect(kinds).toHaveLength(7)
    for (const kind of kinds) {
      const places = corners.filter((each) => each.kind === kind).map(({ place }) => place)
      for (const place of range(4)) {
        expectLuck(
          count(places, (each) => each === place),
          places.map(() => 1 / 4),
        )
      }
    }
  })

  test('keys are short, and equal exactly when the puzzles are the same', () => {
    // One cast, and few choices of all the rest, so that puzzles do come twice.
    const few = (bound: number) => secret(Math.min(bound, 2))
    const alike = range(3000).map(() => english.all(generateHardPuzzle(() => 0, few)))
    const sample = [...puzzles, ...alike]
    const content = ({ question, packets }: Puzzle) => [question, ...[...packets].sort()].join('|')
    const keys = unique(sample.map(({ key }) => key))

    expect(keys.length).toBeLessThan(sample.length)
    expect(unique(sample.map(content))).toHaveLength(keys.length)
    expect(unique(sample.map((puzzle) => puzzle.key + content(puzzle)))).toHaveLength(keys.length)
    expect(keys.filter((key) => key.length > 35)).toEqual([])
  })
})

describe('the checker of hard puzzles', () => {
  const breaks =
    'The five suspects took one break each: Alba at 3, Bix and Cleo at 4, Dov and Esme at 5. The cake eater took a break as a clock struck 3.'
  const arrivals = (order: string) =>
    `The five suspects arrived in this order: ${order}. By a lookout’s count, the cake eater arrived third.`
  const slow = 'The only clock there is an hour slow.'
  const missed = 'The only lookout counted the arrivals, but missed the first one or two.'
  const first = `${breaks} ${missed}`
  const second = (order = 'Alba, Bix, Dov, Cleo, Esme') => `${arrivals(order)} ${slow}`
  const sound: Puzzle = {
    key: 'example',
    question: 'Someone ate the last slice of cake at the bake sale. Who was it?',
    candidates: ['Alba', 'Bix', 'Cleo', 'Dov', 'Esme'],
    packets: [first, second()],
    answer: 'Cleo',
    reasoning:
      'Corner A was led to Alba, but the clock was slow: it was Bix or Cleo. Corner B was led to Dov, but the lookout miscounted: it was Cleo or Esme. Only Cleo fits both.',
  }

  test('accepts a sound puzzle that the generator did not make', () => {
    expect(hardFaultsOf(sound)).toEqual([])
  })

  test.each<[string, Partial<Puzzle>]>([
    ['wrong answer', { answer: 'Bix' }],
    ['a packet leads to the answer', { answer: 'Alba' }],
    ['a packet leads to no one suspect', { packets: [`${breaks} ${slow}`, second()] }],
    ['the corners agree', { packets: [first, second('Dov, Bix, Alba, Cleo, Esme')] }],
    ['more than one answer', { packets: [first, second('Alba, Esme, Dov, Cleo, Bix')] }],
    [
      'the packets contradict each other',
      { packets: [first, second('Cleo, Bix, Dov, Alba, Esme')] },
    ],
    ['one clue settles it', { packets: [breaks, second()] }],
    ['suspects not introduced', { packets: [first, second('Alba, Bix, Dov, Cleo')] }],
    ['unreadable: Bix sneezed.', { packets: [first, `${second()} Bix sneezed.`] }],
    ['reasoning tells another story', { reasoning: sound.reasoning.replace('Bix', 'Dov') }],
  ])('rejects a broken puzzle: %s', (fault, change) => {
    expect(hardFaultsOf({ ...sound, ...change })).toContain(fault)
  })
})

describe('a game at the hard level', () => {
  const options = { puzzles: 'hard' }

  test('deals only hard puzzles, and keeps the playlist for the first standard game', () => {
    const session = start('two-room', { options: { ...options, rounds: '2' } })
    const faults = () => {
      const { data, answer } = session.round.deal
      return hardFaultsOf(english.all({ ...data, answer }))
    }
    expect(faults()).toEqual([])
    finishRound(session).do('deal')
    expect(faults()).toEqual([])
    expect(session.state.used).not.toContain('puzzle:playlist')
  })

  test('warns the table that clues can mislead, as a game at the default level does not', () => {
    expect(JSON.stringify(start('two-room', { options }).display)).toContain('clues can mislead')
    expect(JSON.stringify(start('two-room').display)).not.toContain('clues can mislead')
  })

  test.each([
    { players: 4, seed: 1 },
    { players: 14, seed: 2 },
    { phones: ['A', 'C'], seed: 3 },
  ])('is played to its end by bots, with %o', (table) => {
    const { game } = playAndCheck('two-room', { ...table, options }, 2)
    expect(game.rounds.map(({ deal }) => deal.data.candidates.length)).toEqual([5, 5])
  })
})
