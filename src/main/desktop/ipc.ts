import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import type { WebContents } from 'electron'
import { channels, type Page } from '../../protocol/bridge'
import type { DocumentReply } from '../../protocol/documents'
import { causeOf } from '../problem'
import type { Listener } from '../table/audience'
import type { Table } from '../table/table'
import type { DisplayWindow } from './display-window'
import { pageOf } from './pages'

const UNKNOWN_SENDER = 'That did not come from a screen that may send it.'

/** Only the top frame of a window that Parlour opened counts as a page. */
function senderOf({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): Page | undefined {
  return senderFrame === sender.mainFrame ? pageOf(sender) : undefined
}

function carryViews(table: Table): void {
  const watching = new WeakMap<WebContents, () => void>()
  ipcMain.on(channels.watch, (event) => {
    const page = senderOf(event)
    if (!page) return
    const { sender } = event
    if (!watching.has(sender)) sender.once('destroyed', () => watching.get(sender)?.())
    watching.get(sender)?.()
    const forward: Listener<unknown> = (envelope) => {
      if (!sender.isDestroyed() && !sender.isCrashed()) sender.send(channels.view, envelope)
    }
    watching.set(sender, table.audiences[page].watch(forward))
  })
}

function forConsole(channel: string, act: (sent: unknown) => Promise<DocumentReply>): void {
  ipcMain.handle(channel, async (event, sent: unknown): Promise<DocumentReply> => {
    if (senderOf(event) !== 'console') return { ok: false, reason: UNKNOWN_SENDER }
    return act(sent).catch((error: unknown) => ({ ok: false, reason: causeOf(error) }))
  })
}

export function carryOverIpc(
  table: Table,
  consoleWindow: BrowserWindow,
  display: DisplayWindow,
): void {
  carryViews(table)
  ipcMain.handle(channels.send, (event, message: unknown) => {
    const page = senderOf(event)
    return page
      ? table.send(page, message)
      : { ok: false, code: 'wrong-screen', reason: UNKNOWN_SENDER }
  })
  ipcMain.on(channels.openDisplay, (event) => {
    if (senderOf(event) === 'console') display.open()
  })
  // The reports are loaded on first use, to keep them out of the launch.
  forConsole(channels.exportNight, async (request) =>
    (await import('./documents')).exportNight(table, consoleWindow, request),
  )
  forConsole(channels.printSlips, async () =>
    (await import('./documents')).printSlips(table, consoleWindow),
  )
}
