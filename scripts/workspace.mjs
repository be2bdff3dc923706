// This is what installs the packages, so it can import none of them.

import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { canBuild, supplyNode } from '../bin/supply-node.mjs'

export const root = join(dirname(fileURLToPath(import.meta.url)), '..')
const tools = join(root, 'node_modules', '.bin')

/**
 * Runs a shell command in the project. Its output goes to standard error unless `loud`.
 * @param {string} command
 * @param {{ loud?: boolean, mayFail?: boolean }} [options]
 * @returns {boolean}
 */
export function run(command, { loud = false, mayFail = false } = {}) {
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ['inherit', loud ? 1 : 2, 2],
  })
  if (status !== 0 && !mayFail) process.exit(status ?? 1)
  return status === 0
}

function installIfStale() {
  const stamp = join(root, 'node_modules', '.parlour-lock')
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  console.error('Installing what Parlour needs. This happens once.')
  // No dependency needs its install script, and the build comes next anyway.
  run('npm ci --include=dev --ignore-scripts --no-audit --loglevel=error')
  writeFileSync(stamp, wanted)
}

/**
 * Makes every npm script use the supplied Node. `npm ci` removes the link, so it is made each time.
 * @param {string} node
 */
function linkNode(node) {
  if (node === process.execPath || process.platform === 'win32') return
  rmSync(join(tools, 'node'), { force: true })
  symlinkSync(node, join(tools, 'node'))
}

/**
 * Puts a Node that the build tools run on, and then those tools, first on the PATH.
 * @returns {string} That Node.
 */
export function useBuildTools() {
  const node = supplyNode(root, canBuild)
  process.env.PATH = [dirname(node), tools, process.env.PATH].join(delimiter)
  return node
}

export function build() {
  run('electron-vite build --logLevel warn')
}

/**
 * Supplies Node, installs and builds.
 * @returns {string} The Node to run the project with.
 */
export function prepareWorkspace({ builds = true } = {}) {
  const node = useBuildTools()
  installIfStale()
  linkNode(node)
  if (builds) build()
  return node
}
