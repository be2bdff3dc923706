import { availableParallelism } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { withApp } from '../app'
import { parlourWith } from '../contenders'
import { playUntil, send, startGame } from '../host'
import { recordClock } from '../in-page'
import { limitRow } from '../statistics'

const HOURGLASS_S = 300
const LAST_READINGS = 10

async function keepEveryCoreBusy(ms) {
  const spin = () => new Worker('for (;;);', { eval: true })
  const workers = Array.from({ length: availableParallelism() }, spin)
  await sleep(ms)
  await Promise.all(workers.map((worker) => worker.terminate()))
}

function errorOf(text, paintedAt, turnedAt) {
  const [minutes, seconds] = text.split(':').map(Number)
  return Math.abs(paintedAt - turnedAt - (HOURGLASS_S - minutes * 60 - seconds) * 1000)
}

/** Insider's hourglass, read off the display. `meanwhile` is started once it has been turned. */
export function clock({ quick }, meanwhile = () => undefined) {
  const seconds = quick ? 20 : HOURGLASS_S
  return withApp(parlourWith(0), async (app) => {
    await startGame(app, 'insider')
    // The host's first press after the deal turns it.
    const turnAction = (host) =>
      !host.slipOpen && host.controls.actions.find(({ command }) => command.type === 'next')
    const { command } = turnAction(await playUntil(app, turnAction))
    await app.evaluate('display', recordClock)
    await sleep(500)
    const turnedAt = performance.now()
    await send(app, command)
    meanwhile()
    await keepEveryCoreBusy(seconds * 1000 + 500)

    const readings = await app.evaluate('display', () => window.readings)
    // The first reading is the hourglass appearing, and not a second going by.
    const errors = readings
      .slice(1)
      .map(({ text, at }) => errorOf(text, app.timeOf('display', at), turnedAt))
    if (errors.length < seconds * 0.9) throw new Error('The clock on the display did not run.')
    const row = { unit: 'ms', against: 'monotonic clock' }
    const measure = `Clock error after ${seconds} s with the CPU busy`
    return [limitRow({ ...row, measure, under: 100 }, errors.slice(-LAST_READINGS))]
  })
}
