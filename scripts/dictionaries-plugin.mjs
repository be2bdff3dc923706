import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

const ID = 'virtual:dictionaries'
const DICTIONARIES = ['de', 'en', 'en-gb', 'es', 'fr', 'pt']
const OPENER = resolve('src/main/dictionaries/hunspell.ts')
const PACKAGES = resolve('node_modules')
const NODE_CHECK = 'ENVIRONMENT_IS_NODE=typeof process=="object"'

const FILES = [
  ...['wasm/hunspell.wasm', 'COPYING', 'COPYING.LESSER', 'COPYING.MPL'].map(
    (file) => `hunspell-wasm/${file}`,
  ),
  ...DICTIONARIES.flatMap((name) =>
    ['index.aff', 'index.dic', 'license'].map((file) => `dictionary-${name}/${file}`),
  ),
]

const FROM_PACKAGES = `
  import { openHunspell } from ${JSON.stringify(OPENER)}
  export const openDictionary = (name) => openHunspell(${JSON.stringify(PACKAGES)}, name)`

const FROM_BUILD = `
  export const openDictionary = (name) =>
    require('./hunspell.js').openHunspell(__dirname + '/dictionaries', name)`

/**
 * Lends the rules, which read no files, a way to open a spelling dictionary. A build gets unchanged
 * copies with their licences, and Hunspell in a file that is not parsed until it is required.
 *
 * @returns {import('vite').Plugin}
 */
export function dictionariesPlugin() {
  let isBuild = false
  return {
    name: 'dictionaries',
    enforce: 'pre',
    configResolved({ command }) {
      isBuild = command === 'build'
    },
    buildStart() {
      if (!isBuild) return
      this.emitFile({
        type: 'chunk',
        id: OPENER,
        fileName: 'hunspell.js',
        preserveSignature: 'strict',
      })
      for (const file of FILES) {
        const source = readFileSync(join(PACKAGES, file))
        this.emitFile({ type: 'asset', fileName: `dictionaries/${file}`, source })
      }
    },
    resolveId(source, importer) {
      if (source === ID) return `\0${ID}`
      return importer === `\0${ID}` && isBuild ? { id: source, external: true } : null
    },
    load(id) {
      if (id !== `\0${ID}`) return null
      return isBuild ? FROM_BUILD : FROM_PACKAGES
    },
    // On Node, Hunspell's loader awaits a file reader that we do not need. Rules cannot wait for it.
    transform(code, id) {
      if (!id.endsWith('hunspell-wasm/wasm/hunspell.js')) return null
      if (!code.includes(NODE_CHECK)) throw new Error('The loader of hunspell-wasm has changed.')
      return { code: code.replace(NODE_CHECK, 'ENVIRONMENT_IS_NODE=false'), map: null }
    },
  }
}
