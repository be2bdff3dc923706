// Not bundled: `npm start` needs it before anything is installed or built.

import { spawnSync } from 'node:child_process'
import { accessSync, constants, mkdirSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

const windows = process.platform === 'win32'

/** @typedef {{ node: string, napi?: string }} Versions */

/**
 * better-sqlite3 crashes the whole process without Node-API 10, which came with Node 22.14 and 23.6.
 * @param {Versions} versions
 * @returns {boolean}
 */
export function canRun({ napi }) {
  return Number(napi) >= 10
}

/**
 * Lingui's build tools ask for Node 22.19.
 * @param {Versions} versions
 * @returns {boolean}
 */
export function canBuild(versions) {
  return canRun(versions) && versions.node.localeCompare('22.19', 'en', { numeric: true }) >= 0
}

/**
 * @param {string} node
 * @returns {boolean}
 */
function works(node) {
  return spawnSync(node, ['--version']).status === 0
}

/**
 * Beside the package where that can be written, else in the user's cache.
 * @param {string} root
 * @returns {string}
 */
function runtimeFolder(root) {
  try {
    accessSync(root, constants.W_OK)
    return join(root, '.runtime')
  } catch {
    return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'parlour')
  }
}

/** @typedef {{ node: string, install: () => void }} Source */

/**
 * @param {string} prefix
 * @returns {Source}
 */
function fromConda(prefix) {
  return {
    node: windows ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node'),
    install() {
      const conda = ['micromamba', 'conda'].find((name) => !spawnSync(name, ['--version']).error)
      if (!conda) return
      rmSync(prefix, { recursive: true, force: true })
      const channel = ['--override-channels', '-c', 'conda-forge']
      spawnSync(conda, ['create', '-y', '-p', prefix, ...channel, 'nodejs=24'], { stdio: 'ignore' })
    },
  }
}

/**
 * @param {string} prefix
 * @returns {Source}
 */
function fromNpm(prefix) {
  return {
    node: join(prefix, 'node_modules', 'node', 'bin', windows ? 'node.exe' : 'node'),
    install() {
      mkdirSync(prefix, { recursive: true })
      const command = 'npm install --prefix . --no-save --no-audit --no-global node@24'
      spawnSync(command, { cwd: prefix, shell: true, stdio: 'ignore' })
    },
  }
}

/**
 * The path of a Node that is new enough: this one, or one fetched for the package alone.
 * @param {string} root The package's folder.
 * @param {(versions: Versions) => boolean} isNewEnough
 * @returns {string}
 */
export function supplyNode(root, isNewEnough) {
  if (isNewEnough(process.versions)) return process.execPath
  const folder = runtimeFolder(root)
  const sources = [fromConda(join(folder, 'conda')), fromNpm(join(folder, 'npm'))]
  const ready = sources.find(({ node }) => works(node))
  if (ready) return ready.node

  console.error(`Node ${process.version} is too old, so Parlour is fetching Node 24 for itself.`)
  for (const { node, install } of sources) {
    install()
    if (works(node)) return node
  }
  console.error('Node 24 could not be fetched. Install it yourself, and try again.')
  process.exit(1)
}
