import { chromium } from '@playwright/test'
import { readdirSync } from 'node:fs'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { useSlip } from '../e2e/support/autoplay'
import { launchOptions, ROOM_NAME } from '../support/browser'
import { startProxy } from '../support/proxy'
import { closeRooms, openRoom, soon } from '../support/room'
import { isFullRun } from '../support/sample'
import { hiddenAt, rig, step } from '../support/script'

vi.stubEnv('PARLOUR_PHONE_HOST', ROOM_NAME)

let browser
beforeAll(async () => (browser = await chromium.launch(launchOptions)))
afterAll(() => browser.close())
afterEach(closeRooms)

/** A ping or a pong, with its tag. They follow the clock, and not the game. */
const HEARTBEAT_BYTES = 8 + 16

/** A real page in a real browser, all of whose traffic is recorded. */
async function seatRecordedPhone({ session, url }, name) {
  const proxy = await startProxy(url)
  const context = await browser.newContext({ viewport: { width: 320, height: 568 } })
  const page = await context.newPage()
  const loading = new Set()
  page.on('request', (request) => loading.add(request))
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (done) => loading.delete(done))
  await page.goto(proxy.url)
  await page.getByRole('button', { name, exact: true }).click()
  await page.locator('.code').waitFor()
  const { key } = session.state.night.room.phones.at(-1)
  session.do({ type: 'approve-phone', phone: key })
  await page.locator('header').waitFor()

  let viewsSent = 0
  session.runtime.channels.phones.watch(key, () => (viewsSent += 1))
  const framesOf = (sender) =>
    proxy.frames.filter(({ from, frame }) => from === sender && frame.length > HEARTBEAT_BYTES)
  const viewsSeen = () => framesOf('parlour').filter(({ frame }) => frame.length > 4096).length
  const viewsBefore = viewsSeen() - viewsSent

  return {
    page,
    proxy,
    view: () => session.phoneView({ phone: key }),
    /** What a listener has seen so far. Files that are fetched together may be asked for in any order. */
    async seen() {
      await soon(viewsSeen).toBe(viewsBefore + viewsSent)
      await page.evaluate(
        () => new Promise((drawn) => setTimeout(() => requestAnimationFrame(drawn))),
      )
      await soon(() => loading.size).toBe(0)
      const lengths = (sender) => framesOf(sender).map(({ frame }) => frame.length)
      return {
        requests: proxy.requests.toSorted(),
        up: lengths('device'),
        down: lengths('parlour'),
      }
    },
  }
}

/** Plays a whole game in which A and B have phones. Only the imposter opens anything on theirs. */
async function overhear(game, settings, imposter) {
  const room = await openRoom(game, { ...settings, afterPaint: setImmediate })
  const { session } = room
  const phones = { A: await seatRecordedPhone(room, 'A'), B: await seatRecordedPhone(room, 'B') }
  const secrets = new Set()
  const moves = []
  const settle = () => new Promise(setImmediate)

  session.do('start-game')
  while (session.game.status === 'playing') {
    if (!session.round) session.do('deal')
    if (!secrets.has(session.round.id)) {
      if (session.slip.kind === 'screen-check') session.do('screen-is-private', 'slip')
      secrets.add(rig(session, hiddenAt(imposter)).round.id)
    }
    await settle()
    moves.push([await phones.A.seen(), await phones.B.seen()])
    const asked = Object.values(phones).find(({ view }) => view().task)
    if (asked) {
      const { label, main, picture, badge } = asked.view().slip
      for (const secret of [label, main, picture, badge]) if (secret) secrets.add(secret)
      await useSlip(asked.page, async () => {
        if (!picture || asked.view().task.question) return
        await asked.page.locator('.paper .picture[src]').evaluate((image) => image.decode())
      })
    } else {
      const places = phones[imposter].page.getByRole('button', { name: 'Places', expanded: false })
      if (await places.count()) await places.click()
      // The talk is the same for every role, and is long.
      const passRest = session.host.controls.actions.find(
        ({ shortcut }) => shortcut === 'pass-rest',
      )
      if (passRest) session.do(passRest.command)
      else step(session)
    }
  }
  await settle()
  moves.push([await phones.A.seen(), await phones.B.seen()])

  const captured = []
  for (const { page, proxy } of Object.values(phones)) {
    const seed = await page.evaluate(() => localStorage.getItem('parlour-key'))
    expect(seed).toMatch(/^[\da-f]{64}$/)
    secrets.add(seed).add(Buffer.from(seed, 'hex').toString('latin1'))
    captured.push(...proxy.bytes, ...proxy.frames.map(({ frame }) => frame))
    await page.context().close()
    proxy.close()
  }
  const board = session.game.terms?.flatMap(({ picture }) => picture ?? []) ?? []
  closeRooms()
  return { moves, secrets, board, captured: Buffer.concat(captured).toString('latin1') }
}

const rounds = isFullRun ? '3' : '1'

test.each(
  [
    [
      'word-imposter',
      { readings: { A: { pictures: true }, B: { pictures: true } }, options: { rounds } },
    ],
    ['spy-location', { names: ['A', 'B', 'Łucja', 'Đức 2'], options: { rounds } }],
  ].slice(0, isFullRun ? 2 : 1),
)(
  'a capture of %s holds no secret, and is alike whoever the imposter is',
  async (game, settings) => {
    const runs = [await overhear(game, settings, 'A'), await overhear(game, settings, 'B')]
    for (const { captured, secrets, board } of runs) {
      expect([...secrets]).toEqual(expect.arrayContaining([expect.stringMatching(/IMPOSTER|SPY/)]))
      // Every phone fetches the pictures of all the places on the board. Short words turn up in noise.
      const isOnBoard = (secret) => board.some((picture) => picture.includes(secret.toLowerCase()))
      const searched = [...secrets, '"kind"', 'slip-answer'].filter(
        (secret) => secret.length > 4 && !isOnBoard(secret),
      )
      expect(searched.filter((secret) => captured.includes(secret))).toEqual([])
    }
    const [first, second] = runs.map(({ moves }) => moves)
    expect(first.at(-1)[0].up.length).toBeGreaterThan(3)
    expect(second).toEqual(first)
    // Some word could need any of them, so they are all fetched before the first slip is opened.
    const fonts = readdirSync('out/renderer/assets').filter((file) => file.endsWith('.woff2'))
    expect(first[0][0].requests.filter((request) => request.endsWith('.woff2'))).toEqual(
      fonts.map((file) => `GET /assets/${file}`).sort(),
    )
  },
)
