import { lazyPack, SECTIONS, type Entry, type Pack } from '../model/packs/packs'
import { ENGLISH } from '../model/text/languages'
import type { Term } from '../model/text/message'
import { termOf } from '../model/text/terms'
import { nameKey } from '../model/text/text'
import { once } from '../model/util/memoize'

// A table draws only what all of its readers can share.

/** All the ways in which the people at a table read. */
export interface Readers {
  languages: string[]
  pictures: boolean
}

/** A term as one kind of reader gets it, if they can. */
type Rendering = (term: Term | undefined) => string | undefined

const asPicture: Rendering = (term) => term?.picture

export function isPictured(entry: Entry): boolean {
  const { text, decoy = text, partner = text, steer = text } = entry
  return [text, decoy, partner, steer].every((word) => asPicture(termOf(entry, word)))
}

/** Nothing if a reader cannot get it, and with no decoy if a reader could not tell that from its word. */
function narrowed(entry: Entry, renderings: Rendering[]): Entry[] {
  const forms = (text: string): (string | undefined)[] =>
    renderings.map((render) => render(termOf(entry, text)))
  const words = forms(entry.text)
  const standsApart = (text: string): boolean =>
    forms(text).every((form, index) => form && nameKey(form) !== nameKey(words[index] ?? ''))
  const { decoy, partner, steer, level = 'easy' } = entry
  // Pictures are mostly for children, who would not know a receipt or an abacus from one.
  if (level !== 'easy' && renderings.includes(asPicture)) return []
  if (!words.every(Boolean) || ![partner, steer].every((text) => !text || standsApart(text)))
    return []
  return [!decoy || standsApart(decoy) ? entry : { ...entry, decoy: undefined }]
}

/** A language that a pack has nothing in rules nothing out: its readers get the pack as it is written. */
function renderingsFor(pack: Pack, { languages, pictures }: Readers): Rendering[] {
  const others = languages.filter((language) => pack.own || language !== ENGLISH)
  const wanted = others.map(
    (language): Rendering =>
      (term) =>
        term?.wordings[language],
  )
  const isUsed = (render: Rendering): boolean =>
    SECTIONS.some((section) => pack[section].some(({ terms }) => terms?.some(render)))
  // Built-in words are dealt together, and a pack of them with no pictures would take them from all.
  const hasPictures = pictures && ((!pack.own && pack.words.length > 0) || isUsed(asPicture))
  return [...wanted.filter(isUsed), ...(hasPictures ? [asPicture] : [])]
}

export function sharedPack(pack: Pack, readers: Readers): Pack {
  const renderings = once(() => renderingsFor(pack, readers))
  return lazyPack(pack, (section) =>
    renderings().length === 0
      ? pack[section]
      : pack[section].flatMap((entry) => narrowed(entry, renderings())),
  )
}

// Every view asks for them, and they change only with the readers.
const latest = new WeakMap<Pack[], { key: string; shared: Pack[] }>()

export function sharedPacks(packs: Pack[], readers: Readers): Pack[] {
  const key = JSON.stringify(readers)
  const known = latest.get(packs)
  if (known?.key === key) return known.shared
  const shared = packs.map((pack) => sharedPack(pack, readers))
  latest.set(packs, { key, shared })
  return shared
}
