import { msg } from '@lingui/core/macro'
import type { PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import { listOf, type Text } from '../../../model/text/message'
import { Problem } from '../../problem'
import { isTooLong, MEGABYTE, normaliseText, PACK_LIMITS } from '../words'
import { ankiList } from './anki'
import { decode, ENCODINGS, type Decoded } from './decode'
import { jsonLists } from './json'
import { looksLikeJson } from './json-syntax'
import { readList } from './list'
import { formatOf } from './other-formats'
import { shown, type List } from './rows'
import { SEPARATORS, textList } from './text'

const NO_WORDS = msg`The file has no words. Put one word or phrase on each line.`
const EITHER_KIND = msg`This could be categories with their words, or places with their jobs. It was read as words: if it is places, choose the kind “locations”.`

function listsIn({ text }: Decoded, choices: ReadingChoices): List[] {
  const unfenced = text.replace(/\r\n?/g, '\n').replace(/^ *```[\w-]* *$/gm, '')
  if (looksLikeJson(unfenced)) return jsonLists(unfenced, choices.kind)
  return [ankiList(unfenced, choices) ?? textList(unfenced, choices)]
}

function namesOf(lists: List[]): Text {
  return listOf(lists.slice(0, 8).map(({ name }) => msg`“${{ text: shown(name) }}”`))
}

function whyEmpty([first]: PackPreview<Text>['skipped']): Text {
  if (!first) return NO_WORDS
  const { line, text, reason } = first
  return msg`The file has no words that can be used. Line ${line} (“${text}”) was skipped: ${reason}`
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
    ? listsIn(decoded, choices)
    : await (await import('./workbook')).workbookLists(bytes)

  const name = choices.list ?? lists[0]?.name ?? ''
  const list = lists.find((each) => each.name === name)
  if (!list && lists.length > 0) {
    const names = namesOf(lists)
    throw new Problem(msg`There is no sheet or list called “${name}”. There are: ${names}.`)
  }
  if (!list?.rows.length) throw new Problem(NO_WORDS)
  const reading = readList(list, choices)

  const { title = '', eitherKind = false } = list
  const others = lists.filter((other) => other !== list && !other.merged)
  const ofOthers = list.merged
    ? msg`The lists ${{ names: namesOf(others) }} were merged.`
    : msg`Only the sheet or list “${{ name: shown(name) }}” was read, not ${{ names: namesOf(others) }}.`
  const notes = [
    decoded?.guess,
    list.note,
    others.length > 0 && ofOthers,
    eitherKind && !choices.kind && EITHER_KIND,
  ]
  const listDoubt = choices.list ? undefined : list.doubt
  const emptiness = reading.entries.length === 0 ? whyEmpty(reading.skipped) : null
  return {
    ...reading,
    notes: [...notes.filter((each) => typeof each === 'object'), ...reading.notes],
    doubt: decoded?.doubt ?? listDoubt ?? reading.doubt ?? emptiness,
    name: (!isTooLong(title) && normaliseText(title)) || null,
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
