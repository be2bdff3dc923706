import { app, dialog, Menu, type MenuItemConstructorOptions } from 'electron'
import { join } from 'node:path'
import { appRoot } from '../paths'
import type { Windows } from './windows'

const CREDITS = [
  'Social-deduction games for people in one room. MIT licence.',
  'Insider is published by Oink Games, and Just One by Repos Production. Parlour is not affiliated with either.',
]

export function setMenus(windows: () => Windows): void {
  const about: MenuItemConstructorOptions = {
    id: 'about',
    label: 'About Parlour',
    // With the console as its parent, the box cannot open on the projector.
    click: () =>
      void dialog.showMessageBox(windows().host, {
        title: 'About Parlour',
        message: `Parlour ${app.getVersion()}`,
        detail: CREDITS.join('\n\n'),
        icon: join(appRoot, 'resources', 'icon.png'),
      }),
  }
  const own: MenuItemConstructorOptions =
    process.platform === 'darwin'
      ? {
          label: 'Parlour',
          submenu: [about, { type: 'separator' }, { role: 'hide' }, { role: 'quit' }],
        }
      : { role: 'fileMenu' }
  const view: MenuItemConstructorOptions[] = [
    { label: 'Open the display', click: () => windows().showDisplay() },
    { type: 'separator' },
    { role: 'togglefullscreen' },
  ]
  const help: MenuItemConstructorOptions[] =
    process.platform === 'darwin' ? [] : [{ role: 'help', submenu: [about] }]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([own, { role: 'editMenu' }, { label: 'View', submenu: view }, ...help]),
  )
}
