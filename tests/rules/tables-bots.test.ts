import { describe, expect, test } from 'vitest'
import { pick, sample } from '../../src/engine/random'
import { isSplit } from '../../src/engine/table'
import { storedNight } from '../../src/main/history/nights'
import { nightSchema } from '../../src/model/night/state'
import { range, unique } from '../../src/model/util/lists'
import { shuffleOptions } from '../support/bot'
import { catalogue, gamesForTables } from '../support/catalogue'
import { crowdOf } from '../support/crowd'
import { seatPhone } from '../support/phones'
import { sampleOf } from '../support/sample'
import { expectedTotals, recordedTotals } from '../support/second-calculation'
import { seeded } from '../support/seeded'
import { crowdAtSetUp, devicesAt, RoomBot, tablesOf } from '../support/tables'

/** Who has what to play on, at so many tables. */
const DEVICES = {
  phones: (names) => ({ phones: names }),
  shared: (_names, tables) => ({ phones: [], shared: tables }),
  'shared and the laptop': (_names, tables) => ({ phones: [], shared: tables - 1 }),
  mixed: (names, tables) => ({ phones: names.filter((_, index) => index % 3), shared: tables }),
}

const MOST_UPHEAVALS = 25

/** Something that happens in a room, whether or not Parlour will have it. */
function upheaval(session, random) {
  const person = pick(session.host.people, random)
  const { number: table, round, stepVersion } = pick(tablesOf(session), random)
  const asHost = (command) => session.runtime.send('console', { table, stepVersion, command })
  const devices = devicesAt(session, table)
  const fromTable = (type) => devices.length > 0 && session.try({ type }, pick(devices, random))
  const late = `Late ${random(1000)}`
  pick(
    [
      () => session.try({ type: 'add-people', names: [late] }),
      () => session.try({ type: 'add-people', names: [late] }).ok && seatPhone(session, late),
      () => asHost({ type: 'leave', person: person.id, standIn: null }),
      () => asHost({ type: 'leave', person: person.id, standIn: person.standIns?.[0]?.id ?? null }),
      () => asHost({ type: pick(['undo', 'redeal', 'remind', 'hurry-table', 'pause'], random) }),
      () => asHost({ type: pick(['undo', 'hurry-table'], random) }),
      () => round && random(2) === 0 && asHost({ type: 'void-table', round: round.id }),
      () => asHost({ type: 'seat-person', person: person.id, table: random(3) }),
      () => fromTable(pick(['pause', 'veto'], random)),
      () =>
        asHost({ type: 'pause', all: true }).ok && session.wait(900).try({ type: 'resume-all' }),
      () => random(2) === 0 && session.restart(),
    ],
    random,
  )()
}

function expectRightScores(session, scenario) {
  const [record] = storedNight(session.storage.history, session.state.night.id).games
  const rounds = session.game.rounds.filter(({ result }) => !result.voided)
  expect(recordedTotals(record), scenario).toEqual(expectedTotals({ ...session.game, rounds }))
  expect(nightSchema.safeParse(session.state.night).error).toBeUndefined()
}

function crowdFor(game, tables, devices, { seed, ...settings }) {
  const { min, max, whyEqualTables } = catalogue.game(game).seating
  const size = Math.min(max, Math.max(min + 1, Math.ceil(12 / tables)))
  const extra = whyEqualTables || size === max ? 0 : seed % tables
  const people = Math.min(56, size * tables + extra)
  return crowdAtSetUp(game, {
    people,
    seed,
    ...DEVICES[devices](crowdOf(people), tables),
    options: { tables: `${tables}` },
    party: game === 'just-one' ? ['short-deck'] : [],
    ...settings,
  })
}

/** `meddle` may take any move in the bot's place. */
function playOut(session, seed, meddle = () => false) {
  const bot = new RoomBot(session, { seed, unruly: false })
  for (let moves = 0; !bot.done; moves += 1) {
    if (moves > 40_000) throw new Error(`The game never ended: ${session.display.say}`)
    if (!meddle()) bot.move()
  }
  return bot
}

describe.each(gamesForTables.map(({ id }, index) => [id, index]))(
  '%s at several tables',
  (game, index) => {
    const kinds = Object.keys(DEVICES)
    /** Between them, the games take every number of tables even in a quick run. */
    const counts = (offset) =>
      unique([2 + ((index + offset) % 7), ...sampleOf(range(9).slice(2), 0, index)])

    test('is played from the tables’ own devices, to the right scores', () => {
      for (const tables of counts(0)) {
        const [seed, devices] = [index * 10 + tables, (index + tables) % 2 ? 'phones' : 'shared']
        const session = crowdFor(game, tables, devices, { seed, rounds: tables > 4 ? 1 : 2 })
        const bot = playOut(session, seed)
        const scenario = `${tables} tables, ${devices}`
        expect(bot.hostPresses, scenario).toEqual([])
        expect(unique(session.game.rounds.flatMap(({ table }) => table ?? []))).toEqual(
          range(tables),
        )
        expectRightScores(session, scenario)
      }
    }, 120_000)

    test('reaches the right scores through comings, goings and interruptions', () => {
      for (const tables of counts(3)) {
        const [seed, devices] = [index * 100 + tables, kinds[(index + tables) % kinds.length]]
        const [session, random] = [crowdFor(game, tables, devices, { seed }), seeded(seed)]
        let left = MOST_UPHEAVALS
        playOut(session.do('start-game'), seed, () => {
          const isBetween = !isSplit(session.state.night)
          // Too few are left: the way out is to stop.
          if (isBetween && session.host.controls.actions[0]?.unavailable)
            return session.do('stop-game')
          if (left === 0 || random(isBetween ? 2 : tables * 4) > 0) return false
          left -= 1
          upheaval(session, random)
          return true
        })
        expectRightScores(session, `${tables} tables, ${devices}`)
      }
    }, 120_000)

    test('takes cards, party rules and options, or says why it cannot', () => {
      for (const seed of sampleOf(range(6), 1, index).map((each) => index * 1000 + each)) {
        const drawn = sample(catalogue.variants, 12, seeded(seed)).map(({ id }) => id)
        const stack = catalogue.thatJoin(game, drawn)
        const session = crowdFor(game, 2 + (seed % 2), kinds[seed % kinds.length], { seed })
        const isSplitUp = () => session.host.options.some(({ id }) => id === 'mixing')
        for (const card of stack) {
          if (!session.try({ type: 'set-variants', add: [card] }).ok || isSplitUp()) continue
          const [several] = session.host.options.find(({ id }) => id === 'tables').choices
          expect(several.unavailable, card).toMatch(/table/)
          session.do({ type: 'set-variants', remove: [card] })
        }
        playOut(shuffleOptions(session, seed, ['rounds', 'cycles', 'tables', 'pack']), seed)
        expect(session.game.split).toBeTruthy()
        expectRightScores(session, `${stack}`)
      }
    }, 120_000)
  },
)
