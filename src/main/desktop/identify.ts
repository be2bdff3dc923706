import { BrowserWindow, type Display } from 'electron'
import { lockedDown } from './pages'

const SIZE = 320
const FLASH_MS = 2500
const STYLE = `margin: 0; font: bold 240px/${SIZE}px sans-serif; text-align: center; color: #1c2422`

/** Shows a screen's number on it for a moment. */
export function identifyScreen({ bounds }: Display, index: number): void {
  const page = `<body style="${STYLE}">${index + 1}</body>`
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
  window.loadURL(`data:text/html,${encodeURIComponent(page)}`).catch(() => undefined)
  setTimeout(() => window.isDestroyed() || window.destroy(), FLASH_MS)
}
