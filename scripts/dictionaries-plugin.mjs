import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

const ID = 'virtual:dictionaries'
const DICTIONARIES = ['de', 'en', 'en-gb', 'es', 'fr', 'pt']
const OPENER = resolve('src/main/dictionaries/open.ts')
const THREAD = resolve('src/main/dictionaries/thread.ts')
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
  import { openDictionaries } from ${JSON.stringify(OPENER)}
  export const dictionaries = openDictionaries(${JSON.stringify(PACKAGES)})`

const FROM_BUILD = `export { dictionaries } from ${JSON.stringify(THREAD)}`

/**
 * Lends the rules, which read no files, their dictionaries. The app gets unchanged copies with their
 * licences, and reads them on a thread of their own. Tests and tools read them from the packages.
 *
 * @param {{ isApp?: boolean }} [options]
 * @returns {import('vite').Plugin}
 */
export function dictionariesPlugin({ isApp = false } = {}) {
  return {
    name: 'dictionaries',
    enforce: 'pre',
    buildStart() {
      if (!isApp) return

      for (const file of FILES) {
        const source = readFileSync(join(PACKAGES, file))
        this.emitFile({ type: 'asset', fileName: `dictionaries/${file}`, source })
      }
    },
    resolveId: (source) => (source === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null
      return isApp ? FROM_BUILD : FROM_PACKAGES
    },
    // On Node, Hunspell's loader awaits a file reader that we do not need. Rules cannot wait for it.
    transform(code, id) {
      if (!id.endsWith('hunspell-wasm/wasm/hunspell.js')) return null
      if (!code.includes(NODE_CHECK)) throw new Error('The loader of hunspell-wasm has changed.')
      return { code: code.replace(NODE_CHECK, 'ENVIRONMENT_IS_NODE=false'), map: null }
    },
  }
}
