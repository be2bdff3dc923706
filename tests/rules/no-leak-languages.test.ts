import { expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { games } from '../../src/games'
import { addExtras } from '../../src/kit/amend'
import { termOf } from '../../src/model/text/terms'
import { cards } from '../support/catalogue'
import { checkNoLeak } from '../support/no-leak'
import { sampleOf } from '../support/sample'

// Everyone starts in English, so the word is drawn with no regard to what they turn to.
const CHANGING = { changingReaders: true, phones: ['A', 'C'], organiser: 'B' }

const CASES = [
  ...games.map(({ id }) => [id, {}]),
  ['word-imposter', { options: { mode: 'decoy' } }],
  ['word-imposter', { party: ['unaware-imposter'] }],
  ['word-imposter', { options: { pack: 'picture-words' } }],
  ['spy-location', { party: ['jobs'] }],
  ['just-one', { options: { clues: 'typed' }, party: ['short-deck'] }],
]

test.each(sampleOf(CASES, 3, 2))(
  '%s leaks nothing when people change language in mid-round, with %j',
  (game, settings) => {
    expect(checkNoLeak({ game, ...CHANGING, ...settings }, 8)).toEqual(
      expect.arrayContaining(['display', 'console', 'seat 0', 'seat 2']),
    )
  },
)

test('the test fails on a planted leak that only a change of language brings out', () => {
  function leak({ table, round: { deal } }) {
    const wordings = termOf(deal, deal.answer)?.wordings ?? {}
    return { notes: table.night.people.flatMap(({ reading }) => wordings[reading?.language] ?? []) }
  }
  const leaky = addExtras(games[0], { roundOverlays: [leak] })
  const scenario = { game: leaky.id, catalogue: createCatalogue([leaky], cards) }
  expect(checkNoLeak(scenario)).toContain('display')
  expect(() => checkNoLeak({ ...scenario, changingReaders: true })).toThrow(/A leak to display/)
})
