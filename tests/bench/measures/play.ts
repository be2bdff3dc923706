import { BARE, withApp } from '../app'
import { contenders } from '../contenders'
import { forgetOpenNight } from '../data'
import { reachFirstTurn, timePresses } from '../host'
import { addFarWords } from '../in-page'
import { memoryOf } from '../memory'
import { alternate, ratioRow } from '../statistics'

function sitting(contender) {
  forgetOpenNight(contender.data)
  return withApp(contender, async (app) => {
    if (contender.main !== BARE) await reachFirstTurn(app)
    else await app.evaluate('display', addFarWords)
    return { ...(await timePresses(app)), ...(await memoryOf(app)) }
  })
}

export async function play(settings) {
  const sittings = await alternate(contenders(settings), settings.quick ? 2 : 5, sitting)
  const labels = {
    bare: 'bare app',
    empty: 'empty database',
    other: 'other build',
  }
  function row(measure, field, [ours, theirs], most) {
    const unit = ['p50', 'p95'].includes(field) ? 'ms' : 'MB'
    const samples = [ours, theirs].map((name) => sittings[name].map((each) => each[field]))
    return ratioRow({ measure, unit, against: labels[theirs], most }, ...samples)
  }
  return [
    row('Key press to painted display, p95', 'p95', ['empty', 'bare'], 2),
    row('A move with 5,000 nights', 'p50', ['full', 'empty'], 1.1),
    row('Memory during play', 'proportional', ['empty', 'bare'], 1.3),
    ...(sittings.other
      ? ['p95', 'p50', 'proportional'].map((field) => row(field, field, ['empty', 'other']))
      : []),
  ]
}
