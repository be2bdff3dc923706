import { BrowserWindow, type Display } from 'electron'
import { lockedDown } from './pages'

const SIZE = 320
const FLASH_MS = 2500

/** Shows each screen's number on it for a moment. */
export function identify(screens: Display[]): void {
  screens.forEach(({ bounds }, index) => {
    const window = new BrowserWindow({
      x: Math.round(bounds.x + (bounds.width - SIZE) / 2),
      y: Math.round(bounds.y + (bounds.height - SIZE) / 2),
      width: SIZE,
      height: SIZE,
      frame: false,
      focusable: false,
      alwaysOnTop: true,
      skipTaskbar: true,
      backgroundColor: '#e8b44f',
      webPreferences: { ...lockedDown, javascript: false },
    })
    window.setAlwaysOnTop(true, 'screen-saver')
    const page = `<body style="margin:0;font:bold 240px/${SIZE}px sans-serif;text-align:center;color:#1c2422">${index + 1}`
    window.loadURL(`data:text/html,${encodeURIComponent(page)}`).catch(() => undefined)
    setTimeout(() => window.isDestroyed() || window.destroy(), FLASH_MS)
  })
}
