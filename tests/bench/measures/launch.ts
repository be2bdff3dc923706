import { withApp } from '../app'
import { contenders, parlourWithPacks } from '../contenders'
import { alternate, ratioRow } from '../statistics'

export async function launch(settings) {
  const apps = { ...contenders(settings), packs: parlourWithPacks() }
  const time = (contender) => withApp(contender, (app) => app.launchMs)
  // The first launch makes Chromium's profile and fills the caches.
  await alternate(apps, 1, time)
  const { bare, empty, full, packs, other } = await alternate(apps, settings.quick ? 3 : 11, time)
  const row = (measure, against, most, ...samples) =>
    ratioRow({ measure, unit: 'ms', against, most }, ...samples)
  return [
    row('Launch to a usable console and display', 'bare app', 1.25, empty, bare),
    row('Launch with 5,000 nights', 'empty database', 1.1, full, empty),
    row('Launch with five packs of 50,000', 'no own packs', 1.1, packs, empty),
    ...(other ? [row('Launch', 'other build', null, empty, other)] : []),
  ]
}
