import { afterEach, expect, test } from 'vitest'
import { slipsPage } from '../../src/main/reports/print/slips'
import { exported } from '../support/exports'
import { onDisk, playNight } from '../support/history'
import { cleanUp } from '../support/process'

const MARKUP = '<u>{{ a }}&lt;'
const ESCAPED = '&lt;u&gt;{{ a }}&amp;lt;'

afterEach(cleanUp)

test('on the score sheet, a name or a clue that looks like markup stays text', async () => {
  const session = onDisk()
  await playNight(session, { names: [MARKUP, 'Bo', 'Cy', 'Dee'], clue: '</table><s>' })
  const page = await exported(session, { format: 'pdf' })
  expect(page).toContain(`<bdi>${ESCAPED}</bdi>`)
  expect(page).toContain(`${ESCAPED} wins`)
  expect(page).toContain('&lt;/table&gt;&lt;s&gt;')
  expect(page).not.toMatch(/<[us]>/)
})

test('on a slip, every part stays text, and a long secret is set small', async () => {
  const content = { label: MARKUP, main: MARKUP, translation: MARKUP, note: MARKUP }
  const long = { label: 'Word', main: 'x'.repeat(41), note: '' }
  const page = await slipsPage([
    { owner: MARKUP, content },
    { owner: null, content: long },
  ])
  expect(page.split(ESCAPED)).toHaveLength(6)
  expect(page).not.toContain('<u>')
  expect(page.match(/(?<=class="long">)[^<]+/g)).toEqual([long.main])
  expect(page).toContain('default-src &#39;none&#39;')
})
