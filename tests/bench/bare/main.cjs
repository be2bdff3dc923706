// The baseline: two sandboxed windows, placed as Parlour's are, and one message relayed between them.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app, BrowserWindow, ipcMain, Menu, screen } = require('electron')
const { join } = require('node:path')

function open(page, bounds) {
  const preload = join(__dirname, 'preload.cjs')
  const webPreferences = { preload, sandbox: true, spellcheck: false, backgroundThrottling: false }
  const window = new BrowserWindow({ ...bounds, webPreferences })
  window.loadFile(join(__dirname, `${page}.html`))
  return window
}

app.setPath('userData', join(process.argv[process.argv.indexOf('--data') + 1], 'desktop'))
Menu.setApplicationMenu(null)
app.whenReady().then(() => {
  const { id, workArea } = screen.getPrimaryDisplay()
  const projector = screen.getAllDisplays().find((other) => other.id !== id)
  const [width, height] = [Math.min(1440, workArea.width), Math.min(900, workArea.height)]
  const host = open('console', { ...workArea, width, height })
  const display = open('display', projector?.bounds ?? { width: 960, height: 540 })
  if (projector) display.setFullScreen(true)
  host.focus()
  ipcMain.on('press', () => display.webContents.send('press'))
})
