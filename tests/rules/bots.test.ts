import { describe, test } from 'vitest'
import { sample } from '../../src/engine/random'
import { games } from '../../src/games'
import { range, unique } from '../../src/model/util/lists'
import { playAndCheck } from '../support/play-and-check'
import { sampleOf } from '../support/sample'
import { seeded } from '../support/seeded'
import { LETTERS } from '../support/session'
import { cards, catalogue, conflictOf, playersFor, seatingOf } from '../support/catalogue'

const joins = (game, card) => !conflictOf(game, [card.id])

/** A sample, and the cards that this game is the first to take, so that every card is played. */
function cardsFor(game, seed) {
  const joining = cards.filter((card) => joins(game, card))
  const first = joining.filter((card) => games.find(({ id }) => joins(id, card)).id === game)
  return unique([...first, ...sampleOf(joining, 2, seed)])
}

describe.each(games.map((game, index) => [game.id, index]))(
  'bots play %s to its end',
  (game, index) => {
    const { min, max } = seatingOf(game)

    test('at the sizes that it seats, and with a bench', () => {
      // Up to a full table of the default size, even where the game seats fewer.
      const full = Math.max(max, 11)
      const sizes = range(full + 1).slice(min)
      for (const players of [min, ...sampleOf(sizes.slice(1), 1, index), full + 3]) {
        playAndCheck(game, { players, seed: index * 100 + players }, 2)
      }
    })

    test('with phones at every seat, or at some', () => {
      const everyone = LETTERS.slice(0, playersFor(game, 5))
      for (const phones of sampleOf([everyone, [everyone[0], everyone.at(-2)]], 1, index))
        playAndCheck(game, { phones, seed: index + phones.length }, 2)
    })

    test('with single cards that can join it', () => {
      for (const { id, number } of cardsFor(game, index)) {
        playAndCheck(
          game,
          {
            players: playersFor(game, min + (number % 2)),
            cards: [id],
            seed: index * 100 + number,
          },
          2,
        )
      }
    })

    test('with larger stacks of cards', () => {
      for (const size of sampleOf([6, 14, cards.length], 1, index)) {
        const seed = index * 100 + size
        const stack = catalogue.thatJoin(
          game,
          sample(cards, size, seeded(seed)).map((card) => card.id),
        )
        playAndCheck(game, { players: playersFor(game, 6), cards: stack, seed }, 2)
      }
    })
  },
)
