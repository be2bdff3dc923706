// Loaded into a real Parlour with `node --import`. Its time passes as usual, and also skips ahead
// when the test says so, with every timer on the way fired in order.

import { install } from '@sinonjs/fake-timers'

const { setInterval: realSetInterval, clearInterval: realClearInterval } = globalThis

const clock = install({
  now: Date.now(),
  toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  shouldAdvanceTime: true,
})

// Pings keep real time, or each skip would outrun the pages' answers and cut them all off.
const PING_MS = 2000
const pings = new WeakSet()
globalThis.setInterval = (work, ms) => {
  if (ms !== PING_MS) return clock.setInterval(work, ms)
  const timer = realSetInterval(work, ms)
  pings.add(timer)
  return timer
}
globalThis.clearInterval = (timer) =>
  pings.has(timer) ? realClearInterval(timer) : clock.clearInterval(timer)

process.on('message', async (ms) => {
  await clock.tickAsync(ms)
  process.send('skipped')
})
