import { defineConfig } from 'vite'

export default defineConfig({
  ssr: { noExternal: true, external: ['better-sqlite3', 'prettier'] },
  build: {
    ssr: 'tests/bench/index.ts',
    outDir: 'node_modules/.cache/parlour-bench',
    rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
})
