import { msg } from '@lingui/core/macro'
import type { BrowserWindow } from 'electron'
import { slipIsOpen } from '../../night/devices/laptop'
import { tableOf } from '../../night/table'
import { translator } from '../language'
import type { Runtime } from '../runtime/runtime'
import { openPage } from './pages'

/** On Linux, the resize event comes before the window's bounds have changed. */
const SETTLING_MS = 150

/** Covers the console with the slip page for as long as the laptop is going round. */
export function coverWithSlips(runtime: Runtime, consoleWindow: BrowserWindow): void {
  let slip: BrowserWindow | null = null
  let settleTimer: NodeJS.Timeout | undefined

  function cover(): void {
    if (!consoleWindow.isDestroyed()) slip?.setBounds(consoleWindow.getContentBounds())
  }

  function follow(): void {
    cover()
    clearTimeout(settleTimer)
    settleTimer = setTimeout(cover, SETTLING_MS)
  }

  function open(): BrowserWindow {
    const window = openPage('slip', {
      ...consoleWindow.getContentBounds(),
      title: translator().text(msg`Parlour slip`),
      parent: consoleWindow,
      frame: false,
      movable: false,
      minimizable: false,
      skipTaskbar: true,
      hasShadow: false,
    })
    window.removeMenu()
    window.on('close', (event) => {
      // Closing the window counts as the slip's own Hand back button, and `update` then destroys it.
      event.preventDefault()
      runtime.applyIfPossible({ type: 'hand-back' }, { from: 'slip' })
    })
    return window
  }

  function update(): void {
    const wanted = slipIsOpen(tableOf(runtime.state.night, runtime.app))
    if (consoleWindow.isDestroyed() || wanted === (slip !== null)) return
    if (slip) {
      const closing = slip
      slip = null
      // After the reply to the command that closed it has been sent.
      setImmediate(() => closing.destroy())
      consoleWindow.focus()
    } else {
      slip = open()
    }
  }

  consoleWindow.on('move', follow)
  consoleWindow.on('resize', follow)
  consoleWindow.on('maximize', follow)
  consoleWindow.on('unmaximize', follow)
  consoleWindow.on('focus', () => slip?.focus())
  runtime.observe(update)
}
