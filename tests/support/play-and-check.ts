import { expect } from 'vitest'
import { storedNight } from '../../src/main/history/nights'
import { Bot, setRounds, shuffleOptions } from './bot'
import { expectedTotals, recordedTotals } from './second-calculation'
import { setUp } from './session'

/** Has a bot play a game to its end, and holds the stored scores to the second calculation. */
export function playAndCheck(game, settings, rounds) {
  const { seed } = settings
  const keep = ['rounds', 'cycles', ...Object.keys(settings.options ?? {})]
  const session = setRounds(shuffleOptions(setUp(game, settings), seed, keep), rounds)
  new Bot(session, { seed }).play()
  const scenario = `${game} ${JSON.stringify(settings)}`
  expect(session.game.status, scenario).toBe('finished')
  // Under Equal Lead Turns everyone may decline, and then there is nothing to record.
  const [record = { placings: [], rounds: [] }] = storedNight(
    session.storage.history,
    session.state.night.id,
  ).games
  expect(recordedTotals(record), scenario).toEqual(expectedTotals(session.game))
  return session
}
