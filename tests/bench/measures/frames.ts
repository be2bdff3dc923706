import { setTimeout as sleep } from 'node:timers/promises'
import { withApp } from '../app'
import { contenders } from '../contenders'
import { playUntil, send, startGame } from '../host'
import { moveFullScreenLayer } from '../in-page'
import { alternate, ratioRow } from '../statistics'

/** Something is moving for all of this time, in both moments. */
const WINDOW_MS = 4000

async function framesPerSecond(app, begin) {
  await app.ask('startTracing')
  await begin()
  await sleep(WINDOW_MS + 500)
  return (await app.ask('framesPresented', 'display', WINDOW_MS)) / (WINDOW_MS / 1000)
}

async function ofParlour(app) {
  const next = () => send(app, { type: 'next' })
  await startGame(app, 'word-imposter', { rounds: '1' })
  await playUntil(app, ({ display }) => display.moment?.kind === 'votes', { brisk: true })
  // Paused, the votes wait for as long as tracing takes to start, and nothing else is moving.
  await send(app, { type: 'hurry' })
  await send(app, { type: 'pause' })
  const unmasking = await framesPerSecond(app, () => send(app, { type: 'resume' }).then(next))
  await send(app, { type: 'hurry' })
  return { unmasking, podium: await framesPerSecond(app, next) }
}

export async function frames(settings) {
  const runs = {
    bare: () =>
      withApp(contenders(settings).bare, (app) =>
        framesPerSecond(app, () => app.evaluate('display', moveFullScreenLayer)),
      ),
    parlour: () => withApp(contenders(settings).empty, ofParlour),
  }
  const { bare, parlour } = await alternate(runs, settings.quick ? 2 : 5, (run) => run())
  const row = (measure, moment) =>
    ratioRow(
      { measure, unit: 'fps', against: 'bare page, one moving layer', least: 0.9 },
      parlour.map((run) => run[moment]),
      bare,
    )
  return [row('Frames in an unmasking', 'unmasking'), row('Frames in a podium', 'podium')]
}
