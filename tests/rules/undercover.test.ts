import { describe, expect, test } from 'vitest'
import { count, range } from '../../src/model/util/lists'
import { day, ghostsOf, isOver, leave, phaseOf, toDecision, voteOut } from '../support/days'
import { answerSlip, lastResult, points, rig, shown, start, step } from '../support/script'
import { LETTERS, ownPack, seatOf } from '../support/session'

const one = (letters) => Object.fromEntries([...letters].map((letter) => [letter, 1]))

function dealt(players, roles, settings = {}) {
  const isRight = ({ slips }) =>
    Object.entries(roles).every(([letter, role]) => slips[seatOf(letter)].role === role)
  return toDecision(rig(start('undercover', { players, ...settings }), isRight))
}

const sevenWithBlank = (settings) => dealt(7, { F: 'infiltrator', G: 'blank' }, settings)
const guess = (session, typed) => toDecision(answerSlip(session, [typed]))

describe('undercover', () => {
  test('four players, infiltrator D: A goes out, then B, and D wins', () => {
    const session = voteOut(dealt(4, { D: 'infiltrator' }), 'A')
    expect(isOver(session)).toBe(false)
    expect(points(voteOut(session, 'B'))).toEqual(one('D'))
  })

  test('the Blank goes out and guesses wrong, which shows no word, and then the infiltrator goes out', () => {
    const session = voteOut(sevenWithBlank(), 'G')
    const words = session.round.deal.slips.flatMap(({ word }) => word ?? [])
    expect(session.slip.name).toBe('G')
    expect(answerSlip(session, [words[5]]).display.headline).toBe('Wrong')
    for (const word of words) expect(shown(session)).not.toContain(`"${word}"`)
    expect(points(voteOut(toDecision(session), 'F'))).toEqual(one('ABCDE'))
  })

  test('the Blank who guesses right wins alone', () => {
    const session = voteOut(sevenWithBlank(), 'G')
    expect(points(guess(session, session.round.deal.answer))).toEqual(one('G'))
    expect(lastResult(session).story).toEqual([
      { title: 'Day 1', lines: ['G (Blank) was voted out.', 'The Blank guessed the word.'] },
    ])
  })

  test('the last infiltrator, if it is the Blank, still has the guess', () => {
    const session = voteOut(voteOut(sevenWithBlank(), 'F'), 'G')
    expect(points(guess(session, session.round.deal.answer))).toEqual(one('G'))
  })

  test('the infiltrators, the Blank among them, win once nobody has gone out on three days in all', () => {
    const session = day(voteOut(day(sevenWithBlank()), 'A'))
    expect(session.news).toEqual([
      'Everyone stays in. One more day like this, and the infiltrators win.',
    ])
    expect(points(day(session))).toEqual(one('FG'))
  })

  test.each([
    [4, 1],
    [6, 1],
    [7, 2],
    [9, 2],
    [10, 3],
    [14, 3],
    [15, 4],
    [20, 4],
  ])(
    '%i players have %i infiltrators, of whom one of several is the Blank unless that is off',
    (players, total) => {
      for (const blank of ['yes', 'no']) {
        const { slips } = start('undercover', { players, options: { blank } }).round.deal
        expect(count(slips, ({ role }) => role !== 'civilian')).toBe(total)
        expect(count(slips, ({ word }) => word === null)).toBe(Number(total > 1 && blank === 'yes'))
      }
    },
  )

  test('a coin decides which of a pair is the table’s, and a slip shows no role', () => {
    const ownPacks = [
      ownPack('pair', [
        { text: 'tea', decoy: 'coffee' },
        { text: 'cat', decoy: 'dog' },
        { text: 'alone' },
      ]),
    ]
    const answers = range(30).map((seed) => {
      const session = start('undercover', { seed, ownPacks, options: { pack: 'pair' } })
      const slips = range(5).map(() => [session.slip.content, step(session)][0])
      expect(new Set(slips.map(({ label, note }) => label + note)).size).toBe(1)
      return session.round.deal.answer
    })
    expect(new Set(answers)).toEqual(new Set(['tea', 'coffee', 'cat', 'dog']))
  })

  test.each([
    ['Crème brûlée', 'pudding', ' the CREME  brulee. ', true],
    ['ice cream', 'sorbet', 'Ice-creams', true],
    ['scissors', 'knife', 'scissor', true],
    ['Hund', 'Wolf', 'der Hund', true],
    ['école', 'lycée', 'l’ecole', true],
    ['ネコ', 'イヌ', 'ねこ', true],
    ['glass', 'glasses', 'glasses', false],
    ['glasses', 'glass', 'glass', false],
    ['cat', 'dog', 'cart', false],
    ['cat', 'dog', 'cat or dog', false],
    ['cat', 'dog', '', false],
    ['🍕', '🍔', '🌭', false],
    ['🍕', '🍔', '🍕', true],
  ])('with “%s” against “%s”, the guess “%s” is %s', (text, decoy, typed, isRight) => {
    const ownPacks = [
      ownPack('pair', [
        { text, decoy },
        { text: 'moon', decoy: 'sun' },
      ]),
    ]
    // These dice deal the first pair the right way round, with the Blank in the second seat.
    const session = start('undercover', {
      players: 7,
      secret: () => 0,
      ownPacks,
      options: { pack: 'pair' },
    })
    expect(session.round.deal.answer).toBe(text)
    expect(isOver(guess(voteOut(toDecision(session), 'B'), typed))).toBe(isRight)
  })

  test('a guess counts in any language that the pack has', () => {
    const session = voteOut(sevenWithBlank({ readings: { G: { language: 'de' } } }), 'G')
    const { answer, terms } = session.round.deal
    expect(isOver(guess(session, terms.find(({ text }) => text === answer).wordings.de))).toBe(true)
  })

  test('the stage has each day’s clues, from those who are in, and each day starts a seat further on', () => {
    const session = dealt(5, { E: 'infiltrator' })
    const speakers = []
    function giveClues(word) {
      while (session.round.step === 'clue' && speakers.length < 20) {
        const { round, lines } = session.host.log
        speakers.push(session.display.headline)
        session
          .do({ type: 'clue', round, key: lines.find(({ current }) => current).key, text: word })
          .do('next')
      }
    }
    giveClues('first')
    voteOut(session, 'C')
    giveClues('second')
    expect(speakers.join('')).toBe('ABCDEBDEA')
    expect(session.display.board.clues.slice(1, 3)).toEqual([
      [
        { day: 1, text: 'first' },
        { day: 2, text: 'second' },
      ],
      [{ day: 1, text: 'first' }],
    ])
    expect(session.display.seats[2].slip).toEqual({ text: 'CIVILIAN', hidden: false })
  })

  test.each([
    ['who has spoken', 'A', 'CDE'],
    ['who is speaking', 'C', 'DE'],
    ['who is yet to speak', 'D', 'CE'],
  ])('when someone %s leaves, nobody else gains or loses a turn', (_when, leaver, rest) => {
    const session = leave(dealt(5, { B: 'infiltrator' }).do('next').do('next'), leaver)
    const speakers = []
    while (session.round.step === 'clue' && speakers.length < 9)
      speakers.push([session.display.headline, session.do('next')][0])
    expect([speakers.join(''), ghostsOf(session)]).toEqual([rest, leaver])
  })

  test('when the last speaker leaves during a pause, the argument’s clock waits', () => {
    const session = dealt(5, { B: 'infiltrator' })
    LETTERS.slice(0, 4).forEach(() => session.do('next'))
    leave(session.do('pause'), 'E').wait(10_000)
    expect(session.round).toMatchObject({
      step: 'argument',
      clock: { leftMs: 60_000, since: null },
    })
  })

  test('a Blank who leaves has no guess', () => {
    expect(phaseOf(leave(sevenWithBlank(), 'G'))).toBe('day')
    const session = voteOut(sevenWithBlank({ phones: ['G'] }), 'G')
    expect([phaseOf(session), phaseOf(leave(session, 'G'))]).toEqual(['guess', 'day'])
  })

  test('on paper, a slip has a word and no role', () => {
    const session = start('undercover', { players: 7, options: { deal: 'paper' } })
    const { secrets } = session.do({ type: 'unveil', shown: true }).host.controls
    expect(secrets.map(({ text }) => text)).toEqual(
      session.round.deal.slips.map(({ word }) => word ?? 'BLANK'),
    )
  })
})
