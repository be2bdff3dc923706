import { translator } from '../language'
import { msg } from '@lingui/core/macro'
import type { Context } from 'hono'
import { stream } from 'hono/streaming'
import { Refusal } from '../../model/connection/refusal'
import { printedSlips } from '../../night/views/printed-slips'
import { errorCause } from '../problem'
import type { Export } from '../reports/scores'
import type { Parlour } from '../start'
import { HttpRefusal } from './guards'

// The reports are imported on first use, to keep them out of the launch.

const HTML_HEADERS = { 'Content-Type': 'text/html; charset=utf-8' }
const CONTENT_TYPES = {
  csv: 'text/csv; charset=utf-8',
  json: 'application/json',
  pdf: 'application/pdf',
  db: 'application/vnd.sqlite3',
}

type FinishedExport = Omit<Export, 'text'> & { parts: (string | Uint8Array)[] }

function exportRequestOf(context: Context): unknown {
  const query = [...new URL(context.req.url).searchParams]
  const request = Object.fromEntries(query.filter(([name]) => name !== 'token'))
  return request.game ? { ...request, game: Number(request.game) } : request
}

/** Reads it all before any is sent, so that a slow download cannot hold up the history's queue. */
async function readExport(context: Context, parlour: Parlour): Promise<FinishedExport> {
  const { prepareExport } = await import('../reports/exports')
  const reply = await parlour.archive.inTurn(async () => {
    const { text, ...file } = prepareExport(parlour.runtime, exportRequestOf(context))
    const parts = []
    for await (const part of text) parts.push(part)
    return { ...file, parts }
  })
  if (!reply.ok) throw new HttpRefusal(409, reply.reason)
  return reply.value
}

/** Status 501 tells the console to offer the printable page instead. */
async function printPdf(page: string): Promise<Uint8Array> {
  const { printWithChrome } = await import('../reports/chrome-pdf')
  return printWithChrome(page).catch((error: unknown) => {
    throw new HttpRefusal(501, errorCause(error))
  })
}

export async function sendExport(context: Context, parlour: Parlour): Promise<Response> {
  const { fileName, format, parts } = await readExport(context, parlour)
  const content = format === 'pdf' ? [await printPdf(parts.join(''))] : parts
  const encodedName = encodeURIComponent(fileName)
  context.header('Content-Type', CONTENT_TYPES[format])
  context.header('Content-Disposition', `attachment; filename*=UTF-8''${encodedName}`)
  // In parts, because joining a long export would hold up play.
  return stream(context, async (body) => {
    for (const part of content) await body.write(part)
  })
}

export async function sendPrintable(context: Context, parlour: Parlour): Promise<Response> {
  const { format, parts } = await readExport(context, parlour)
  if (format !== 'pdf') throw new HttpRefusal(409, msg`Only a PDF has a printable page.`)
  return context.body(parts.join(''), 200, HTML_HEADERS)
}

export async function sendSlips(context: Context, { runtime }: Parlour): Promise<Response> {
  const { slipsPage } = await import('../reports/print/slips')
  try {
    const slips = translator().all(printedSlips(runtime.state, runtime.app))
    return context.body(await slipsPage(slips), 200, HTML_HEADERS)
  } catch (error) {
    throw error instanceof Refusal ? new HttpRefusal(409, error.reason) : error
  }
}
