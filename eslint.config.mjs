import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import lingui from 'eslint-plugin-lingui'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const electron = { regex: '^electron$', message: 'Only main/desktop and preload import Electron.' }
const impure = { regex: '^(node:|vue$|pinia$|better-sqlite3$)', message: 'Rules stay pure.' }

const RULES = ['src/{model,engine,kit,games,variants,night}/**/*.ts']

function forbid(files, ...patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } }
}

export default defineConfig(
  { ignores: ['out', 'dist', '.runtime', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      'vue/no-bare-strings-in-template': 'error',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: RULES,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the random source that is passed in.' },
        { object: 'Date', property: 'now', message: 'Use the time that is passed in.' },
      ],
    },
  },
  {
    files: RULES,
    // Names and word lists, which are no more messages than a pack's words are.
    ignores: [
      'src/games/two-room/puzzles/{vocabulary,puzzle}.ts',
      'src/games/just-one/clues/**',
      'src/night/demo.ts',
      'src/model/text/languages.ts',
    ],
    plugins: { lingui },
    rules: {
      'lingui/no-unlocalized-strings': [
        'error',
        {
          // Ids, keys and the product's name.
          ignore: ['^[^A-Z ]*$', '^[^a-zA-Z]*$', '^[a-z]\\w+$', '^[A-Z]$', '^Parlour$'],
          ignoreNames: ['id', 'default'],
          ignoreFunctions: ['*Error', '*.normalize'],
        },
      ],
    },
  },
  // dependency-cruiser.mjs says which of our own folders may import which.
  forbid(['src/{main,renderer,locales}/**'], electron),
  forbid(['src/main/desktop/**']),
  forbid(RULES, electron, impure),
)
