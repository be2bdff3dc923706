import { Refusal } from '../../rules/refusal'
import { printedSlips } from '../../rules/views/printed-slips'
import { Problem } from '../problem'
import type { Export } from '../reports/exports'
import type { Table } from '../table/table'
import { HttpRefusal, respond, type Exchange, type Routes } from './http'

const HTML = 'text/html; charset=utf-8'

function explained(route: (exchange: Exchange) => Promise<void>): Routes[string] {
  return (exchange) =>
    route(exchange).catch((error: unknown) => {
      const readable = error instanceof Problem || error instanceof Refusal
      throw readable ? new HttpRefusal(409, error.message) : error
    })
}

/** The reports are loaded on first use, to keep them out of the launch. */
export function documentRoutes(table: Table): Routes {
  async function prepare({ url }: Exchange): Promise<Export> {
    const { prepareExport } = await import('../reports/exports')
    return prepareExport(
      table.storage.history,
      JSON.parse(url.searchParams.get('request') ?? 'null'),
    )
  }

  return {
    'GET /api/console/export': explained(async (exchange) => {
      const { fileName, format, text } = await prepare(exchange)
      const headers = { 'Content-Disposition': `attachment; filename="${fileName}"` }
      if (format !== 'pdf')
        return respond(exchange.response, 'text/csv; charset=utf-8', text, { headers })
      const { printWithChrome } = await import('../reports/chrome-pdf')
      const pdf = await printWithChrome(text).catch((error: Error) => {
        throw new HttpRefusal(501, error.message)
      })
      respond(exchange.response, 'application/pdf', pdf, { headers })
    }),

    'GET /api/console/printable': explained(async (exchange) => {
      const { format, text } = await prepare(exchange)
      if (format !== 'pdf') throw new Problem('Only a PDF has a printable page.')
      respond(exchange.response, HTML, text)
    }),

    'GET /api/console/slips': explained(async ({ response }) => {
      const { slipsPage } = await import('../reports/slips')
      respond(response, HTML, slipsPage(printedSlips(table.state)))
    }),
  }
}
