import { setTimeout as sleep } from 'node:timers/promises'
import { BARE, withApp } from '../app'
import { contenders } from '../contenders'
import { forgetOpenNight } from '../data'
import { reachFirstTurn, timePress } from '../host'
import { addFarWords } from '../in-page'
import { memoryOf } from '../memory'
import { alternate, median, quantile, ratioRow } from '../statistics'

const PRESSES = 30
const SETTLE_MS = 500

async function timePresses(app) {
  await sleep(SETTLE_MS)
  const times = []
  for (let press = 0; press < PRESSES; press += 1) times.push(await timePress(app, press))
  return { p95: quantile(times, 0.95), p50: median(times) }
}

function sitting(contender) {
  forgetOpenNight(contender.data)
  return withApp(contender, async (app) => {
    if (contender.main !== BARE) await reachFirstTurn(app)
    const figures = { ...(await timePresses(app)), ...(await memoryOf(app)) }
    if (contender.main !== BARE || contender.switches) return figures
    await app.evaluate('display', addFarWords)
    return { ...figures, wide: await timePresses(app) }
  })
}

export async function play(settings) {
  const sittings = await alternate(contenders(settings), settings.quick ? 2 : 5, sitting)
  sittings.wide = sittings.bare.map(({ wide }) => wide)
  const labels = {
    bare: 'bare app',
    lean: 'lean bare app',
    wide: 'bare app, two corners',
    empty: 'empty database',
    other: 'other build',
  }
  function row(measure, field, [ours, theirs], most) {
    const unit = ['p50', 'p95'].includes(field) ? 'ms' : 'MB'
    const samples = [ours, theirs].map((name) => sittings[name].map((each) => each[field]))
    return ratioRow({ measure, unit, against: labels[theirs], most }, ...samples)
  }
  return [
    row('Key press to painted display, p95', 'p95', ['empty', 'bare'], 1.5),
    row('Key press to painted display, median', 'p50', ['empty', 'bare']),
    row('The same p95, against a screen-wide change', 'p95', ['empty', 'wide']),
    row('A move with 5,000 nights', 'p50', ['full', 'empty'], 1.1),
    row('Memory during play', 'proportional', ['empty', 'bare'], 1.25),
    row('Memory during play, with the same switches', 'proportional', ['empty', 'lean']),
    row('Memory during play, resident sets added up', 'resident', ['empty', 'bare']),
    ...(sittings.other
      ? ['p95', 'p50', 'proportional'].map((field) => row(field, field, ['empty', 'other']))
      : []),
  ]
}
