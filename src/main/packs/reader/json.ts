import { msg } from '@lingui/core/macro'
import { PACK_KINDS } from '../../../model/packs/lists'
import type { PackKind } from '../../../model/packs/packs'
import { unique } from '../../../model/util/lists'
import { headingRole, namesPartner, namesWords } from './headings'
import { parseJson } from './json-syntax'
import type { List } from './rows'

const NOT_TEXT = msg`A value is not a single piece of text.`
const PAIRS_OR_CATEGORIES = msg`Every group has two words. Choose the list “pairs” if they are a word and its decoy, or else “categories”.`
const LIST_KEY = /^(entries|words|word_?list|(word_?)?pairs|prompts|items|cards|list|data)$/i
const PLACES_KEY = /^(custom_?)?locations$/i

/** A value, with the keys and positions that lead to it. */
interface Part {
  path: string[]
  value: unknown
  group?: string
}

/** One list, before its items are rows. */
type Found = Partial<List> & { path: string[]; items: Part[] }

const keyOf = ({ path }: Pick<Part, 'path'>): string => path.at(-1) ?? ''
const isNested = ({ value }: Part): boolean => value instanceof Object
const isArray = ({ value }: Part): boolean => Array.isArray(value)
const isText = ({ value }: Part): boolean => typeof value === 'string'
const isFlat = (part: Part): boolean => isArray(part) && !partsOf(part).some(isNested)
const holdsEntries = (part: Part): boolean =>
  isNested(part) && (LIST_KEY.test(keyOf(part)) || PLACES_KEY.test(keyOf(part)))

function partsOf({ path, value, group }: Part): Part[] {
  const entries = value instanceof Object ? Object.entries(value) : []
  return entries.map(([key, each]) => ({ path: [...path, key], value: each, group }))
}

/** Its key becomes its first cell, unless it has a name of its own. */
function withKey(part: Part): Part {
  if (!isNested(part) || isArray(part)) return { ...part, value: [keyOf(part), part.value] }
  const roles = partsOf(part).map((each) => headingRole(keyOf(each)))
  const isNamed = roles.some(namesWords) || roles.includes('vague')
  return isNamed ? part : { ...part, value: { '': keyOf(part), ...Object(part.value) } }
}

/** Opens groups such as `{"name": "Animals", "words": […]}`. */
function listsOfItems(path: string[], items: Part[]): Found[] {
  const groups = items.map((item) => {
    const { category, name = item.group, title = name } = Object(item.value)
    return partsOf({ ...item, group: cellOf(category ?? title) }).find(holdsEntries)
  })
  const opened = groups.flatMap((group, at) => (group ? partsOf(group) : (items[at] ?? [])))
  const pairs = groups.flatMap((group) =>
    group && isFlat(group) && partsOf(group).length === 2 ? group : [],
  )
  if (pairs.length === 0 || pairs.length < items.length) return [{ path, items: opened }]
  return [
    { path: [...path, 'pairs'], items: pairs, doubt: PAIRS_OR_CATEGORIES },
    { path: [...path, 'categories'], items: opened },
  ]
}

/** Every list in a value, likeliest first. */
function listsIn(part: Part, kind?: PackKind): Found[] {
  const { path } = part
  const parts = partsOf(part)
  const known = parts.filter(holdsEntries)
  if (isArray(part) || parts.length === 0) return isArray(part) ? listsOfItems(path, parts) : []
  if (
    parts.length > 1 &&
    parts.every(isFlat) &&
    parts.map(keyOf).map(headingRole).some(namesPartner)
  ) {
    const rowAt = (at: number): object =>
      Object.fromEntries(parts.map((each) => [keyOf(each), Object(each.value)[at]]))
    const longest = parts
      .map(partsOf)
      .reduce((one, other) => (other.length > one.length ? other : one))
    return [{ path, items: longest.map((cell, at) => ({ ...cell, value: rowAt(at) })) }]
  }
  if (known.length === 0 && parts.every(isArray)) {
    const eitherKind = parts.every(isFlat)
    if (eitherKind && (kind === 'locations' || PLACES_KEY.test(keyOf(part))))
      return [{ path, eitherKind, items: parts.map(withKey) }]
    const groups = parts.map((each) => ({ ...each, group: keyOf(each) }))
    const alone = groups.length > 1 ? groups.slice(0, 99).flatMap((each) => listsIn(each)) : []
    const [all] = listsOfItems(path, groups.flatMap(partsOf)).slice(-1)
    return [{ path, items: all?.items ?? [], eitherKind, merged: alone.length > 0 }, ...alone]
  }
  const isEntry = (each: Part): boolean =>
    isText(each)
      ? !headingRole(keyOf(each))
      : !isArray(each) &&
        partsOf(each).some((field) => isText(field) || headingRole(keyOf(field)) === 'job')
  if (known.length === 0 && parts.every(isEntry)) return listsOfItems(path, parts.map(withKey))
  const others = parts.filter((each) => !known.includes(each) && headingRole(keyOf(each)) !== 'job')
  return [...known, ...others].flatMap((each) => listsIn(each, kind))
}

/** A list of jobs becomes one cell, and each may be an object with its name first. */
function cellOf(value: unknown): string {
  if (!(value instanceof Object)) return String(value ?? '').trim()
  return (Array.isArray(value) ? value : Object.values(value).slice(0, 1)).map(cellOf).join(', ')
}

export function jsonLists(text: string, chosenKind?: PackKind): List[] {
  const { root, lines } = parseJson(text)
  const about: Record<string, unknown> = Object(root)
  const title = [about.name, about.title].find((name) => typeof name === 'string')
  return listsIn({ path: [], value: root }, chosenKind).map(({ path, items, ...found }) => {
    const isObject = (item: Part): boolean => isNested(item) && !isArray(item)
    const keys = unique(items.filter(isObject).flatMap(partsOf).map(keyOf)).slice(0, 100)
    const rows = items.map((item) => {
      const { value, group } = item
      const values = isObject(item) ? keys.map((key) => Object(value)[key]) : [value].flat()
      const problems = values.map((each) =>
        typeof each === 'boolean' || each instanceof Object ? NOT_TEXT : undefined,
      )
      const line = lines.get(item.path.join()) ?? 1
      return { line, cells: values.map(cellOf), source: JSON.stringify(value), group, problems }
    })
    // Other games call a word and its decoy a pair too; only “partner” marks code pairs.
    const pairs = keys.includes('partner') && keyOf({ path }) === 'pairs' ? 'pairs' : undefined
    const implied = PLACES_KEY.test(keyOf({ path })) ? 'locations' : pairs
    const kind = PACK_KINDS.find((each) => each === about.kind) ?? implied
    const eitherKind = found.eitherKind && !kind
    return { ...found, name: path.join('.'), rows, keys, title, kind, eitherKind }
  })
}
