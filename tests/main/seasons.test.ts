import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { prepareExport } from '../../src/main/reports/exports'
import { localDay } from '../../src/model/util/dates'
import { championsOf } from '../../src/model/history/seasons'
import { exported } from '../support/exports'
import { onDisk, personId, playGame } from '../support/history'
import { plainRivalry, plainStreak, plainTable, plainTally } from '../support/plain-league'
import { cleanUp } from '../support/process'
import { REGULARS, storeWeeks } from '../support/year'

const group = 'first'
const SEASONS = {
  Spring: { from: '2025-01-01', to: '2025-04-30', finished: true },
  'One night': { from: '2025-05-02', to: '2025-05-02', finished: false },
  Autumn: { from: '2025-09-01', to: null, finished: false },
}

let session, year
const ids = {}

beforeAll(async () => {
  session = onDisk()
  year = storeWeeks(session.storage.history, 52)
  for (const [name, days] of Object.entries(SEASONS)) {
    ids[name] = await session.ask('save-season', { id: null, group, name, ...days })
  }
})
afterAll(cleanUp)

function nightsOf(name) {
  const { from = '', to } = SEASONS[name] ?? {}
  return year.filter(({ day, friendly }) => !friendly && day >= from && day <= (to ?? day))
}

const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]))
const sheetOf = (source, request) =>
  text(prepareExport(source.runtime, { format: 'pdf', ...request }).text)

test('the year has every kind of game that the rules treat apart', () => {
  const games = year.flatMap((night) => night.games)
  const placings = games.flatMap((game) => game.placings)
  expect(year.some(({ friendly }) => friendly)).toBe(true)
  expect(games.some(({ status }) => status === 'unfinished')).toBe(true)
  expect(games.some(({ game }) => game === 'light-theme')).toBe(true)
  expect(placings.some(({ place, score }) => place === 2 && score === 0)).toBe(true)
  expect(placings.some(({ isTeam }) => isTeam)).toBe(true)
})

describe.each([...Object.keys(SEASONS), 'all time'])('over %s', (name) => {
  test('the table and its movement are those of a second calculation', async () => {
    const { rows, nights } = await session.ask('season', { group, season: ids[name] })
    const expected = plainTable(nightsOf(name), REGULARS)
    expect(nights).toBe(nightsOf(name).length)
    expect(rows).toHaveLength(expected.length)
    expect(byId(rows)).toMatchObject(byId(expected))
    expect(rows.map(({ place }) => place)).toEqual(
      expected.map(({ place }) => place).sort((a, b) => a - b),
    )
  })

  test('so is every figure on every player’s page', async () => {
    const nights = nightsOf(name)
    const games = nights.flatMap((night) => night.games)
    for (const { id } of REGULARS) {
      const page = await session.ask('player', { id, season: ids[name] })
      expect(page.total).toEqual(plainTally(games, id))
      const byGame = [...new Set(games.map(({ game }) => game))]
        .map((kind) => ({
          id: kind,
          ...plainTally(
            games.filter(({ game }) => game === kind),
            id,
          ),
        }))
        .filter((row) => row.games > 0)
      expect(page.byGame).toHaveLength(byGame.length)
      expect(byId(page.byGame)).toMatchObject(byId(byGame))
      const average = (row) => (row?.points ? row.points / row.rankedGames : 0)
      expect(average(page.bestGame)).toBe(Math.max(0, ...byGame.map(average)))
      for (const { name: month, ...tally } of page.byMonth) {
        const played = nights
          .filter(({ day }) => day.startsWith(month))
          .flatMap((night) => night.games)
        expect(tally).toEqual(plainTally(played, id))
      }
      const form = nights.map(({ day, games }) => ({ day, ...plainTally(games, id) }))
      expect(page.byNight).toEqual(form.filter(({ rankedGames }) => rankedGames > 0).slice(-20))
      expect(page.streaks).toEqual({
        wins: plainStreak(nights, id, 'wins'),
        scoring: plainStreak(nights, id, 'scored'),
      })
      for (const [field, pair] of [
        ['catches', (other) => [id, other]],
        ['caughtBy', (other) => [other, id]],
      ]) {
        const rivals = REGULARS.map((other) => ({
          ...other,
          ...plainRivalry(nights, ...pair(other.id)),
        }))
        expect(byId(page[field])).toEqual(byId(rivals.filter(({ named }) => named > 0)))
      }
    }
  })
})

test('so is each night’s own table', async () => {
  for (const night of year) {
    const { table } = await session.ask('night', { id: night.id })
    const expected = plainTable([night], night.people).filter(({ rankedGames }) => rankedGames > 0)
    const figures = (rows) =>
      rows.map(({ id, place, points, wins }) => ({ id, place, points, wins }))
    expect(byId(figures(table))).toEqual(byId(figures(expected)))
  }
})

test('a finished season has its champion on the display and in its PDF, and an open one has none', async () => {
  const top = plainTable(nightsOf('Spring'), REGULARS).filter(({ place }) => place === 1)
  const { name } = REGULARS.find(({ id }) => id === top[0].id)
  const show = (season) => session.do({ type: 'show-season', group, season }).display
  expect(show(ids.Spring).moment.steps[0].names).toContain(name)
  expect(session.display.headline).toContain('champion')
  const sheet = await sheetOf(session, { season: ids.Spring })
  expect(sheet).toContain(session.display.headline)
  expect(sheet.match(/<article/g)).toHaveLength(1)
  expect(show(ids.Autumn)).toMatchObject({ headline: 'Autumn', moment: { kind: 'standings' } })
  expect(session.do('browse-games').display.headline).toBe('Word Imposter Circle')
})

test.each([
  [{ name: ' spring' }, 'called “spring” already'],
  [{ name: '' }, 'cannot be empty'],
  [{ from: '' }, 'needs a first day'],
  [{ to: '2025-12-31' }, 'cannot end before it begins'],
  [{ to: 'soon' }, 'not a date'],
])('a season with %j is refused', async (fault, cause) => {
  const season = { id: null, group, name: 'Next', from: '2026-01-01', to: null, finished: false }
  await expect(session.ask('save-season', { ...season, ...fault })).rejects.toThrow(cause)
})

test('a season that is finished early ends today', async () => {
  // Midnight may pass while the season is saved.
  const dayAtStart = localDay(new Date())
  const season = { id: null, group, name: 'Long', from: '2020-01-01', to: '2999-01-01' }
  const id = await session.ask('save-season', { ...season, finished: true })
  const { seasons } = await session.ask('choices', { group })
  expect(seasons.find((each) => each.id === id).to).toBeOneOf([dayAtStart, localDay(new Date())])
})

test('a PDF of more than a hundred nights is one summary', async () => {
  const other = onDisk()
  const counted = storeWeeks(other.storage.history, 300).filter(({ friendly }) => !friendly)
  const sheet = await sheetOf(other, {})
  expect(sheet.match(/<article/g)).toHaveLength(1)
  expect(sheet).toContain(`${counted.length} nights`)
  expect(sheet).toContain(`${300 - counted.length} friendly nights are left out`)
})

describe('a finished season', () => {
  const season = {
    id: null,
    group: 'first',
    name: 'Spring',
    from: '2026-01-01',
    to: null,
    finished: false,
  }
  const tableOf = (session, id) => session.ask('season', { group: 'first', season: id })
  const stored = async (session) => (await session.ask('choices', { group: 'first' })).seasons[0]

  /** Adelheid leads, and the night is still open. */
  async function finished(to = null) {
    const session = playGame(onDisk())
    const id = await session.ask('save-season', { ...season, to })
    await session.ask('save-season', { ...season, id, to, finished: true })
    return { session, id, table: await tableOf(session, id) }
  }

  const bogdanWins = (session) =>
    playGame(playGame(session, { ballots: 'B>C' }), { ballots: 'B>C' })

  test.each([
    ['more games that night', bogdanWins],
    [
      'another night within its days',
      (session) => bogdanWins(session.do('end-night').do('new-night')),
    ],
    [
      'new placing points',
      (session) =>
        session.ask('save-group', { id: 'first', name: 'Our table', placingPoints: [0] }),
    ],
    [
      'a voided round',
      (session) => session.do({ type: 'void-round', round: session.host.correctable[0].id }),
    ],
    [
      'a night made friendly',
      (session) => session.ask('set-friendly', { id: session.state.night.id, friendly: true }),
    ],
    [
      'a new name',
      async (session) => session.ask('save-season', { ...(await stored(session)), name: 'Spring' }),
    ],
  ])('keeps its table after %s', async (_what, change) => {
    const { session, id, table } = await finished()
    expect(championsOf(table).map(({ name }) => name)).toEqual(['Adelheid'])
    await change(session)
    expect(await tableOf(session, id)).toEqual(table)
  })

  test('keeps later nights and points out of its players’ pages and its exports', async () => {
    const { session, id } = await finished()
    bogdanWins(session.do('end-night').do('new-night'))
    await session.ask('save-group', { id: 'first', name: 'Our table', placingPoints: [9] })
    const { total } = await session.ask('player', { id: personId(session, 'Adelheid'), season: id })
    expect(total).toMatchObject({ games: 1, points: 3 })
    expect(JSON.parse(await exported(session, { format: 'json', season: id })).nights).toHaveLength(
      1,
    )
    expect(await exported(session, { format: 'pdf', season: id })).toContain('earn 3, 2, 1 points')
  })

  test('does not crown the runner-up when its champion is deleted', async () => {
    const { session, id } = await finished()
    session.do('end-night')
    await session.ask('set-deleted', {
      what: 'person',
      id: personId(session, 'Adelheid'),
      deleted: true,
    })
    expect(championsOf(await tableOf(session, id)).map(({ name }) => name)).toEqual([
      'Former player',
    ])
  })

  test.each([null, '2999-01-01', '2026-06-01'])(
    'gets its own last day, %s, back when it is reopened',
    async (to) => {
      const { session, id } = await finished(to)
      await expect(
        session.ask('save-season', { ...(await stored(session)), from: '2026-04-01' }),
      ).rejects.toThrow('Reopen it first')
      await bogdanWins(session).ask('save-season', { ...(await stored(session)), finished: false })
      expect(await stored(session)).toMatchObject({ to, finished: false })
      expect((await tableOf(session, id)).rows[0].name).toBe('Bogdan')
    },
  )
})
