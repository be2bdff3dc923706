import { describe, expect, test } from 'vitest'
import { sample } from '../../src/engine/random'
import { cards, catalogue, conflictOf, partyRules, playersForParty } from '../support/catalogue'
import { checkNoLeak } from '../support/no-leak'
import { playAndCheck } from '../support/play-and-check'
import { sampleOf } from '../support/sample'
import { seeded } from '../support/seeded'
import { LETTERS } from '../support/session'

const GAMES = catalogue.games.map(({ id }) => id)
const RULES = partyRules.map(({ id }) => id)
const CARDS = cards.map(({ id }) => id)

const gamesFor = (rule) => GAMES.filter((game) => !conflictOf(game, [], [rule]))
const withParty = GAMES.filter((game) => RULES.some((rule) => gamesFor(rule).includes(game)))

function stackFor(game, seed) {
  const random = seeded(seed)
  const offered = RULES.filter((rule) => gamesFor(rule).includes(game))
  const wanted = sample(offered, Math.min(offered.length, 2 + random(3)), random)
  const party = catalogue.thatJoin(game, wanted)
  const cards = catalogue.thatJoin(game, sample(CARDS, 5, random), party)
  return { party, cards, players: playersForParty(party), seed }
}

describe.each(RULES)('the party rule %s', (rule) => {
  const party = [rule]
  const players = playersForParty(party)

  test('is played to the end in its games, on the laptop or paper, and on phones', () => {
    for (const [seed, game] of sampleOf([...gamesFor(rule).entries()], 2, RULES.indexOf(rule))) {
      for (const phones of [[], LETTERS.slice(0, players)]) {
        const session = playAndCheck(
          game,
          { party, players, phones, seed: seed + phones.length },
          2,
        )
        expect(session.record.games[0].party).toMatchObject([{ id: rule }])
      }
    }
  })

  test('leaks nothing to a seat, a phone, the display or a playing organiser', () => {
    const scenario = { game: gamesFor(rule)[0], party, players, phones: ['B', 'C'] }
    expect(checkNoLeak({ ...scenario, cards: ['host-plays'] }, 4)).toEqual(
      expect.arrayContaining(['display', 'console', 'seat 0', 'seat 1']),
    )
  })
})

test.each(withParty)('bots play %s with stacks of party rules and cards', (game) => {
  for (const seed of sampleOf([1, 2, 3], 1, GAMES.indexOf(game)))
    playAndCheck(game, stackFor(game, GAMES.indexOf(game) * 10 + seed), 2)
})

test.each(sampleOf(['word-imposter', 'silent-signal', 'spy-location', 'quest'], 1, 2))(
  'a stack of party rules and cards in %s leaks nothing',
  (game) => {
    const stack = stackFor(game, 7)
    expect(stack.party.length).toBeGreaterThan(1)
    expect(checkNoLeak({ game, ...stack }, 3)).toContain('display')
  },
)

test.each(sampleOf(gamesFor('three-players').slice(1), 1, 2))(
  '%s for three leaks nothing',
  (game) => {
    const scenario = {
      game,
      players: 3,
      phones: ['B'],
      party: game === 'just-one' ? ['short-deck'] : [],
    }
    expect(checkNoLeak(scenario, 4)).toContain('seat 2')
  },
)
