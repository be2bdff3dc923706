import { msg } from '@lingui/core/macro'
import { listOf, type Text } from '../../../model/text/message'
import type { PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import { Problem } from '../../problem'
import { isTooLong, MEGABYTE, normaliseText, PACK_LIMITS } from '../words'
import { decode, ENCODINGS } from './decode'
import { findHeader } from './header'
import { jsonLists } from './json'
import { looksLikeJson } from './json-syntax'
import { readList } from './list'
import { formatOf, refuseOtherText } from './other-formats'
import { shown, type List } from './rows'
import { withBulletsAsJobs } from './sections'
import { SEPARATORS, textList } from './text'

const LINE_FEED = 0x0a
const NO_WORDS = msg`The file has no words. Put one word or phrase on each line.`
const PERHAPS_A_NUL = msg`The file was taken for UTF-16, and is then all one line. It may be other text with a stray NUL character. Choose its encoding.`

interface Opened {
  lists: List[]
  name?: string
  note?: Text
  encoding?: string
  guess?: Text
  doubt?: Text
  separator?: string
}

async function open(bytes: Uint8Array, choices: ReadingChoices): Promise<Opened> {
  if (bytes.length > PACK_LIMITS.bytes) {
    const limit = PACK_LIMITS.bytes / MEGABYTE
    throw new Problem(msg`The file is larger than ${limit} MB. Split it into smaller packs.`)
  }
  if (formatOf(bytes) === 'zip') return (await import('./workbook')).workbookLists(bytes)

  const { text, ...decoded } = decode(bytes, choices.encoding)
  const unfenced = text.replace(/\r\n?/g, '\n').replace(/^ *```[\w-]* *$/gm, '')
  if (looksLikeJson(unfenced)) return { ...jsonLists(unfenced, choices.kind), ...decoded }
  refuseOtherText(unfenced)
  const list = textList(unfenced, choices)
  const lostItsLines = decoded.guess && bytes.includes(LINE_FEED) && !text.includes('\n')
  const doubt = lostItsLines ? PERHAPS_A_NUL : undefined
  return { lists: [list], ...decoded, doubt, separator: list.separator }
}

function chooseList(lists: List[], name?: string): List {
  const headed = lists.find((list) => list.isTable && !list.unlikely && findHeader(list) >= 0)
  const list = name === undefined ? (headed ?? lists[0]) : lists.find((each) => each.name === name)
  if (list) return list
  if (name === undefined || lists.length === 0) throw new Problem(NO_WORDS)
  throw new Problem(
    msg`There is no sheet or list called “${name}”. There are: ${{ names: namesOf(lists) }}.`,
  )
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
  const {
    lists,
    note,
    guess,
    doubt,
    name = '',
    encoding = null,
    separator = null,
  } = await open(bytes, choices)
  const list = chooseList(lists, choices.list)
  if (list.rows.length === 0) throw new Problem(NO_WORDS)
  const mayHaveJobs = choices.kind === 'locations' && !choices.header
  const places = mayHaveJobs ? withBulletsAsJobs(list.rows) : undefined
  const reading = readList({ ...list, rows: places ?? list.rows }, choices)

  const others = lists.filter((other) => other !== list && !other.merged)
  const notes = [
    note,
    guess,
    places &&
      msg`The bullets were read as the jobs of the place above them. If they are the places, choose that the first row is a heading.`,
    others.length > 0 &&
      (list.merged
        ? msg`The lists ${{ names: namesOf(others) }} were merged.`
        : msg`Only the sheet or list “${{ name: shown(list.name) }}” was read, not ${{ names: namesOf(others) }}.`),
    list.eitherKind &&
      !choices.kind &&
      msg`This could be categories with their words, or places with their jobs. It was read as words: if it is places, choose the kind “locations”.`,
  ]
  const emptiness = reading.entries.length === 0 ? whyEmpty(reading.skipped) : null
  return {
    ...reading,
    notes: [...notes.filter((each) => typeof each === 'object'), ...reading.notes],
    doubt: doubt ?? reading.doubt ?? emptiness,
    name: (!isTooLong(name) && normaliseText(name)) || null,
    eitherKind: list.eitherKind ?? false,
    list: list.name,
    lists: lists.slice(0, 100).map((each) => each.name),
    separator,
    separators: SEPARATORS.map(({ id, label }) => ({ id, label })),
    encoding,
    guessedEncoding: guess !== undefined,
    encodings: ENCODINGS,
  }
}
