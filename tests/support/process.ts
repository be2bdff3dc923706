import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { extractText } from 'unpdf'

export const BIN = resolve('bin/parlour.mjs')

// Test runners give each worker its own copy of this module, and one test at a time, so these
// lists never hold anything of a test that is running alongside.
const folders = []
const apps = []
const children = new Set()
const storages = []

/** Windows cannot remove a folder whose databases are open. */
export function closedAtCleanUp(storage) {
  storages.push(storage)
  return storage
}

/** For a desktop app, which a failed test would leave on the shared screens. */
export function killedAtCleanUp(app) {
  apps.push(app)
  return app
}

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'parlour-test-')))
  return folders.at(-1)
}

export async function cleanUp() {
  await Promise.all([...children].map((child) => kill(child)))
  children.clear()
  await Promise.all(apps.splice(0).map(killApp))
  for (const storage of storages.splice(0)) storage.close()
  for (const folder of folders.splice(0))
    rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 300 })
}

export async function kill(child, signal = 'SIGKILL') {
  if (child.exitCode !== null || child.signalCode !== null) return
  child.kill(signal)
  await once(child, 'exit')
}

/** A page that was just starting can outlive its app, and keep the test runner waiting on its pipes. */
function killGroup({ pid }) {
  try {
    process.kill(-pid, 'SIGKILL')
  } catch (error) {
    if (error.code !== 'ESRCH') throw error
  }
}

/** On Windows, Playwright starts Electron through a shell, which would die alone. */
export async function killApp(child) {
  if (process.platform !== 'win32') {
    await kill(child)
    return killGroup(child)
  }
  if (child.exitCode !== null) return
  spawnSync('taskkill', ['/pid', `${child.pid}`, '/T', '/F'])
  await once(child, 'exit')
}

export function runParlour(args, options = {}) {
  return spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
    timeout: 60_000,
    ...options,
  })
}

function nodeCommand(holdsClock) {
  const clock = pathToFileURL('tests/support/held-clock.mjs').href
  return [process.execPath, ...(holdsClock ? ['--import', clock] : []), BIN]
}

/**
 * Starts the real command in browser mode, and waits for its two links. With `holdsClock`,
 * `skip(ms)` moves its time on.
 */
export async function startParlour(
  data = scratchFolder(),
  { env = {}, args, open = false, holdsClock = false, command = nodeCommand(holdsClock) } = {},
) {
  const flags = [...(open ? [] : ['--no-open']), ...(args ?? ['--browser', '--port', '0'])]
  const child = spawn(command[0], [...command.slice(1), '--data', data, ...flags], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'pipe', ...(holdsClock ? ['ipc'] : [])],
  })
  children.add(child)
  const output = { stdout: '', stderr: '' }
  child.stderr.on('data', (text) => (output.stderr += text))
  const [, consoleUrl, displayUrl] = await new Promise((started, failed) => {
    child.on('close', () => failed(new Error(`Parlour stopped: ${output.stderr}`)))
    child.stdout.on('data', (text) => {
      output.stdout += text
      const links = /Console: (\S+)\nDisplay: (\S+)\n/.exec(output.stdout)
      if (links) started(links)
    })
  })
  const skip = (ms) => child.send(ms) && once(child, 'message')
  return { child, data, output, skip, consoleUrl, displayUrl, origin: new URL(consoleUrl).origin }
}

export async function pdfText(file) {
  const { text } = await extractText(new Uint8Array(readFileSync(file)), { mergePages: true })
  return text
}
