import { describe, expect, test } from 'vitest'
import { range } from '../../src/model/util/lists'
import { gamesForTables } from '../support/catalogue'
import { crowdOf } from '../support/crowd'
import { disclosedToTable } from '../support/disclosures'
import { seatPhone } from '../support/phones'
import { seeded } from '../support/seeded'
import { atTables, devicesAt, RoomBot, tablesOf } from '../support/tables'

const PEOPLE = 18
const LONGEST_ROUND = 600

/** Three tables, each with a shared device and some phones. The last never moves, so the room has no reveal. */
function threeTables(game, settings) {
  const phones = crowdOf(PEOPLE).filter((_name, index) => index % 2)
  const options = { tables: '3' }
  const session = atTables(game, {
    people: PEOPLE,
    shared: 3,
    phones,
    options,
    remote: true,
    ...settings,
  })
  // From here on the dice have no memory, so what one table draws cannot shift what another does.
  const dice = (bound) => seeded(session.now)(bound)
  Object.assign(session.environment, { open: dice, secret: dice })
  const bots = range(2).map((seed) => new RoomBot(session, { seed, unruly: false }))
  return Object.assign(session, { bots })
}

/** Every table has one move in a second, and dice of its own, whatever the others do. */
function playASecond(session, tables) {
  for (const table of tables) {
    if (tablesOf(session)[table].round) session.bots[table].moveAt(table)
  }
  session.wait(1000)
}

/** Notes every message, with its time and its length on the wire. */
function listen(session, { devices, screens }, shown = (view) => view) {
  const { channels } = session.runtime
  const heard = []
  const noter = (name) => (json, bytes) => {
    const { view, ...head } = JSON.parse(json)
    heard.push(JSON.stringify([session.now, name, head, bytes, shown(view)]))
  }
  for (const { phone } of devices) channels.phones.watch(phone, noter(phone))
  screens(channels).forEach((channel, index) => channel.watch(noter(index)))
  return heard
}

describe.each(gamesForTables.map(({ id }) => id))('%s at several tables', (game) => {
  test('redealing one table, and playing it out, changes nothing that another’s devices are sent', () => {
    const runs = [null, 1, 2].map((seed) => {
      const session = threeTables(game)
      const heard = listen(session, {
        devices: [...devicesAt(session, 1), ...devicesAt(session, 2), seatPhone(session, 'Zed')],
        screens: ({ followers }) => followers.slice(1, 3),
      })
      range(3).forEach(() => playASecond(session, [0, 1]))
      if (seed !== null) {
        const { open, secret } = session.environment
        Object.assign(session.environment, { open: seeded(seed), secret: seeded(seed + 50) })
        session.runtime.apply({ type: 'redeal' }, { table: 0 })
        Object.assign(session.environment, { open, secret })
      }
      return { session, heard }
    })
    const isOver = ({ session }) =>
      tablesOf(session)
        .slice(0, 2)
        .every(({ finished }) => finished)
    for (let second = 0; !runs.every(isOver); second += 1) {
      expect(second).toBeLessThan(LONGEST_ROUND)
      for (const { session } of runs) playASecond(session, [0, 1])
      // Views are kept from move to move, which must not be all that hides a difference.
      const [one, other] = runs.map(({ session }) =>
        session.phoneView(devicesAt(session, 1 + (second % 2)).at(-(second % 3))),
      )
      expect(other).toEqual(one)
    }
    const [plain, ...redealt] = runs
    const dealOf = ({ session }) => JSON.stringify(tablesOf(session)[0].finished.deal)
    expect(new Set(runs.map(dealOf)).size).toBeGreaterThan(1)
    expect(plain.heard.length).toBeGreaterThan(40)
    for (const { heard } of redealt) expect(heard).toEqual(plain.heard)
  }, 60_000)

  test('the room, the host and a device on the table are sent nothing that depends on a deal', () => {
    const runs = [1, 2].map((seed) => {
      const session = threeTables(game, { secret: seeded(seed) })
      const heard = listen(
        session,
        {
          devices: [...session.sharedDevices, session.remote],
          screens: ({ display, console, followers }) => [display, console, followers[0]],
        },
        // Whoever holds the device is shown their own slip.
        (view) => (view.kind === 'table' ? { ...view, task: view.task?.name } : view),
      )
      session.do({ type: 'open-table', table: 0 })
      return { session, heard }
    })
    const [one, other] = runs.map(
      ({ session }) =>
        () =>
          tablesOf(session)[0].round,
    )
    expect(tablesOf(runs[0].session).map(({ round }) => round.deal)).not.toEqual(
      tablesOf(runs[1].session).map(({ round }) => round.deal),
    )
    const isAlike = () =>
      one() &&
      other() &&
      JSON.stringify(disclosedToTable(one())) === JSON.stringify(disclosedToTable(other()))
    let seconds = 0
    for (; isAlike(); seconds += 1) {
      expect(seconds, one().step).toBeLessThan(LONGEST_ROUND)
      expect(runs[1].heard.splice(0)).toEqual(runs[0].heard.splice(0))
      for (const { session } of runs) playASecond(session, [0])
    }
    // A teaching round is dealt face up, and that is the first of this game.
    expect(seconds > 5 || game === 'practice').toBe(true)
  }, 60_000)
})
