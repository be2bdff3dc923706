import { join } from 'node:path'
import { runChild } from '../bin/run-child.mjs'
import { prepareWorkspace, root } from './workspace.mjs'

const node = prepareWorkspace()
// npm runs scripts in the project's folder, but a relative --data means the caller's.
process.chdir(process.env.INIT_CWD ?? root)
runChild(node, [join(root, 'bin', 'parlour.mjs'), ...process.argv.slice(2)])
