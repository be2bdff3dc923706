import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { storedNight } from '../../src/main/history/nights'
import { erase, filesHolding, onDisk, restoreFile, withVariants } from '../support/history'
import { cleanUp, scratchFolder } from '../support/process'
import { finishRound } from '../support/script'

afterEach(cleanUp)

// What is new in format 2; `data-safety` opens every format. The expected values come from the
// run that wrote the folder, in Auckland, where each night's day is not that of its UTC time.
const FIXTURE = 'tests/fixtures/format-2'
const expected = JSON.parse(readFileSync(join(FIXTURE, 'expected.json'), 'utf8'))
const [deleted] = expected.bin.people

function opened() {
  const folder = scratchFolder()
  for (const file of ['history.db', 'tonight.db']) cpSync(join(FIXTURE, file), join(folder, file))
  return onDisk(folder, 99)
}

async function restored() {
  const session = onDisk()
  await restoreFile(session, readFileSync(join(FIXTURE, 'history.db')))
  return session
}

const factsIn = (session) =>
  expected.facts.map(({ id }) => storedNight(session.storage.history, id))

test.each([
  ['opened', opened],
  ['restored as a backup', restored],
])('a history in format 2 is whole when it is %s', async (_how, open) => {
  const session = await open()
  const group = 'first'
  expect(factsIn(session)).toMatchObject(expected.facts)
  expect(await session.ask('pack', { id: expected.pack.id })).toMatchObject(expected.pack)
  expect(await session.ask('bin')).toMatchObject(expected.bin)
  expect(session.state.preferences).toMatchObject(withVariants(expected.preferences))
  expect((await session.ask('choices', { group })).seasons).toMatchObject(expected.seasons)
  for (const { id } of expected.seasons)
    expect(await session.ask('season', { group, season: id })).toMatchObject(expected.tables[id])
})

test('its open night keeps its people, languages, programme and finished round', () => {
  const { state, round, display } = opened()
  expect(state.night).toMatchObject(withVariants(expected.tonight))
  expect(state.used).toEqual(expected.used)
  expect(round.deal.terms).toMatchObject(expected.terms)
  expect(display.secondSay.language).toBe(expected.tonight.secondLanguage)
})

test('its round plays on to the same result, and its programme to the break and the next game', async () => {
  const session = finishRound(opened())
  expect(session.record.games).toMatchObject([expected.playedOn])
  expect(session.do('open-setup').state.night.programme.break.minutes).toBe(15)
  expect(session.do('open-setup').state.night.setup).toMatchObject({
    game: 'spy-location',
    variants: ['jobs'],
  })
  await session.ask('bin')
})

test('the person in its bin has only lost their label, and can be put back', async () => {
  const session = opened()
  const firstNight = () => session.runtime.night(expected.nights[0].id)
  expect(firstNight().people.at(-1).name).toBe('Former player')
  expect(firstNight().games[0].rounds[0].seats[0].clues).toContain(deleted.name)
  await session.ask('set-deleted', { what: 'person', id: deleted.id, deleted: false })
  const { people, games } = firstNight()
  expect(people.at(-1)).toMatchObject(deleted)
  expect(games[0].rounds[0].seats[0].clues).toContain(deleted.name)
})

test('the person in its bin can be erased from every file', async () => {
  const session = opened()
  await session.ask('back-up')
  expect(filesHolding(session.folder, deleted.name)).toContain('history.db')
  await erase(session)
  expect(filesHolding(session.folder, deleted.name)).toEqual([])
})

test('restoring it after its champion is erased crowns nobody else', async () => {
  const session = await restored()
  const filter = { group: 'first', season: expected.seasons.find(({ finished }) => finished).id }
  const [{ id }] = expected.tables[filter.season].rows
  await session.ask('set-deleted', { what: 'person', id, deleted: true })
  await erase(session)
  const table = await session.ask('season', filter)
  expect(table.rows[0]).toMatchObject({ name: 'Former player', place: 1 })
  await restoreFile(session, readFileSync(join(FIXTURE, 'history.db')))
  expect(await session.ask('season', filter)).toEqual(table)
})
