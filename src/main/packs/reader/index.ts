import { msg } from '@lingui/core/macro'
import type { PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import type { Text } from '../../../model/text/message'
import { Problem } from '../../problem'
import { isTooLong, MEGABYTE, normaliseText, PACK_LIMITS } from '../words'
import { ankiList } from './anki'
import { decode, ENCODINGS } from './decode'
import { jsonLists, looksLikeJson } from './json'
import { readList } from './list'
import { formatOf } from './other-formats'
import { asQuestions } from './questions'
import { quoted, shown, type List } from './rows'
import { SEPARATORS, textList } from './text'

const NO_WORDS = msg`The file has no words. Put one word or phrase on each line.`
const TOO_LARGE = msg`The file is larger than ${{ limit: PACK_LIMITS.bytes / MEGABYTE }} MB. Split it into smaller packs.`
const EITHER_KIND = msg`This could be categories with their words, or places with their jobs. It was read as words: if it is places, choose the kind “locations”.`

function listsIn(content: string, choices: ReadingChoices): List[] {
  const text = content.replace(/\r\n?/g, '\n').replace(/^ *```[\w-]* *$/gm, '')
  if (looksLikeJson(text)) return jsonLists(text, choices.kind)
  return [ankiList(text, choices.separator) ?? textList(text, choices)]
}

const onlySkipped = ({ line, text, reason }: PackPreview<Text>['skipped'][number]): Text =>
  msg`The file has no words that can be used. Line ${line} (“${text}”) was skipped: ${reason}`

/** Reads a word list from a file or a paste. Rejects with a `Problem` where there are no rows to show. */
export async function readPack(
  bytes: Uint8Array,
  choices: ReadingChoices = {},
): Promise<PackPreview<Text>> {
  if (bytes.length > PACK_LIMITS.bytes) throw new Problem(TOO_LARGE)
  const decoded = formatOf(bytes) === 'text' ? decode(bytes, choices.encoding) : undefined
  const lists = decoded
    ? listsIn(decoded.text, choices)
    : await (await import('./workbook')).workbookLists(bytes)
  const name = choices.list ?? lists[0]?.name ?? ''
  const list = lists.find((each) => each.name === name)
  const names = quoted(lists.filter((each) => each !== list && each.name).map((each) => each.name))
  if (!list && lists.length > 0)
    throw new Problem(msg`There is no sheet or list called “${name}”. There are: ${names}.`)
  if (!list?.rows.length) throw new Problem(NO_WORDS)

  const { notes, doubt, ...reading } = readList(asQuestions(list, choices), choices)
  const { packName = '', eitherKind = false } = list
  const onlyOne = msg`Only the sheet or list “${{ name: shown(name) }}” was read, not ${names}.`
  const hasOthers = lists.length > 1 && !list.rows[0]?.category
  const ofList = [list.note, hasOthers && onlyOne, eitherKind && !reading.kind && EITHER_KIND]
  const unanswered = choices.list || choices.columns ? undefined : list.doubt
  const [whyEmpty = NO_WORDS] = reading.skipped.slice(0, 1).map(onlySkipped)
  return {
    ...reading,
    notes: [decoded?.guess, ...ofList, ...notes].filter((note) => typeof note === 'object'),
    doubt: decoded?.doubt ?? unanswered ?? doubt ?? (reading.entries.length ? null : whyEmpty),
    name: (!isTooLong(packName) && normaliseText(packName)) || null,
    eitherKind,
    list: name,
    lists: lists.slice(0, 100).map((each) => each.name),
    separator: list.separator ?? null,
    separators: SEPARATORS.map(({ id, label }) => ({ id, label })),
    encoding: decoded?.encoding ?? null,
    encodings: ENCODINGS,
  }
}
