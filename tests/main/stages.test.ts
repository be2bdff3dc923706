import { chromium } from '@playwright/test'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { generatePuzzle } from '../../src/games/two-room/puzzles/generate'
import { generateHardPuzzle } from '../../src/games/two-room/puzzles/generate-hard'
import { translatorFor } from '../../src/locales'
import { LANGUAGE_CODES } from '../../src/model/text/languages'
import { widthOf } from '../../src/model/text/width'
import { range, unique } from '../../src/model/util/lists'
import { LONG_NAMES } from '../e2e/support/autoplay'
import { violationsIn } from '../e2e/support/axe'
import { layoutFaults } from '../e2e/support/layout'
import { openPage } from '../gallery/pages'
import { NAMES, screensAtTables, screensOfGame, screensOfNight } from '../gallery/screens'
import { launchOptions } from '../support/browser'
import { gamesForTables } from '../support/catalogue'
import { playQuest, questWith } from '../support/quests'
import { isFullRun, pairsOf, sampleOf } from '../support/sample'
import { runTo } from '../support/script'
import { seeded } from '../support/seeded'

let browser
let display

beforeAll(async () => {
  browser = await chromium.launch(launchOptions)
  display = await openPage(browser, 'display')
})
afterAll(() => browser.close())

async function faultsIn(screens, language = 'en') {
  const faults = []
  for (const [index, { display: table }] of screens.entries()) {
    await display.show(table, language)
    const found = await display.page.evaluate(layoutFaults)
    faults.push(...found.map((fault) => `${index + 1}, ${table.headline}: ${fault}`))
  }
  return faults
}

// In `npm test`, the light theme is left to e2e/accessibility.
test.each(isFullRun ? ['dark', 'light'] : ['dark'])(
  'axe finds nothing on any kind of stage, in the %s theme',
  async (theme) => {
    const tables = games
      .flatMap(({ id }) => screensOfGame(id, { names: NAMES, theme }))
      .map(({ display: table }) => table)
    const kinds = new Map(
      tables.map((table) => [table.moment?.kind ?? (table.board && table.art), table]),
    )
    for (const [kind, table] of kinds) {
      await display.show(table)
      expect(await violationsIn(display.page), kind).toEqual([])
    }
  },
)

const crowdOf = (size) =>
  Array.from({ length: size }, (_, index) => `${index + 1} ${LONG_NAMES[index % 11].slice(0, 30)}`)

const FULL_TABLE = { names: LONG_NAMES, isWordy: true }
const TABLES = {
  // `npm test` has small tables in e2e/games, and keeps these for the full ones.
  ...(isFullRun && { '7 ordinary names': { names: NAMES } }),

  'a full table, in German over Japanese': {
    ...FULL_TABLE,
    languages: { console: 'de', second: 'ja' },
  },
  'a full table': FULL_TABLE,
  'a full table, in Japanese over German': {
    ...FULL_TABLE,
    languages: { console: 'ja', second: 'de' },
  },
}

describe('no text is cut off, overlaps or is too small', () => {
  const parts = ['the lobby and the finale', ...games.map(({ id }) => id)]

  test.each(pairsOf(parts, Object.keys(TABLES)))('in %s, with %s', async (part, name) => {
    const table = TABLES[name]
    const screens = part === parts[0] ? screensOfNight(table) : screensOfGame(part, table)
    expect(await faultsIn(screens, table.languages?.console)).toEqual([])
  })
})

const TIGHT_FITS = [
  ['es', 'veto-night'],
  ['es', 'insider'],
  ['es', 'just-one'],
  ['fr', 'two-room'],
  ['pt-BR', 'seer'],
]

test.each(sampleOf(TIGHT_FITS, 1, 1))(
  'in %s, the marks and columns of %s fit a full table',
  async (language, game) => {
    const table = { ...FULL_TABLE, languages: { console: language } }
    expect(await faultsIn(screensOfGame(game, table), language)).toEqual([])
  },
)

test.each(sampleOf(LANGUAGE_CODES, 2, 1))(
  'in %s, Two-Room’s longest packets fit a full table, under suspects that are large',
  async (language) => {
    const [open, secret] = [seeded(1), seeded(2)]
    const longest = [generatePuzzle, generateHardPuzzle].map(
      (generate) =>
        range(1000)
          .flatMap(() => translatorFor(language).all(generate(open, secret).packets))
          .sort((one, other) => widthOf(other) - widthOf(one))[0],
    )
    const candidates = ['Esme', 'Hana', 'Juno', 'Milo', 'Wren']
    const screens = screensOfGame('two-room', {
      ...FULL_TABLE,
      languages: { console: language, second: language === 'de' ? 'ja' : 'de' },
      options: { puzzles: 'hard' },
    })
      .filter(({ display: table }) => table.board && !table.moment)
      .map(({ display: table }) => {
        const packets = table.board.packets.map((packet, corner) => ({
          ...packet,
          text: packet.text && longest[corner],
        }))
        return { display: { ...table, board: { ...table.board, candidates, packets } } }
      })
    expect(await faultsIn(screens, language)).toEqual([])

    const sizesOf = (selector) =>
      display.page
        .locator(selector)
        .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)))
    for (const { display: table } of screens) {
      await display.show(table, language)
      expect(await display.page.locator('.candidates b').allInnerTexts()).toEqual(candidates)
      expect(Math.min(...(await sizesOf('.candidates b')))).toBeGreaterThanOrEqual(64)
      expect(Math.min(...(await sizesOf('.packet .words')))).toBeGreaterThanOrEqual(28)
    }
  },
)

test.each(sampleOf([14, 24, 60], 1, 1))(
  'the standings and the finale of %i people fit',
  async (size) => {
    const names = crowdOf(size)
    const cards = ['evidence-citation']
    const screens = [
      ...screensOfNight({ names, phones: names.slice(-20) }),
      ...screensOfGame('veto-night', { names, cards }),
      ...screensOfGame('word-imposter', { names }),
    ]
    const outOfRound = screens.filter(({ stage }) => stage !== 'round')
    expect(outOfRound.map(({ display: table }) => table.moment.kind)).toEqual(
      expect.arrayContaining(['standings', 'podium']),
    )
    expect(await faultsIn(outOfRound)).toEqual([])
  },
)

describe('the games of days fit', () => {
  const GERMAN = { languages: { console: 'de', second: 'ja' } }
  const OWN = range(6).map((index) => ({
    name: `Oberbürgermeisterin ${index}`,
    side: 'village',
    line: '',
  }))
  const FULL_CAST = { werewolf: 14, seer: 1, doctor: 1, hunter: 1, witch: 1, cupid: 1, fool: 1 }
  const CASES = [
    ['werewolf', 30, { ...GERMAN, options: { cast: FULL_CAST, 'own-roles': OWN } }],
    ['undercover', 20, GERMAN],
    ...sampleOf(
      [
        ...[5, 8, 9, 20, 21, 30].map((size) => ['werewolf', size, {}]),
        ...[4, 6, 8, 12, 16].map((size) => ['undercover', size, GERMAN]),
      ],
      1,
      1,
    ),
  ]

  test.each(CASES)(
    '%s, with %i',
    async (game, size, table) => {
      const screens = screensOfGame(game, { ...table, names: crowdOf(size), isWordy: true })
      expect(await faultsIn(screens, table.languages?.console)).toEqual([])
    },
    120_000,
  )
})

describe('Odd Question’s answers, of every kind, fit', () => {
  const GERMAN = { languages: { console: 'de', second: 'ja' }, hasLongWords: true }
  const ROOMS = [
    [60, GERMAN],
    ...sampleOf(
      [4, 12, 21, 31, 45].map((size) => [size, {}]),
      1,
      1,
    ),
  ]

  test.each(ROOMS)(
    'a room of %i',
    async (size, room) => {
      const screens = screensOfGame('odd-question', {
        ...room,
        names: crowdOf(size),
        isWordy: true,
      })
      const kinds = screens.flatMap(({ display: table }) => table.board?.kind ?? [])
      expect(unique(kinds).sort()).toEqual(['number', 'person', 'words'])
      expect(await faultsIn(screens, room.languages?.console)).toEqual([])
    },
    120_000,
  )
})

test('Quest’s whole cast, its largest team and its hunt fit a full table', async () => {
  const party = ['full-sides', 'hunt-the-seer', 'guardian-and-mimic', 'hidden-hand']
  const session = questWith(party, 11, { names: LONG_NAMES })
  const languages = { console: 'de', second: 'ja' }
  const screens = []
  const keep = () => {
    screens.push(session.do({ type: 'set-languages', ...languages }).host)
  }
  for (const fails of [0, 1, 0]) playQuest(session, fails)
  keep(runTo(session, 'team'))
  keep(runTo(session, 'comment'))
  keep(playQuest(session.do('undo'), 1))
  for (const id of ['confer', 'hunt', 'hunted', 'points']) keep(runTo(session, id))
  expect(await faultsIn(screens, 'de')).toEqual([])
})

describe('at several tables', () => {
  const ROOMS = {
    'two tables': { names: crowdOf(12), shared: 2 },
    'three full tables, in German over Japanese': {
      names: crowdOf(30),
      options: { tables: '3' },
      languages: { console: 'de', second: 'ja' },
    },
    'four tables': { names: crowdOf(28), shared: 4 },
    'six tables, in French': { names: crowdOf(48), languages: { console: 'fr' } },
    'eight tables': { names: crowdOf(56) },
  }
  const sampled = unique([
    'sketch',
    ...sampleOf(
      gamesForTables.map(({ id }) => id),
      4,
      2,
    ),
  ])

  test.each(pairsOf(sampled, Object.keys(ROOMS)))(
    '%s fits %s',
    async (game, name) => {
      const usual = ROOMS[name]
      // A game that stays at one table is split only if the host says so.
      const room = { ...usual, options: { tables: 'several', ...usual.options } }
      const screens = screensAtTables(game, room)
      expect(screens.map(({ display: table }) => table.moment?.kind)).toEqual(
        expect.arrayContaining(['seating', 'tables', 'round-up']),
      )
      expect(await faultsIn(screens, room.languages?.console)).toEqual([])
    },
    60_000,
  )

  test.each(['dark', 'light'])(
    'axe finds nothing, in the %s theme',
    async (theme) => {
      const screens = screensAtTables('word-imposter', { names: crowdOf(60), theme })
      const kinds = new Map(screens.map(({ display: table }) => [table.moment?.kind, table]))
      for (const kind of ['seating', 'tables', 'round-up']) {
        await display.show(kinds.get(kind))
        expect(await violationsIn(display.page), kind).toEqual([])
      }
    },
    60_000,
  )
})

test.each(['seer', 'teams'])('thirty seats fit in %s, and every name is whole', async (game) => {
  const screens = screensOfGame(game, { names: NAMES })
    .filter(({ stage }) => stage === 'round')
    .map(({ display: table }) => {
      const seats = range(30).map((index) => ({
        ...table.seats[index % table.seats.length],
        number: index + 1,
        lit: table.seats[index]?.lit ?? false,
        out: index % 9 === 8,
      }))
      return { display: { ...table, seats } }
    })
  expect(await faultsIn(screens)).toEqual([])
  const names = display.page.locator('.seat .name')
  const { seats } = screens.at(-1).display
  expect((await names.allInnerTexts()).sort()).toEqual(seats.map(({ name }) => name).sort())
  expect(await display.page.locator('.seat.out').count()).toBe(3)
})

test('a stack of cards and a full bench leave the notes readable', async () => {
  const names = [...LONG_NAMES, ...LONG_NAMES.map((name) => `${name.slice(0, -3)} II`)]
  const cards = ['one-word-clues', 'soft-theme', 'no-pile-on', 'evidence-citation', 'final-double']
  expect(await faultsIn(screensOfGame('veto-night', { names, cards }))).toEqual([])
})

test('a call on three long names fits under a sentence in two languages', async () => {
  const call = `Bitte Handy entsperren, ${LONG_NAMES[0]}, ${LONG_NAMES[1]} und ${LONG_NAMES[3]}`
  const screens = screensOfGame('word-imposter', TABLES['a full table, in German over Japanese'])
  const called = screens
    .filter(({ stage }) => stage !== 'finished')
    .slice(-6)
    .map(({ display: table }) => ({ display: { ...table, call } }))
  expect(await faultsIn(called, 'de')).toEqual([])
})

const PARTIES = [
  ['word-imposter', ['open-argument', 'last-guess', 'unaware-imposter', 'two-imposters']],
  ['silent-signal', ['two-imposters', 'point-on-three']],
  ['spy-location', ['last-guess', 'ask-anyone', 'jobs', 'point-on-three']],
  ['quest', ['growing-teams', 'mischief-meets']],
  ['insider', ['open-argument']],
  ['two-room', []],
  ['just-one', ['short-deck']],
]

test.each(sampleOf(PARTIES, 2, 1))(
  '%s fits with an audience, and the party rules %j',
  async (game, party) => {
    const names = crowdOf(22)
    const screens = screensOfGame(game, { names, phones: names.slice(11), party, isWordy: true })
    expect(await faultsIn(screens)).toEqual([])
  },
)

test.each(sampleOf(['word-imposter', 'spy-location', 'seer', 'role-swap', 'insider'], 2, 1))(
  'an open argument in %s has one clock on the display',
  async (game) => {
    const screens = screensOfGame(game, { names: NAMES, party: ['open-argument'] })
    const arguing = screens.filter(({ display: table }) => table.headline === 'Argue it out')
    expect(await faultsIn(arguing)).toEqual([])
    expect(await display.page.getByRole('timer').allInnerTexts()).toEqual([
      expect.stringMatching(/^[01]:\d\d$/),
    ])
  },
)

test.each(sampleOf(Object.keys(TABLES), 1, 1))('a word board fits %s', async (name) => {
  const table = { ...TABLES[name], party: ['word-board', 'hint', 'fair-start', 'last-guess'] }
  const screens = screensOfGame('word-imposter', {
    ...table,
    options: { pack: 'film-and-stories' },
  })
  expect(await faultsIn(screens, table.languages?.console)).toEqual([])
})

test.each(sampleOf(['word-imposter', 'just-one', 'insider'], 2, 1))(
  'the longest definition fits the reveal of %s',
  async (game) => {
    const reveals = screensOfGame(game, { ...FULL_TABLE, hasLongWords: true }).filter((screen) =>
      screen.display.panels.some(({ title }) => title === 'What it means'),
    )
    expect(reveals.length).toBeGreaterThan(0)
    const faults = await faultsIn(reveals)
    // The words themselves are far longer than a card can show at a readable size.
    expect(faults.filter((fault) => /Gegenstand|Alltag|vermisst/.test(fault))).toEqual([])
  },
)
