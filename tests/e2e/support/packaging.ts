import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { scratchFolder } from '../../support/process'

const LAYOUTS = {
  darwin: ['Parlour.app/Contents/MacOS/Parlour', 'Parlour.app/Contents/Resources'],
  linux: ['parlour-app', 'resources'],
  win32: ['Parlour.exe', 'resources'],
}

/** Stands in for fpm, the program that wraps a folder as a deb, and keeps what it was asked for. */
const FPM = `#!/bin/sh
printf '%s\\0' "$@" > "$(dirname "$0")/fpm-arguments"
while [ "$1" != --package ]; do shift; done
touch "$2"
`

/** What the deb would declare, and a command that is its /usr/bin/parlour, turned to the unpacked folder. */
function readDeb(output, folder) {
  const asked = readFileSync(join(output, 'fpm-arguments'), 'utf8').split('\0')
  const [script] = asked.find((each) => each.endsWith('=/usr/bin/parlour')).split('=')
  const [, home] = asked.find((each) => each.startsWith(`${folder}/=`)).split('=')
  const command = join(output, 'parlour')
  writeFileSync(command, readFileSync(script, 'utf8').replace(home, folder), { mode: 0o755 })
  return { command, asked, depends: asked.filter((_, index) => asked[index - 1] === '-d') }
}

/** Packages the built app with the runtime that the other desktop tests use. On Linux, as far as its deb. */
export async function buildPackage() {
  const output = scratchFolder()
  const isLinux = process.platform === 'linux'
  const runtime = resolve(process.env.ELECTRON_OVERRIDE_DIST_PATH || 'node_modules/electron/dist')
  writeFileSync(join(output, 'fpm'), FPM, { mode: 0o755 })
  const flags = [
    ...(isLinux ? ['--linux', 'deb'] : ['--dir']),
    `--${process.arch}`,
    '--publish=never',
    `--config.directories.output=${output}`,
    `--config.electronDist=${runtime}`,
    '--config.extraMetadata.homepage=https://example.com',
  ]
  await promisify(execFile)(
    process.execPath,
    [resolve('node_modules/electron-builder/cli.js'), ...flags],
    {
      env: { ...process.env, CUSTOM_FPM_PATH: join(output, 'fpm') },
    },
  )
  const folder = join(
    output,
    readdirSync(output).find((name) => /^(linux|mac|win)/.test(name)),
  )
  const [command, resources] = LAYOUTS[process.platform].map((path) => join(folder, path))
  return { command, resources, ...(isLinux && readDeb(output, folder)) }
}
