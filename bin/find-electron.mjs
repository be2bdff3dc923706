import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const FETCH_LIMIT_MS = 300_000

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
  // In a process of its own, because the electron package downloads on first use, and noisily.
  const asked = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: root,
    encoding: 'utf8',
    timeout: FETCH_LIMIT_MS,
  })
  const path = asked.status === 0 ? asked.stdout.trim().split('\n').at(-1) : undefined
  return path && existsSync(path) ? { path } : { missing: 'Electron could not be fetched' }
}
