import type { BrowserWindow, Display, Rectangle } from 'electron'
import { openPage } from './pages'

const SMALLEST = { width: 1000, height: 600 }
const ROOMY = { width: 1440, height: 900 }
/** A frame, or a maximised window's border, may lie a little past the screen's edge. */
const SLACK = 16

export function openConsoleWindow({ workArea }: Display): BrowserWindow {
  return openPage('console', {
    title: 'Parlour',
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    autoHideMenuBar: true,
    x: workArea.x,
    y: workArea.y,
    width: Math.min(ROOMY.width, workArea.width),
    height: Math.min(ROOMY.height, workArea.height),
  })
}

function liesWithin(inner: Rectangle, outer: Rectangle): boolean {
  return (
    inner.x >= outer.x - SLACK &&
    inner.y >= outer.y - SLACK &&
    inner.x + inner.width <= outer.x + outer.width + SLACK &&
    inner.y + inner.height <= outer.y + outer.height + SLACK
  )
}

/** Brings the console back if any of it is off its screen. */
export function keepConsoleOn(window: BrowserWindow, { bounds, workArea }: Display): void {
  if (window.isMinimized() || liesWithin(window.getBounds(), bounds)) return
  window.setFullScreen(false)
  window.unmaximize()
  // Only the window manager knows how tall its title bar is, so filling the screen is left to it.
  const fills = workArea.width <= ROOMY.width || workArea.height <= ROOMY.height + 2 * SLACK
  window.setBounds({ x: workArea.x, y: workArea.y, ...(fills ? SMALLEST : ROOMY) })
  if (fills) window.maximize()
}
