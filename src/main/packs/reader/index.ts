import { msg } from '@lingui/core/macro'
import type { PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import type { Text } from '../../../model/text/message'
import { Problem } from '../../problem'
import { isTooLong, MEGABYTE, normaliseText, PACK_LIMITS } from '../words'
import { ankiList } from './anki'
import { decode, ENCODINGS } from './decode'
import type { Read } from './entries'
import { jsonLists, looksLikeJson } from './json'
import { readList } from './list'
import { formatOf } from './other-formats'
import { quoted, shown, type List } from './rows'
import { SEPARATORS, textList } from './text'

const NO_WORDS = msg`The file has no words. Put one word or phrase on each line.`
const EITHER_KIND = msg`This could be categories with their words, or places with their jobs. It was read as words: if it is places, choose the kind “locations”.`

function listsIn(content: string, choices: ReadingChoices): List[] {
  const text = content.replace(/\r\n?/g, '\n').replace(/^ *```[\w-]* *$/gm, '')
  if (looksLikeJson(text)) return jsonLists(text, choices.kind)
  return [ankiList(text, choices.separator) ?? textList(text, choices)]
}

function whyEmpty({ entries, skipped: [first] }: Read): Text | null {
  if (entries.length > 0 || !first) return entries.length > 0 ? null : NO_WORDS
  return msg`The file has no words that can be used. Line ${{ line: first.line }} (“${{ text: first.text }}”) was skipped: ${{ reason: first.reason }}`
}

/** Reads a word list from a file or a paste. Rejects with a `Problem` where there are no rows to show. */
export async function readPack(
  bytes: Uint8Array,
  choices: ReadingChoices = {},
): Promise<PackPreview<Text>> {
  const limit = PACK_LIMITS.bytes / MEGABYTE
  if (bytes.length > PACK_LIMITS.bytes)
    throw new Problem(msg`The file is larger than ${limit} MB. Split it into smaller packs.`)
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

  const { notes, doubt, ...reading } = readList(list, choices)
  const { packName = '', eitherKind = false } = list
  const ofOthers = list.isMerged
    ? msg`The lists ${names} were merged.`
    : msg`Only the sheet or list “${{ name: shown(name) }}” was read, not ${names}.`
  const ofLists = [lists.length > 1 && ofOthers, eitherKind && !reading.kind && EITHER_KIND]
  const unanswered = choices.list || choices.columns ? undefined : list.doubt
  return {
    ...reading,
    notes: [decoded?.guess, list.note, ...ofLists, ...notes].filter((n) => typeof n === 'object'),
    doubt: decoded?.doubt ?? unanswered ?? doubt ?? whyEmpty(reading),
    name: (!isTooLong(packName) && normaliseText(packName)) || null,
    eitherKind,
    list: name,
    lists: lists.slice(0, 100).map((each) => each.name),
    separator: list.separator ?? null,
    separators: SEPARATORS.map(({ id, label }) => ({ id, label })),
    encoding: decoded?.encoding ?? null,
    guessedEncoding: decoded?.guess !== undefined,
    encodings: ENCODINGS,
  }
}
