import { exec } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { scratchFolder } from '../support/process'
import { openInBrowser } from './support/room'
import { expectLicences, playOneRound, readAList } from './support/shipping'
import { expect, test } from './support/test'

const checkout = resolve('.')
const { version, bin } = JSON.parse(readFileSync('package.json', 'utf8'))

/** The Node that started npm, and not one that the checkout has fetched for itself. */
const usersNode = process.env.npm_node_execpath ?? process.execPath

/** Runs a command as a user would: without the checkout's tools, or the repository of a git hook. */
async function run(command, cwd, extra = {}) {
  const folders = process.env.PATH.split(delimiter).filter((each) => !each.startsWith(checkout))
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PATH|GIT_(DIR|WORK_TREE|INDEX_FILE)|npm_config_loglevel)$/i.test(name),
  )
  const PATH = [dirname(usersNode), ...folders].join(delimiter)
  const env = { ...Object.fromEntries(inherited), PATH, ...extra }
  const { stdout } = await promisify(exec)(command, { cwd, env, maxBuffer: Infinity })
  return stdout.trim()
}

/** The URL of a new repository that holds the checkout's files as they are now, committed or not. */
async function snapshot() {
  const folder = scratchFolder()
  const author = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false'
  await run('git init --quiet', folder)
  await run('git add --all', checkout, { GIT_DIR: join(folder, '.git') })
  await run(`git ${author} commit --quiet --no-verify --message Snapshot`, folder)
  return `git+${pathToFileURL(folder)}`
}

async function installAndPlay(browser, source) {
  const home = scratchFolder()
  writeFileSync(join(home, 'package.json'), '{ "private": true }')
  await run(`npm install --prefer-offline --no-audit "${source}"`, home)
  expect(await run('npm exec --no -- parlour --version', home)).toBe(version)

  const installed = join(home, 'node_modules', 'parlour')
  expectLicences(installed)
  const room = await openInBrowser(browser, { command: [usersNode, join(installed, bin.parlour)] })
  await playOneRound(room)
  await readAList(room)
}

// Each fetches all the build tools, and on an old Node a newer one too.
test.describe.configure({ timeout: 600_000 })

test('installed from a git URL, parlour plays a round', async ({ browser }) => {
  await installAndPlay(browser, await snapshot())
})

test('packed from a git URL and installed from the tarball, parlour plays a round', async ({
  browser,
}) => {
  const folder = scratchFolder()
  await run(`npm pack --prefer-offline "${await snapshot()}"`, folder)
  await installAndPlay(browser, join(folder, `parlour-${version}.tgz`))
})
