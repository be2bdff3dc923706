import { spawnSync } from 'node:child_process'
import { whenGone } from '../src/main/desktop/when-gone.mjs'
import { prepareWorkspace, root } from './workspace.mjs'

/**
 * npm's process. Some shells stay between it and this script, and pass no signal on.
 * @returns {number}
 */
function npmProcess() {
  const { stdout } = spawnSync('ps', ['-o', 'ppid=', '-o', 'comm=', '-p', String(process.ppid)])
  const aboveShell = /^\s*(\d+)\s+\S*sh\s*$/.exec(String(stdout))?.[1]
  return aboveShell ? Number(aboveShell) : process.ppid
}

// Parlour must not outlive `npm start` and keep hold of the data folder.
if (process.env.npm_lifecycle_event === 'start')
  whenGone(npmProcess(), () => process.kill(process.pid))

prepareWorkspace()
// npm runs scripts in the project's folder, but a relative --data means the caller's.
process.chdir(process.env.INIT_CWD ?? root)
await import('../bin/parlour.mjs')
