import { setTimeout as sleep } from 'node:timers/promises'
import { crowdOf } from '../../support/crowd'
import { PARLOUR, withApp } from '../app'
import { emptyFolder, NAMES } from '../data'
import { send, viewOf } from '../host'
import { whenShown } from '../in-page'
import { alternate, ratioRow } from '../statistics'

/** From sending a command to the painted frame of a page that has `selector` in it. */
async function timeUntil(app, command, page, selector) {
  await sleep(300)
  const sent = performance.now()
  const [shown] = await Promise.all([app.evaluate(page, whenShown, selector), send(app, command)])
  await app.compareClocks(page)
  return app.timeOf(page, shown) - sent
}

/** Each is the first of its kind after a launch. */
async function sitting(app, names) {
  await viewOf(app)
  const adding = await timeUntil(app, { type: 'add-people', names }, 'console', '.work .face')
  const settingUp = await timeUntil(app, { type: 'open-setup' }, 'console', '[data-game]')
  await send(app, { type: 'open-programme', open: true })
  const suggesting = await timeUntil(
    app,
    { type: 'suggest-programme', minutes: 180 },
    'console',
    'dialog ol > li',
  )
  await send(app, { type: 'open-programme', open: false })
  return {
    adding,
    settingUp,
    suggesting,
    dealing: await timeUntil(app, { type: 'start-game' }, 'slip', '.check'),
  }
}

/** The steps before the first clue, for a table and for a crowd. */
export async function hosting({ quick }) {
  const { table, crowd } = await alternate(
    { table: NAMES, crowd: crowdOf(60) },
    quick ? 1 : 5,
    (names) => withApp({ main: PARLOUR, data: emptyFolder() }, (app) => sitting(app, names)),
  )
  const row = (measure, field) =>
    ratioRow(
      { measure, unit: 'ms', against: '8 people' },
      ...[crowd, table].map((trials) => trials.map((trial) => trial[field])),
    )
  return [
    row('Adding 60 people', 'adding'),
    row('Opening set-up for them', 'settingUp'),
    row('Suggesting their evening', 'suggesting'),
    row('Their first deal, to the slip’s window', 'dealing'),
  ]
}
