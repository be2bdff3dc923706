import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

const FETCH_LIMIT_MS = 300_000

/**
 * The electron package leaves this file once it has downloaded the runtime.
 * @param {string} root
 * @returns {boolean}
 */
function isFetched(root) {
  const folders = createRequire(join(root, 'package.json')).resolve.paths('electron') ?? []
  return folders.some((folder) => existsSync(join(folder, 'electron', 'path.txt')))
}

/**
 * The desktop runtime, fetched if need be, or the reason why there is none.
 * @param {string} root The package's folder.
 * @returns {{ path: string } | { missing: string }}
 */
export function findElectron(root) {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) {
    return { missing: 'There is no desktop here' }
  }
  if (process.stderr.isTTY && !process.env.ELECTRON_OVERRIDE_DIST_PATH && !isFetched(root)) {
    console.error('Fetching Electron. This happens once, and may take a few minutes.')
  }
  // In a process of its own, because the electron package downloads on first use, and noisily.
  const asked = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: root,
    encoding: 'utf8',
    timeout: FETCH_LIMIT_MS,
  })
  const path = asked.status === 0 ? asked.stdout.trim().split('\n').at(-1) : undefined
  return path && existsSync(path) ? { path } : { missing: 'Electron could not be fetched' }
}
