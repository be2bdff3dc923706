import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { nextTick, ref } from 'vue'
import { usePageTurns } from '../../src/renderer/ui/table/page-turns'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('a new subject opens on its first page, and keeps it for the full time', async () => {
  const subject = ref('Clues')
  const page = usePageTurns(
    () => 2,
    () => subject.value,
  )
  // Outside a browser the timer starts only with the first change.
  subject.value = 'Clues, again'
  await nextTick()
  vi.advanceTimersByTime(13_000)
  expect(page.value).toBe(1)

  subject.value = 'Ballots'
  await nextTick()
  expect(page.value).toBe(0)
  vi.advanceTimersByTime(6999)
  expect(page.value).toBe(0)
  vi.advanceTimersByTime(1)
  expect(page.value).toBe(1)
})
