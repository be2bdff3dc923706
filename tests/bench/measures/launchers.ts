import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { BIN } from '../../support/process'
import { electron, FLAGS } from '../app'
import { emptyFolder } from '../data'
import { alternate, limitRow, ratioRow } from '../statistics'

/** From starting a command until Parlour says that its console has loaded, or is being served. */
async function timeToOpen({ command: [program, ...args], data }) {
  const started = performance.now()
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, npm_lifecycle_event: 'start' }
  const child = spawn(program, [...args, '--data', data], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const closed = once(child, 'close')
  for await (const line of createInterface(child.stdout)) {
    if (!/^(Parlour is open|Console:)/.test(line)) continue
    const ms = performance.now() - started
    child.kill()
    child.stdout.resume()
    await closed
    return ms
  }
  throw new Error(`${args.join(' ')} did not open Parlour.`)
}

export async function launchers({ quick }) {
  const way = (...command) => ({ command, data: emptyFolder() })
  const ways = {
    app: way(electron().path, '.', ...FLAGS),
    parlour: way(process.execPath, BIN),
    // What npm runs, which leaves out npm's own start.
    npm: way(process.execPath, 'scripts/start.mjs'),
    browser: way(process.execPath, BIN, '--browser', '--no-open', '--port', '0'),
  }
  // The first launch makes Chromium's profile and fills the caches.
  await alternate(ways, 1, timeToOpen)
  const { app, parlour, npm, browser } = await alternate(ways, quick ? 2 : 9, timeToOpen)
  const target = { unit: 'ms', against: 'the app itself', most: 1, plus: 150 }
  return [
    ratioRow({ measure: '`parlour` to the first window', ...target }, parlour, app),
    ratioRow({ measure: '`npm start` to the first window', ...target }, npm, app),
    limitRow({ measure: '`parlour --browser` to its links', unit: 'ms' }, browser),
  ]
}
