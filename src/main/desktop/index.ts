import { msg } from '@lingui/core/macro'
import { app, BrowserWindow, dialog, Menu } from 'electron'
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { english } from '../../locales'
import { dataFolder, prepareDataFolder } from '../data-folder'
import { logError } from '../error-log'
import { setSystemLanguage, translator } from '../language'
import { errorCause } from '../problem'
import { setMenus } from './menu'
import { forbidNavigation } from './pages'
import { report } from './report'
import { keepHeapSmall, setChromiumSwitches } from './switches'
import { Windows } from './windows'

function chosenDataFolder(): string {
  // Not strict, because Chromium's own flags arrive here too.
  const options = { data: { type: 'string' } } as const
  const { data } = parseArgs({ args: process.argv.slice(1), options, strict: false }).values
  return dataFolder(typeof data === 'string' ? data : undefined)
}

async function main(): Promise<void> {
  setSystemLanguage(app.getPreferredSystemLanguages())
  const folder = chosenDataFolder()
  prepareDataFolder(folder)
  // The lock belongs to this folder, so copies on different data can run side by side.
  app.setPath('userData', join(folder, 'desktop'))
  if (!app.requestSingleInstanceLock()) {
    report('Parlour is already open on this data, and has been brought forward.')
    return app.exit(0)
  }
  setChromiumSwitches()
  // Spares Electron building a default menu that would only be replaced.
  Menu.setApplicationMenu(null)
  app.on('web-contents-created', (_event, contents) => forbidNavigation(contents))

  await app.whenReady()
  // First, because setting the menu later would put it back on the display too.
  setMenus(() => windows)
  const windows: Windows = new Windows()
  // The pages' processes start while the game loads. No page is heard from before `launch` has run.
  enableCompileCache(join(app.getPath('userData'), 'compile-cache'))
  const { launch } = await import('./launch')
  launch(folder, windows)
  flushCompileCache()
  keepHeapSmall()
}

main().catch(async (error: unknown) => {
  logError('starting', error)
  report(english.text(errorCause(error)))
  await app.whenReady()
  for (const window of BrowserWindow.getAllWindows()) window.hide()
  const { text } = translator()
  dialog.showErrorBox(text(msg`Parlour cannot start`), text(errorCause(error)))
  app.exit(1)
})
