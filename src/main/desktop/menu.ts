import { msg } from '@lingui/core/macro'
import { app, BrowserWindow, dialog, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import { join } from 'node:path'
import type { Text } from '../../model/text/message'
import { logEvent } from '../error-log'
import { systemLanguage, translator } from '../language'
import { appRoot } from '../paths'
import type { Runtime } from '../runtime/runtime'
import { toggleFullScreen } from './full-screen'
import type { Windows } from './windows'

type Item = MenuItemConstructorOptions

const isMac = process.platform === 'darwin'
const SEPARATOR: Item = { type: 'separator' }
const ABOUT = msg`About Parlour`
const CREDITS = [
  msg`Social-deduction games for people in one room. MIT licence.`,
  msg`Insider is published by Oink Games, and Just One by Repos Production. Parlour is not affiliated with either.`,
]

/** Even an item with a role needs a label, because Electron's own are in English only. */
function item(label: Text, options: Item): Item {
  return { label: translator().text(label), ...options }
}

function showAbout(consoleWindow: BrowserWindow): void {
  const { text } = translator()
  // With the console as its parent, the box cannot open on the projector.
  void dialog.showMessageBox(consoleWindow, {
    title: text(ABOUT),
    message: `Parlour ${app.getVersion()}`,
    detail: CREDITS.map(text).join('\n\n'),
    icon: join(appRoot, 'resources', 'icon.png'),
  })
}

/** The line that it adds makes sure that there is a file, and that it names the versions. */
function openErrorLog(): void {
  const file = logEvent(`log opened, on Electron ${process.versions.electron}`)
  if (file) void shell.openPath(file)
}

function appMenu(about: Item): Item {
  if (!isMac) {
    const quit = item(process.platform === 'win32' ? msg`Exit` : msg`Quit`, { role: 'quit' })
    return item(msg`File`, { submenu: [quit] })
  }
  const hide = item(msg`Hide Parlour`, { role: 'hide' })
  const quit = item(msg`Quit Parlour`, { role: 'quit' })
  return { label: 'Parlour', submenu: [about, SEPARATOR, hide, quit] }
}

function macTextMenus(): Item[] {
  const substitutions = [
    item(msg`Show Substitutions`, { role: 'showSubstitutions' }),
    SEPARATOR,
    item(msg`Smart Quotes`, { role: 'toggleSmartQuotes' }),
    item(msg`Smart Dashes`, { role: 'toggleSmartDashes' }),
    item(msg`Text Replacement`, { role: 'toggleTextReplacement' }),
  ]
  const speech = [
    item(msg`Start Speaking`, { role: 'startSpeaking' }),
    item(msg`Stop Speaking`, { role: 'stopSpeaking' }),
  ]
  return [
    item(msg`Substitutions`, { submenu: substitutions }),
    item(msg`Speech`, { submenu: speech }),
  ]
}

/** The items of Electron's own `editMenu` role, which cannot be relabelled. */
function editMenu(): Item {
  const common = [
    item(msg`Undo`, { role: 'undo' }),
    item(msg`Redo`, { role: 'redo' }),
    SEPARATOR,
    item(msg`Cut`, { role: 'cut' }),
    item(msg`Copy`, { role: 'copy' }),
    item(msg`Paste`, { role: 'paste' }),
  ]
  const remove = item(msg`Delete`, { role: 'delete' })
  const selectAll = item(msg`Select All`, { role: 'selectAll' })
  if (!isMac) return item(msg`Edit`, { submenu: [...common, remove, SEPARATOR, selectAll] })
  const pastePlain = item(msg`Paste and Match Style`, { role: 'pasteAndMatchStyle' })
  const submenu = [...common, pastePlain, remove, selectAll, SEPARATOR, ...macTextMenus()]
  return item(msg`Edit`, { submenu })
}

/** `windows` is a function because the menu must be set before any window is opened. */
export function setMenus(windows: () => Windows): void {
  const about = item(ABOUT, { id: 'about', click: () => showAbout(windows().consoleWindow) })
  const view = item(msg`View`, {
    submenu: [
      item(msg`Open the display`, { click: () => windows().showDisplay() }),
      SEPARATOR,
      item(msg`Toggle Full Screen`, {
        id: 'full-screen',
        accelerator: isMac ? 'Control+Command+F' : 'F11',
        click: () => toggleFullScreen(windows().focusedWindow()),
      }),
    ],
  })
  const log = item(msg`Open the error log`, { id: 'error-log', click: openErrorLog })
  const help = item(msg`Help`, { role: 'help', submenu: isMac ? [log] : [log, about] })
  Menu.setApplicationMenu(Menu.buildFromTemplate([appMenu(about), editMenu(), view, help]))
}

/** Keeps the menus in the console's language. They were first set in the system's. */
export function relabelMenus(runtime: Runtime, windows: Windows): void {
  let language = systemLanguage()
  function relabel(): void {
    if (language === translator().language) return
    language = translator().language
    setMenus(() => windows)
    // Setting the menu puts it on every window.
    for (const window of BrowserWindow.getAllWindows()) {
      if (window !== windows.consoleWindow) window.removeMenu()
    }
  }
  relabel()
  runtime.observe(relabel)
}
