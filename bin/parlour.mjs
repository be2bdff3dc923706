#!/usr/bin/env node

// Chooses a Node that can load SQLite, and has it cache what it compiles.
// The command itself is src/main/cli, bundled into out/.

import { existsSync } from 'node:fs'
import module from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { runChild } from './run-child.mjs'
import { canRun, supplyNode } from './supply-node.mjs'

const root = join(dirname(fileURLToPath(import.meta.url)), '..')
const cli = join(root, 'out', 'main', 'cli.js')
const args = process.argv.slice(2)
const opensNoDatabase = ['--help', '-h', '--version', 'rules', 'pack'].includes(args[0] ?? '')

if (!existsSync(cli)) {
  console.error('Parlour has not been built yet. Run "npm start" in its folder.')
  process.exit(1)
}

// The variable is for worker threads. Node 20 has no such cache.
process.env.NODE_COMPILE_CACHE ??= join(root, 'node_modules', '.cache', 'parlour-compiled')
module.enableCompileCache?.()

if (opensNoDatabase || canRun(process.versions)) {
  module.createRequire(import.meta.url)(cli)
} else {
  runChild(supplyNode(root, canRun), [cli, ...args])
}
