import Papa from 'papaparse'
import { DETAILS, detailsIn } from '../../model/packs/entry-details'
import type { OwnPack } from '../../model/packs/packs'
import { languageName } from '../../model/text/languages'
import { cellOf, languageColumns, type LanguageColumn } from '../../model/packs/pack-languages'
import { guardFormula } from './formula-guard'

type WrittenPack = Omit<OwnPack, 'id'>

/** Excel needs this to read accents. */
const BYTE_ORDER_MARK = '\ufeff'

const HEADINGS: Record<OwnPack['kind'], string[]> = {
  words: ['word', 'decoy'],
  locations: ['location', 'decoy'],
  pairs: ['word', 'partner'],
  questions: ['question', 'other question'],
}

function headingOf({ language, part }: LanguageColumn): string {
  return part === 'text' ? languageName(language) : `${languageName(language)} decoy`
}

export function packToJson({ name, kind, entries }: WrittenPack): string {
  const columns = languageColumns(entries)
  // One entry a line is easy to edit, and gives each skipped entry its own line number.
  const lines = entries.map((entry) => {
    const { text, decoy, translation, jobs } = entry
    const others = columns.map((column) => [headingOf(column), cellOf(entry, column) || undefined])
    const details = DETAILS.map((detail) => [detail, entry[detail] || undefined])
    const own = { text, decoy: decoy || undefined, translation: translation || undefined, jobs }
    return `    ${JSON.stringify({ ...own, ...Object.fromEntries([...others, ...details]) })}`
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
  const hasJobs = entries.some(({ jobs }) => jobs)
  const columns = languageColumns(entries)
  const details = detailsIn(entries)
  const header = [
    ...HEADINGS[kind],
    'translation',
    ...(hasJobs ? ['jobs'] : []),
    ...columns.map(headingOf),
    ...details,
  ]
  const rows = entries.map((entry) => {
    const { text, decoy = '', translation = '', jobs = [] } = entry
    const others = [
      ...columns.map((column) => cellOf(entry, column)),
      ...details.map((detail) => entry[detail] ?? ''),
    ]
    return [text, decoy, translation, ...(hasJobs ? [jobs.join(', ')] : []), ...others].map(
      guardFormula,
    )
  })
  // In quotes, no entry can be taken for a bullet, a comment or the header.
  const body = Papa.unparse(rows, { quotes: true, newline: '\r\n' })
  return `${BYTE_ORDER_MARK}${header.join(',')}\r\n${body}\r\n`
}
