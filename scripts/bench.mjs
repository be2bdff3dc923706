import { join } from 'node:path'
import { runChild } from '../bin/run-child.mjs'
import { prepareWorkspace, root, run } from './workspace.mjs'

const node = prepareWorkspace()
run('vite build --config tests/bench/vite.config.mts --logLevel warn')
process.chdir(root)
const bench = join(root, 'node_modules', '.cache', 'parlour-bench', 'index.cjs')
runChild(node, [bench, ...process.argv.slice(2)])
