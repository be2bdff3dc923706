import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedPack } from '../../engine/shared-packs'
import { lazyPack, type Entry, type Pack } from '../../model/packs/packs'
import { readGlossaries, withTerms } from './glossaries'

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
  const glossaries = readGlossaries(join(folder, 'glossaries'))
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => withTerms(readPack(join(folder, file)), glossaries))
    .map((pack, _index, all) => (pack.ofPictures ? withPicturedWords(pack, all) : pack))
    .sort((left, right) => rank(left) - rank(right))
}
