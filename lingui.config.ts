import { defineConfig } from '@lingui/cli'
import { extractor } from '@lingui/cli/api'
import { createVueExtractor } from '@lingui/extractor-vue'
import { formatter } from '@lingui/format-po'
import { LANGUAGE_CODES } from './src/model/text/languages'

export default defineConfig({
  sourceLocale: 'en',
  locales: LANGUAGE_CODES,
  fallbackLocales: { default: 'en' },
  catalogs: [{ path: '<rootDir>/src/locales/{locale}', include: ['src'], exclude: ['**/*.d.ts'] }],
  extractors: [extractor, createVueExtractor()],
  format: formatter({ lineNumbers: false }),
})
