import { msg } from '@lingui/core/macro'
import { dialog, type BrowserWindow, type WebContents } from 'electron'
import { basename } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { logEvent } from '../error-log'
import { translator } from '../language'

const MAX_RELOADS = 3
const WITHIN_MS = 60_000

async function wantsRetry(parent: BrowserWindow): Promise<boolean> {
  const { text } = translator()
  const { response } = await dialog.showMessageBox(parent, {
    type: 'error',
    message: text(msg`One of Parlour's windows keeps crashing.`),
    detail: text(msg`The game is saved. If it happens again, close Parlour and open it again.`),
    buttons: [text(msg`Try again`), text(msg`Not now`)],
    cancelId: 1,
  })
  return response === 0
}

/** Reloads a page that has crashed. One that keeps crashing waits until the host says so. */
export function reloadAfterCrashes(window: BrowserWindow, dialogParent: () => BrowserWindow): void {
  let crashes: number[] = []
  window.webContents.on('render-process-gone', async (_event, { reason, exitCode }) => {
    if (window.isDestroyed()) return
    logEvent(`a page is gone: ${reason} ${exitCode}`)
    // A reload from inside this event kills the whole app.
    await setImmediate()
    const now = performance.now()
    crashes = [...crashes.filter((time) => now - time < WITHIN_MS), now]
    const reloads = crashes.length <= MAX_RELOADS || (await wantsRetry(dialogParent()))
    if (reloads && !window.isDestroyed()) window.webContents.reload()
  })
}

/** Notes where a page's code failed. Never the message, which may quote a name or a secret. */
export function logPageErrors(contents: WebContents): void {
  contents.on('console-message', ({ level, lineNumber, sourceId }) => {
    if (level === 'error') logEvent(`an error in a page: ${basename(sourceId)}:${lineNumber}`)
  })
}
