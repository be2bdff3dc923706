import { lingui } from '@lingui/vite-plugin'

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
