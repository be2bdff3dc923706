import vue from '@vitejs/plugin-vue'
import { globSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { dictionariesPlugin } from './scripts/dictionaries-plugin.mjs'
import { linguiPlugin } from './scripts/lingui-plugin.mjs'

const FILES = ['tests/**/*.test.ts']

/** A file that replaces a module, a timer or a variable of the environment needs a process of its own. */
const mocking = globSync(FILES)
  .filter((file) => /\bvi\.(mock|spyOn|stub|useFake)/.test(readFileSync(file, 'utf8')))
  .map((file) => file.replaceAll('\\', '/'))

export default defineConfig({
  plugins: [linguiPlugin(), vue(), dictionariesPlugin()],
  test: {
    // Left to Node, it would escape the dictionaries' plugin.
    server: { deps: { inline: ['hunspell-wasm'] } },
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      // These files share their processes, whose code is then already loaded and warm.
      {
        extends: true,
        test: {
          name: 'shared',
          include: FILES,
          exclude: mocking,
          isolate: false,
          setupFiles: 'tests/support/reset.ts',
        },
      },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
})
