import { describe, expect, test } from 'vitest'
import { range, unique } from '../../src/model/util/lists'
import { playAndCheck } from '../support/play-and-check'
import { answerSlip, runUntil, start } from '../support/script'
import { ownPack, packs, setUp } from '../support/session'

const wordsOf = (id) => packs.find((pack) => pack.id === id).words
const numbered = (count) => range(count).map((index) => ({ text: `word ${index}` }))
const ownPacks = [ownPack('Nine', numbered(9)), ownPack('One', [{ text: 'alone' }])]
const option = (session, id) => session.host.options.find((each) => each.id === id)
const choose = (session, id, value) => session.try({ type: 'set-option', option: id, value })
const answers = (session, count) =>
  range(count).map(() => session.do('pause').do('redeal').round.deal.answer)

function press(session, id) {
  const { choices, mix } = option(session, 'pack')
  const reply = choose(
    session,
    'pack',
    mix.ticks[choices.findIndex((each) => each.id === id)].gives,
  )
  return reply.ok ? option(session, 'pack').value : reply.reason
}

describe('a mix of packs', () => {
  test('is made by ticking: a first tick replaces the default, and none brings it back', () => {
    const session = setUp('word-imposter', { ownPacks })
    const presses = ['sport', 'Nine', 'history', 'all', 'science', 'science', 'Nine', 'all']
    expect(presses.map((id) => press(session, id))).toEqual([
      'sport',
      'Nine,sport',
      'Nine,history,sport',
      'all,Nine',
      'Nine,science',
      'Nine',
      'all',
      'all',
    ])
  })

  test('deals every word of its packs once, and no other', () => {
    const session = start('word-imposter', { ownPacks, options: { pack: 'classic,Nine,One' } })
    const all = [...wordsOf('classic'), ...numbered(9), { text: 'alone' }].map(({ text }) => text)
    expect([session.round.deal.answer, ...answers(session, 21)].sort()).toEqual(all.sort())
  })

  test('is named in the record, with its level', () => {
    const options = { pack: 'all,Nine', level: 'hard', rounds: '1' }
    const session = start('word-imposter', { ownPacks, options })
    runUntil(session, () => session.game.status === 'finished')
    expect(session.record.games[0].settings).toEqual(
      expect.arrayContaining(['Pack: All built-in packs and Nine', 'Level: Hard']),
    )
  })

  test('is refused where it is too small or unknown, and keeps what suits another game', () => {
    const session = setUp('word-imposter', { ownPacks })
    expect(press(session, 'One')).toBe('One has 1 word that this game can use, and it needs 2.')
    for (const value of ['', 'sport,', 'sport,nowhere', 'places'])
      expect(choose(session, 'pack', value).reason).toMatch(/not one of the choices/)
    choose(session, 'pack', 'classic,sport')
    session.do({ type: 'choose-game', game: 'spy-location' })
    expect(option(session, 'pack').value).toBe('classic')
    session.do({ type: 'choose-game', game: 'insider' })
    expect(option(session, 'pack').value).toBe('classic,sport')
  })
})

describe('a level', () => {
  test.each(['easy', 'usual', 'hard'])(
    '%s deals its own words, and those that have none',
    (level) => {
      const session = start('word-imposter', { ownPacks, options: { pack: 'animals,Nine', level } })
      const all = [...wordsOf('animals').filter((word) => word.level === level), ...numbered(9)]
      expect(unique(answers(session, all.length * 2)).sort()).toEqual(
        all.map(({ text }) => text).sort(),
      )
    },
  )

  test('gives way, with a notice, to a pack that has too little of it', () => {
    const session = setUp('word-imposter', { options: { level: 'hard', pack: 'classic' } })
    expect(option(session, 'level').value).toBe('any')
    expect(JSON.stringify(session.host)).toContain('Classic has 0 words at the level “Hard”')
    expect(choose(session, 'level', 'hard').reason).toMatch(/this game needs 2/)
  })
})

describe('Just One with a small pack', () => {
  const settings = (size, party = []) => ({
    ownPacks: [ownPack('Small', numbered(size))],
    options: { pack: 'Small' },
    party,
  })

  function guessAll(session, guess) {
    while (session.game.status === 'playing') {
      runUntil(session, () => session.slip.question || session.game.status !== 'playing')
      if (session.game.status === 'playing') answerSlip(session, [guess])
    }
    return session.record.games[0]
  }

  test.each([
    [2, [], 2, 1],
    [9, [], 9, 5],
    [25, [], 25, 13],
    [40, [], 26, 13],
    [9, ['short-deck'], 9, 5],
    [20, ['short-deck'], 13, 7],
  ])('%i words with %j make a deck of %i and a goal of %i', (size, party, deck, goal) => {
    const won = guessAll(start('just-one', settings(size, party)), 'right')
    expect(won.verdict).toMatch(new RegExp(`^All ${goal} found, in ${goal} prompt`))
    const lost = guessAll(start('just-one', settings(size, party)), 'wrong')
    expect(lost.verdict).toBe(`0 of ${goal} found`)
    expect(unique(lost.rounds.map(({ answer }) => answer))).toHaveLength(deck)
  })

  test('says so before the start, and scores as the second calculation does', () => {
    const session = setUp('just-one', settings(9))
    const line = 'A short game of 9 prompts, with a goal of 5'
    expect(session.display.notes).toContain(line)
    expect(JSON.stringify(session.display)).toContain('Reach 5 before the 9 prompts run out.')
    expect(JSON.stringify(session.host)).toContain(line)
    const game = playAndCheck('just-one', {
      ...settings(9),
      organiser: 'A',
      seed: 3,
      keep: ['pack'],
    })
    expect(game.game.rounds[0].of).toBe(9)
  })
})

describe('a new board of places', () => {
  function boards(settings, count) {
    const session = setUp('spy-location', settings)
    return range(count).map(() => {
      const { board } = session.do('start-game').game
      session.do('screen-is-private', 'slip').do('pause').do('stop-game').restart()
      return board
    })
  }

  test('shares none with the ten before it', () => {
    const played = boards({}, 25)
    for (const index of range(15))
      expect(unique(played.slice(index, index + 11).flat())).toHaveLength(132)
  })

  test('from a small pack is still full, and has all that the last one left out', () => {
    const ownPacks = [{ ...ownPack('Few', []), locations: numbered(16) }]
    const played = boards({ ownPacks, options: { pack: 'Few' } }, 4)
    expect(played.map((board) => unique(board).length)).toEqual([12, 12, 12, 12])
    expect(unique(played.slice(0, 2).flat())).toHaveLength(16)
  })
})
