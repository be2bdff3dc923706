import { msg } from '@lingui/core/macro'
import { app, dialog, Menu } from 'electron'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { setFlagsFromString } from 'node:v8'
import { english } from '../../locales'
import { loadLanguages, translator } from '../language'
import { LAUNCH_SIGNAL } from '../launch-signal'
import { dataFolder } from '../paths'
import { startParlour, type Parlour } from '../start'
import { errorCause } from '../problem'
import { prepareDataFolder } from '../runtime/storage'
import { logError } from '../error-log'
import { registerIpcHandlers } from './ipc'
import { keepScreensAwake } from './keep-awake'
import { relabelMenus, setMenus } from './menu'
import { forbidNavigation } from './pages'
import { coverWithSlips } from './slip-window'
import { whenGone } from './when-gone.mjs'
import { Windows } from './windows'

/** Without it, V8 collects garbage so seldom that the heaps of the pages and of main keep growing. */
const SMALL_HEAP_FLAG = '--optimize-for-size'

function chosenDataFolder(): string {
  // Not strict, because Chromium's own flags arrive here too.
  const options = { data: { type: 'string' } } as const
  const { data } = parseArgs({ args: process.argv.slice(1), options, strict: false }).values
  return dataFolder(typeof data === 'string' ? data : undefined)
}

function launch(parlour: Parlour): void {
  // First, because setting the menu later would put it back on the display too.
  setMenus(() => windows)
  const windows: Windows = new Windows(parlour.runtime)
  const { consoleWindow } = windows
  relabelMenus(parlour.runtime, windows)
  registerIpcHandlers(parlour, windows)
  coverWithSlips(parlour.runtime, consoleWindow)
  keepScreensAwake(parlour.runtime)

  app.on('second-instance', () => windows.bringForward())
  // Electron's own box for an uncaught error may open on the projector.
  process.on('uncaughtException', (error) => {
    logError('running', error)
    void dialog.showMessageBox(consoleWindow, {
      type: 'error',
      message: translator().text(errorCause(error)),
      detail: translator().text(msg`The game is saved.`),
    })
  })
  // Every move is already stored, so there is nothing to ask before closing.
  const quit = (): void => {
    parlour.close()
    app.exit(0)
  }
  // Not before a page has loaded, because Electron can still die while it starts its own processes.
  const reportOpen = (): void => {
    consoleWindow.off('close', reportOpen)
    report('Parlour is open.')
  }
  consoleWindow.webContents.once('did-finish-load', reportOpen)
  consoleWindow.on('close', reportOpen)
  consoleWindow.on('close', quit)
  app.on('before-quit', quit)
  // A launcher that is killed outright cannot tell the app to stop.
  if (process.env.PARLOUR_LAUNCHER) whenGone(Number(process.env.PARLOUR_LAUNCHER), quit)
}

/** Says how the start went. Whatever it says, Electron itself has worked. */
function report(outcome: string): void {
  const signal = process.env.PARLOUR_LAUNCHER ? `${LAUNCH_SIGNAL}\n` : ''
  process.stdout.write(`${signal}${outcome}\n`)
}

async function main(): Promise<void> {
  const folder = chosenDataFolder()
  prepareDataFolder(folder)
  // The lock belongs to this folder, so copies on different data can run side by side.
  app.setPath('userData', join(folder, 'desktop'))
  if (!app.requestSingleInstanceLock()) {
    report('Parlour is already open on this data, and has been brought forward.')
    return app.exit(0)
  }
  app.on('web-contents-created', (_event, contents) => forbidNavigation(contents))
  const given = app.commandLine.getSwitchValue('js-flags')
  app.commandLine.appendSwitch('js-flags', `${SMALL_HEAP_FLAG} ${given}`.trim())
  // Without it, Chromium on Linux offers the narrator no voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher')
  // Spares Electron building a default menu that would only be replaced.
  Menu.setApplicationMenu(null)
  await loadLanguages(app.getPreferredSystemLanguages())
  // Before Electron is ready, so that the databases open while Chromium's processes start.
  const parlour = startParlour(folder)
  await app.whenReady()
  launch(parlour)
  // This process's heap is set up before any switch can be added. Last, because a small heap slows the loading.
  setFlagsFromString(SMALL_HEAP_FLAG)
}

main().catch(async (error: unknown) => {
  logError('starting', error)
  report(english.text(errorCause(error)))
  // The failure may have come before the language was loaded.
  await Promise.all([app.whenReady(), loadLanguages(app.getPreferredSystemLanguages())])
  const { text } = translator()
  dialog.showErrorBox(text(msg`Parlour cannot start`), text(errorCause(error)))
  app.exit(1)
})
