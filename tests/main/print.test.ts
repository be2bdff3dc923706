import { afterEach, expect, test } from 'vitest'
import { slipsPage } from '../../src/main/reports/print/slips'
import { night, village, voteOut } from '../support/days'
import { exported } from '../support/exports'
import { onDisk, playNight } from '../support/history'
import { cleanUp } from '../support/process'
import { finishRound } from '../support/script'
import { LETTERS } from '../support/session'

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

test('the score sheet retells a game of Werewolf, with a role’s name as text', async () => {
  const options = { 'own-roles': [{ name: MARKUP, side: 'wolves', line: '' }] }
  const session = village(7, { session: onDisk(), cast: { werewolf: 1 }, options })
  const seatWith = (test) => LETTERS[session.round.deal.slips.findIndex(test)]
  const victim = seatWith(({ role }) => role === 'villager')
  const owner = seatWith(({ word }) => word === MARKUP)
  finishRound(voteOut(night(session, { werewolf: victim }), owner))
  const page = await exported(session, { format: 'pdf' })
  expect(page).toMatch(new RegExp(`Night 1[^]*The wolves came for ${victim}[^]*Day 1`))
  expect(page).toContain(`(${ESCAPED}) was voted out.`)
  expect(page).not.toContain('<u>')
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
