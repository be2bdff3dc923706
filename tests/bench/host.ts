import { setTimeout as sleep } from 'node:timers/promises'
import { mustWait } from '../support/bot'
import { roomClient } from '../support/phones'
import { step } from '../support/script'
import { NAMES } from './data'
import { currentView, expectNewWords, sendCommand } from './in-page'
import { median, quantile } from './statistics'

const PRESSES = 30
const SETTLE_MS = 500

/** Not a whole number of frames, so that presses fall at every point within one. */
const restMs = (press) => 120 + ((press * 7) % 17)

export const viewOf = (app) => app.evaluate('console', currentView)

export async function send(app, command) {
  const reply = await app.evaluate('console', sendCommand, command)
  if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.reason}`)
}

/** The command that the tests' script would send next. */
export const plainestCommand = (host, slip = { kind: 'closed' }) =>
  step({ host, slip, do: (command) => (typeof command === 'string' ? { type: command } : command) })

async function useSlip(app, host, write) {
  const slip = await app.evaluate('slip', currentView)
  // The last command closes the window before it can answer, so none is waited for.
  const message = { stepVersion: slip.stepVersion, command: plainestCommand(host, slip) }
  if (write && slip.question?.kind === 'text') message.command.value = [await write()]
  await app.evaluate('slip', (sent) => void setTimeout(() => window.parlour.send(sent)), message)
  const [before, deadline] = [JSON.stringify(host), performance.now() + 2000]
  while (JSON.stringify(await viewOf(app)) === before && performance.now() < deadline)
    await sleep(5)
}

/** Plays on by the plainest moves, leaving out the talk if `brisk`. `write` gives what is typed on a slip. Returns the view reached. */
export async function playUntil(app, reached, { brisk = false, write } = {}) {
  for (;;) {
    const host = await viewOf(app)
    if (await reached(host)) return host
    const passRest = brisk && host.controls.actions.find(({ shortcut }) => shortcut === 'pass-rest')
    if (host.slipOpen) await useSlip(app, host, write)
    else if (mustWait({ host })) await sleep(100)
    else await send(app, passRest ? passRest.command : plainestCommand(host))
  }
}

export async function startGame(app, game, options = {}, names = NAMES) {
  if ((await viewOf(app)).people.length === 0) await send(app, { type: 'add-people', names })
  await send(app, { type: 'open-setup' })
  await send(app, { type: 'choose-game', game })
  for (const [option, value] of Object.entries(options))
    await send(app, { type: 'set-option', option, value })
  await send(app, { type: 'start-game' })
}

/** Returns the phones' address. */
export async function switchPhonesOn(app) {
  await viewOf(app)
  await send(app, { type: 'set-phones', on: true, address: null })
  while (!(await viewOf(app)).room.url) await sleep(20)
  return (await viewOf(app)).room.url
}

/** Phones with no browser, one for each name. */
export async function seatPhones(app, names) {
  const client = roomClient(await switchPhonesOn(app))
  const phones = await Promise.all(names.map((name) => client.join(name)))
  await send(app, (await viewOf(app)).room.letEveryoneIn.command)
  return phones
}

export const isAtTurn = (host) => host.controls.actions.some(({ shortcut }) => shortcut === 'pass')

/** A default Word Imposter, dealt on the laptop, at the first speaker's turn. */
export async function reachFirstTurn(app, names = NAMES) {
  await startGame(app, 'word-imposter', {}, names)
  await playUntil(app, isAtTurn)
}

/** Times something that changes the display's words, to its painted frame. */
export async function timeToPaint(app, trial, act) {
  await app.evaluate('display', expectNewWords)
  await sleep(restMs(trial))
  const acted = performance.now()
  await act()
  return app.timeOf('display', await app.evaluate('display', () => window.nextPaint)) - acted
}

/** Five speakers pass, then all five are undone. */
function timePress(app, press) {
  return timeToPaint(app, press, () => app.ask('press', press % 10 < 5 ? 'Down' : 'F4'))
}

/** With no `pauseMs`, a press comes while the last speaker's face is still making its entrance. */
export async function timePresses(app, pauseMs = 0) {
  await sleep(SETTLE_MS)
  const times = []
  for (let press = 0; press < PRESSES; press += 1) {
    if (pauseMs) await sleep(pauseMs)
    times.push(await timePress(app, press))
  }
  return { p95: quantile(times, 0.95), p50: median(times) }
}
