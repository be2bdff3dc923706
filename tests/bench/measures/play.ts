import { BARE, withApp } from '../app'
import { contenders } from '../contenders'
import { forgetOpenNight } from '../data'
import { reachFirstTurn, timePresses } from '../host'
import { addFarWords } from '../in-page'
import { memoryOf } from '../memory'
import { alternate, ratioRow } from '../statistics'

/** Long enough for the display to have come to rest, as it has before most presses of a real host. */
const PAUSE_MS = 300

function sitting(contender) {
  forgetOpenNight(contender.data)
  return withApp(contender, async (app) => {
    if (contender.main !== BARE) await reachFirstTurn(app)
    else await app.evaluate('display', addFarWords)
    const figures = { ...(await timePresses(app)), ...(await memoryOf(app)) }
    return { ...figures, rested: (await timePresses(app, PAUSE_MS)).p95 }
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
    const unit = field === 'proportional' ? 'MB' : 'ms'
    const samples = [ours, theirs].map((name) => sittings[name].map((each) => each[field]))
    return ratioRow({ measure, unit, against: labels[theirs], most }, ...samples)
  }
  return [
    row('Key press to painted display, p95', 'p95', ['empty', 'bare'], 2),
    row('The same, with the display at rest', 'rested', ['empty', 'bare'], 2),
    row('A move with 5,000 nights', 'p50', ['full', 'empty'], 1.1),
    row('Memory during play', 'proportional', ['empty', 'bare'], 1.35),
    ...(sittings.other
      ? ['p95', 'p50', 'proportional'].map((field) => row(field, field, ['empty', 'other']))
      : []),
  ]
}
