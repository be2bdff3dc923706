import Papa from 'papaparse'
import { guardFormula } from './reader/formula-guard'
import type { PackKind, ReadEntry } from './reader/types'

interface WrittenPack {
  name: string
  kind: PackKind
  entries: ReadEntry[]
}

/** Excel needs this to read accents. */
const BYTE_ORDER_MARK = '\ufeff'

export function packToJson({ name, kind, entries }: WrittenPack): string {
  // One entry a line is easy to edit, and gives each skipped entry its own line number.
  const lines = entries.map(({ text, decoy, translation }) => {
    const entry = { text, decoy: decoy || undefined, translation: translation || undefined }
    return `    ${JSON.stringify(entry)}`
  })
  return [
    '{',
    `  "name": ${JSON.stringify(name)},`,
    `  "kind": ${JSON.stringify(kind)},`,
    '  "entries": [',
    lines.join(',\n'),
    '  ]',
    '}\n',
  ].join('\n')
}

export function packToCsv({ kind, entries }: WrittenPack): string {
  const header = [
    kind === 'locations' ? 'location' : 'word',
    kind === 'pairs' ? 'partner' : 'decoy',
    'translation',
  ]
  const rows = entries.map(({ text, decoy = '', translation = '' }) =>
    [text, decoy, translation].map(guardFormula),
  )
  // In quotes, no entry can be taken for a bullet, a comment or the header.
  const body = Papa.unparse(rows, { quotes: true, newline: '\r\n' })
  return `${BYTE_ORDER_MARK}${header.join(',')}\r\n${body}\r\n`
}
