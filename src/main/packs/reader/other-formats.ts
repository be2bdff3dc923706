import { msg } from '@lingui/core/macro'
import type { Message } from '../../../model/text/message'
import { Problem } from '../../problem'

export const PROGRAM_CODE = msg`This is program code, not a list. Copy only the words, one on each line and without brackets or quotes, and paste those or save them as a text file.`
const OLD_OFFICE = msg`This is an old Office file (.xls or .doc), or one with a password. Save it as .xlsx or CSV with no password, or paste the words.`
const A_WEB_PAGE = msg`This is a web page or an XML file, which cannot be imported. Copy the words and paste them, or save them as a text file.`
const pasteInstead = (format: string): Message =>
  msg`This is a ${format} file, which cannot be imported. Copy the words and paste them, or save them as .xlsx, CSV or plain text.`

/** How files begin, byte for character, and the parts by which a zip is known. */
const FORMATS: [RegExp, Message][] = [
  [/^%PDF-/, pasteInstead('PDF')],
  [/^\{\\rtf/, pasteInstead('.rtf')],
  [/^\xd0\xcf.\xe0/, OLD_OFFICE],
  [/^PK[^]*word\/document\.xml/, pasteInstead('.docx')],
  [/^PK[^]*content\.xml/, pasteInstead('.ods/.odt')],
]

const WEB_PAGE = /^\s*<(!doctype|\?xml|html[\s>]|table[\s>][^]*<tr)/i
const CODE =
  /^\s*(<\?php|export default\b|(?:\w+ +){0,4}[\w$.]+(?:\s*:[^=\n]+)?\s*:?=\s*(?:[\w.]+\s*)?[[({]\s*(?:["'`[({]|\w+\s*:|\/\/|#))/m
const TUPLES_OR_YAML = /^\s*\(["'].*["']\),\s*$|^ *- \w+: .*\n +\w+: /m

/** Refuses a file of any other format that it knows, by name. */
export function formatOf(bytes: Uint8Array): 'zip' | 'text' {
  const content = Buffer.from(bytes).toString('latin1')
  const other = FORMATS.find(([pattern]) => pattern.test(content))
  if (other && !content.includes('xl/workbook.xml')) throw new Problem(other[1])
  return content.startsWith('PK\x03\x04') ? 'zip' : 'text'
}

export function refuseOtherText(text: string): void {
  const start = text.slice(0, 8192)
  if (WEB_PAGE.test(start)) throw new Problem(A_WEB_PAGE)
  if (CODE.test(start) || TUPLES_OR_YAML.test(start)) throw new Problem(PROGRAM_CODE)
}
