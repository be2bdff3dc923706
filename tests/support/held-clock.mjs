// Loaded into a real Parlour with `node --import`. Its time passes as usual, and also skips ahead
// when the test says so, with every timer on the way fired in order.

import { install } from '@sinonjs/fake-timers'

const clock = install({
  now: Date.now(),
  toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  shouldAdvanceTime: true,
})

process.on('message', async (ms) => {
  await clock.tickAsync(ms)
  process.send('skipped')
})
