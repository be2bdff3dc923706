import { screen, type BrowserWindow, type Display } from 'electron'
import { openPage } from './pages'

const WINDOWED = { width: 960, height: 540 }

function setFullScreen(window: BrowserWindow, on: boolean): void {
  // macOS's native fullscreen is slow, and can black out the other screens.
  if (process.platform === 'darwin') window.setSimpleFullScreen(on)
  else window.setFullScreen(on)
}

/** The public window: fullscreen on the other screen when there is one, else an ordinary window. */
export class DisplayWindow {
  private window: BrowserWindow | null = null

  constructor(private readonly consoleWindow: BrowserWindow) {
    screen.on('display-added', () => this.open())
    screen.on('display-removed', () => this.open())
  }

  private projector(): Display | undefined {
    const laptop = screen.getDisplayMatching(this.consoleWindow.getBounds())
    return screen.getAllDisplays().find((display) => display.id !== laptop.id)
  }

  /** Opens it afresh where it belongs, which is surer than moving a fullscreen window. */
  open(): void {
    if (this.consoleWindow.isDestroyed()) return
    this.close()
    const projector = this.projector()
    const window = openPage('display', {
      title: 'Parlour display',
      show: false,
      autoHideMenuBar: true,
      ...(projector?.bounds ?? WINDOWED),
    })
    this.window = window
    window.webContents.on('before-input-event', (event, { type, key }) => {
      if (type !== 'keyDown' || key !== 'F11') return
      event.preventDefault()
      setFullScreen(window, !window.isFullScreen() && !window.isSimpleFullScreen())
    })
    window.showInactive()
    if (projector) setFullScreen(window, true)
    this.consoleWindow.moveTop()
    this.consoleWindow.focus()
  }

  close(): void {
    if (this.window && !this.window.isDestroyed()) this.window.destroy()
    this.window = null
  }
}
