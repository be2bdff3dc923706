// Runs the tests of the rules that have one game's id in their title. They need no build and no browser.

import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { prepareWorkspace, root, run } from './workspace.mjs'

const FILES = [
  'worked-cases',
  'bots',
  'no-leak',
  'no-leak-options',
  'round',
  'just-one',
  'odd-question',
  'sketch',
].map((name) => `rules/${name}.test`)

const folders = readdirSync(join(root, 'src', 'games'), { withFileTypes: true })
const ids = folders.filter((entry) => entry.isDirectory()).map(({ name }) => name)
const [id = ''] = process.argv.slice(2)
if (!ids.includes(id)) {
  console.error(`Name a game, as in "npm run test:game quest". The games are: ${ids.join(', ')}.`)
  process.exit(1)
}

prepareWorkspace({ builds: false })
run(`vitest run ${FILES.join(' ')} --testNamePattern "(^| )${id}([ :,]|$)"`, { loud: true })
