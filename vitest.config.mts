import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { dictionariesPlugin } from './scripts/dictionaries-plugin.mjs'
import { linguiPlugin } from './scripts/lingui-plugin.mjs'

export default defineConfig({
  plugins: [linguiPlugin(), vue(), dictionariesPlugin()],
  test: {
    include: ['tests/**/*.test.ts'],
    // Left to Node, it would escape the dictionaries' plugin.
    server: { deps: { inline: ['hunspell-wasm'] } },
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
  },
})
