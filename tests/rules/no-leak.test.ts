import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { games } from '../../src/games'
import { addExtras, changeSteps } from '../../src/kit/amend'
import { hiddenSeats } from '../../src/kit/roles'
import { range } from '../../src/model/util/lists'
import { cards, playersFor } from '../support/catalogue'
import { checkNoLeak } from '../support/no-leak'
import { sampleOf } from '../support/sample'
import { finishRound, hiddenAt, keyIn, rig, start } from '../support/script'
import { LETTERS } from '../support/session'

const GAMES = games.map(({ id }) => id)
const firstSeats = (game) => range(Math.min(4, playersFor(game, 5)))

test.each(GAMES)('%s tells the display and each seat no more than the rules do', (game) => {
  expect(checkNoLeak({ game, followsEverySeat: true })).toEqual(
    expect.arrayContaining(['display', ...firstSeats(game).map((seat) => `seat ${seat}`)]),
  )
})

test.each(sampleOf(GAMES, 2, 1))('%s leaks nothing at a table of phones and the laptop', (game) => {
  const phones = LETTERS.slice(1, firstSeats(game).length)
  expect(checkNoLeak({ game, phones }, 5)).toContain(`seat ${firstSeats(game).at(-1)}`)
})

test.each(GAMES)(
  '%s leaks nothing to a phone, or to the console of a playing organiser',
  (game) => {
    const scenario = { game, cards: ['host-plays'], phones: ['B', 'C'] }
    expect(checkNoLeak(scenario, 4)).toEqual(
      expect.arrayContaining(['console', 'seat 1', 'seat 2']),
    )
  },
)

test.each(sampleOf(GAMES, 3, 8))(
  '%s leaks nothing to that console with options picked at random',
  (game) => {
    expect(checkNoLeak({ game, cards: ['host-plays'], shuffled: true }, 2)).toContain('console')
  },
)

test('an anonymous vote shows the same bytes past the reveal when its voters are swapped', () => {
  const [one, other] = ['A>C B>D C>A D>- E>C', 'A>- B>C C>D D>C E>A'].map((ballots) => {
    const session = rig(start('word-imposter', { cards: ['anonymous-vote'] }), hiddenAt('C'))
    const sent = []
    session.runtime.channels.display.watch((json) => sent.push(json))
    finishRound(keyIn(session, ballots))
    return { sent, host: session.host, state: session.state, record: session.record }
  })
  expect(one.sent.at(-1)).toContain('Standings')
  expect(one).toEqual(other)
})

describe('the test fails on a planted leak', () => {
  function plant(id, overlay) {
    const leaky = { ...addExtras(games[0], { roundOverlays: [overlay] }), id }
    return () => checkNoLeak({ game: id, catalogue: createCatalogue([leaky], cards) })
  }

  test('of the imposter’s seat', () => {
    const leak = (play) => ({ seats: { [hiddenSeats(play)[0]]: { mark: '' } } })
    expect(plant('leaks-seat', leak)).toThrow(/A leak to display/)
  })

  test('in a face, or on a game’s own board', () => {
    const face = (play) => ({
      seats: { 0: { avatar: { face: 'fox', colour: hiddenSeats(play)[0] } } },
    })
    expect(plant('leaks-face', face)).toThrow(/A leak to display/)
    const catalogue = createCatalogue([{ ...games[0], publicView: hiddenSeats }], cards)
    expect(() => checkNoLeak({ game: games[0].id, catalogue })).toThrow(/A leak to display/)
  })

  test('in a game’s view for one seat', () => {
    const seatView = (play, seat) => (seat === 4 ? hiddenSeats(play) : null)
    const catalogue = createCatalogue([{ ...games[0], seatView }], cards)
    expect(() => checkNoLeak({ game: games[0].id, catalogue })).toThrow(/A leak to seat 4/)
  })

  // Sounds and the narrator follow the view alone, so this covers them too.
  test.each([
    ['the choice of a line', (secret) => ({ say: secret ? 'Over to you.' : 'Your turn.' })],
    ['a sound', (secret) => ({ cue: secret ? 'reveal' : null })],
    ['the staging', (secret) => ({ moment: { kind: secret ? 'title' : 'standings' } })],
  ])('in %s', (_title, leak) => {
    const leaky = changeSteps(games[0], 'deal', (step) => ({
      ...step,
      scene: (play, hosting) => ({
        ...step.scene(play, hosting),
        ...leak(hiddenSeats(play)[0] % 2 === 0),
      }),
    }))
    const catalogue = createCatalogue([leaky], cards)
    expect(() => checkNoLeak({ game: leaky.id, catalogue })).toThrow(/A leak to display/)
  })

  test('in how long something lasts', () => {
    const leaky = changeSteps(games[0], 'clue', (step) => ({
      ...step,
      turnMs: (play) => 10_000 + hiddenSeats(play)[0],
    }))
    const catalogue = createCatalogue([leaky], cards)
    expect(() => checkNoLeak({ game: leaky.id, catalogue })).toThrow(/A leak to display/)
  })

  test('to one seat alone', () => {
    const leaky = changeSteps(games[0], 'deal', (step) => ({
      ...step,
      tasks: (play) =>
        step
          .tasks(play)
          .map((task, seat) => (seat === 4 ? { ...task, intro: `${hiddenSeats(play)}` } : task)),
    }))
    const catalogue = createCatalogue([leaky], cards)
    expect(() => checkNoLeak({ game: leaky.id, catalogue })).toThrow(/A leak to seat 4/)
  })

  test('of the word’s length', () => {
    const leak = (play) => ({ notes: [' '.repeat(play.round.deal.answer.length)] })
    expect(plant('leaks-word', leak)).toThrow(/A leak to display/)
  })

  test('of a ballot before the lock', () => {
    const leak = ({ round }) => ({
      notes: round.answers.map(({ value }) => `${value[0] === 'pass'}`),
    })
    expect(plant('leaks-ballot', leak)).toThrow(/A leak to display/)
  })
})
