import { msg } from '@lingui/core/macro'
import { app, BrowserWindow, dialog } from 'electron'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, extname, join } from 'node:path'
import { text as wholeText } from 'node:stream/consumers'
import type { DocumentReply } from '../../model/history/documents'
import { sentences, type Text } from '../../model/text/message'
import { paperIn } from '../../model/history/paper'
import { printedSlips } from '../../night/views/printed-slips'
import { translator } from '../language'
import { discard } from '../locked-files'
import { prepareExport } from '../reports/exports'
import { writeWhole } from '../reports/write-file'
import type { Runtime } from '../runtime/runtime'
import type { Parlour } from '../start'
import { lockedDown } from './pages'

const NO_MESSAGE: DocumentReply = { ok: true, message: null }
const webPreferences = { ...lockedDown, javascript: false }

async function printToPdf(page: string): Promise<Uint8Array> {
  // Through a file, because a long report does not fit in a data: URL.
  const folder = await mkdtemp(join(tmpdir(), 'parlour-pdf-'))
  const window = new BrowserWindow({ show: false, webPreferences })
  try {
    await writeFile(join(folder, 'page.html'), page)
    await window.loadFile(join(folder, 'page.html'))
    return await window.webContents.printToPDF({
      printBackground: true,
      preferCSSPageSize: true,
      pageSize: paperIn(app.getLocaleCountryCode()) === 'letter' ? 'Letter' : 'A4',
    })
  } finally {
    window.destroy()
    await discard(folder)
  }
}

function savedReply(message: Text): DocumentReply {
  return { ok: true, message: translator().text(message) }
}

/** Resolves with an empty path if the host cancels. */
async function askSavePath(parent: BrowserWindow, fileName: string, title?: Text): Promise<string> {
  const format = extname(fileName).slice(1)
  const heading = title && translator().text(title)
  // With the console as its parent, the dialog cannot open on the projector.
  const { filePath } = await dialog.showSaveDialog(parent, {
    title: heading,
    // macOS shows no title.
    message: heading,
    defaultPath: join(app.getPath('documents'), fileName),
    filters: [{ name: format.toUpperCase(), extensions: [format] }],
  })
  return filePath
}

export async function exportFile(
  { runtime, archive }: Parlour,
  parent: BrowserWindow,
  request: unknown,
): Promise<DocumentReply> {
  const { fileName, format, text } = prepareExport(runtime, request)
  const file = await askSavePath(parent, fileName)
  if (!file) return NO_MESSAGE
  const written = await archive.inTurn(async () =>
    writeWhole(file, format === 'pdf' ? await printToPdf(await wholeText(text)) : text),
  )
  return written.ok ? savedReply(msg`Saved ${{ fileName: basename(file) }}.`) : written
}

/** Shows a page over the console and opens the print dialog. Resolves with why it failed, if it did. */
async function print(page: string, parent: BrowserWindow): Promise<string | null> {
  const window = new BrowserWindow({ ...parent.getContentBounds(), parent, webPreferences })
  window.removeMenu()
  await window.loadURL(`data:text/html;base64,${Buffer.from(page).toString('base64')}`)
  return new Promise((resolve) => {
    window.once('closed', () => resolve(null))
    const options = { printBackground: true, usePrinterDefaultPageSize: true }
    window.webContents.print(options, (printed, failureReason) => {
      resolve(printed || /cancel/i.test(failureReason) ? null : failureReason)
      if (!window.isDestroyed()) window.destroy()
    })
  })
}

/** Chromium's reasons, which are in English and meant for programmers. */
const PRINT_FAILURES: [RegExp, Text][] = [
  [/no printer|enumerate printers/i, msg`No printer was found.`],
  [/invalid/i, msg`The printer would not take these settings.`],
  [/job failed/i, msg`The printer did not take the slips.`],
]

export async function printSlips(runtime: Runtime, parent: BrowserWindow): Promise<DocumentReply> {
  const { slipsPage } = await import('../reports/print/slips')
  const page = await slipsPage(translator().all(printedSlips(runtime.state, runtime.app)))
  const reason = await print(page, parent)
  if (reason === null) return NO_MESSAGE
  const known = PRINT_FAILURES.find(([pattern]) => pattern.test(reason))
  const failure = known?.[1] ?? msg`The slips could not be printed (${reason}).`
  const title = sentences(failure, msg`Save the slips as a PDF.`)
  const file = await askSavePath(parent, 'parlour-slips.pdf', title)
  if (!file) return { ok: false, reason: translator().text(failure) }
  await writeWhole(file, await printToPdf(page))
  return savedReply(sentences(failure, msg`The slips are in ${{ fileName: basename(file) }}.`))
}
