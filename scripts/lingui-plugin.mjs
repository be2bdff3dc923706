import { formatter } from '@lingui/format-po'
import { lingui } from '@lingui/vite-plugin'
import { readdirSync, readFileSync } from 'node:fs'

/**
 * Expands Lingui's macros and compiles its catalogues, for the build and the tests alike. The
 * English stays in each message, as the fallback of every language.
 * @returns {import('vite').Plugin[]}
 */
export function linguiPlugin() {
  return lingui({
    configPath: 'lingui.build.config.ts',
    macroTransform: { macro: { descriptorFields: 'message' } },
  })
}

const SOURCE_CATALOGUE = 'src/locales/en.po'
const IN_A_PAGE = /^src\/(renderer|model|locales)\/|\.vue\b/

/**
 * Views arrive translated, so a page's catalogue needs only the page's own messages: a quarter of them all.
 * @returns {import('vite').Plugin}
 */
export function pageMessagesPlugin() {
  return {
    name: 'page-messages',
    enforce: 'post',
    async transform(code, id) {
      if (!id.endsWith('.po')) return null
      const context = { locale: 'en', sourceLocale: 'en', filename: SOURCE_CATALOGUE }
      const sources = await formatter().parse(readFileSync(SOURCE_CATALOGUE, 'utf8'), context)
      const { messages } = await import(`data:text/javascript,${encodeURIComponent(code)}`)
      const kept = Object.entries(messages).filter(([key]) =>
        sources[key]?.origin?.some(([file]) => IN_A_PAGE.test(file)),
      )
      return `export const messages = ${JSON.stringify(Object.fromEntries(kept))}`
    },
  }
}

/**
 * Gives each of the main process's catalogues a file of its own, which is read when first needed.
 * @returns {import('vite').Plugin}
 */
export function lazyCataloguesPlugin() {
  return {
    name: 'lazy-catalogues',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith('src/locales/catalogues.ts')) return null
      const codes = readdirSync('src/locales').flatMap(
        (file) => /^(?!en\.)(.+)\.po$/.exec(file)?.[1] ?? [],
      )
      for (const code of codes)
        this.emitFile({
          type: 'chunk',
          id: `src/locales/${code}.po`,
          fileName: `messages-${code}.js`,
          preserveSignature: 'strict',
        })
      return `
        import { createRequire } from 'node:module'
        export const catalogueOf = (code) =>
          ${JSON.stringify(codes)}.includes(code)
            ? createRequire(__filename)('./messages-' + code + '.js').messages
            : undefined`
    },
  }
}
