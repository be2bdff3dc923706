import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { sharedPack } from '../../engine/shared-packs'
import { lazyPack, type Entry, type Pack } from '../../model/packs/packs'
import type { Term } from '../../model/text/message'
import { once } from '../../model/util/memoize'

/** For each pack's id, the translation or picture of each English text. Null where it has none. */
type Glossary = Record<string, Record<string, string | null>>

/** The one file that is not named after a language. */
const PICTURES = 'pictures'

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

function textsOf({ text, decoy, partner, steer, opening, jobs = [] }: Entry): string[] {
  return [text, decoy, partner, steer, opening, ...jobs].filter((each) => each !== undefined)
}

/** A built-in pack with its translations and pictures. */
function withTerms(pack: Pack, glossaries: () => Map<string, Glossary>): Pack {
  function lookUp(text: string): Term {
    const term: Term = { text, wordings: {} }
    for (const [name, glossary] of glossaries()) {
      const found = glossary[pack.id]?.[text]
      if (found && name === PICTURES) term.picture = found
      else if (found) term.wordings[name] = found
    }
    return term
  }
  const about = {
    ...pack,
    // A getter, so that the glossaries are not read at launch.
    get terms(): Term[] {
      return [lookUp(pack.name)]
    },
  }
  return lazyPack(about, (section) =>
    pack[section].map((entry) => ({ ...entry, terms: textsOf(entry).map(lookUp) })),
  )
}

/** The tests hold every built-in file to the schema, so a launch does not check them again. */
function readPack(file: string): Pack {
  const written = JSON.parse(readFileSync(file, 'utf8')) as Pick<Pack, 'id' | 'name'>
  return { own: false, words: [], prompts: [], locations: [], pairs: [], stories: [], ...written }
}

/** Each word of the other packs that has a picture. */
function picturedWords(pack: Pack, all: Pack[]): Entry[] {
  const words = all.flatMap((other) => [...other.words, ...other.prompts])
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
    .map((file) => withTerms(readPack(join(folder, file)), glossaries))
    .map((pack, _index, all) => (pack.ofPictures ? withPicturedWords(pack, all) : pack))
    .sort((left, right) => rank(left) - rank(right))
}
