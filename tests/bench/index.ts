import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os'
import { parseArgs } from 'node:util'
import { againIfFrozen, BARE, electron, repeats, withApp } from './app'
import { emptyFolder } from './data'
import { inBrowser } from './measures/browser'
import { clock } from './measures/clock'
import { clues } from './measures/clues'
import { commands } from './measures/commands'
import { cpu } from './measures/cpu'
import { crowd } from './measures/crowd'
import { edits } from './measures/edits'
import { effort } from './measures/effort'
import { endurance } from './measures/endurance'
import { exporting } from './measures/export'
import { files } from './measures/files'
import { frames } from './measures/frames'
import { history } from './measures/history'
import { hosting } from './measures/hosting'
import { launch } from './measures/launch'
import { launchers } from './measures/launchers'
import { phone } from './measures/phone'
import { play } from './measures/play'
import { sketch } from './measures/sketch'
import { tables } from './measures/tables'
import { village } from './measures/village'
import { words } from './measures/words'
import { writes } from './measures/writes'
import { asMarkdown, writeIntoDocs } from './report'

const timed = {
  launch,
  launchers,
  hosting,
  words,
  play,
  crowd,
  tables,
  village,
  phone,
  sketch,
  browser: inBrowser,
  frames,
  cpu,
  clues,
  writes,
  history,
  edits,
  files,
  export: exporting,
  commands,
}
const PARTS = [...Object.keys(timed), 'endurance', 'clock', 'effort']

function readSettings() {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }]
  const options = { json: flag, quick: flag, docs: flag, only: text, against: text }
  const { values } = parseArgs({ options })
  const parts = values.only?.split(',') ?? PARTS
  const unknown = parts.find((part) => !PARTS.includes(part))
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${PARTS.join(', ')}.`)
  if (values.docs && (values.only || values.quick || values.against))
    throw new Error('--docs takes a whole run: leave out --only, --quick and --against.')
  return { ...values, parts }
}

async function electronVersion() {
  const { missing } = electron()
  if (missing) throw new Error(`${missing}, so only --only effort can run.`)
  const bare = { main: BARE, data: emptyFolder() }
  return withApp(bare, async (app) => (await app.ask('versions')).electron)
}

async function describeMachine({ parts }) {
  return {
    cores: availableParallelism(),
    processor: cpus()[0].model.trim(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    system: type(),
    load: loadavg()[0],
    electron: parts.some((part) => part !== 'effort') ? await electronVersion() : null,
  }
}

/** The long night is not timed, so it is played while the hourglass runs, and adds to the load. */
async function longMeasures(settings) {
  const [night, hourglass] = ['endurance', 'clock'].map((part) => settings.parts.includes(part))
  if (night || hourglass) console.error('Measuring the long runs…')
  if (!hourglass) return night ? endurance(settings) : []
  const turned = Promise.withResolvers()
  const rows = await Promise.all([
    night ? turned.promise.then(() => endurance(settings)) : [],
    clock(settings, turned.resolve),
  ])
  return rows.flat()
}

async function main() {
  const settings = readSettings()
  const machine = await describeMachine(settings)
  // First, because it is quick, and a failure at the end would waste the whole run.
  const presses = settings.parts.includes('effort') ? effort() : []

  const measures = []
  for (const [part, measure] of Object.entries(timed)) {
    if (!settings.parts.includes(part)) continue
    console.error(`Measuring ${part}…`)
    measures.push(...(await againIfFrozen(part, () => measure(settings))))
  }
  measures.push(...(await againIfFrozen('endurance', () => longMeasures(settings))))
  const results = {
    machine,
    measures,
    repeats,
    effort: presses,
  }
  console.log(settings.json ? JSON.stringify(results, null, 2) : await asMarkdown(results))
  if (settings.docs) await writeIntoDocs(results)
}

// Leaving by `exit` removes the scratch data, and an app stops when its channel closes.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))
main().catch((error) => {
  console.error(error.message)
  process.exit(1)
})
