import { isMarkedAsTitle } from '../../../model/text/pasted-text'
import { count } from '../../../model/util/lists'
import { isSentence } from './columns'
import { headingRole, namesPartner, namesWords } from './headings'
import { languageHeading } from './language-columns'
import { filled, followsGap, isWide, type List, type Row } from './rows'

export const MAX_TITLE_ROWS = 10
/** How programs name columns, and “word” in a few languages. */
const COLUMN_NAME =
  /\p{L}_[\p{L}\d]|^\p{Ll}{2,}\p{Lu}\p{Ll}|^[Cc]olumn ?\d$|(?:\b[Ww]ord|[Ww]ort|[Pp]alabra|[Сс]лово|词|詞|語|단어)\s?[\dab]?$/u

const CERTAINTY = { none: 0, doubtful: 1, oneColumn: 2, underTitles: 3, plain: 4 }

const isNamedByForm = (row: Row): boolean =>
  filled(row).every((cell) => COLUMN_NAME.test(cell) || headingRole(cell))
const isCapitalised = (row: Row): boolean => filled(row).every((cell) => /^\p{Lu}/u.test(cell))
const hasSentence = (row: Row): boolean => isSentence(row.cells[1], row.cells[0])
const languagesIn = (row?: Row): number =>
  count(row?.cells.slice(0, 100) ?? [], (cell) => Boolean(languageHeading(cell)))

/** Headings are ordinary words too, so it matters what is above and below them. */
function certaintyOf(row: Row, above: Row[], below: Row[], isTable = false): number {
  const roles = filled(row).slice(0, 100).map(headingRole)
  const standsOut = (test: (each: Row) => boolean): boolean =>
    test(row) && below.length > 0 && !below.some(test)
  const hasForm =
    COLUMN_NAME.test(row.cells.find((cell) => !headingRole(cell)) ?? '') && standsOut(isNamedByForm)
  const isSetOff = followsGap(row, above.at(-1))
  if (roles.length === 1) {
    const isFirstHeading =
      (isTable && roles[0] && roles[0] !== 'unused') || (hasForm && /^\w+_\w+$/.test(row.source))
    if (above.length === 0 && isFirstHeading) return CERTAINTY.oneColumn
    const isUnderPhrases = above.length < 2 || above.every(({ source }) => source.includes(' '))
    if (!namesWords(roles[0]) || !isUnderPhrases) return CERTAINTY.none
    const isTitled = isTable || isSetOff || above.some(({ source }) => isMarkedAsTitle(source))
    return isTitled ? CERTAINTY.oneColumn : CERTAINTY.doubtful
  }
  if (roles.some(namesWords) && roles.some(namesPartner)) return CERTAINTY.plain
  const telling = count(roles, (role) => Boolean(role) && role !== 'vague') + languagesIn(row)
  const isKnown = telling > 1 || (telling > 0 && roles.includes('vague'))
  const isNamed = isKnown || hasForm || roles.some(namesWords) || roles.includes('translation')
  const isUnderTitles = above.every((title) => filled(title).length < roles.length)
  if (isNamed && isUnderTitles)
    return languagesIn(below[0]) > 1 ? CERTAINTY.doubtful : CERTAINTY.underTitles
  const isUnlike = standsOut(isCapitalised) || standsOut((each) => !hasSentence(each))
  const mayBeOne = isUnderTitles
    ? isUnlike && below.length > 2
    : isKnown && !roles.includes('unused')
  return mayBeOne ? CERTAINTY.doubtful : CERTAINTY.none
}

/** The row that is the header, or else one that only the host can tell from an entry. */
export function findHeader({ rows, isTable }: Pick<List, 'rows' | 'isTable'>): {
  sure?: Row
  doubtful?: Row
} {
  const scores = rows
    .slice(0, MAX_TITLE_ROWS + 1)
    .map((row, at) => certaintyOf(row, rows.slice(0, at), rows.slice(at + 1, at + 50), isTable))
  const best = Math.max(CERTAINTY.doubtful, ...scores)
  return { [best > CERTAINTY.doubtful ? 'sure' : 'doubtful']: rows[scores.indexOf(best)] }
}
