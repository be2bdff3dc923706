import { app, dialog, Menu, powerSaveBlocker, screen, type BrowserWindow } from 'electron'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { dataFolder } from '../cli/arguments'
import { openTable } from '../open-table'
import { causeOf } from '../problem'
import { prepareDataFolder } from '../store/storage'
import { DisplayWindow } from './display-window'
import { carryOverIpc } from './ipc'
import { forbidNavigation, openPage } from './pages'
import { coverWithSlips } from './slip-window'

function chosenDataFolder(): string {
  // Not strict, because Chromium's own flags arrive here too.
  const options = { data: { type: 'string' } } as const
  const { data } = parseArgs({ args: process.argv.slice(1), options, strict: false }).values
  return dataFolder(typeof data === 'string' ? data : undefined)
}

function openConsole(): BrowserWindow {
  const { workArea } = screen.getPrimaryDisplay()
  const [width, height] = [Math.min(1440, workArea.width), Math.min(900, workArea.height)]
  const place = { x: workArea.x, y: workArea.y, width, height }
  return openPage('console', {
    title: 'Parlour',
    ...place,
    minWidth: 1000,
    minHeight: 600,
    autoHideMenuBar: true,
  })
}

function launch(folder: string): void {
  const parlour = openTable(folder)
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
    ]),
  )
  const consoleWindow = openConsole()
  const display = new DisplayWindow(consoleWindow)
  carryOverIpc(parlour.table, consoleWindow, display)
  coverWithSlips(parlour.table, consoleWindow)
  display.open()
  powerSaveBlocker.start('prevent-display-sleep')

  app.on('second-instance', () => {
    if (consoleWindow.isMinimized()) consoleWindow.restore()
    consoleWindow.show()
    consoleWindow.focus()
  })
  // Electron's own box for an uncaught error may open on the projector.
  process.on('uncaughtException', (error) => {
    void dialog.showMessageBox(consoleWindow, {
      type: 'error',
      message: error.message,
      detail: 'The game is saved.',
    })
  })
  // Every move is already stored, so there is nothing to ask before closing.
  const leave = (): void => {
    parlour.close()
    app.exit(0)
  }
  consoleWindow.on('close', leave)
  app.on('before-quit', leave)
}

async function main(): Promise<void> {
  const folder = chosenDataFolder()
  prepareDataFolder(folder)
  // The lock belongs to this folder, so copies on different data can run side by side.
  app.setPath('userData', join(folder, 'desktop'))
  if (!app.requestSingleInstanceLock()) {
    process.stdout.write('Parlour is already open on this data, and has been brought forward.\n')
    return app.exit(0)
  }
  app.on('web-contents-created', (_event, contents) => forbidNavigation(contents))
  await app.whenReady()
  launch(folder)
  // The launcher takes any output as a sign that Electron itself works.
  process.stdout.write('Parlour is open.\n')
}

main().catch(async (error: unknown) => {
  process.stdout.write(`${causeOf(error)}\n`)
  await app.whenReady()
  dialog.showErrorBox('Parlour cannot start', causeOf(error))
  app.exit(1)
})
