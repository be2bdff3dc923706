import { msg } from '@lingui/core/macro'
import { decodeHTMLStrict } from 'entities/decode'
import type { ReadingChoices } from '../../../model/packs/pack-preview'
import { range } from '../../../model/util/lists'
import { Problem } from '../../problem'
import { shown, type List } from './rows'
import { splitRows } from './split'

// Anki's text files, as its manual describes them under “File Headers”.

const HEADER = /^"?#(separator|html|tags|columns|notetype|deck|\w+ column) *:(.*?)"?[\t,;]*$/i
/** By name. Where no line says which, the first that the text holds. */
const MARKS = { tab: '\t', pipe: '|', semicolon: ';', comma: ',', colon: ':', space: ' ' }
const UNSEEN = /<(style|script)\b[^]*?<\/\1>|<!--[^]*?-->/gi
const TAG = /<\/?([a-z]\w*)(?:"[^"]*"|'[^']*'|[^<>"'])*>/gi

function withoutHtml(field: string): string {
  const gap = (_tag: string, name: string): string =>
    /^(br|div|p|li|td|hr)$/i.test(name) ? '\n' : ''
  return decodeHTMLStrict(field.replace(UNSEEN, '').replace(TAG, gap).replace(/\s+/g, ' '))
}

/** Undefined for a text that does not begin with Anki's header lines. */
export function ankiList(text: string, choices: ReadingChoices): List | undefined {
  const top = text.match(/^(?:\s*(?:#|"#[\w ]+:).*)+/)?.[0].split('\n') ?? []
  const headers = new Map(
    top.flatMap((line) => {
      const [, key, value = ''] = HEADER.exec(line.trimStart()) ?? []
      // A separator may be given as itself, and so be all that a trim would remove.
      return key ? [[key.toLowerCase(), value.trim() || line.charAt(line.indexOf(':') + 1)]] : []
    }),
  )
  if (headers.size === 0) return undefined
  const lines = text
    .split('\n')
    .map((line, at) => ({
      number: at + 1,
      marked: false,
      text: at < top.length || line.startsWith('#') ? '' : line,
    }))
  const first = lines.find((line) => line.text)?.text ?? ''
  const given = (choices.separator ?? headers.get('separator'))?.toLowerCase()
  const [, mark = given ?? '\t'] =
    Object.entries(MARKS).find(([name, each]) => (given ? name === given : first.includes(each))) ??
    []
  if (mark.length !== 1)
    throw new Problem(
      msg`Anki has no separator called “${{ name: shown(mark) }}”. Use tab, comma, semicolon, pipe, colon or space.`,
    )
  const [rows, unclosed] = splitRows(lines, mark)
  if (unclosed) throw unclosed

  const plain = headers.get('html')?.toLowerCase() === 'false' ? String : withoutHtml
  for (const row of rows)
    row.cells = row.cells.map((cell) => plain(cell.replace(/\[sound:[^\]]*\]/g, '')).trim())
  const names = headers.get('columns')?.replaceAll('"', '').split(mark) ?? []
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), names.length)
  const keys = range(width).map(
    (at) =>
      ['guid', 'notetype', 'deck', 'tags'].find(
        (key) => headers.get(`${key} column`) === `${at + 1}`,
      ) ??
      names[at]?.trim() ??
      '',
  )
  // A deck is given by its path or by its id, and an id is no name for a pack.
  const title = headers.get('deck')?.replace(/^.*::|^\d+$/, '')
  return { name: '', rows, keys, title, areFlashcards: true }
}
