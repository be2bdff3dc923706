import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { buildRecipe, cards, games } from '../../src/rules/catalogue'

test('the manual’s table of cards says what the code does', () => {
  const rows = readFileSync('docs/cards.md', 'utf8')
    .split('\n')
    .filter((line) => /^\| \d/.test(line))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
  const markOf = (game, card) => {
    if (game.builtIn.includes(card.id)) return '○'
    return typeof buildRecipe(game.id, [card.id]) === 'string' ? '' : '●'
  }
  expect(rows).toEqual(
    cards.map((card) => [
      `${card.number}`,
      card.name,
      card.line,
      ...games.map((game) => markOf(game, card)),
    ]),
  )
})
