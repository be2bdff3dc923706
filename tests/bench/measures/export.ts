import { join } from 'node:path'
import { withApp } from '../app'
import { parlourWith } from '../contenders'
import { alternate, HELD_UP_MS, limitRow, ratioRow } from '../statistics'

async function exportAll(app, { data }) {
  const { ms, pauseMs } = await app.ask('exportFile', { format: 'csv' }, join(data, 'scores.csv'))
  const peakMb = (await app.ask('peakMemoryKb')) / 1024
  const time = async (request) => (await app.ask('exportFile', request, join(data, 'scores'))).ms
  const pdf = await time({ format: 'pdf', night: 'night-7' })
  return { ms, pauseMs, peakMb, pdf, json: await time({ format: 'json' }) }
}

export async function exporting({ quick }) {
  const apps = { few: parlourWith(500), many: parlourWith(5000) }
  const { few, many } = await alternate(apps, quick ? 1 : 3, (contender) =>
    withApp(contender, (app) => exportAll(app, contender)),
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
    limitRow(
      { measure: 'Exporting them as JSON', unit: 'ms' },
      many.map(({ json }) => json),
    ),
    limitRow(
      { measure: 'One of them as a PDF', unit: 'ms', under: 1000 },
      many.map(({ pdf }) => pdf),
    ),
  ]
}
