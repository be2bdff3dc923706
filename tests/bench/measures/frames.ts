import { setTimeout as sleep } from 'node:timers/promises'
import { ROOM_NAME } from '../../support/browser'
import { crowdOf } from '../../support/crowd'
import { PARLOUR, withApp } from '../app'
import { contenders } from '../contenders'
import { emptyFolder } from '../data'
import { playUntil, seatPhones, send, startGame, viewOf } from '../host'
import { moveFullScreenLayer } from '../in-page'
import { alternate, ratioRow } from '../statistics'

/** Something is moving for all of this time, in both moments. */
const WINDOW_MS = 4000

async function framesPerSecond(app, begin, windowMs = WINDOW_MS) {
  await app.ask('startTracing')
  await begin()
  await sleep(windowMs + 500)
  return (await app.ask('framesPresented', 'display', windowMs)) / (windowMs / 1000)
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

const CROWD = crowdOf(60)
/** Numbers that fill the line, and as many names and words as fill a page of cards. */
const ANSWERS = {
  custom: (seat) => (seat * 7) % 23,
  pick: (seat) => [`${seat % 20}`],
  text: (seat) => [`answer number ${seat % 24}`],
}
/** The last answer has landed by then. */
const LANDING_MS = 1600

/** By the kind of answer. */
async function ofSixtyAnswers(app) {
  await viewOf(app)
  await send(app, { type: 'add-people', names: CROWD })
  const phones = await seatPhones(app, CROWD)
  await startGame(app, 'odd-question', { rounds: '3' })
  const rates = {}
  while (Object.keys(rates).length < 3) {
    await playUntil(app, (host) => !host.slipOpen && host.display.headline === 'Answer in secret')
    while (!phones.every(({ view }) => view.task)) await sleep(20)
    const { kind } = phones[0].view.task.question
    for (const phone of phones) {
      const { seat } = phone.view.task
      await phone.act({ type: 'slip-answer', seat, value: ANSWERS[kind](seat) })
    }
    await send(app, { type: 'pause' })
    const show = () => send(app, { type: 'resume' }).then(() => send(app, { type: 'next' }))
    rates[kind] = await framesPerSecond(app, show, LANDING_MS)
    await send(app, { type: 'next' })
    await send(app, { type: 'pass-rest' })
  }
  return rates
}

export async function frames(settings) {
  const runs = {
    bare: () =>
      withApp(contenders(settings).bare, (app) =>
        framesPerSecond(app, () => app.evaluate('display', moveFullScreenLayer)),
      ),
    parlour: () => withApp(contenders(settings).empty, ofParlour),
    crowd: () =>
      withApp(
        { main: PARLOUR, data: emptyFolder(), env: { PARLOUR_PHONE_HOST: ROOM_NAME } },
        ofSixtyAnswers,
      ),
  }
  const { bare, parlour, crowd } = await alternate(runs, settings.quick ? 2 : 5, (run) => run())
  const row = (measure, sittings, moment) =>
    ratioRow(
      { measure, unit: 'fps', against: 'bare page, one moving layer', least: 0.9 },
      sittings.map((run) => run[moment]),
      bare,
    )
  return [
    row('Frames in an unmasking', parlour, 'unmasking'),
    row('Frames in a podium', parlour, 'podium'),
    row('Frames as 60 numbers land', crowd, 'custom'),
    row('Frames as 60 names land', crowd, 'pick'),
    row('Frames as 60 typed answers land', crowd, 'text'),
  ]
}
