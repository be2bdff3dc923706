import {
  isMarkedAsTitle,
  pastedLines,
  withoutInvisibles,
  type PastedLine,
} from '../text/pasted-text'
import { nameKey } from '../text/text'

export interface PastedName {
  name: string
  /** False for text that is probably not a name. */
  likely: boolean
  /** The host should see the list before it goes in. */
  doubtful: boolean
}

const LIST_MARK = /[,;，、；،]|\s[/|]\s|\s(?=@)/
const AND = /\s+(?:and|&|\+)\s+(?=\p{L})/iu
/** These are also parts of surnames, so they are sure only before the last item of a list. */
const ANY_AND =
  /(?:^|\s+)(?:and|&|\+|und|et|y|e|en|och|og|i|и)\s+(?=\p{L})|(?<=\p{sc=Han}{2})和(?=\p{sc=Han}{2})/u
/** Two such words are one person. */
const SPACED_HAN = /^\p{sc=Han}+(?:\s+\p{sc=Han}+){2,}$/u
const ADDRESS = /\s*<[^<>\s]+@[^<>\s]+>[,;]?/
const HEADING =
  /^(?:(?:your|first|last|full|given|family|sur|nick|vor|nach|pré|sobre)[ _]?)?(?:name|nom|nombre|nome|apellido|player|attendee|имя|фамилия|姓名|名前|氏名|이름)s?$/i
const NOT_A_NAME = /^[\d\s()+./:-]*$|@.+\.|^(?:yes|no|maybe|true|false|you)$/i
const DECLINED = /^(?:no|not\b.*|maybe|false|declined|can.?t\b.*)$/i
/** The sender of a message, as WhatsApp's two forms and Discord's have it. */
const SENDER = /^(?:\[[^\]]*\d:\d\d[^\]]*\]|\d.*?\d:\d\d.{0,3} -)\s*([^:]+):|^(.+) — .*\d:\d\d/
const CHATTER = /[?？!！:：]$|\d\s?[ap]m\b|\d[:h]\d\d|:\/\/|^[\p{P}\p{Sm}\s]+$/iu
const GUESTS = /\s*\(?\+\s?\d\)?$/
const PLAIN_NAME = /^[\p{L}\p{M}\u200c'’.·・-]+(?: [\p{L}\p{M}\u200c'’.·・-]+){0,2}(?: ?\d{1,2})?$/u

function filled(parts: string[]): string[] {
  return parts.map((part) => part.trim()).filter(Boolean)
}

function toNames(texts: string[], doubtful: boolean): PastedName[] {
  return filled(texts).map((text) => {
    const name = text.replace(/^[@~*"]+\s*|[*"]+$/g, '').replace(GUESTS, '') || text
    const likely = !CHATTER.test(name) && !NOT_A_NAME.test(name)
    const isPlain = PLAIN_NAME.test(name) && !GUESTS.test(text)
    return { name, likely, doubtful: doubtful || !likely || !isPlain }
  })
}

/** “Ann, Bob and Cy” is a list. “Lee, Ann” and “Cy and Dee” may be, so they are doubtful. */
function namesInLine(line: string, isOnlyLine: boolean): PastedName[] {
  if (ADDRESS.test(line)) return toNames(line.split(ADDRESS), false)
  if (line.includes(';') && /,(?!\s*and )/.test(line)) return toNames(line.split(';'), true)
  if (SPACED_HAN.test(line)) return toNames(line.split(/\s+/), false)
  const [first = '', ...middle] = filled(line.split(LIST_MARK))
  const last = middle.pop()
  if (last === undefined) {
    const people = filled(first.split(ANY_AND))
    return toNames(people, people.length > 1)
  }
  const ending = last.replace(/(?<=\p{L}{3})\.$/u, '').split(ANY_AND)
  const items = [first.replace(/^.*[:：]/, ''), ...middle, ...ending]
  const names = filled(items.flatMap((item) => item.split(AND)))
  return toNames(names, !isOnlyLine || (names.length < 3 && line.includes(',')))
}

/** A row is one person: the cells under a name's heading, or else the first two that hold words. */
function namesInSheet(rows: string[][]): PastedName[] {
  const isName = (rows[0] ?? []).map((heading) => HEADING.test(heading))
  const hasHeader = isName.includes(true)
  return rows.slice(hasHeader ? 1 : 0).flatMap((row) => {
    const cells = row.filter((cell, column) =>
      hasHeader ? isName[column] : !NOT_A_NAME.test(cell),
    )
    if (rows.length === 1 && cells.length > 2) return toNames(cells, false)
    const names = toNames([cells.slice(0, 2).join(' ')], cells.length > 2)
    return row.some((cell) => DECLINED.test(cell))
      ? names.flatMap(({ name }) => unlikely(name))
      : names
  })
}

function unlikely(name: string): PastedName {
  return { name, likely: false, doubtful: true }
}

/** An unmarked first line may be a title if it stands apart, or is wordier than every name. */
function mayBeTitle([first, second, ...rest]: PastedLine[]): boolean {
  const wordsIn = ({ text }: PastedLine): number => text.trim().split(/\s+/).length
  if (!first || !second || LIST_MARK.test(first.text) || ANY_AND.test(first.text)) return false
  const standsApart = second.number > first.number + 1 && rest[0]?.number !== second.number + 2
  const words = wordsIn(first)
  return standsApart || (words > 2 && [second, ...rest].every((line) => wordsIn(line) < words))
}

function namesInLines(lines: PastedLine[]): PastedName[] {
  const texts = lines.map(({ text }) => text.trim())
  const senders = texts.map((text) => SENDER.exec(text)?.slice(1).find(Boolean))
  if (senders.some(Boolean))
    return toNames(
      senders.map((sender) => sender ?? ''),
      true,
    )

  const hasMarkers = lines.some(({ marked }) => marked)
  const isCsv = lines.length > 1 && texts.some((text) => /,\s*[^\s<,]+@/.test(text))
  if (!hasMarkers && (isCsv || texts.some((text) => text.includes('\t')))) {
    return namesInSheet(
      lines.map(({ text }) => text.split(isCsv ? /[,\t]/ : '\t').map((cell) => cell.trim())),
    )
  }
  return lines.flatMap(({ marked }, index) => {
    const text = texts[index]?.replaceAll('\t', ' ') ?? ''
    if (!marked && (hasMarkers || (index === 0 && mayBeTitle(lines)))) return unlikely(text)
    return isMarkedAsTitle(text) ? toNames([text], true) : namesInLine(text, lines.length === 1)
  })
}

/** The names in what was typed or pasted. One name is taken just as it was typed. */
export function readNames(text: string): PastedName[] {
  const typed = withoutInvisibles(text).trim()
  const all = pastedLines(text)
  const isList = [/[\r\n\t\u2028]/, LIST_MARK, AND, SPACED_HAN].some((mark) => mark.test(typed))
  const lines = all.filter((line) => line.text.trim() !== '')
  if (!isList && lines.length < 2) return [{ name: typed, likely: true, doubtful: false }]

  const top = lines[0]?.text.trim() ?? ''
  const hasTitle = !lines[0]?.marked && (isMarkedAsTitle(top) || HEADING.test(top))
  const names = namesInLines(lines.slice(hasTitle ? 1 : 0))
  if (!names.some(({ doubtful }) => doubtful)) return names

  // Someone who wrote twice in a chat is one person, but two Anns on a list may be two.
  const once = names.filter(
    ({ name, doubtful }, index) =>
      !doubtful || names.findIndex((other) => nameKey(other.name) === nameKey(name)) === index,
  )
  return hasTitle ? [unlikely(top.replaceAll('*', '')), ...once] : once
}
