import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { findElectron } from '../../src/main/cli/find-electron'
import { painted, whenShown } from './in-page'

const LAUNCH_PATIENCE_MS = 15_000
const PATIENCE_MS = 60_000
const NO_ANSWER = 'no answer'
const MOST_REPEATS = 3
export const FLAGS = [
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ...(process.platform === 'linux' ? ['--ozone-platform=x11'] : []),
]

export const BARE = resolve('tests/bench/bare/main.cjs')
export const mainOf = (checkout) => resolve(checkout, 'out/main/desktop.js')
export const PARLOUR = mainOf('.')

let found
export const electron = () => (found ??= findElectron(resolve('.')))

/** A running Electron app. Every time that it returns is on the bench's own monotonic clock. */
class App {
  waiting = new Map()
  offsets = {}
  asked = 0
  patienceMs = LAUNCH_PATIENCE_MS

  constructor({ main, data, env: more }) {
    const { path } = electron()
    const env = {
      ...process.env,
      ...more,
      ELECTRON_RUN_AS_NODE: undefined,
      PARLOUR_BENCH_MAIN: main,
    }
    const args = [resolve('tests/bench/probe.cjs'), '--data', data, ...FLAGS]
    this.startedAt = performance.now()
    this.child = spawn(path, args, { env, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
    this.exited = once(this.child, 'exit')
    this.child.on('message', (reply) => this.waiting.get(reply.id)?.(reply))
    this.child.on('exit', () => this.waiting.forEach((settle) => settle({ error: 'it stopped' })))
  }

  ask(request, ...values) {
    const id = (this.asked += 1)
    return new Promise((answered, failed) => {
      const timer = setTimeout(() => settle({ error: NO_ANSWER }), this.patienceMs)
      const settle = ({ value, error }) => {
        clearTimeout(timer)
        this.waiting.delete(id)
        if (error) failed(new Error(`The app failed at ${request} ${values[0] ?? ''}: ${error}`))
        else answered(value)
      }
      this.waiting.set(id, settle)
      this.child.send({ id, request, values }, (error) => error && settle({ error }))
    })
  }

  evaluate(page, work, ...values) {
    const code = `(() => { ${painted}; return (${work})(...${JSON.stringify(values)}) })()`
    return this.ask('evaluate', page, code)
  }

  /** Sets a page's clock against the bench's, by the quickest of several round trips. */
  async compareClocks(page) {
    const trips = []
    for (let trip = 0; trip < 15; trip += 1) {
      const sent = performance.now()
      const read = await this.ask('evaluate', page, 'performance.now()')
      const took = performance.now() - sent
      trips.push({ took, offset: sent + took / 2 - read })
    }
    this.offsets[page] = trips.sort((left, right) => left.took - right.took)[0].offset
  }

  timeOf(page, pageTime) {
    return pageTime + this.offsets[page]
  }

  async untilUsable() {
    const [host, display] = await Promise.all([
      this.evaluate('console', whenShown, '.console'),
      this.evaluate('display', whenShown, '.say'),
    ])
    await this.compareClocks('console')
    await this.compareClocks('display')
    const usable = Math.max(this.timeOf('console', host), this.timeOf('display', display))
    this.launchMs = usable - this.startedAt
    this.patienceMs = PATIENCE_MS
  }

  async close() {
    const timer = setTimeout(() => this.child.kill('SIGKILL'), 5000)
    await this.ask('quit').catch(() => undefined)
    await this.exited
    clearTimeout(timer)
  }
}

/** Launches and measures in which a page never answered. Each was made again, and the report says so. */
export const repeats = []

async function launch(contender) {
  const app = new App(contender)
  try {
    await app.untilUsable()
    return app
  } catch (error) {
    await app.close()
    repeats.push(
      `A launch of ${contender.main === BARE ? 'the bare app' : 'Parlour'} was made again. ${error.message}.`,
    )
    if (repeats.length > MOST_REPEATS) throw error
    return launch(contender)
  }
}

/** One frozen page must not cost a whole run. */
export async function againIfFrozen(name, measure) {
  try {
    return await measure()
  } catch (error) {
    if (!error.message.endsWith(NO_ANSWER) || repeats.length >= MOST_REPEATS) throw error
    repeats.push(`The measure \`${name}\` was made again. ${error.message}.`)
    return againIfFrozen(name, measure)
  }
}

/** Launches an app, waits until both windows are usable, and closes it after the work. */
export async function withApp(contender, work) {
  const app = await launch(contender)
  try {
    return await work(app)
  } finally {
    await app.close()
  }
}
