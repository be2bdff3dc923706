import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { english } from '../../src/locales'
import { catalogue, listedCards, listedGames, partyRules } from '../support/catalogue'

// The manual's tables of games, cards and party rules are made from the catalogue. `npm run generate` rewrites them.

const GENERATED = /(?<=<!-- generated -->\n)[^]*(?=<!-- end -->)/
const POINTS = { 'role-win': 'Role-win', accuracy: 'Accuracy', other: 'Its own' }

function markdownTable(headings, rows) {
  return [headings, headings.map(() => '-'), ...rows]
    .map((cells) => `|${cells.join('|')}|`)
    .join('\n')
}

async function expectPageToHave(page, generated) {
  const text = readFileSync(page, 'utf8')
  expect(text).toMatch(GENERATED)
  const options = { ...(await resolveConfig(page)), filepath: page }
  const updated = await format(
    text.replace(GENERATED, () => `\n${generated}\n\n`),
    options,
  )
  await expect(updated, 'run npm run generate').toMatchFileSnapshot(resolve(page))
}

test('the manual’s table of games says what the code does', () => {
  const rows = catalogue.games.map(({ about, seating, scoring }) => [
    english.text(about.name),
    `${seating.min}–${seating.max}`,
    english.all(about.howTo).join(' '),
    POINTS[scoring.basis],
  ])
  return expectPageToHave(
    'docs/rules.md',
    markdownTable(['Game', 'Seats', 'Play', 'Scoring'], rows),
  )
})

test('the manual’s table of party rules says what the code does', () => {
  const rows = partyRules.map(({ id, name, effect, isSuggested }) => [
    english.text(name),
    english.text(effect),
    listedGames
      .filter((game) => !catalogue.conflict(game.id, [id]))
      .map((game) => game.name)
      .join(', '),
    isSuggested ? 'yes' : ' ',
  ])
  const table = markdownTable(['Rule', 'What it changes', 'Games', 'In the party set'], rows)
  return expectPageToHave('docs/party.md', table)
})

test('the manual’s table of cards says what the code does', () => {
  const letters = listedGames.map((_, index) => String.fromCharCode(65 + index))
  const markOf = (game, card) => {
    if (catalogue.variant(card).isBuiltInto?.(game)) return '○'
    return catalogue.conflict(game.id, [card]) ? ' ' : '●'
  }
  const rows = listedCards.map(({ id, number, name, effect }) => [
    number,
    name,
    effect,
    ...catalogue.games.map((game) => markOf(game, id)),
  ])
  const table = markdownTable(['No.', 'Card', 'What it changes', ...letters], rows)
  const key = listedGames.map(({ name }, index) => `**${letters[index]}** ${name}`).join(', ')
  return expectPageToHave('docs/cards.md', `${table}\n\nThe games are ${key}.`)
})
