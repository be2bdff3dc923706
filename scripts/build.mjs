// npm runs this when it packs Parlour or installs it from git, on whichever Node the user has.

import { build, run, useBuildTools } from './workspace.mjs'

// On an old Node, npm has left out the native parts of the tools that ask for a newer one.
if (useBuildTools() !== process.execPath)
  run(
    'npm install --include=dev --no-save --ignore-scripts --no-audit --no-dry-run --loglevel=error',
  )
build()
