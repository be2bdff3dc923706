import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Term } from '../../model/text/message'
import { lazyPack, type Entry, type Pack } from '../../model/packs/packs'

/** For each pack's id, what stands for each English text. Null where it does not travel. */
type Glossary = Record<string, Record<string, string | null>>

/** The one file that is not named after a language. */
const PICTURES = 'pictures'

export function readGlossaries(folder: string): Map<string, Glossary> {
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
export function withTerms(pack: Pack, glossaries: Map<string, Glossary>): Pack {
  function lookUp(text: string): Term {
    const term: Term = { text, wordings: {} }
    for (const [name, glossary] of glossaries) {
      const found = glossary[pack.id]?.[text]
      if (found && name === PICTURES) term.picture = found
      else if (found) term.wordings[name] = found
    }
    return term
  }
  return lazyPack({ ...pack, terms: [lookUp(pack.name)] }, (section) =>
    pack[section].map((entry) => ({ ...entry, terms: textsOf(entry).map(lookUp) })),
  )
}
