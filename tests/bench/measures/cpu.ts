import { setTimeout as sleep } from 'node:timers/promises'
import { sum } from '../../../src/model/util/lists'
import { PARLOUR, withApp } from '../app'
import { emptyFolder, NAMES } from '../data'
import { playUntil, reachFirstTurn, send, startGame, viewOf } from '../host'
import { limitRow } from '../statistics'

/** Entrances and their sounds are over by then. */
const SETTLE_MS = 3000
/** A turn's length. All of it is measured but its first second, so the countdown is in it. */
const TURN_MS = 10_000

/** The time that all the app's processes spend computing, as a percentage of one core. */
async function percentOfCore(app, ms) {
  const seconds = async () =>
    sum((await app.ask('processes')).map(({ cpu }) => cpu.cumulativeCPUUsage))
  const before = await seconds()
  await sleep(ms)
  return (((await seconds()) - before) * 100_000) / ms
}

async function sitting(app) {
  await viewOf(app)
  await send(app, { type: 'add-people', names: NAMES })
  await sleep(SETTLE_MS)
  const lobby = await percentOfCore(app, TURN_MS)
  await reachFirstTurn(app)
  await sleep(SETTLE_MS)
  await send(app, { type: 'next' })
  await sleep(1000)
  const dial = await percentOfCore(app, TURN_MS - 1000)
  await send(app, { type: 'stop-game' })
  await startGame(app, 'insider')
  await playUntil(
    app,
    ({ display }) => display.clock?.running && display.clock.face === 'hourglass',
  )
  await sleep(SETTLE_MS)
  return { lobby, dial, hourglass: await percentOfCore(app, TURN_MS) }
}

export async function cpu({ quick }) {
  const sittings = []
  while (sittings.length < (quick ? 1 : 3))
    sittings.push(await withApp({ main: PARLOUR, data: emptyFolder() }, sitting))
  const row = (measure, field, under) =>
    limitRow(
      { measure, unit: '%', against: 'one core', under },
      sittings.map((each) => each[field]),
    )
  return [
    row('CPU in the lobby', 'lobby', 1),
    row('CPU while a turn’s clock runs', 'dial', 5),
    row('CPU while an hourglass runs', 'hourglass', 5),
  ]
}
