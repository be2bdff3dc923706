// This is what installs the packages, so it can import none of them.

import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { canBuild, supplyNode } from '../bin/supply-node.mjs'

export const root = join(dirname(fileURLToPath(import.meta.url)), '..')
const tools = join(root, 'node_modules', '.bin')
/** Any other build, such as that of `npm run dev`, empties this folder and so removes it. */
const BUILD_STAMP = join(root, 'out', 'preload', '.sources')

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

/** @type {(text: string) => string} */
const digest = (text) => createHash('sha256').update(text).digest('hex')

/** @type {(file: string, text: string) => boolean} */
const holds = (file, text) => existsSync(file) && readFileSync(file, 'utf8') === text

function installIfStale() {
  const stamp = join(root, 'node_modules', '.parlour-lock')
  const wanted = digest(readFileSync(join(root, 'package-lock.json'), 'utf8'))
  if (holds(stamp, wanted)) return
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

/** What a build is made from. */
const SOURCE_FOLDERS = ['src', 'scripts', 'resources']
const SETTINGS = /^(package.*\.json|tsconfig.*\.json|.*\.config\.ts)$/

/**
 * Changes whenever one of those files does.
 * @returns {string}
 */
function stateOfSources() {
  const files = [
    ...readdirSync(root, { withFileTypes: true }).filter(({ name }) => SETTINGS.test(name)),
    ...SOURCE_FOLDERS.flatMap((folder) =>
      readdirSync(join(root, folder), { withFileTypes: true, recursive: true }),
    ),
  ].flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []))
  return digest(files.map((file) => `${file} ${statSync(file).mtimeMs}`).join())
}

/** @returns {boolean} */
function isBuilt() {
  const parts = ['main/cli.js', 'main/desktop.js', 'renderer/console.html']
  return (
    parts.every((part) => existsSync(join(root, 'out', part))) &&
    holds(BUILD_STAMP, stateOfSources())
  )
}

export function build() {
  const sources = stateOfSources()
  rmSync(BUILD_STAMP, { force: true })

  run('electron-vite build --logLevel warn')
  writeFileSync(BUILD_STAMP, sources)
}

/**
 * Supplies Node, installs, and builds if anything has changed.
 * @returns {string} The Node to run the project with.
 */
export function prepareWorkspace({ builds = true } = {}) {
  const node = useBuildTools()
  installIfStale()
  linkNode(node)
  if (builds && !isBuilt()) build()
  return node
}
