import { msg } from '@lingui/core/macro'
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron'
import { z } from 'zod'
import { channels, type Page } from '../../model/connection/bridge'
import { translator } from '../language'
import type { Parlour } from '../start'
import { errorCause } from '../problem'
import type { Listener } from '../runtime/view-channel'
import type { Runtime } from '../runtime/runtime'
import { logError } from '../error-log'
import { pageOf } from './pages'
import type { Windows } from './windows'

const UNKNOWN_SENDER = msg`That did not come from a screen that may send it.`

/** Only the top frame of a window that Parlour opened counts as a page. */
function senderOf({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): Page | undefined {
  return senderFrame === sender.mainFrame ? pageOf(sender) : undefined
}

function forwardViews(runtime: Runtime): void {
  const watching = new WeakMap<WebContents, () => void>()
  ipcMain.on(channels.watch, (event) => {
    const page = senderOf(event)
    if (!page) return
    const { sender } = event
    if (!watching.has(sender)) sender.once('destroyed', () => watching.get(sender)?.())
    watching.get(sender)?.()
    const forward: Listener = (json) => {
      if (sender.isDestroyed() || sender.isCrashed()) return
      sender.send(channels.view, json)
    }
    watching.set(sender, runtime.channels[page].watch(forward))
  })
}

function handleFromConsole(channel: string, act: (sent: unknown) => Promise<unknown>): void {
  ipcMain.handle(channel, async (event, sent: unknown) => {
    if (senderOf(event) !== 'console')
      return { ok: false, reason: translator().text(UNKNOWN_SENDER) }
    return act(sent).catch((error: unknown) => {
      logError(channel, error)
      return { ok: false, reason: translator().text(errorCause(error)) }
    })
  })
}

const screensSchema = z.union([z.enum(['list', 'identify']), z.object({ choose: z.number() })])

export function registerIpcHandlers(parlour: Parlour, windows: Windows): void {
  const { runtime, archive } = parlour
  forwardViews(runtime)
  ipcMain.handle(channels.send, (event, message: unknown) => {
    const page = senderOf(event)
    return page
      ? runtime.send(page, message)
      : { ok: false, code: 'wrong-screen', reason: translator().text(UNKNOWN_SENDER) }
  })
  ipcMain.on(channels.openDisplay, (event) => {
    if (senderOf(event) === 'console') windows.showDisplay()
  })
  ipcMain.handle(channels.screens, (event, request: unknown) =>
    senderOf(event) === 'console' ? windows.handleScreensRequest(screensSchema.parse(request)) : [],
  )
  handleFromConsole(channels.ask, (request) => archive.ask(request))
  // The reports are loaded on first use, to keep them out of the launch.
  handleFromConsole(channels.exportFile, async (request) =>
    (await import('./documents')).exportFile(parlour, windows.consoleWindow, request),
  )
  handleFromConsole(channels.printSlips, async () =>
    (await import('./documents')).printSlips(runtime, windows.consoleWindow),
  )
}
