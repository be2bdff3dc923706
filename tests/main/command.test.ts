import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { canBuild, canRun } from '../../bin/supply-node.mjs'
import { version } from '../../package.json'
import { apiOf, call, post, remoteHost } from '../support/http'
import { cleanUp, runParlour, scratchFolder, startParlour } from '../support/process'
import { follow, visit } from '../support/socket'

/** In the order of their printed numbers. A new card needs no line here. */
const RELEASED_CARDS = [
  'anonymous-vote',
  'one-question-each',
  'helper-seat',
  'teaching-round',
  'one-word-clues',
  'duplicate-cancel',
  'accusation-clock',
  'role-swap-announced',
  'soft-theme',
  'veto-token',
  'no-pile-on',
  'final-defence',
  'two-room-merge',
  'seer-cap',
  'signal-round',
  'evidence-citation',
  'equal-leads',
  'beginner-hint',
  'round-track',
  'comeback-read',
  'partner-reveal-delay',
  'host-plays',
  'safety-pause',
  'short-round',
  'recognition',
  'clean-reset',
  'stud',
  'final-double',
  'tie-share',
  'kind-close',
]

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

  test('its help covers every command, whatever else is typed', () => {
    const help = runParlour(['--help']).stdout
    for (const words of ['parlour rules', 'pack check', '--format', '--night', '--encoding'])
      expect(help).toContain(words)
    for (const args of [['-h'], ['export', '--help'], ['--colour', '--data', '--help']])
      expect(runParlour(args)).toMatchObject({ status: 0, stdout: help })
  })

  test('lists every released game, and numbers the cards from 1', () => {
    const { games, cards } = JSON.parse(runParlour(['rules', '--json']).stdout)
    const releasedGames = readdirSync('tests/fixtures/rounds-in-format-1')
    expect(games.map(({ id }) => id)).toEqual(expect.arrayContaining(releasedGames))
    expect(games[0]).toMatchObject({ id: 'word-imposter', name: 'Word Imposter Circle' })
    expect(cards.slice(0, RELEASED_CARDS.length).map(({ id }) => id)).toEqual(RELEASED_CARDS)
    expect(cards.map(({ number }) => number)).toEqual(cards.map((_, index) => index + 1))
  })

  test('lists the rules in another language, under the same ids', () => {
    const [english, german] = [[], ['--language', 'de']].map((flags) =>
      JSON.parse(runParlour(['rules', '--json', ...flags]).stdout),
    )
    for (const part of ['games', 'cards', 'party']) {
      expect(german[part].map(({ id }) => id)).toEqual(english[part].map(({ id }) => id))
      const lines = (listing) => listing[part].flatMap(({ effect, howTo }) => howTo ?? effect)
      expect(lines(german).filter((line) => lines(english).includes(line))).toEqual([])
    }
  })

  test.each([
    [['rules', '--language', 'tlh'], 'pt-BR'],
    [['dance'], 'dance'],
    [['--data'], '--data'],
    [['--data', '--browser'], '--data'],
    [['--browser=yes'], '--browser'],
    [['--data', 'here', 'rules'], 'rules'],
    [['rules', '--port', '0'], '--port'],
    [['pack', 'check'], 'FILE'],
    [['pack', 'mend', 'words.txt'], 'mend'],
  ])('refuses %j in one line that names the mistake', (args, mistake) => {
    const { status, stdout, stderr } = runParlour(args, { cwd: scratchFolder() })
    expect([status, stdout]).toEqual([1, ''])
    expect(stderr).toMatch(/^[A-Z][^\n]+[^.]\. See parlour --help\.\n$/)
    expect(stderr).toContain(mistake)
  })

  test.runIf(process.platform === 'linux')(
    'opens the console in a browser, and runs on where there is none',
    async () => {
      const tools = scratchFolder()
      const start = (PATH) => startParlour(undefined, { env: { PATH }, open: true })
      const without = await start(scratchFolder())
      const script = `#!/bin/sh\necho "$1" > "${tools}/opened"\n`
      writeFileSync(join(tools, 'xdg-open'), script, { mode: 0o755 })
      const { consoleUrl } = await start(tools)
      await expect
        .poll(() => readFileSync(join(tools, 'opened'), 'utf8'), { timeout: 10_000 })
        .toBe(`${consoleUrl}\n`)
      expect([(await call(without.displayUrl)).status, without.output.stderr]).toEqual([200, ''])
    },
  )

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

  test.skipIf(process.platform === 'win32')(
    'runs browser mode when Electron prints a line and then crashes',
    async () => {
      const runtime = scratchFolder()
      const script = '#!/bin/sh\nprintf "\\r\\nloading\\n"\necho "No GPU" >&2\nexit 3\n'
      writeFileSync(join(runtime, 'electron'), script, { mode: 0o755 })
      const env = { ELECTRON_OVERRIDE_DIST_PATH: runtime, DISPLAY: 'unused' }
      const { output } = await startParlour(undefined, { env, args: ['--port', '0'] })
      expect(output.stderr).toContain('Electron could not start (No GPU)')
    },
  )

  test('names the cause of each bad start, without a stack trace', () => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const fresh = ['--data', scratchFolder()]
    const cases = [
      [[...fresh, '--port', new URL(parlour.origin).port], 'Another program is using it'],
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

  test('knows which Node is too old for SQLite, and which for the build', () => {
    const nodeApis = {
      '20.20.2': '9',
      '22.13.0': '9',
      '22.17.0': '10',
      '22.19.0': '10',
      '23.5.0': '9',
      '24.0.0': '10',
    }
    const those = (can) =>
      Object.keys(nodeApis).filter((node) => can({ node, napi: nodeApis[node] }))
    expect(those(canRun)).toEqual(['22.17.0', '22.19.0', '24.0.0'])
    expect(those(canBuild)).toEqual(['22.19.0', '24.0.0'])
    expect(readFileSync('node_modules/better-sqlite3/binding.gyp', 'utf8')).toContain(
      'NAPI_VERSION=10',
    )
  })
})

describe('browser mode’s guards', () => {
  const pause = { stepVersion: 1, command: { type: 'pause' } }

  test('the console and the slip each need their own token', async () => {
    const token = new URL(parlour.consoleUrl).search
    for (const path of [
      '/console',
      '/api/console/socket?token=x',
      '/api/console/export',
      `/api/slip/socket${token}`,
    ]) {
      expect((await call(parlour.origin + path)).status, path).toBe(403)
    }
    await expect(follow(`${parlour.origin}/api/console/socket?token=x`)).rejects.toThrow('403')
    expect((await call(parlour.consoleUrl)).text).toContain('default-src &#39;none&#39;')
  })

  test('another host name, or another site’s page, is refused', async () => {
    expect((await call(parlour.consoleUrl, { headers: { Host: 'rebound.test' } })).status).toBe(403)
    const otherSite = { Origin: 'http://other.test' }
    await expect(follow(apiOf(parlour, 'socket'), otherSite)).rejects.toThrow('403')
    expect((await post(apiOf(parlour, 'ask'), {}, otherSite)).status).toBe(403)
    expect((await call(apiOf(parlour, 'ask'), { method: 'POST', body: '{}' })).status).toBe(403)
  })

  test('no path leads out of the pages’ folder', async () => {
    expect((await call(`${parlour.origin}/assets/..%2f..%2fmain%2fcli.js`)).status).toBe(404)
  })

  test('a command that is malformed, stale or from the wrong screen is told why', async () => {
    const host = await remoteHost(parlour)
    const reasonFor = async (address, message) =>
      (await visit(address, (page) => page.send(message))).reason
    expect(await reasonFor(apiOf(parlour, 'socket'), '{')).toBe('That message is not valid JSON.')
    expect(await host.send({ type: 'add-people', names: 'Ada' })).toMatchObject({
      code: 'malformed',
      reason: expect.stringContaining('command.names'),
    })
    expect(await host.send('open-setup', 'console', -5)).toMatchObject({ code: 'stale' })
    expect(await host.send('pause', 'slip')).toMatchObject({ code: 'wrong-screen' })
    expect(await host.send('screen-is-private')).toMatchObject({ code: 'wrong-screen' })
    expect(await reasonFor(`${parlour.origin}/api/display/socket`, pause)).toContain(
      'The display cannot send commands.',
    )
  })
})
