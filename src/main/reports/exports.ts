import { msg } from '@lingui/core/macro'
import { Readable } from 'node:stream'
import { exportRequestSchema } from '../../model/history/documents'
import { newBackupBytes } from '../archive/back-up'
import { editablePack } from '../packs/convert'
import { localDay } from '../../model/util/dates'
import { packToCsv, packToJson } from '../packs/write'
import { Problem } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { forFileName } from './file-name'
import { exportScores, type Export } from './scores'

/** Whatever the console may ask to have saved as a file. */
export function prepareExport(runtime: Runtime, sent: unknown): Export {
  const read = exportRequestSchema.safeParse(sent)
  if (!read.success) throw new Problem(msg`Parlour could not read that export request.`)
  const request = read.data
  if (request.format === 'db') {
    return {
      fileName: `parlour-backup-${localDay(new Date())}.db`,
      format: 'db',
      text: newBackupBytes(runtime),
    }
  }
  if (!('pack' in request))
    return exportScores(runtime.storage.history, request, (id, language) =>
      runtime.describedNight(id, language),
    )
  const { format } = request
  const pack = editablePack(runtime.storage.history, runtime.app.packs, request.pack)
  const name = forFileName(pack.name) || 'pack'
  const text = Readable.from([format === 'csv' ? packToCsv(pack) : packToJson(pack)])
  return { fileName: `${name}.${format}`, format, text }
}
