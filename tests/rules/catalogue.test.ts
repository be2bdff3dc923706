import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { games } from '../../src/games'
import { amend } from '../../src/kit/amend'
import { english, translatorFor } from '../../src/locales'
import { readNight, storedNight } from '../../src/main/history/nights'
import { describeNight } from '../../src/night/records/describe'
import { Bot, setRounds } from '../support/bot'
import { cards, catalogue, conflictOf } from '../support/catalogue'
import { playRound, runTo, start } from '../support/script'
import { setUp } from '../support/session'

describe('a game’s own range of seats', () => {
  const trio = { ...amend(games[0], { seating: { min: 3, max: 3 } }), id: 'trio' }
  const larger = games.filter(({ seating }) => seating.min > 3)
  const settings = {
    catalogue: createCatalogue([...larger, trio], cards),
    options: { rounds: '1' },
  }

  test('lets three play it, and no other game', () => {
    const session = setUp('trio', { ...settings, players: 3 })
    const open = session.host.setup.games.filter(({ unavailable }) => !unavailable)
    expect(open).toMatchObject([{ id: 'trio', players: '3–3 players' }])
    expect(new Bot(session).play().game.rounds[0].seats).toHaveLength(3)
  })

  test('benches the rest', () => {
    const { host, round } = start('trio', { ...settings, players: 5 })
    expect([round.seats.length, host.people.filter(({ status }) => status).length]).toEqual([3, 2])
  })
})

describe('a stored result', () => {
  const stored = (session) => storedNight(session.storage.history, session.state.night.id)

  test.each(games.map(({ id }) => id))(
    'of %s holds none of the words that it is read in',
    (game) => {
      const session = new Bot(setRounds(setUp(game), 1), { unruly: false }).play()
      const [{ name, verdict, settings, rounds }] = session.record.games
      const words = rounds.flatMap((round) => [
        round.verdict,
        ...round.seats.map(({ role }) => role),
      ])
      // A puzzle's solution is its material, as a word is a pack's, and is stored with its English.
      const summaries = game === 'two-room' ? [] : rounds.map(({ summary }) => summary)
      const facts = JSON.stringify(stored(session))
      for (const text of [name, verdict, ...settings, ...words, ...summaries]) {
        expect(facts).not.toContain(`"${text}"`)
      }
      expect(facts).not.toContain('\uE000')
    },
  )

  test('is read in the reader’s language', async () => {
    const session = playRound(start('word-imposter'), 'C', 'A>C B>C')
    const read = (language) =>
      readNight(session.storage.history, session.state.night.id, language).games[0].rounds[0]
    expect(read(english).summary).toMatch(/^C was the imposter, and was caught\. /)
    expect(read(translatorFor('pseudo')).summary).toMatch(/^C ŵàś ţĥē/)
  })

  test('keeps its scores readable if the game or a card is no longer in the catalogue', () => {
    const session = playRound(start('seer', { cards: ['kind-close'] }), 'C', 'A>C')
    const [game] = english.all(describeNight(createCatalogue([], []), stored(session))).games
    expect(game).toMatchObject({
      name: 'Unknown game (seer)',
      cards: [{ name: 'kind-close' }],
      placings: session.record.games[0].placings,
      rounds: [{ verdict: 'caught' }],
    })
  })
})

test.each(['insider', 'just-one'])('a kind close in %s has turns of ten seconds', (game) => {
  const session = runTo(start(game, { cards: ['kind-close'] }), 'kind-close')
  expect(session.display.clock.totalMs).toBe(10_000)
})

test.each(cards)(
  'the card $id has a home that it can join, and clashes with real cards',
  (card) => {
    expect(games.map(({ id }) => id)).toContain(card.home)
    expect(conflictOf(card.home, [card.id])).toBeNull()
    const others = cards.map(({ id }) => id).filter((id) => id !== card.id)
    for (const id of Object.keys(card.clashes ?? {})) expect(others).toContain(id)
  },
)

test('no two games or cards share an id, and the cards are listed by number', () => {
  const ids = [...catalogue.games, ...cards].map(({ id }) => id)
  expect(new Set(ids).size).toBe(ids.length)
  expect(cards.map(({ number }) => number)).toEqual(cards.map((_, index) => index + 1))
})
