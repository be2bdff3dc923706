import { join } from 'node:path'
import { withApp } from '../app'
import { parlourWith } from '../contenders'
import { alternate, HELD_UP_MS, limitRow, ratioRow } from '../statistics'

async function exportCsv(app, { data }) {
  const { ms, pauseMs } = await app.ask('exportCsv', join(data, 'scores.csv'))
  return { ms, pauseMs, peakMb: (await app.ask('peakMemoryKb')) / 1024 }
}

export async function csvExport({ quick }) {
  const apps = { few: parlourWith(500), many: parlourWith(5000) }
  const { few, many } = await alternate(apps, quick ? 1 : 3, (contender) =>
    withApp(contender, (app) => exportCsv(app, contender)),
  )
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
    ratioRow(
      { measure: 'Peak memory of that export', unit: 'MB', against: '500 nights', most: 1.5 },
      ...[many, few].map((trials) => trials.map(({ peakMb }) => peakMb)),
    ),
  ]
}
