import { levelNamed } from '../../../model/packs/entry-details'
import type { ColumnRole, ReadingChoices } from '../../../model/packs/pack-preview'
import { count, range, unique } from '../../../model/util/lists'
import { answerKindNamed } from '../answer-kinds'
import { headingRole, languageRoles } from './headings'
import { followsGap } from './layout'
import { filled, isWide, MAX_COLUMNS, type List, type Row } from './rows'

// Pairs of questions are whole sentences, so what tells a word from a title or a definition does not hold for them.

const QUESTION_HEADING = /\b(questions?|fragen?|preguntas?|perguntas?)\b|^q[12ab]$|質問/i
const OTHER_HEADING = /other|odd|decoy|impost[eo]r|fake|2$/i
const KEPT_BY_HEADING = ['translation', 'category', 'hint', 'definition'] as const
const LABELLED = /^\s*([\p{L}\d ]{1,20})[:：]\s*([^?？]+[?？])\s*$/u
const ROWS_SAMPLED = 200

const asks = (cell: string): boolean => /[?？]/.test(cell)
const isQuestionHeading = (cell: string): boolean =>
  !asks(cell) &&
  cell.length < 30 &&
  QUESTION_HEADING.test(cell.replace(/_|(?<=[a-z])(?=[A-Z\d])/g, ' '))

/** The first row of several cells, if it asks nothing, and names a column or stands above questions. */
function headerOf(rows: Row[]): Row | undefined {
  const [first, second] = rows.slice(0, ROWS_SAMPLED).filter(isWide)
  if (!first || first.cells.some(asks)) return undefined
  const names = first.cells.some((cell) => isQuestionHeading(cell) || headingRole(cell) === 'word')
  return names || (second?.cells.some(asks) && first.cells.every(({ length }) => length < 20))
    ? first
    : undefined
}

/** Drops what stands before each question on a line of its own, as in “Real: …?” and “Fake: …?”. */
function withoutLabels(rows: Row[]): Row[] {
  const labelled = rows.map(({ source }) => LABELLED.exec(source))
  const labels = unique(labelled.map((parts) => parts?.[1]?.replace(/\d+/, '').toLowerCase()))
  if (rows.length < 4 || labels.length > 2 || labels.includes(undefined)) return rows
  return rows.map((row, index) => ({ ...row, cells: [labelled[index]?.[2] ?? ''] }))
}

/** Makes one row of each block of two lines, where all the blocks are such. */
function withBlocksJoined(rows: Row[]): Row[] {
  const blocks: Row[][] = []
  for (const [index, row] of rows.entries()) {
    if (index === 0 || followsGap(row, rows[index - 1])) blocks.push([])
    blocks.at(-1)?.push(row)
  }
  const asked = blocks.filter((block) => block.some(({ source }) => asks(source)))
  if (rows.some(isWide) || asked.length === 0 || asked.some(({ length }) => length !== 2))
    return rows
  return blocks.flatMap(([first, second]) =>
    first ? { ...first, cells: [...filled(first), ...(second ? filled(second) : [])] } : [],
  )
}

/** By what a column holds, and only then by its heading, since lists head these in many ways. */
function rolesOf(headings: string[], rows: Row[]): ColumnRole[] {
  const width = Math.min(
    MAX_COLUMNS,
    Math.max(headings.length, ...rows.map(({ cells }) => cells.length)),
  )
  const byLanguage = languageRoles(
    headings.map((each) => (isQuestionHeading(each) ? 'word' : each)),
  )
  const questions: ColumnRole[] = byLanguage.includes('word') ? [] : ['word', 'decoy']
  if (OTHER_HEADING.test(headings.find(isQuestionHeading) ?? '')) questions.reverse()
  return range(width).map((column): ColumnRole => {
    const cells = rows.flatMap((row) => row.cells[column] || [])
    const isMostly = (test: (cell: string) => unknown): boolean =>
      count(cells, (cell) => Boolean(test(cell))) * 2 > cells.length
    const named = byLanguage[column] ?? headingRole(headings[column])
    if (byLanguage[column]) return byLanguage[column]
    if (isMostly(answerKindNamed)) return 'answer'
    if (isMostly(levelNamed)) return 'level'
    const detail = KEPT_BY_HEADING.find((role) => role === named)
    if (detail) return detail
    const isText = named !== 'unused' && isMostly((cell) => /\p{L}/u.test(cell))
    return (isText && questions.shift()) || 'unused'
  })
}

/** The same list, read as pairs of questions, if the host says that it is or it plainly is. */
export function asQuestions(list: List, choices: ReadingChoices): List {
  const joined = list.keys ? list.rows : withBlocksJoined(withoutLabels(list.rows))
  const header = list.keys || choices.header === false ? undefined : headerOf(joined)
  const headings = list.keys ?? header?.cells ?? []
  const rows = joined.filter((row) => row !== header)
  const sample = rows.slice(0, ROWS_SAMPLED)
  const looksSo =
    count(headings, isQuestionHeading) > 1 ||
    (headings[0] !== 'word' &&
      count(sample, ({ cells }) => count(cells, asks) > 1) * 2 > sample.length)
  const kind = choices.kind ?? list.kind ?? (looksSo && 'questions')
  if (kind !== 'questions') return list
  return { ...list, kind, rows, keys: headings, roles: rolesOf(headings, sample) }
}
