import AxeBuilder from '@axe-core/playwright'
import { chromium } from '@playwright/test'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { loadLanguages } from '../../src/main/language'
import { findChrome } from '../../src/main/reports/find-chrome.mjs'
import { LONG_NAMES } from '../e2e/support/autoplay'
import { layoutFaults } from '../e2e/support/layout'
import { openPage } from '../gallery/pages'
import { NAMES, screensOfGame, screensOfNight } from '../gallery/screens'

let browser
let display

beforeAll(async () => {
  await loadLanguages(['en'])
  browser = await chromium.launch({
    executablePath: findChrome(),
    args: ['--disable-background-networking'],
  })
  display = await openPage(browser, 'display')
})
afterAll(() => browser.close())

async function faultsIn(screens, language = 'en') {
  const faults = []
  for (const [index, { table }] of screens.entries()) {
    await display.show(table, language)
    const found = await display.page.evaluate(layoutFaults)
    faults.push(...found.map((fault) => `${index + 1}, ${table.headline}: ${fault}`))
  }
  return faults
}

test.each(['dark', 'light'])(
  'axe finds nothing on any kind of stage, in the %s theme',
  async (theme) => {
    const tables = games
      .flatMap(({ id }) => screensOfGame(id, { names: NAMES, theme }))
      .map(({ table }) => table)
    const kinds = new Map(
      tables.map((table) => [table.moment?.kind ?? (table.board && table.art), table]),
    )
    for (const [kind, table] of kinds) {
      await display.show(table)
      const { violations } = await new AxeBuilder({ page: display.page }).analyze()
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        kind,
      ).toEqual([])
    }
  },
)

const crowdOf = (size) =>
  Array.from({ length: size }, (_, index) => `${index + 1} ${LONG_NAMES[index % 11].slice(0, 30)}`)

describe.each([
  ['7 ordinary names', { names: NAMES }],
  ['11 long names and a full log', { names: LONG_NAMES, isWordy: true }],
])('with %s, no text is cut off, overlaps or is too small', (_title, table) => {
  test.each(games.map(({ id }) => id))('in %s', async (game) => {
    expect(await faultsIn(screensOfGame(game, table))).toEqual([])
  })

  test('in the lobby and the finale', async () => {
    expect(await faultsIn(screensOfNight(table))).toEqual([])
  })
})

describe.each([
  ['de', 'ja'],
  ['ja', 'de'],
])('in %s over %s, with 11 long names and a full log, the same holds', (language, second) => {
  const table = { names: LONG_NAMES, isWordy: true, languages: { console: language, second } }

  test.each(games.map(({ id }) => id))('in %s', async (game) => {
    expect(await faultsIn(screensOfGame(game, table), language)).toEqual([])
  })

  test('in the lobby and the finale', async () => {
    expect(await faultsIn(screensOfNight(table), language)).toEqual([])
  })
})

test.each([
  ['es', 'veto-night'],
  ['es', 'insider'],
  ['es', 'just-one'],
  ['fr', 'two-room'],
  ['pt-BR', 'seer'],
])('in %s, the marks and columns of %s fit a full table', async (language, game) => {
  const table = { names: LONG_NAMES, isWordy: true, languages: { console: language } }
  expect(await faultsIn(screensOfGame(game, table), language)).toEqual([])
})

test.each([14, 24, 60])('the standings and the finale of %i people fit', async (size) => {
  const names = crowdOf(size)
  const cards = ['evidence-citation']
  const screens = [
    ...screensOfNight({ names, phones: names.slice(-20) }),
    ...screensOfGame('veto-night', { names, cards }),
    ...screensOfGame('word-imposter', { names }),
  ]
  const outOfRound = screens.filter(({ stage }) => stage !== 'round')
  expect(outOfRound.map(({ table }) => table.moment.kind)).toEqual(
    expect.arrayContaining(['standings', 'podium']),
  )
  expect(await faultsIn(outOfRound)).toEqual([])
})

test.each([
  ['word-imposter', ['open-argument', 'last-guess', 'unaware-imposter', 'two-imposters']],
  ['silent-signal', ['two-imposters', 'point-on-three']],
  ['spy-location', ['last-guess', 'ask-anyone', 'jobs', 'point-on-three']],
  ['quest', ['growing-teams', 'mischief-meets']],
  ['insider', ['open-argument']],
  ['two-room', []],
  ['just-one', ['short-deck']],
])('%s fits with an audience, and the party rules %j', async (game, party) => {
  const names = crowdOf(22)
  const screens = screensOfGame(game, { names, phones: names.slice(11), party, isWordy: true })
  expect(await faultsIn(screens)).toEqual([])
})

test.each(['word-imposter', 'spy-location', 'seer', 'role-swap', 'insider'])(
  'an open argument in %s has one clock on the display',
  async (game) => {
    const screens = screensOfGame(game, { names: NAMES, party: ['open-argument'] })
    const arguing = screens.filter(({ table }) => table.headline === 'Argue it out')
    expect(await faultsIn(arguing)).toEqual([])
    expect(await display.page.getByRole('timer').allInnerTexts()).toEqual([
      expect.stringMatching(/^[01]:\d\d$/),
    ])
  },
)
