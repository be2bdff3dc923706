import { screen, type BrowserWindow, type Display, type Rectangle } from 'electron'
import type { ScreensRequest, ScreenView } from '../../protocol/bridge'
import type { Table } from '../table/table'
import { closeDisplayWindow, openDisplayWindow } from './display-window'
import { identify } from './identify'
import { openPage } from './pages'
import { assignScreens, loadChoice, saveChoice, type ScreenChoice } from './screen-choice'

function consoleBounds({ workArea }: Display): Rectangle {
  const [width, height] = [Math.min(1440, workArea.width), Math.min(900, workArea.height)]
  return { x: workArea.x, y: workArea.y, width, height }
}

/** Keeps the console on the laptop and the display on the projector, whatever is plugged in or out. */
export class Windows {
  readonly host: BrowserWindow
  private display: BrowserWindow | null = null
  private choice: ScreenChoice | null
  private laptop: Display
  /** Where the display was last put. */
  private placed = ''

  constructor(
    private readonly table: Table,
    private readonly choiceFile: string,
  ) {
    this.choice = loadChoice(choiceFile)
    this.laptop = assignScreens(
      screen.getAllDisplays(),
      screen.getPrimaryDisplay(),
      this.choice,
    ).laptop
    const frame = { title: 'Parlour', minWidth: 1000, minHeight: 600, autoHideMenuBar: true }
    this.host = openPage('console', { ...frame, ...consoleBounds(this.laptop) })
    screen.on('display-added', () => this.arrange())
    screen.on('display-removed', () => this.arrange())
    screen.on('display-metrics-changed', () => this.arrange())
    this.arrange()
  }

  private arrange(): void {
    if (this.host.isDestroyed()) return
    const { laptop, projector } = assignScreens(screen.getAllDisplays(), this.laptop, this.choice)
    this.laptop = laptop
    this.table.send('console', {
      opening: 0,
      command: { type: 'count-screens', one: projector === null },
    })
    if (screen.getDisplayMatching(this.host.getBounds()).id !== laptop.id) {
      this.host.unmaximize()
      this.host.setBounds(consoleBounds(laptop))
    }
    const place = JSON.stringify([projector?.id, projector?.bounds])
    if (place === this.placed) return
    this.placed = place
    // Opening it afresh is surer than moving a fullscreen window.
    if (this.display) closeDisplayWindow(this.display)
    const display = openDisplayWindow(projector)
    this.display = display
    display.on('close', () => {
      this.display = null
      if (projector || this.table.state.night.game?.round) setImmediate(() => this.reopenDisplay())
    })
    this.host.moveTop()
    this.host.focus()
  }

  reopenDisplay(): void {
    this.placed = ''
    this.arrange()
  }

  /** What the console's button does: with one screen, the display is brought to the front. */
  showDisplay(): void {
    this.reopenDisplay()
    if (screen.getAllDisplays().length === 1) this.display?.show()
  }

  bringForward(): void {
    if (this.host.isMinimized()) this.host.restore()
    this.host.show()
    this.host.focus()
  }

  answer(request: ScreensRequest): ScreenView[] {
    const screens = screen.getAllDisplays()
    if (request === 'identify') identify(screens)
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
