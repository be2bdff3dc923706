import { describe, test } from 'vitest'
import { cards } from '../../src/cards'
import { sample } from '../../src/engine/random'
import { games } from '../../src/games'
import { range } from '../../src/model/lists'
import { playAndCheck } from '../support/play-and-check'
import { seeded } from '../support/seeded'
import { LETTERS } from '../support/session'
import { catalogue, conflictOf, playersFor, seatingOf } from '../support/catalogue'

describe.each(games.map((game, index) => [game.id, index]))(
  'bots play %s to its end',
  (game, index) => {
    const { min, max } = seatingOf(game)

    test('at every size that it seats, and with a bench', () => {
      // Up to a full table of the default size, even where the game seats fewer.
      const full = Math.max(max, 11)
      const sizes = range(full + 1).slice(min)
      for (const players of [...sizes, full + 3]) {
        playAndCheck(game, { players, seed: index * 100 + players }, 2)
      }
    })

    test('with phones at every seat, and at some', () => {
      const everyone = LETTERS.slice(0, playersFor(game, 5))
      for (const phones of [everyone, [everyone[0], everyone.at(-2)]])
        playAndCheck(game, { phones, seed: index + phones.length }, 2)
    })

    test('with each card that can join it', () => {
      for (const { id, number } of cards) {
        if (conflictOf(game, [id])) continue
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
      for (const size of [6, 14, cards.length]) {
        const seed = index * 100 + size
        const stack = catalogue.cardsThatJoin(
          game,
          sample(cards, size, seeded(seed)).map((card) => card.id),
        )
        playAndCheck(game, { players: playersFor(game, 6), cards: stack, seed }, 2)
      }
    })
  },
)
