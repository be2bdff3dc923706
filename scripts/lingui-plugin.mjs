import { formatter } from '@lingui/format-po'
import { lingui } from '@lingui/vite-plugin'
import { readFileSync } from 'node:fs'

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
