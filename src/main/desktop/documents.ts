import { app, BrowserWindow, dialog } from 'electron'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { text as wholeText } from 'node:stream/consumers'
import type { DocumentReply } from '../../protocol/documents'
import { printedSlips } from '../../rules/views/printed-slips'
import type { OpenTable } from '../open-table'
import { prepareExport } from '../reports/exports'
import { slipsPage } from '../reports/slips'
import { writeWhole } from '../reports/write-file'
import type { Table } from '../table/table'
import { lockedDown } from './pages'

const webPreferences = { ...lockedDown, javascript: false }

async function printToPdf(page: string): Promise<Uint8Array> {
  // Through a file, because a long report is more than a data address can hold.
  const folder = await mkdtemp(join(tmpdir(), 'parlour-pdf-'))
  const window = new BrowserWindow({ show: false, webPreferences })
  try {
    await writeFile(join(folder, 'page.html'), page)
    await window.loadFile(join(folder, 'page.html'))
    return await window.webContents.printToPDF({ printBackground: true, preferCSSPageSize: true })
  } finally {
    window.destroy()
    await rm(folder, { recursive: true, force: true })
  }
}

export async function exportFile(
  { table, archive }: OpenTable,
  parent: BrowserWindow,
  request: unknown,
): Promise<DocumentReply> {
  const { fileName, format, text } = prepareExport(table, request)
  // With the console as its parent, the dialog cannot open on the projector.
  const { filePath } = await dialog.showSaveDialog(parent, {
    defaultPath: join(app.getPath('documents'), fileName),
    filters: [{ name: format.toUpperCase(), extensions: [format] }],
  })
  if (!filePath) return { ok: true, message: null }
  const written = await archive.inTurn(async () =>
    writeWhole(filePath, format === 'pdf' ? await printToPdf(await wholeText(text)) : text),
  )
  return written.ok ? { ok: true, message: `Saved ${basename(filePath)}.` } : written
}

/** Shows the slips over the console, and offers them to the printer. They never touch the disk. */
export async function printSlips(table: Table, parent: BrowserWindow): Promise<DocumentReply> {
  const page = Buffer.from(slipsPage(printedSlips(table.state))).toString('base64')
  const window = new BrowserWindow({ ...parent.getContentBounds(), parent, webPreferences })
  window.removeMenu()
  await window.loadURL(`data:text/html;base64,${page}`)
  return new Promise((resolve) => {
    window.once('closed', () => resolve({ ok: true, message: null }))
    window.webContents.print({ printBackground: true }, (printed, why) => {
      const reason = `The slips could not be printed (${why}). Write them by hand instead.`
      resolve(printed || /cancel/i.test(why) ? { ok: true, message: null } : { ok: false, reason })
      if (!window.isDestroyed()) window.destroy()
    })
  })
}
