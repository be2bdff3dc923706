import { expect, test } from 'vitest'
import { cards, conflictOf } from '../support/catalogue'
import { checkNoLeak } from '../support/no-leak'

test.each([
  ['word-imposter', { mode: 'decoy', ballots: 'laptop', deal: 'call' }],
  ['word-imposter', { deal: 'paper', ballots: 'paper' }],
  ['word-imposter', { deal: 'blind', advance: 'auto' }],
  ['role-swap', { deal: 'paper' }],
  ['just-one', { clues: 'typed' }],
  ['two-room', { puzzles: 'hard' }],
  ['two-room', { puzzles: 'hard', deal: 'paper' }],
  ['quest', { seer: 'yes', results: 'laptop', approvals: 'laptop' }],
  ['insider', { variant: 'advanced' }],
  ['insider', { variant: 'advanced', deal: 'blind' }],
])('%s leaks nothing with %o', (game, options) => {
  expect(checkNoLeak({ game, options }, 3)).toContain('display')
})

test('hard puzzles leak nothing to phones in other languages, nor to a host who plays', () => {
  const scenario = {
    game: 'two-room',
    options: { puzzles: 'hard' },
    cards: ['host-plays'],
    phones: ['A', 'B', 'C'],
    readings: { B: { language: 'ja' }, C: { language: 'de' } },
  }
  expect(checkNoLeak(scenario, 5)).toEqual(expect.arrayContaining(['console', 'eavesdropper']))
})

test.each(cards.map((card) => [card.id, card.home]))('the card %s leaks nothing', (card, home) => {
  // A built-in card changes nothing at home, so it is tried where it does.
  const game = conflictOf('word-imposter', [card]) ? home : 'word-imposter'
  expect(checkNoLeak({ game, cards: [...new Set([card, 'host-plays'])] }, 4)).toContain('console')
})
