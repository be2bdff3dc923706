import { range } from '../../../src/model/util/lists'
import { withApp } from '../app'
import { parlourWith, parlourWithPacks } from '../contenders'
import { NAMES } from '../data'
import { send, viewOf } from '../host'
import { limitRow } from '../statistics'

const ENTRIES = range(50_000).map((index) => ({ text: `crème ${index}`, decoy: `café ${index}` }))

async function withHistory(app) {
  const time = async (topic, asked) => (await app.ask('askArchive', topic, asked)).ms
  const backingUp = await time('back-up', {})
  const { value } = await app.evaluate('console', () => window.parlour.ask('backups', {}))
  const [{ name }] = value.backups
  const restoring =
    (await time('plan-restore', { name })) + (await time('restore', { name, change: [] }))
  const base64 = Buffer.from(
    ENTRIES.map(({ text, decoy }) => `${text},${decoy}`).join('\n'),
  ).toString('base64')
  const reading = await time('read-pack', { base64, fileName: 'words.csv' })
  const saving = await time('save-pack', {
    id: null,
    name: 'Long',
    kind: 'words',
    entries: ENTRIES,
  })
  return { backingUp, restoring, reading, saving }
}

async function withPacks(app) {
  async function time(command) {
    const started = performance.now()
    await send(app, command)
    return performance.now() - started
  }
  await viewOf(app)
  await send(app, { type: 'add-people', names: NAMES })
  const settingUp = await time({ type: 'open-setup' })
  await send(app, { type: 'set-option', option: 'pack', value: 'A' })
  return { settingUp, dealing: await time({ type: 'start-game' }) }
}

export async function files({ quick }) {
  const trials = []
  while (trials.length < (quick ? 1 : 3)) {
    trials.push({
      ...(await withApp(parlourWith(5000), withHistory)),
      ...(await withApp(parlourWithPacks(), withPacks)),
    })
  }
  const row = (measure, field) =>
    limitRow(
      { measure, unit: 'ms' },
      trials.map((trial) => trial[field]),
    )
  return [
    row('Backing up 5,000 nights', 'backingUp'),
    row('Checking and restoring that backup', 'restoring'),
    row('Reading a list of 50,000', 'reading'),
    row('Saving it as a pack', 'saving'),
    row('The first set-up with five such packs', 'settingUp'),
    row('A deal from one of them', 'dealing'),
  ]
}
