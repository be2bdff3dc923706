import { msg } from '@lingui/core/macro'
import { parse, printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser'
import { packKindSchema, type PackKind } from '../../../model/packs/packs'
import { count, unique } from '../../../model/util/lists'
import { Problem } from '../../problem'
import { headingRole, namesPartner } from './headings'
import { PROGRAM_CODE } from './other-formats'
import { MAX_COLUMNS, shown, type List } from './rows'

const OPTIONS = { allowTrailingComma: true }
const MAX_DEPTH = 20
const NOT_TEXT = msg`A value is not a single piece of text.`
const UNCLEAR = msg`This JSON can be read in more than one way. Choose one of its lists, or what each column holds.`
const LIST_KEY = /^(entries|words|word_?list|(word_?)?pairs|prompts|items|cards|list|data)$/i
const PLACES_KEY = /^(custom_?)?locations$/i

/** A value, with the keys and positions that lead to it. */
type Part = { path: string[]; key: string; value: unknown; category?: string }
type Found = Partial<List> & { part: Part; items: Part[] }

/** Tells JSON from a list whose first entry merely starts with a bracket, such as “[ ] teapot”. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 8192).replace(/^ *\/\/.*$|^ *\/\*[^]*?\*\//gm, '')
  return /^\[\s*(["'“{[]|\]?$|[^\]]*,[^\]]*\]$)|^\{\s*(["'“]|\w+\s*:|\}?$)/.test(start.trim())
}

function faultAt(text: string, offset: number, length: number, cause: string): Problem {
  const [token, rest] = [text.slice(offset, offset + length), text.slice(offset + length)]
  const isBareKey = cause === 'InvalidSymbol' && rest.startsWith(':')
  if (/^['`]/.test(token) || isBareKey) return new Problem(PROGRAM_CODE)
  const cutOff = rest.trim() === '' && !/^[\]}]$/.test(token) && cause !== 'EndOfFileExpected'
  const before = (cutOff ? text.trimEnd() : text.slice(0, offset)).split('\n')
  const [line, column] = [before.length, (before.at(-1)?.length ?? 0) + 1]
  const incomplete = msg`The JSON is incomplete: it stops on line ${line}, column ${column}. Copy or export the whole file again.`
  const invalid = msg`The JSON is not valid on line ${line}, column ${column}, at “${{ text: shown(token) }}”. Look there for a missing comma, colon or straight double quote.`
  return new Problem(cutOff ? incomplete : invalid)
}

/** The value, and the line of each part by its path. Stops at the first fault, and never guesses. */
function parseJson(text: string): { root: unknown; lines: Map<string, number> } {
  const lines = new Map<string, number>()
  const note: JSONVisitor['onObjectBegin'] = (_offset, _length, line, _column, path) => {
    if (path().length > MAX_DEPTH) throw new Problem(msg`The JSON is nested too deeply.`)
    lines.set(path().join(), line + 1)
  }
  const visitor: JSONVisitor = {
    onArrayBegin: note,
    onObjectBegin: note,
    onLiteralValue: (_value, ...place) => note(...place),
    onError(code, offset, length) {
      throw faultAt(text, offset, length, printParseErrorCode(code))
    },
  }
  visit(text, visitor, OPTIONS)
  return { root: parse(text, [], OPTIONS), lines }
}

const isArray = ({ value }: Part): boolean => Array.isArray(value)
const isNested = ({ value }: Part): boolean => value instanceof Object
const isObject = (part: Part): boolean => isNested(part) && !isArray(part)
const isKnown = ({ key }: Part): boolean => LIST_KEY.test(key) || PLACES_KEY.test(key)
const mayBeColumn = (part: Part): boolean => isKnown(part) || namesPartner(headingRole(part.key))

function partsOf({ path, value, category }: Part): Part[] {
  const entries = value instanceof Object ? Object.entries(value) : []
  return entries.map(([key, each]) => ({ path: [...path, key], key, value: each, category }))
}

function withKey(part: Part): Part {
  const { key: id, value } = part
  return { ...part, value: isObject(part) ? { id, ...Object(value) } : [id, value] }
}

/** Every list in a value, likeliest first. A shape that no rule covers comes with a question. */
function listsIn(part: Part, kind?: PackKind): Found[] {
  const parts = partsOf(part)
  const fields = parts.flatMap((item) => {
    const { name, category = name } = Object(item.value)
    return partsOf({ ...item, category: cellOf(category) })
  })
  const groups = fields.filter(isArray).filter(isKnown)
  if (isArray(part) && groups.length === 0) return [{ part, items: parts }]
  const opened = { part, name: 'categories', items: groups.flatMap(partsOf), doubt: UNCLEAR }
  if (isArray(part)) return [opened, { part, name: 'pairs', items: groups }]
  const nested = unique([...parts.filter(isKnown), ...parts]).filter(isNested)
  const inner = nested.slice(0, 99).flatMap((each) => listsIn(each, kind))
  const known = count(nested, isKnown)
  if (parts.every(isArray) ? known * 2 >= parts.length : known || parts.some(isArray)) return inner
  const keyed = { part, items: parts.map(withKey) }
  if (!parts.some(isArray))
    return isKnown(part) ? [keyed] : [{ ...keyed, doubt: UNCLEAR }, ...inner]
  const items = parts.flatMap((each) => partsOf({ ...each, category: each.key }))
  const eitherKind = !items.some(isNested)
  if (eitherKind && (kind === 'locations' || PLACES_KEY.test(part.key)))
    return [{ ...keyed, eitherKind }]
  const doubt = parts.some(mayBeColumn) ? UNCLEAR : undefined
  return [{ part, items, eitherKind, doubt }, ...(inner.length > 1 ? inner : [])]
}

/** A list of jobs becomes one cell, and each may be an object with its name first. */
function cellOf(value: unknown): string {
  if (!(value instanceof Object)) return String(value ?? '').trim()
  return (Array.isArray(value) ? value : Object.values(value).slice(0, 1)).map(cellOf).join(', ')
}

export function jsonLists(text: string, chosenKind?: PackKind): List[] {
  const { root, lines } = parseJson(text)
  const about: Record<string, unknown> = Object(root)
  const packName = [about.name, about.title].find((name) => typeof name === 'string')
  return listsIn({ path: [], key: '', value: root }, chosenKind).map(({ part, items, ...list }) => {
    const fields = items.filter(isObject).flatMap(partsOf)
    const keys = unique(fields.map(({ key }) => key)).slice(0, MAX_COLUMNS)
    const rows = items.map((item) => {
      const { path, value, category } = item
      const values = isObject(item) ? keys.map((key) => Object(value)[key]) : [value].flat()
      const problems = values.map((each) => /object|boolean/.test(typeof (each ?? '')) && NOT_TEXT)
      const line = lines.get(path.join()) ?? 1
      return { line, cells: values.map(cellOf), source: JSON.stringify(value), category, problems }
    })
    const kind = PLACES_KEY.test(part.key) ? 'locations' : packKindSchema.safeParse(about.kind).data
    return { name: part.path.join('.'), ...list, rows, keys, packName, kind }
  })
}
