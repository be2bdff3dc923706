import { msg } from '@lingui/core/macro'
import { unique } from '../../../model/util/lists'
import { PACK_KINDS } from '../../../model/packs/lists'
import type { PackKind } from '../../../model/packs/packs'
import { headingRole } from './headings'
import { parseJson } from './json-syntax'
import type { List, Row } from './rows'

const NOT_TEXT = msg`A value is not a single piece of text.`
const LIST_KEY = /^(entries|words|word_?list|(word_?)?pairs|prompts|items|cards|list|data)$/i
const PLACES_KEY = /^(custom_?)?locations$/i

/** A value, with the keys and positions that lead to it. */
interface Part {
  path: string[]
  value: unknown
}

/** One list, before its items are rows. */
type Found = Pick<List, 'eitherKind' | 'merged'> & { path: string[]; items: Part[] }

const keyOf = ({ path }: Pick<Part, 'path'>): string => path.at(-1) ?? ''
const isNested = ({ value }: Part): boolean => typeof value === 'object' && value !== null
const isArray = ({ value }: Part): boolean => Array.isArray(value)
const isText = ({ value }: Part): boolean => typeof value === 'string'
const holdsEntries = (part: Part): boolean =>
  isNested(part) && (LIST_KEY.test(keyOf(part)) || PLACES_KEY.test(keyOf(part)))

function partsOf(part: Part): Part[] {
  const entries = isNested(part) ? Object.entries(part.value as object) : []
  return entries.map(([key, value]) => ({ path: [...part.path, key], value }))
}

const withKey = (part: Part): Part => ({ ...part, value: [keyOf(part), part.value] })

/** As in `{"Bank": {"roles": […]}}`. */
function isPlaceUnderItsName(part: Part): boolean {
  const roles = partsOf(part).map((each) => headingRole(keyOf(each)))
  return roles.includes('job') && !roles.some((role) => role === 'vague' || role === 'location')
}

function withKeyAsName(part: Part): Part {
  return { ...part, value: { location: keyOf(part), ...(part.value as object) } }
}

/** Opens groups such as `{"name": "Animals", "words": […]}`. Groups of two are pairs. */
function ungrouped(items: Part[]): Part[] {
  const groups = items.map((item) => partsOf(item).find(holdsEntries))
  const arePairs = groups.every((group) => group && partsOf(group).length === 2)
  return groups.flatMap((group, at) =>
    group && !arePairs ? partsOf(group) : (group ?? items[at] ?? []),
  )
}

/** Every list in a value, likeliest first. */
function listsIn(part: Part, kind?: PackKind): Found[] {
  const { path } = part
  const parts = partsOf(part)
  const known = parts.filter(holdsEntries)
  const isColumn = (each: Part): boolean =>
    ['decoy', 'translation'].includes(headingRole(keyOf(each)) ?? '')
  if (isArray(part)) return [{ path, items: ungrouped(parts) }]
  const areColumns = parts.every((each) => isArray(each) && !partsOf(each).some(isNested))
  if (parts.length > 1 && parts.some(isColumn) && areColumns) {
    const columns = parts.map((each) => [keyOf(each), partsOf(each)] as const)
    const rowAt = (at: number): object =>
      Object.fromEntries(columns.map(([key, cells]) => [key, cells[at]?.value]))
    const [longest = []] = columns
      .map(([, cells]) => cells)
      .sort((left, right) => right.length - left.length)
    return [{ path, items: longest.map((cell, at) => ({ ...cell, value: rowAt(at) })) }]
  }
  if (known.length === 0 && parts.length > 0) {
    if (parts.every(isPlaceUnderItsName)) return [{ path, items: parts.map(withKeyAsName) }]
    if (parts.every((each) => partsOf(each).some(isText) && !isArray(each)))
      return [{ path, items: ungrouped(parts) }]
    if (parts.every((each) => isText(each) && !headingRole(keyOf(each))))
      return [{ path, items: parts.map(withKey) }]
    const items = parts.flatMap(partsOf)
    const eitherKind = !items.some(isNested)
    const arePlaces = eitherKind && (kind === 'locations' || PLACES_KEY.test(keyOf(part)))
    if (arePlaces && parts.every(isArray)) return [{ path, eitherKind, items: parts.map(withKey) }]
    if (parts.every(isArray)) {
      const merged = parts.length > 1
      const alone = merged ? parts.slice(0, 99).flatMap((each) => listsIn(each)) : []
      return [{ path, eitherKind, merged, items: ungrouped(items) }, ...alone]
    }
  }
  const others = parts.filter((each) => !known.includes(each) && headingRole(keyOf(each)) !== 'job')
  return [...known, ...others].flatMap((each) => listsIn(each, kind))
}

/** A list of jobs becomes one cell, and each may be an object with its name first. */
function cellOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '').trim()
  return (Array.isArray(value) ? value : Object.values(value).slice(0, 1)).map(cellOf).join(', ')
}

export function jsonLists(text: string, kind?: PackKind): { lists: List[]; name?: string } {
  const { root, lines } = parseJson(text)
  const about: Record<string, unknown> = Object(root)
  const lists = listsIn({ path: [], value: root }, kind).map(
    ({ path, items, eitherKind, merged }): List => {
      const objects = items.filter((item) => isNested(item) && !isArray(item))
      const keys = unique(objects.flatMap(partsOf).map(keyOf)).slice(0, 100)
      const rows = items.map(({ path: itemPath, value }): Row => {
        const isObject = typeof value === 'object' && value !== null && !Array.isArray(value)
        const values = isObject ? keys.map((key) => Reflect.get(value, key)) : [value].flat()
        const problems = values.map((each) =>
          typeof each === 'boolean' || each instanceof Object ? NOT_TEXT : undefined,
        )
        const line = lines.get(itemPath.join()) ?? 1
        return { line, cells: values.map(cellOf), source: JSON.stringify(value), problems }
      })
      // Other games call a word and its decoy a pair too; only “partner” marks code pairs.
      const pairs = keys.includes('partner') && keyOf({ path }) === 'pairs' ? 'pairs' : undefined
      const implied = PLACES_KEY.test(keyOf({ path })) ? 'locations' : pairs
      const declared = PACK_KINDS.find((kind) => kind === about.kind) ?? implied
      return {
        name: path.join('.'),
        rows,
        keys,
        merged,
        kind: declared,
        eitherKind: eitherKind && !declared,
      }
    },
  )
  return { lists, name: [about.name, about.title].find((name) => typeof name === 'string') }
}
