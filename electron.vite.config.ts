import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { dictionariesPlugin } from './scripts/dictionaries-plugin.mjs'
import { linguiPlugin, pageMessagesPlugin } from './scripts/lingui-plugin.mjs'
import { picturesPlugin } from './scripts/pictures-plugin'

/** Only the development server needs inline styles, and only phones need pictures and a video as data. */
function contentPolicy(): Plugin {
  return {
    name: 'content-policy',
    transformIndexHtml(_html, { server, filename }) {
      const content = [
        "default-src 'none'",
        "script-src 'self'",
        server ? "style-src 'self' 'unsafe-inline'" : "style-src 'self'",
        filename.endsWith('phone.html')
          ? "img-src 'self' data:; media-src data:"
          : "img-src 'self'",
        "font-src 'self'",
        "connect-src 'self'",
        "frame-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
      ].join('; ')
      const attrs = { 'http-equiv': 'Content-Security-Policy', content }
      return [{ tag: 'meta', attrs, injectTo: 'head-prepend' }]
    },
  }
}

/** Gives the lemmatizer a file of its own, which is not even parsed until it is required. */
function separateLemmatizer(): Plugin {
  const [id, fileName] = ['wink-lemmatizer', 'lemmatizer.js']
  return {
    name: 'separate-lemmatizer',
    enforce: 'pre',
    buildStart() {
      this.emitFile({
        type: 'chunk',
        id: createRequire(resolve('package.json')).resolve(id),
        fileName,
      })
    },
    resolveId: (source) => (source === id ? { id: `./${fileName}`, external: true } : null),
    // WordNet's licence wants its notice on every copy of the data, and bundling drops comments.
    generateBundle(_options, bundle) {
      const chunk = bundle[fileName]
      if (chunk?.type !== 'chunk') throw new Error(`The build has no ${fileName}.`)
      chunk.code += `\n/*\n${readFileSync('resources/licences/wordnet.txt', 'utf8')}*/\n`
    },
  }
}

const license = { fileName: 'licences.md' }
const pages = ['console', 'display', 'slip', 'phone']
const input = Object.fromEntries(pages.map((page) => [page, resolve(`src/renderer/${page}.html`)]))

export default defineConfig({
  main: {
    plugins: [linguiPlugin(), vue(), separateLemmatizer(), dictionariesPlugin()],
    // For the printed pages. Vue's builds for Node would bring its whole compiler with them.
    resolve: {
      alias: [
        { find: /^vue$/, replacement: 'vue/dist/vue.runtime.esm-bundler.js' },
        {
          find: /^@vue\/(server-renderer|runtime-dom|runtime-core|reactivity|shared)$/,
          replacement: '@vue/$1/dist/$1.esm-bundler.js',
        },
      ],
    },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      // The commands that open no database run on the oldest Node that the README names.
      target: 'node20.19',
      license,
      rolldownOptions: {
        // Native helpers that `ws` uses if they are installed, and does without otherwise.
        external: ['bufferutil', 'utf-8-validate'],
        input: {
          desktop: 'src/main/desktop/index.ts',
          cli: 'src/main/cli/index.ts',
          reader: 'src/main/packs/reader/worker.ts',
        },
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].js' } },
    },
  },
  renderer: {
    plugins: [
      linguiPlugin(),
      pageMessagesPlugin(),
      vue({ features: { optionsAPI: false } }),
      contentPolicy(),
      picturesPlugin(),
    ],
    build: {
      // Older than Electron's own, so that TVs and older phones run the same pages.
      target: 'es2020',
      cssTarget: ['chrome85', 'safari15'],
      license,
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input },
    },
  },
})
