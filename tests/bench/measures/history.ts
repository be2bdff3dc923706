import { setTimeout as sleep } from 'node:timers/promises'
import { withApp } from '../app'
import { parlourWith } from '../contenders'
import { click, clickButton, type, whenShown } from '../in-page'
import { alternate, HELD_UP_MS, limitRow, ratioRow } from '../statistics'

/** From an action in the console to the painted frame that has `selector` in it. */
async function timeUntil(app, selector, ...action) {
  await sleep(200)
  const acted = performance.now()
  const [shown] = await Promise.all([
    app.evaluate('console', whenShown, selector),
    app.evaluate('console', ...action),
  ])
  return app.timeOf('console', shown) - acted
}

/** Each is the first of its kind after a launch. The search finds nothing, and so has to read every night. */
async function browse(app) {
  return {
    nights: await timeUntil(app, 'dialog .nights li', clickButton, 'History and packs'),
    search: await timeUntil(app, 'dialog p[role=status]', type, '[type=search]', 'zyzzyva'),
    players: await timeUntil(app, 'dialog tbody tr', clickButton, 'Players'),
    player: await timeUntil(app, 'dialog h3 bdi', click, 'dialog tbody button'),
  }
}

export async function history({ quick }) {
  const apps = { few: parlourWith(50), many: parlourWith(5000) }
  const { few, many } = await alternate(apps, quick ? 2 : 5, (each) => withApp(each, browse))
  const samples = (trials, field) => trials.map((trial) => trial[field])
  const ratio = (measure, field) =>
    ratioRow(
      { measure, unit: 'ms', against: '50 nights', most: 2 },
      samples(many, field),
      samples(few, field),
    )
  const limit = (measure, field) =>
    limitRow({ measure, unit: 'ms', under: HELD_UP_MS }, samples(many, field))
  return [
    ratio('Opening history with 5,000 nights', 'nights'),
    ratio('Its all-time table of players', 'players'),
    limit('A search of it', 'search'),
    limit('A player’s page', 'player'),
  ]
}
