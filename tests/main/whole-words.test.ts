import { chromium } from '@playwright/test'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { openPage } from '../gallery/pages'
import { range, unique } from '../../src/model/util/lists'
import { LONG_NAMES } from '../e2e/support/autoplay'
import { layoutFaults, textFaults } from '../e2e/support/layout'
import { NAMES, ONE_WORD_NAMES, screensOfGame, screensOfNight } from '../gallery/screens'
import { launchOptions } from '../support/browser'
import { sampleOf } from '../support/sample'

let browser
const pages = {}

beforeAll(async () => {
  browser = await chromium.launch(launchOptions)
  for (const name of ['display', 'console', 'phone']) pages[name] = await openPage(browser, name)
})
afterAll(() => browser.close())

async function faultsOn(name, view, check) {
  await pages[name].show(view, 'de')
  return (await pages[name].page.evaluate(check)).map((fault) => `${name}: ${fault}`)
}

async function faultsIn(screens, names) {
  const faults = []
  for (const { phone, ...view } of screens) {
    faults.push(
      ...(await faultsOn('display', view.display, layoutFaults)),
      ...(await faultsOn('console', view, textFaults(names))),
      ...(phone ? await faultsOn('phone', phone, textFaults(names)) : []),
    )
  }
  return unique(faults)
}

const languages = { console: 'de' }

describe('in German, with long words for names, clues and secrets, no word is split or cut off', () => {
  const names = ONE_WORD_NAMES
  const table = { names, languages, hasLongWords: true, phones: [names[1]] }

  const games = [
    'word-imposter',
    'teams',
    'spy-location',
    'just-one',
    'role-swap',
    'seer',
    'two-room',
    'quest',
    'partners',
    'insider',
  ]

  test.each(sampleOf(games, 1, 1))('in %s', async (game) => {
    expect(await faultsIn(screensOfGame(game, table), names)).toEqual([])
  })

  test.each([
    ['a full table', names],
    ['a table that fits on one page', [names[1], ...NAMES.slice(0, 4)]],
  ])('in the lobby, the night’s table and the finale of %s', async (_size, people) => {
    expect(await faultsIn(screensOfNight({ names: people, languages }), people)).toEqual([])
  })

  test('in a phone’s list of names', async () => {
    expect(await faultsOn('phone', { kind: 'join', names }, textFaults(names))).toEqual([])
  })
})

test('Quest’s panel goes back to its first page when a new vote arrives', async () => {
  const screens = screensOfGame('quest', { names: LONG_NAMES })
  const { display: table } = screens.findLast(
    ({ display: table }) =>
      !table.moment && table.panels[0]?.topic === undefined && table.panels[0]?.rows.length > 1,
  )
  const [panel] = table.panels
  const rows = range(12).map((number) => ({ ...panel.rows[0], label: `Quest ${12 - number}` }))
  const { page, show } = await openPage(browser, 'display', { holdsClock: true })
  const position = () =>
    page
      .locator('.flow')
      .first()
      .evaluate((flow) => new DOMMatrix(getComputedStyle(flow).transform).e)
  await show({ ...table, panels: [{ ...panel, rows: rows.slice(1) }] })
  await page.clock.fastForward(7000)
  await expect.poll(position).toBeLessThan(0)
  await show({ ...table, panels: [{ ...panel, rows }] })
  expect(await position()).toBe(0)
})

const VOTES = [
  ['insider', NAMES],
  ['word-imposter', LONG_NAMES],
  ['no-elimination', ONE_WORD_NAMES],
]

test.each(sampleOf(VOTES, 1, 1))(
  'the console shows the votes and the voters of %s',
  async (game, names) => {
    expect(await faultsIn(screensOfGame(game, { names, languages }), names)).toEqual([])
  },
)

test.each([
  ['display', layoutFaults, '.screen * { word-break: break-all !important }', 'is split'],
  ['display', layoutFaults, '.say, .say * { font-size: 20px !important }', 'is 20px'],
  ['console', textFaults(LONG_NAMES), '.voter { max-width: 2em }', 'is cut off'],
])('on the %s, the check fails on a planted fault', async (name, check, content, fault) => {
  const screens = screensOfGame('word-imposter', { names: LONG_NAMES, languages })
  const view = screens.find(({ controls }) => controls.sheet)
  // The pages' content policy allows no style element, but it does allow a constructed sheet.
  const adopt = (css) =>
    pages[name].page.evaluate((text) => {
      const sheet = new CSSStyleSheet()
      sheet.replaceSync(text)
      document.adoptedStyleSheets = [sheet]
    }, css)
  await adopt(content)
  const faults = await faultsOn(name, name === 'display' ? view.display : view, check)
  await adopt('')
  expect(faults.join()).toContain(fault)
})
