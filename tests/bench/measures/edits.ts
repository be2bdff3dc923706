import { withApp } from '../app'
import { parlourWith, parlourWithPacks } from '../contenders'
import { range } from '../../../src/model/util/lists'
import { alternate, HELD_UP_MS, limitRow, median, ratioRow } from '../statistics'

async function renameGroup(app) {
  const times = []
  for (const number of range(31)) {
    const group = { id: 'first', name: `Table ${number}`, placingPoints: [3, 2, 1] }
    times.push((await app.ask('askArchive', 'save-group', group)).ms)
  }
  return median(times)
}

async function erasePerson(app) {
  await app.ask('askArchive', 'back-up', {})
  await app.ask('askArchive', 'set-deleted', { what: 'person', id: 'person-0', deleted: true })
  const planning = await app.ask('askArchive', 'plan-erasure', {})
  const erasing = await app.ask('askArchive', 'erase', { change: [], remove: [] })
  return Math.max(planning.pauseMs, erasing.pauseMs)
}

export async function edits({ quick }) {
  const apps = { none: parlourWith(0), packs: parlourWithPacks() }
  const { none, packs } = await alternate(apps, quick ? 2 : 5, (each) => withApp(each, renameGroup))
  const stalls = []
  while (stalls.length < (quick ? 1 : 3)) stalls.push(await withApp(parlourWith(5000), erasePerson))
  return [
    ratioRow(
      {
        measure: 'A history edit with five packs of 50,000',
        unit: 'ms',
        against: 'no own packs',
        most: 1.1,
      },
      packs,
      none,
    ),
    limitRow(
      {
        measure: 'Longest stall while erasing, with 5,000 nights',
        unit: 'ms',
        under: HELD_UP_MS,
        on: 'max',
      },
      stalls,
    ),
  ]
}
