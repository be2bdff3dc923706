import { setTimeout as sleep } from 'node:timers/promises'
import { withApp } from '../app'
import { parlourWith } from '../contenders'
import { clickButton, whenShown } from '../in-page'
import { alternate, ratioRow } from '../statistics'

async function timeClick(app, label, selector) {
  await sleep(200)
  const clicked = performance.now()
  const [shown] = await Promise.all([
    app.evaluate('console', whenShown, selector),
    app.evaluate('console', clickButton, label),
  ])
  return app.timeOf('console', shown) - clicked
}

async function browse(app) {
  const nights = await timeClick(app, 'History and packs', 'dialog .nights li')
  return { nights, players: await timeClick(app, 'Players', 'dialog tbody tr') }
}

export async function history({ quick }) {
  const apps = { few: parlourWith(50), many: parlourWith(5000) }
  const { few, many } = await alternate(apps, quick ? 2 : 5, (each) => withApp(each, browse))
  const row = (measure, field, most) =>
    ratioRow(
      { measure, unit: 'ms', against: '50 nights', most },
      ...[many, few].map((trials) => trials.map((trial) => trial[field])),
    )
  return [
    row('Opening history with 5,000 nights', 'nights', 2),
    row('Its all-time table of players', 'players', 2),
  ]
}
