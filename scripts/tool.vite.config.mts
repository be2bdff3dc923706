import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { dictionariesPlugin } from './dictionaries-plugin.mjs'
import { linguiPlugin } from './lingui-plugin.mjs'

export default defineConfig({
  plugins: [linguiPlugin(), vue(), dictionariesPlugin()],
  ssr: { noExternal: true, external: ['better-sqlite3', 'prettier', '@playwright/test'] },
  build: {
    ssrEmitAssets: true,
    rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
})
