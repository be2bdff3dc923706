import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { sharedPack } from '../../engine/shared-packs'
import { lazyPack, type Entry, type Pack, type Section } from '../../model/packs/packs'
import type { Term } from '../../model/text/message'
import { memoize, once } from '../../model/util/memoize'

/** For each pack's id, the translation or picture of each English text. Null where it has none. */
type Glossary = Record<string, Record<string, string | null>>

/** The one file that is not named after a language. */
const PICTURES = 'pictures'
/** The pack that gathers the others' words with pictures. */
const PICTURE_WORDS = 'picture-words'

function readGlossaries(folder: string): Map<string, Glossary> {
  return new Map(
    readdirSync(folder)
      .filter((file) => file.endsWith('.json'))
      .map((file) => [
        basename(file, '.json'),
        JSON.parse(readFileSync(join(folder, file), 'utf8')),
      ]),
  )
}

function textsOf(entry: Entry): string[] {
  const { text, decoy, category, hint, partner, steer, opening, jobs = [] } = entry
  const texts = [text, decoy, category, hint, partner, steer, opening, ...jobs]
  return texts.filter((each) => each !== undefined)
}

type PackFile = Pick<Pack, 'name'> & Partial<Pick<Pack, Section>>

/** Nothing is read until it is wanted. The tests hold each file to the schema, so it is not checked again. */
function lazyBuiltInPack(file: string, glossaries: () => Map<string, Glossary>): Pack {
  const id = basename(file, '.json')
  const written = once(() => JSON.parse(readFileSync(file, 'utf8')) as PackFile)
  const lookUp = memoize((text): Term => {
    const term: Term = { text, wordings: {} }
    for (const [name, glossary] of glossaries()) {
      const found = glossary[id]?.[text]
      if (found && name === PICTURES) term.picture = found
      else if (found) term.wordings[name] = found
    }
    return term
  })
  const about = {
    id,
    own: false,
    ofPictures: id === PICTURE_WORDS || undefined,
    get name(): string {
      return written().name
    },
    get terms(): Term[] {
      return [lookUp(written().name)]
    },
  }
  return lazyPack(about, (section) =>
    (written()[section] ?? []).map((entry) => ({
      ...entry,
      // An English table needs the terms of only the few entries that it is dealt.
      get terms(): Term[] {
        return textsOf(entry).map(lookUp)
      },
    })),
  )
}

/** Each easy word of the other packs that has a picture. */
function picturedWords(pack: Pack, all: Pack[]): Entry[] {
  const others = all.filter((other) => other !== pack)
  const words = others.flatMap((other) => [...other.words, ...other.prompts])
  const pictured = sharedPack({ ...pack, words }, { languages: [], pictures: true }).words
  const distinct = new Map<string, Entry>()
  for (const entry of pictured)
    if (!distinct.get(entry.text)?.decoy) distinct.set(entry.text, entry)
  return [...distinct.values()]
}

function withPicturedWords(pack: Pack, all: Pack[]): Pack {
  return lazyPack(pack, (section) => (section === 'words' ? picturedWords(pack, all) : []))
}

/** Classic first, then the rest as their files are named. */
export function loadBuiltInPacks(folder: string): Pack[] {
  const rank = (pack: Pack): number => (pack.id === 'classic' ? 0 : 1)
  const glossaries = once(() => readGlossaries(join(folder, 'glossaries')))
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => lazyBuiltInPack(join(folder, file), glossaries))
    .map((pack, _index, all) => (pack.ofPictures ? withPicturedWords(pack, all) : pack))
    .sort((left, right) => rank(left) - rank(right))
}
