import { chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { killedAtCleanUp, scratchFolder } from '../support/process'
import { needsDesktop } from './support/desktop'
import { buildPackage } from './support/packaging'
import { roomOfWindows, rootFlags } from './support/room'
import { expectLicences, playOneRound, readAList } from './support/shipping'
import { expect, test } from './support/test'

const SQLITE = `${process.platform}-${process.arch}.node`

/** The fuses shut out Playwright's Electron driver, so the pages are reached as a browser's are. */
async function roomOf(child) {
  let said = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text))
  child.on('error', (error) => (said += error.message))
  await expect.poll(() => said, { timeout: 60_000 }).toContain('Parlour is open.')
  await expect.poll(() => said).toContain('DevTools listening')
  const app = await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(said)[1])
  return roomOfWindows(() => app.contexts()[0].pages())
}

/** The newest version of the C library that a binary asks for. */
function glibcOf(binary) {
  const minors = [...binary.toString('latin1').matchAll(/GLIBC_2\.(\d+)/g)].map(
    ([, minor]) => +minor,
  )
  return `2.${Math.max(...minors)}`
}

needsDesktop()

test('the packaged app plays a round with a phone, reads a list, and cannot be turned into Node', async ({
  browser,
}) => {
  const { command, resources, asked, depends } = await buildPackage()
  const prebuilds = join(resources, 'app.asar.unpacked/node_modules/better-sqlite3/prebuilds')
  expect(readdirSync(prebuilds)).toEqual([SQLITE])
  const sqlite = readFileSync(join(prebuilds, SQLITE))
  expect(sqlite.equals(readFileSync(`node_modules/better-sqlite3/prebuilds/${SQLITE}`))).toBe(true)
  expectLicences(join(resources, 'licences'))

  const data = scratchFolder()
  const flags = ['--data', data, '--remote-debugging-port=0', ...rootFlags]
  // With its fuse intact, the first would start a bare Node. The others make Electron choose Wayland, which is not there.
  const env = {
    ELECTRON_RUN_AS_NODE: '1',
    XDG_SESSION_TYPE: 'wayland',
    WAYLAND_DISPLAY: join(data, 'none'),
  }
  const child = spawn(command, flags, { env: { ...process.env, ...env }, detached: true })
  const room = Object.assign(await roomOf(killedAtCleanUp(child)), { data })
  expect(room.host.url()).toContain('/app.asar/')
  await playOneRound(room, { phonesBrowser: browser })
  await readAList(room)

  if (process.platform !== 'linux') return
  expect(asked).toContainEqual(
    expect.stringMatching(/=\/usr\/share\/applications\/parlour\.desktop$/),
  )
  expect(depends).toEqual(
    expect.arrayContaining([
      `libc6 (>= ${glibcOf(sqlite)})`,
      expect.stringMatching(/libasound2$/),
      'libgbm1',
    ]),
  )
})
