import { msg } from '@lingui/core/macro'
import { dialog, type BrowserWindow, type WebContents } from 'electron'
import { basename } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Message } from '../../model/text/message'
import { logEvent } from '../error-log'
import { translator } from '../language'

const MAX_RELOADS = 3
const WITHIN_MS = 60_000

const KEEPS_CRASHING = {
  message: msg`One of Parlour's windows keeps crashing.`,
  detail: msg`The game is saved. If it happens again, close Parlour and open it again.`,
}

const FROZEN = {
  message: msg`One of Parlour's windows has stopped responding.`,
  detail: msg`The game is saved. Trying again reloads that window, without any text that you were still typing.`,
}

async function wantsRetry(
  parent: BrowserWindow,
  about: Record<'message' | 'detail', Message>,
  signal?: AbortSignal,
): Promise<boolean> {
  const { text } = translator()
  const { response } = await dialog.showMessageBox(parent, {
    type: 'error',
    message: text(about.message),
    detail: text(about.detail),
    buttons: [text(msg`Try again`), text(msg`Not now`)],
    cancelId: 1,
    signal,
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
    const reloads =
      crashes.length <= MAX_RELOADS || (await wantsRetry(dialogParent(), KEEPS_CRASHING))
    if (reloads && !window.isDestroyed()) window.webContents.reload()
  })
}

/** It may only be busy, and may hold a pack that is not saved yet, so the host decides. */
export function offerReloadWhenFrozen(
  window: BrowserWindow,
  dialogParent: () => BrowserWindow,
): void {
  let asking: AbortController | null = null
  window.webContents.on('responsive', () => asking?.abort())
  window.webContents.on('unresponsive', async () => {
    if (asking) return
    logEvent('a page is frozen')
    asking = new AbortController()
    const reloads = await wantsRetry(dialogParent(), FROZEN, asking.signal)
    asking = null
    // A frozen page cannot reload itself. It is reloaded like any other that has crashed.
    if (reloads && !window.isDestroyed()) window.webContents.forcefullyCrashRenderer()
  })
}

/** Notes where a page's code failed. Never the message, which may quote a name or a secret. */
export function logPageErrors(contents: WebContents): void {
  contents.on('console-message', ({ level, lineNumber, sourceId }) => {
    if (level === 'error') logEvent(`an error in a page: ${basename(sourceId)}:${lineNumber}`)
  })
}
