import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { csvHeader, csvRows } from '../../src/main/reports/csv'
import { range } from '../../src/model/util/lists'
import { Bot, setRounds, shuffleOptions } from '../support/bot'
import { playersFor } from '../support/catalogue'
import { setUp } from '../support/session'

// Programs read these values, so a headline that is reworded for the screen must not change them.
const HUNT = ['Caught', 'Escaped']
const RELEASED = {
  'word-imposter': HUNT,
  'spy-location': HUNT,
  'role-swap': HUNT,
  seer: HUNT,
  quest: ['Good wins', 'Mischief wins'],
  partners: ['1 match', '2 matches', 'No match'],
  'two-room': ['It was ANSWER'],
  insider: ['Everyone loses', 'Everyone wins', 'Master and Commons win', 'The Insider wins'],
  'just-one': ['No clues left', 'Not this time', 'Passed', 'Right'],
}

function outcomesOf(game, seed) {
  const session = setUp(game, { players: playersFor(game, 4), seed })
  new Bot(setRounds(shuffleOptions(session, seed), 8), { seed, unruly: false }).play()
  const csv = csvHeader(',') + csvRows(session.record, '', ',')
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data
  return rows.map(({ outcome, answer }) => (answer ? outcome.replace(answer, 'ANSWER') : outcome))
}

test.each(Object.entries(RELEASED))('%s exports its released outcomes', (game, released) => {
  const seen = new Set()
  for (const seed of range(100)) {
    for (const outcome of outcomesOf(game, seed)) seen.add(outcome)
    if (seen.size >= released.length) break
  }
  expect([...seen].sort()).toEqual(released)
})
