import { msg } from '@lingui/core/macro'
import { app, dialog } from 'electron'
import { isAnyRoundOn } from '../../engine/table'
import { logError } from '../error-log'
import { translator } from '../language'
import { errorCause } from '../problem'
import { startParlour } from '../start'
import { registerIpcHandlers } from './ipc'
import { keepScreensAwake } from './keep-awake'
import { relabelMenus } from './menu'
import { report } from './report'
import { coverWithSlips } from './slip-window'
import { whenGone } from './when-gone.mjs'
import type { Windows } from './windows'

/** Starts the game behind windows that are already open. */
export function launch(folder: string, windows: Windows): void {
  const parlour = startParlour(folder)
  const { runtime } = parlour
  const { consoleWindow } = windows
  windows.attach({
    countScreens: (screens) => runtime.applyIfPossible({ type: 'count-screens', ...screens }),
    isRoundOn: () => isAnyRoundOn(runtime.state.night),
  })
  relabelMenus(runtime, windows)
  registerIpcHandlers(parlour, windows)
  coverWithSlips(runtime, consoleWindow)
  keepScreensAwake(runtime)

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
