import { withApp } from '../app'
import { contenders } from '../contenders'
import { alternate, ratioRow } from '../statistics'

export async function launch(settings) {
  const apps = contenders(settings)
  const time = (contender) => withApp(contender, (app) => app.launchMs)
  // The first launch makes Chromium's profile and fills the caches.
  await alternate(apps, 1, time)
  const { bare, lean, empty, full, other } = await alternate(apps, settings.quick ? 3 : 11, time)
  const row = (measure, against, most, ...samples) =>
    ratioRow({ measure, unit: 'ms', against, most }, ...samples)
  return [
    row('Launch to a usable console and display', 'bare app', 1.3, empty, bare),
    row('Launch, with the same switches', 'lean bare app', null, empty, lean),
    row('Launch with 5,000 nights', 'empty database', 1.1, full, empty),
    ...(other ? [row('Launch', 'other build', null, empty, other)] : []),
  ]
}
