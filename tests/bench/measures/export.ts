import { join } from 'node:path'
import { withApp } from '../app'
import { parlourWith } from '../contenders'
import { forgetOpenNight } from '../data'
import { reachFirstTurn, timePress } from '../host'
import { alternate, limitRow, ratioRow } from '../statistics'

/** A wait that is shorter than this is not felt. */
const HELD_UP_MS = 100

const exportCsv = (app, { data }) => app.ask('exportCsv', join(data, 'scores.csv'))

function pressesDuringExport(contender) {
  forgetOpenNight(contender.data)
  return withApp(contender, async (app) => {
    await reachFirstTurn(app)
    let exporting = true
    const times = []
    async function keepPressing() {
      while (exporting) times.push(await timePress(app, times.length))
    }
    const exported = exportCsv(app, contender).finally(() => (exporting = false))
    await Promise.all([exported, keepPressing()])
    return times
  })
}

export async function csvExport({ quick }) {
  const apps = { few: parlourWith(500), many: parlourWith(5000) }
  const { few, many } = await alternate(apps, quick ? 1 : 3, (contender) =>
    withApp(contender, (app) => exportCsv(app, contender)),
  )
  const presses = await pressesDuringExport(apps.many)
  return [
    ratioRow(
      { measure: 'Exporting 5,000 nights as CSV', unit: 'ms', against: '500 nights', most: 11 },
      ...[many, few].map((trials) => trials.map(({ ms }) => ms)),
    ),
    limitRow(
      {
        measure: 'Longest pause in play during that export',
        unit: 'ms',
        under: HELD_UP_MS,
        on: 'max',
      },
      many.map(({ pauseMs }) => pauseMs),
    ),
    limitRow({ measure: 'Key press to painted display during it', unit: 'ms' }, presses),
  ]
}
