import { afterEach, expect, test, vi } from 'vitest'
import { keepScreensAwake } from '../../src/main/desktop/keep-awake'
import { Bot } from '../support/bot'
import { setUp } from '../support/session'

const blockers = vi.hoisted(() => new Set())

vi.mock('electron', () => ({
  powerSaveBlocker: {
    start: () => blockers.add(blockers.size).size - 1,
    stop: (id) => blockers.delete(id),
  },
}))

afterEach(() => vi.useRealTimers())

function isAwakeAfter(minutes) {
  vi.advanceTimersByTime(minutes * 60_000)
  return blockers.size === 1
}

test('the laptop may sleep after an idle hour, but never in a game', () => {
  vi.useFakeTimers()
  const session = setUp('word-imposter')
  keepScreensAwake(session.runtime)
  expect([isAwakeAfter(59), isAwakeAfter(2)]).toEqual([true, false])
  session.do('start-game')
  expect([isAwakeAfter(0), isAwakeAfter(300)]).toEqual([true, true])
  new Bot(session, { unruly: false }).play().do('end-night')
  expect([isAwakeAfter(59), isAwakeAfter(2)]).toEqual([true, false])
})
