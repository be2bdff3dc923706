import { msg } from '@lingui/core/macro'
import { decodeHTMLStrict } from 'entities/decode'
import { range } from '../../../model/util/lists'
import { isSentence, secondRole } from './columns'
import { headingRole } from './headings'
import type { List } from './rows'
import { splitRows } from './text'

const HEADER = /^"?#(separator|html|tags|columns|notetype|deck|\w+ column): ?(.+?)"?[\t,;]*$/gim
const MARKS = { tab: '\t', pipe: '|', semicolon: ';', comma: ',', colon: ':', space: ' ' }
const ONE_SIDE = msg`The first card has only one side. Remove any title above it, and check that “#separator” names what splits the cards: tab, comma, semicolon, pipe, colon or space. Or choose what each column holds.`
const BREAK = /<\/?(br|div|p|li|td)\b[^<>]*>/gi
const MARKUP = /<(style|script)\b[^]*?<\/\1>|<\/?[a-z!][^<>]*>/gi

/** A field whose name says that it holds something else, such as a hint, is no side of the card. */
const isSide = (name = ''): boolean => /word|vague|translation/.test(headingRole(name) ?? 'vague')
const withoutHtml = (field: string): string =>
  decodeHTMLStrict(field.replace(BREAK, ' ').replace(MARKUP, '')).replace(/\s+/g, ' ')

/** Follows the “File Headers” of Anki's manual. Undefined for a text that begins with none. */
export function ankiList(text: string, chosen?: string): List | undefined {
  const found = [...(text.match(/^[^#\t,;]{0,200}(?:\s*"?#.*)+/)?.[0] ?? '').matchAll(HEADER)]
  const headers = new Map(found.map(([, key = '', value = '']) => [key.toLowerCase(), value]))
  if (headers.size === 0) return undefined
  const cards = text.replace(HEADER, '').replace(/^#.*/gm, '')
  const given = chosen ?? headers.get('separator') ?? 'tab'
  const mark = new Map(Object.entries(MARKS)).get(given.trim().toLowerCase()) ?? given
  const lines = cards.split('\n').map((line, at) => ({ number: at + 1, text: line, marked: false }))
  const rows = splitRows(lines, mark)
  const plain = /false/i.test(headers.get('html') ?? '') ? String : withoutHtml
  for (const row of rows)
    row.cells = row.cells.map((cell) => plain(cell.replace(/\[sound:[^\]]*\]/g, '')).trim())

  const names = headers.get('columns')?.replaceAll('"', '').split(mark) ?? []
  const own = new Map([...headers].map(([key, at]) => [at.trim(), /^(\w+) column$/.exec(key)?.[1]]))
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 2)
  const keys = range(width).map((at) => own.get(`${at + 1}`) ?? names[at] ?? '')
  const [front = 0, back = width] = range(width).filter((at) => isSide(keys[at]))
  const hasLongBack = rows.some(({ cells }) => isSentence(cells[back], '', 12))
  const role = hasLongBack ? 'definition' : secondRole(rows, front, back)
  Object.assign(keys, { [front]: 'word', [back]: role === 'definition' ? role : 'translation' })
  const doubt = rows[0]?.cells[back] ? undefined : ONE_SIDE
  return { name: '', rows, keys, doubt, packName: headers.get('deck')?.replace(/^.*::|^\d+$/, '') }
}
