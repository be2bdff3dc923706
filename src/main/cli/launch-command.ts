import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { LAUNCH_SIGNAL } from '../launch-signal'
import { dataFolder } from '../data-folder'
import { appRoot } from '../paths'
import { Problem } from '../problem'
import { findElectron } from './find-electron'

export interface LaunchOptions {
  data?: string
  browser?: boolean
  port?: string
  open: boolean
}

function portNumber(given: string | undefined): number | undefined {
  if (given === undefined) return undefined
  if (/^\d{1,5}$/.test(given) && Number(given) <= 65_535) return Number(given)
  throw new Problem(`--port needs a whole number from 0 to 65535, not “${given}”.`)
}

/** Runs the desktop app to its end. Resolves with the reason if it could not start at all. */
function runDesktopMode(folder: string): Promise<string | null> {
  const electron = findElectron(appRoot)
  if ('missing' in electron) return Promise.resolve(electron.missing)
  const flags = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    // Wayland forbids placing a window on the projector.
    ...(process.platform === 'linux' && process.env.DISPLAY ? ['--ozone-platform=x11'] : []),
  ]
  const env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    PARLOUR_LAUNCHER: String(process.pid),
  }
  const child = spawn(electron.path, [appRoot, '--data', folder, ...flags], { env })
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.once(event, () => child.kill())

  let started = false
  let errorOutput = ''
  // Other output proves nothing: on Windows, Electron prints an empty line before it runs any code.
  createInterface(child.stdout).on('line', (line) => {
    if (line === LAUNCH_SIGNAL) started = true
    else if (line !== '') console.log(line)
  })
  child.stderr.on('data', (text: Buffer) => {
    errorOutput = `${errorOutput}${text}`.slice(-2000)
  })
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(`Electron could not start (${error.message})`))
    child.on('close', (code) => {
      const last = errorOutput.trim().split('\n').at(-1)
      if (!started && !child.killed)
        return resolve(`Electron could not start (${last || `code ${code}`})`)
      if (code && errorOutput) console.error(errorOutput.trim())
      process.exitCode = code ?? 0
      resolve(null)
    })
  })
}

/** Runs the desktop app, or browser mode where that is asked for or Electron cannot start. */
export async function launch(options: LaunchOptions): Promise<void> {
  const folder = dataFolder(options.data)
  const port = portNumber(options.port)
  if (!options.browser) {
    const obstacle = await runDesktopMode(folder)
    if (obstacle === null) return
    console.error(`${obstacle}, so Parlour is running in browser mode.`)
  }
  const { runBrowserMode } = await import('./browser-mode')
  await runBrowserMode(folder, { port, openBrowser: options.open })
}
