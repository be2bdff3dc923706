import {
  app,
  BrowserWindow,
  nativeImage,
  type BrowserWindowConstructorOptions,
  type NativeImage,
  type WebContents,
} from 'electron'
import { join } from 'node:path'
import type { Page } from '../../model/connection/bridge'
import { appRoot, pagesFolder } from '../paths'
import { logPageErrors, offerReloadWhenFrozen, reloadAfterCrashes } from './crashes'
import { usesNativeFullScreen } from './full-screen'

const pages = new WeakMap<WebContents, Page>()

export const lockedDown = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
}

/** Which page a window was opened as. Nothing that a page sends can change this. */
export function pageOf(contents: WebContents): Page | undefined {
  return pages.get(contents)
}

function consoleWindow(): BrowserWindow | undefined {
  return BrowserWindow.getAllWindows().find(({ webContents }) => pageOf(webContents) === 'console')
}

let icon: NativeImage | undefined

/** Read once and made small, because a full-size icon slows the opening of every window. */
function windowIcon(): NativeImage {
  const file = join(appRoot, 'resources', 'icon.png')
  return (icon ??= nativeImage.createFromPath(file).resize({ width: 128, quality: 'good' }))
}

export function openPage(page: Page, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    backgroundColor: '#12211e',
    icon: windowIcon(),
    fullscreenable: usesNativeFullScreen,
    ...options,
    webPreferences: {
      ...lockedDown,
      backgroundThrottling: false,
      preload: join(appRoot, 'out', 'preload', 'index.js'),
      additionalArguments: [`--parlour-page=${page}`],
    },
  })
  pages.set(window.webContents, page)
  // With the console as its parent, a box cannot open on the projector.
  const dialogParent = (): BrowserWindow => consoleWindow() ?? window
  reloadAfterCrashes(window, dialogParent)
  offerReloadWhenFrozen(window, dialogParent)
  logPageErrors(window.webContents)
  const devServer = !app.isPackaged && process.env.ELECTRON_RENDERER_URL
  const loading = devServer
    ? window.loadURL(`${devServer}/${page}.html`)
    : window.loadFile(join(pagesFolder, `${page}.html`))
  // A window may be closed again before it has loaded.
  loading.catch(() => undefined)
  return window
}

export function forbidNavigation(contents: WebContents): void {
  contents.on('will-navigate', (event) => event.preventDefault())
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.session.setPermissionRequestHandler((asker, permission, allow) =>
    allow(permission === 'clipboard-sanitized-write' && pageOf(asker) === 'console'),
  )
}
