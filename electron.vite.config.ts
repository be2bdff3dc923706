import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { dictionariesPlugin } from './scripts/dictionaries-plugin.mjs'
import { lazyCataloguesPlugin, linguiPlugin, pageMessagesPlugin } from './scripts/lingui-plugin.mjs'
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

/** WordNet's licence wants its notice on every copy of the data, and bundling drops comments. */
function wordNetNotice(): Plugin {
  return {
    name: 'wordnet-notice',
    generateBundle(_options, bundle) {
      const chunk = bundle['dictionaries.js']
      if (chunk?.type !== 'chunk') throw new Error('The build has no dictionaries.js.')
      chunk.code += `\n/*\n${readFileSync('resources/licences/wordnet.txt', 'utf8')}*/\n`
    },
  }
}

/** Each page is a build of its own, so each lists its own libraries' licences. */
function pageLicences(): Plugin {
  return {
    name: 'page-licences',
    config({ build }) {
      const [page, ...others] = Object.keys(build?.rolldownOptions?.input ?? {})
      return others.length > 0 ? null : { build: { license: { fileName: `licences-${page}.md` } } }
    },
  }
}

const pages = ['console', 'display', 'slip', 'phone']
const input = Object.fromEntries(pages.map((page) => [page, resolve(`src/renderer/${page}.html`)]))

export default defineConfig({
  main: {
    plugins: [
      linguiPlugin(),
      lazyCataloguesPlugin(),
      vue(),
      wordNetNotice(),
      dictionariesPlugin({ isApp: true }),
    ],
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
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        // Native helpers that `ws` uses if they are installed, and does without otherwise.
        external: ['bufferutil', 'utf-8-validate'],
        input: {
          desktop: 'src/main/desktop/index.ts',
          cli: 'src/main/cli/index.ts',
          reader: 'src/main/packs/reader/worker.ts',
          dictionaries: 'src/main/dictionaries/worker.ts',
        },
        output: {
          format: 'cjs',
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // V8 keeps each script in memory, at two bytes a letter unless all of it is ASCII. Names and lines
          // stay, for the error log.
          comments: { jsdoc: false },
          minify: {
            compress: false,
            mangle: false,
            codegen: { asciiOnly: true, removeWhitespace: false },
          },
        },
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
      pageLicences(),
    ],
    build: {
      // Older than Electron's own, so that TVs and older phones run the same pages.
      target: 'es2020',
      cssTarget: ['chrome85', 'safari15'],
      minify: true,
      // One script and one style sheet for each page, because every file adds about 2 ms to a launch.
      isolatedEntries: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input, checks: { bundlerTimings: false } },
    },
  },
})
