import { expect, test } from 'vitest'
import { dealerFor } from '../../src/engine/material'
import { games } from '../../src/games'
import { needGame } from '../../src/night/table'
import { playersFor } from '../support/catalogue'
import { start } from '../support/script'
import { seeded } from '../support/seeded'

const DEALS = 3000
const sizeOf = (game) => playersFor(game, 8)

/** How often each seat got each role, with the opener fixed on the first seat. */
function countRoles(game, options = {}) {
  const { material } = games.find(({ id }) => id === game).dealing
  const pack = material && !material.sections.includes('questions') ? { pack: 'classic' } : {}
  const players = sizeOf(game)
  const session = start(game, { players, options: { ...pack, ...options } })
  const draws = { open: seeded(5), secret: seeded(6), memory: session.state }
  const context = needGame({ ...session.table, ...draws })
  const lineUp = { seats: session.round.seats, opener: 0 }
  const counts = {}
  for (let deal = 0; deal < DEALS; deal += 1) {
    const { slips, data } = context.recipe.dealing.deal(
      context,
      lineUp,
      dealerFor(context, lineUp).dealer,
    )
    slips.slice(0, players).forEach(({ role, word }, seat) => {
      const held = game === 'partners' ? data.flat().indexOf(word) : role
      ;(counts[held] ??= Array(players).fill(0))[seat] += 1
    })
  }
  return counts
}

// Just One's guesser rotates in the open, and is not dealt.
const dealt = games.filter(({ id }) => id !== 'just-one').map(({ id }) => [id, {}])

test.each([...dealt, ['quest', { seer: 'yes' }], ['insider', { variant: 'advanced' }]])(
  'in %s %o every seat, the opener’s too, gets every role equally often',
  (game, options) => {
    const counts = Object.entries(countRoles(game, options))
    expect(counts.length).toBeGreaterThan(1)
    for (const [role, bySeat] of counts) {
      const mean = bySeat.reduce((sum, count) => sum + count) / sizeOf(game)
      const deviation = Math.sqrt(mean * (1 - mean / DEALS))
      for (const count of bySeat) expect(Math.abs(count - mean), role).toBeLessThan(4 * deviation)
    }
  },
)

test('the advanced Insider is absent once in N − 1 deals', () => {
  const present = countRoles('insider', { variant: 'advanced' }).insider.reduce(
    (sum, count) => sum + count,
  )
  expect(Math.abs(1 - present / DEALS - 1 / (sizeOf('insider') - 1))).toBeLessThan(0.02)
})
