import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { isNewEnough } from '../../bin/supply-node.mjs'
import { version } from '../../package.json'
import { apiOf, call, post, remoteHost } from '../support/http'
import { cleanUp, runParlour, scratchFolder, startParlour } from '../support/process'

let parlour
beforeAll(async () => (parlour = await startParlour()))
afterAll(cleanUp)

describe('the parlour command', () => {
  test('prints its help and its version', () => {
    const { stdout } = runParlour(['--help'])
    for (const flag of ['--data', '--browser', '--port', '--no-open', '--version'])
      expect(stdout).toContain(flag)
    expect(runParlour(['--version']).stdout).toBe(`${version}\n`)
  })

  test('lists 15 games and 30 cards', () => {
    const { games, cards } = JSON.parse(runParlour(['rules', '--json']).stdout)
    expect([games.length, cards.length]).toEqual([15, 30])
    expect(games[0]).toMatchObject({ id: 'word-imposter', name: 'Word Imposter Circle' })
    expect(cards.map((card) => card.number)).toEqual(
      Array.from({ length: 30 }, (_, index) => index + 1),
    )
  })

  test('prints two lines in browser mode', () => {
    expect(parlour.output.stdout).toBe(
      `Console: ${parlour.consoleUrl}\nDisplay: ${parlour.displayUrl}\n`,
    )
  })

  test('says in one line when there is no desktop runtime, and runs browser mode', async () => {
    const env = { ELECTRON_OVERRIDE_DIST_PATH: scratchFolder() }
    const { output } = await startParlour(undefined, { env, args: ['--port', '0'] })
    expect(output.stderr).toMatch(/^[^\n]+, so Parlour is running in browser mode\.\n$/)
  })

  test('names the cause of each bad start, without a stack trace', () => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const fresh = ['--data', scratchFolder()]
    const cases = [
      [[...fresh, '--port', new URL(parlour.origin).port], 'another program is using it'],
      [[...fresh, '--port', 'many'], '--port needs a whole number'],
      [[...fresh, '--colour'], "Unknown option '--colour'"],
      [['--data', join(file, 'inside')], 'cannot write to its data folder'],
      [['--data', parlour.data], 'Another copy of Parlour is already using'],
    ]
    for (const [args, cause] of cases) {
      const { status, stderr } = runParlour(['--browser', '--no-open', ...args])
      expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]])
    }
  })

  test('knows which Node is too old for SQLite', () => {
    expect(['v20.20.2', 'v22.11.0', 'v22.12.0', 'v24.0.0'].map(isNewEnough)).toEqual([
      false,
      false,
      true,
      true,
    ])
  })
})

describe('browser mode’s guards', () => {
  const pause = { opening: 1, command: { type: 'pause' } }

  test('the console and the slip each need their own token', async () => {
    const token = new URL(parlour.consoleUrl).search
    for (const path of [
      '/console',
      '/api/console/views?token=x',
      '/api/console/export',
      `/api/slip/views${token}`,
    ]) {
      expect((await call(parlour.origin + path)).status, path).toBe(403)
    }
    expect((await call(parlour.consoleUrl)).text).toContain('default-src &#39;none&#39;')
  })

  test('another host name, or another site’s page, is refused', async () => {
    expect((await call(parlour.consoleUrl, { headers: { Host: 'rebound.test' } })).status).toBe(403)
    expect(
      (await post(apiOf(parlour, 'send'), pause, { Origin: 'http://other.test' })).status,
    ).toBe(403)
    expect((await call(apiOf(parlour, 'send'), { method: 'POST', body: '{}' })).status).toBe(403)
  })

  test('no path leads out of the pages’ folder', async () => {
    expect((await call(`${parlour.origin}/assets/..%2f..%2fmain%2fcli.js`)).status).toBe(404)
  })

  test('a command that is malformed, stale or from the wrong screen is told why', async () => {
    const host = await remoteHost(parlour)
    expect((await post(apiOf(parlour, 'send'), '{')).text).toBe('That message is not valid JSON.')
    expect(await host.send({ type: 'add-people', names: 'Ada' })).toMatchObject({
      code: 'malformed',
      reason: expect.stringContaining('command.names'),
    })
    expect(await host.send('open-setup', 'console', -5)).toMatchObject({ code: 'stale' })
    expect(await host.send('pause', 'slip')).toMatchObject({ code: 'wrong-screen' })
    expect(await host.send('screen-is-private')).toMatchObject({ code: 'wrong-screen' })
    expect((await post(`${parlour.origin}/api/display/send`, pause)).text).toContain(
      'The display cannot send commands.',
    )
  })
})
