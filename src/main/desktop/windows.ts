import { app, screen, type BrowserWindow, type Display } from 'electron'
import { join } from 'node:path'
import type { ScreensRequest, ScreenView } from '../../model/connection/bridge'
import { keepConsoleOn, openConsoleWindow } from './console-window'
import { closeDisplayWindow, openDisplayWindow } from './display-window'
import { identifyScreen } from './identify'
import { assignScreens, loadChoice, saveChoice } from './screen-choice'

/** Time for the console to be drawn without its secrets, before it is moved. */
const HIDE_SECRETS_MS = 250
/** The window manager makes its own moves for a while after a screen has changed. */
const SETTLING_MS = 700

/** What the windows need of the game, which is loaded after they have opened. */
interface Game {
  countScreens(screens: { one: boolean; moved: boolean }): void
  isRoundOn(): boolean
}

/** Keeps the console on the laptop and the display on the projector, whatever is plugged in or out. */
export class Windows {
  readonly consoleWindow: BrowserWindow
  private display: BrowserWindow | null = null
  private readonly choiceFile = join(app.getPath('userData'), 'screen.json')
  private choice = loadChoice(this.choiceFile)
  private laptop: Display
  /** The screen and bounds that the display was last opened for. */
  private displayPlace = ''
  private moveTimer: NodeJS.Timeout | undefined
  private settleTimer: NodeJS.Timeout | undefined

  private game: Game | undefined

  constructor() {
    const primary = screen.getPrimaryDisplay()
    this.laptop = assignScreens(screen.getAllDisplays(), primary, this.choice).laptop
    this.consoleWindow = openConsoleWindow(this.laptop)
    screen.on('display-added', () => this.followScreens())
    screen.on('display-removed', () => this.followScreens())
    screen.on('display-metrics-changed', () => this.followScreens())
    this.arrange()
  }

  attach(game: Game): void {
    this.game = game
    this.arrange()
  }

  private followScreens(): void {
    this.arrange()
    clearTimeout(this.settleTimer)
    this.settleTimer = setTimeout(() => this.arrange(), SETTLING_MS)
  }

  private arrange(): void {
    if (this.consoleWindow.isDestroyed()) return
    const { laptop, projector } = assignScreens(screen.getAllDisplays(), this.laptop, this.choice)
    const moved = laptop.id !== this.laptop.id
    this.laptop = laptop
    this.game?.countScreens({ one: projector === null, moved })
    if (moved) {
      clearTimeout(this.moveTimer)
      this.moveTimer = setTimeout(() => {
        this.moveTimer = undefined
        this.arrange()
      }, HIDE_SECRETS_MS)
    }
    if (this.moveTimer) return
    keepConsoleOn(this.consoleWindow, laptop)
    this.placeDisplay(projector)
  }

  private placeDisplay(projector: Display | null): void {
    const place = JSON.stringify([projector?.id, projector?.bounds])
    if (place === this.displayPlace) return
    this.displayPlace = place
    // Reopening it is more reliable than moving a fullscreen window.
    if (this.display) closeDisplayWindow(this.display)
    const display = openDisplayWindow(projector)
    this.display = display
    display.on('close', () => {
      this.display = null
      if (projector || this.game?.isRoundOn()) setImmediate(() => this.reopenDisplay())
    })
    this.consoleWindow.moveTop()
    this.consoleWindow.focus()
  }

  private reopenDisplay(): void {
    this.displayPlace = ''
    this.arrange()
  }

  /** What the console's button does: with one screen, the display is brought to the front. */
  showDisplay(): void {
    this.reopenDisplay()
    if (screen.getAllDisplays().length === 1) this.display?.show()
  }

  /** The display if it has the focus, else the console. */
  focusedWindow(): BrowserWindow {
    return this.display?.isFocused() ? this.display : this.consoleWindow
  }

  bringForward(): void {
    if (this.consoleWindow.isMinimized()) this.consoleWindow.restore()
    this.consoleWindow.show()
    this.consoleWindow.focus()
  }

  handleScreensRequest(request: ScreensRequest): ScreenView[] {
    const screens = screen.getAllDisplays()
    if (request === 'identify') screens.forEach(identifyScreen)
    const chosen = typeof request === 'object' && screens.find(({ id }) => id === request.choose)
    if (chosen) {
      this.choice = saveChoice(this.choiceFile, chosen)
      this.arrange()
    }
    const { laptop, projector } = assignScreens(screens, this.laptop, this.choice)
    return screens.map(({ id, label, bounds }) => ({
      id,
      label,
      bounds,
      shows: id === laptop.id ? 'console' : id === projector?.id ? 'display' : null,
    }))
  }
}
