import { exportRequestSchema } from '../../protocol/documents'
import { Problem } from '../problem'
import type { HistoryStore } from '../store/history'
import { nightCsv } from './csv'
import { localDate } from './records'
import { scoreSheet } from './score-sheet'

export interface Export {
  fileName: string
  format: 'csv' | 'pdf'
  /** For a PDF, the page that is to be printed. */
  text: string
}

/** Reads the history alone, which holds no round that is still secret. */
export function prepareExport(history: HistoryStore, sent: unknown): Export {
  const request = exportRequestSchema.safeParse(sent)
  if (!request.success) throw new Problem('Parlour could not read that export request.')
  const { format } = request.data
  const night = history.night(request.data.night)
  if (!night || night.games.length === 0)
    throw new Problem('There is nothing to export until a round has been revealed.')
  const fileName = `parlour-${localDate(night.startedAt)}.${format}`
  return { fileName, format, text: format === 'csv' ? nightCsv(night) : scoreSheet(night) }
}
