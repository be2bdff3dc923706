import { expect, test } from 'vitest'
import { pick } from '../../src/engine/random'
import { storedNight } from '../../src/main/history/nights'
import { range } from '../../src/model/util/lists'
import { Bot, setRounds, shuffleOptions } from '../support/bot'
import { randomCast } from '../support/casts'
import { sampleOf } from '../support/sample'
import { expectedTotals, recordedTotals } from '../support/second-calculation'
import { seeded } from '../support/seeded'
import { LETTERS, setUp } from '../support/session'

/** Now and then somebody leaves. Ballots gather on a few, or a large table would seldom put anyone out. */
class RestlessBot extends Bot {
  move() {
    const { session, open } = this
    const mayLeave =
      session.round?.path.length > 1 && !session.round.result && !session.host.slipOpen
    if (!mayLeave || open(session.round.seats.length * 12) > 0) return super.move()
    return session.do({ type: 'leave', person: pick(session.host.people, open).id, standIn: null })
  }

  playoffAction() {}
}

function play(game, players, seed) {
  const random = seeded(seed)
  const phones = LETTERS.slice(0, pick([0, 0, 2], random))
  const options = game === 'werewolf' ? randomCast(players, random) : {}
  const session = setRounds(
    shuffleOptions(setUp(game, { players, phones, seed, options }), seed),
    1,
  )
  const gathering = (bound) => (random(3) > 0 ? 0 : random(bound))
  new RestlessBot(session, { seed, secretOf: () => gathering }).play()

  const scenario = `${game} ${players} ${seed}`
  const [record] = storedNight(session.storage.history, session.state.night.id).games
  expect(session.game.status, scenario).toBe('finished')
  expect(recordedTotals(record), scenario).toEqual(expectedTotals(session.game))
  return record.rounds[0].outcome
}

const sizes = (min, max) => range(max + 1).slice(min)

test.each([
  ...[...sampleOf(sizes(11, 29), 1, 1), 30].map((players) => ['werewolf', players]),
  ...[...sampleOf(sizes(10, 19), 1, 1), 20].map((players) => ['undercover', players]),
])(
  '%s ends for %i, with the second calculation’s scores',
  (game, players) => {
    play(game, players, players)
  },
  120_000,
)

test('werewolf does so at small tables with random casts, in most of the ways that it can end', () => {
  const outcomes = sampleOf(range(600), 30, 1).map((seed) => play('werewolf', 5 + (seed % 6), seed))
  expect(outcomes).toEqual(expect.arrayContaining(['village', 'wolves', 'fool']))
}, 900_000)

test('undercover does so at small tables', () => {
  const outcomes = sampleOf(range(200), 12, 1).map((seed) =>
    play('undercover', 4 + (seed % 6), seed),
  )
  expect(outcomes).toEqual(expect.arrayContaining(['table', 'infiltrators']))
}, 900_000)
