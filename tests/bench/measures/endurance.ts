import { withApp } from '../app'
import { parlourWith } from '../contenders'
import { playUntil, startGame } from '../host'
import { memoryOf } from '../memory'
import { ratioRow } from '../statistics'

const ROUNDS_A_GAME = 5
/** Dealing on the laptop opens a window each round, which is too slow to do 500 times. */
const GAMES_PER_LAPTOP_DEAL = 25
const FLAT = 1.1

/** One night of 500 rounds in the real app, with its memory read after every game. */
export function endurance({ quick }) {
  const rounds = quick ? 50 : 500
  return withApp(parlourWith(0), async (app) => {
    const readings = []
    for (let game = 0; game < rounds / ROUNDS_A_GAME; game += 1) {
      const deal = game % GAMES_PER_LAPTOP_DEAL === 0 ? 'laptop' : 'paper'
      await startGame(app, 'no-elimination', { rounds: `${ROUNDS_A_GAME}`, deal })
      await playUntil(app, ({ stage }) => stage === 'finished', { brisk: true })
      readings.push((await memoryOf(app)).heap)
    }
    // The first fifth is left out, because heaps and caches are still growing to their working size.
    const fifth = readings.length / 5
    const measure = `Heap memory in the last fifth of ${rounds} rounds`
    const row = { measure, unit: 'MB', against: 'second fifth', most: FLAT }
    return [
      { ...ratioRow(row, readings.slice(-fifth), readings.slice(fifth, 2 * fifth)), readings },
    ]
  })
}
