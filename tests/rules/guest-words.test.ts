import { describe, expect, test } from 'vitest'
import { range, unique } from '../../src/model/util/lists'
import { Bot } from '../support/bot'
import { checkNoLeak } from '../support/no-leak'
import { playAndCheck } from '../support/play-and-check'
import { seeded } from '../support/seeded'
import { LETTERS, ownPack, setUp } from '../support/session'

const phoneOf = (name) => ({ phone: `key-of-${name}` })
const wordsOf = (name) => [1, 2, 3].map((number) => `Zq${name}${number}`)
const authorOf = (word) => /^Zq(\w)/.exec(word)?.[1]
const type = (session, name, words) => session.try({ type: 'set-words', words }, phoneOf(name))

function everyoneTypes(players, options = {}) {
  const phones = LETTERS.slice(0, players)
  const words = Object.fromEntries(phones.map((name) => [name, wordsOf(name)]))
  return { players, phones, words, options: { pack: 'guests', ...options } }
}

function deals(game, settings, count) {
  const session = setUp(game, settings).do('start-game')
  if (!session.round) session.do('deal')
  return range(count).map(() => {
    const { seats, opener, deal } = session.round
    const names = seats.map((id) => session.nameOf(id))
    session.do('pause').do('redeal')
    const imposters = names.filter((_, seat) => deal.slips[seat].role === 'imposter')
    return { word: deal.answer, names, imposters, opener: names[opener] }
  })
}

describe('typing them', () => {
  test('takes two or three different words, tidied, and says what is wrong with anything else', () => {
    const session = setUp('word-imposter', { phones: ['A'] })
    expect(type(session, 'A', ['one', ' ', '']).reason).toMatch(/two or three/)
    expect(type(session, 'A', ['Ice cream', 'icecream']).reason).toMatch(/the same word/)
    expect(type(session, 'A', ['one', 'x'.repeat(41)]).reason).toMatch(/40 characters/)
    expect(type(session, 'A', ['1', '2', '3', '4']).ok).toBe(false)
    expect(type(session, 'B', ['one', 'two']).reason).toMatch(/no seat/)
    expect(session.try({ type: 'set-words', words: ['one', 'two'] }).ok).toBe(false)
    expect(type(session, 'A', [' one\n', '', '<b>two</b>']).ok).toBe(true)
    session.restart()
    expect(session.state.night.people[0].words).toEqual(['one', '<b>two</b>'])
    expect(session.phoneView(phoneOf('A')).ownWords).toEqual({ count: 2, areUsed: false })
    type(session, 'A', [])
    expect(session.phoneView(phoneOf('A')).ownWords.count).toBe(0)
  })

  test('sends them to no screen, not even their author’s, and counts them for the room', () => {
    const session = setUp('word-imposter', { ...everyoneTypes(5), organiser: 'A' })
    const screens = [session.host, session.display, session.phoneView(phoneOf('A'))]
    expect(JSON.stringify(screens)).not.toContain('Zq')
    expect(session.display.banner).toBe('Type two or three words on your phone: 15 so far')
  })

  test('goes with a phone that gives up its seat', () => {
    const session = setUp('word-imposter', everyoneTypes(4)).do('withdraw', phoneOf('A'))
    expect(session.display.banner).toBe('Type two or three words on your phone: 9 so far')
  })
})

describe('set-up', () => {
  test('waits for some words, unless a pack is ticked too', () => {
    const session = setUp('word-imposter', { options: { pack: 'guests' } })
    expect(session.try({ type: 'start-game' }).reason).toMatch(/type two or three on their phones/)
    session.do({ type: 'set-option', option: 'pack', value: 'guests,sport' }).do('start-game')
  })

  test('rules out what they cannot be played with', () => {
    const tick = { type: 'set-option', option: 'pack', value: 'guests' }
    for (const settings of [
      { party: ['category'] },
      { party: ['hint'] },
      { options: { mode: 'decoy' } },
    ])
      expect(setUp('word-imposter', settings).try(tick).reason).toMatch(
        /no decoy, category or hint/,
      )
    expect(setUp('insider').try(tick).ok).toBe(false)
    const blind = setUp('teams', { options: { deal: 'blind' } }).do(tick)
    expect(blind.host.options.find(({ id }) => id === 'deal').value).toBe('laptop')
  })
})

describe('the deal', () => {
  test.each([
    [3, []],
    [4, ['fair-start']],
    [8, ['two-imposters', 'fair-start']],
  ])(
    'with %i and %j plays each once, and never makes its author the imposter',
    (players, party) => {
      for (const seed of range(6)) {
        const dealt = deals(
          'word-imposter',
          { ...everyoneTypes(players), party, seed },
          players * 3 + 1,
        )
        expect(authorOf(dealt.pop().word)).toBeUndefined()
        expect(dealt.map(({ word }) => word).sort()).toEqual(
          LETTERS.slice(0, players).flatMap(wordsOf),
        )
        for (const { word, imposters } of dealt) {
          expect(imposters).toHaveLength(players === 8 ? 2 : 1)
          expect(imposters).not.toContain(authorOf(word))
        }
      }
    },
  )

  test('clears everyone who typed the same word, also where a pack has it', () => {
    const words = { A: ['tea', 'jam'], B: ['TEA', 'Jam'] }
    const ownPacks = [
      ownPack(
        'Mine',
        ['tea', 'jam', 'ham', 'egg'].map((text) => ({ text })),
      ),
    ]
    const settings = { phones: ['A', 'B'], words, ownPacks, options: { pack: 'guests,Mine' } }
    const firsts = range(60).flatMap((seed) => deals('word-imposter', { ...settings, seed }, 1))
    const typed = firsts.filter(({ word }) => ['tea', 'jam'].includes(word))
    expect(typed.length).toBeGreaterThan(18)
    expect(typed.length).toBeLessThan(42)
    expect(unique(typed.flatMap(({ imposters }) => imposters)).sort()).toEqual(['C', 'D', 'E'])
  })

  test('keeps back the words of the bench, and of Just One’s guesser', () => {
    for (const { word, names } of deals('word-imposter', everyoneTypes(16, { tables: 'full' }), 30))
      expect(names).toContain(authorOf(word))
    for (const { word, opener } of deals('just-one', everyoneTypes(5), 12))
      expect(authorOf(word)).toMatch(new RegExp(`[^${opener}]`))
  })
})

test('the host is told when none can be played, and a built-in word is dealt', () => {
  const settings = { phones: ['A'], words: { A: wordsOf('A') }, options: { pack: 'guests' } }
  const session = setUp('just-one', settings).do('start-game')
  expect(session.nameOf(session.round.seats[session.round.opener])).toBe('A')
  expect(authorOf(session.round.deal.answer)).toBeUndefined()
  expect(JSON.stringify(session.host)).toContain('No guest’s word can be played this round')
})

test('nobody can tell whose word it is until the reveal names them', () => {
  function sentWhenTypedBy(author, other) {
    const words = { [author]: ['tea', 'jam'], [other]: ['ham', 'egg'] }
    const settings = { ...everyoneTypes(5, { rounds: '1' }), words, organiser: 'E' }
    for (const seed of range(500)) {
      const session = setUp('word-imposter', { ...settings, secret: seeded(seed) })
      const sent = []
      const { channels } = session.runtime
      for (const screen of ['display', 'console']) channels[screen].watch((json) => sent.push(json))
      for (const name of settings.phones)
        channels.phones.watch(phoneOf(name).phone, (json, bytes) => sent.push(json, bytes))
      const { deal } = session.do('start-game').do('deal').round
      if (deal.answer !== 'tea' || deal.slips[2].role !== 'imposter') continue
      const bot = new Bot(session, { seed: 1 })
      let before = []
      while (!session.round.result) {
        before = [...sent]
        bot.move()
      }
      return { before, banner: session.display.banner }
    }
  }
  const [one, other] = [sentWhenTypedBy('A', 'B'), sentWhenTypedBy('B', 'A')]
  expect(one.before.length).toBeGreaterThan(100)
  expect(one.before).toEqual(other.before)
  expect(one.banner).toBe('This word came from A')
  expect(other.banner).toBe('This word came from B')
})

test.each([
  ['word-imposter', { mode: 'blank' }],
  ['teams', { mode: 'blank', pack: 'guests,sport' }],
  ['just-one', {}],
])('bots play %s with them and %j, and it leaks nothing', (game, options) => {
  const settings = everyoneTypes(5, options)
  const { game: played } = playAndCheck(game, { ...settings, seed: 4 }, 5)
  expect(played.rounds.filter(({ deal }) => deal.authors).length).toBeGreaterThan(0)
  expect(checkNoLeak({ game, ...settings, organiser: 'A' }, 2)).toEqual(
    expect.arrayContaining(['display', 'console', 'eavesdropper']),
  )
})
