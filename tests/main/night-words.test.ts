import Database from 'better-sqlite3'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterEach, expect, test } from 'vitest'
import { prepareExport } from '../../src/main/reports/exports'
import { chatText, standingsOf } from '../../src/renderer/console/archive/group-chat'
import {
  asProposed,
  erase,
  filesHolding,
  onDisk,
  PEOPLE,
  personId,
  playGame,
  playNight,
} from '../support/history'
import { plainTally } from '../support/plain-league'
import { cleanUp, scratchFolder } from '../support/process'
import { playRound, start } from '../support/script'

afterEach(cleanUp)

const group = 'first'
const exported = (session, request) => text(prepareExport(session.runtime, request).text)
const found = async (session, search) =>
  (await session.ask('nights', { group, page: 0, search })).nights.length

test('a search finds titles and decoys, and takes either apostrophe', async () => {
  const session = onDisk().do({ type: 'set-title', title: 'Midwinter' })
  start('word-imposter', { session, options: { rounds: '1', mode: 'decoy' } })
  const { deal, id: round, log } = playRound(session, 'C', '').game.rounds[0]
  session.do({ type: 'clue', round, key: log[0].key, text: 'baker’s dozen' })
  expect(deal.slips[2].word).not.toBe(deal.answer)
  for (const search of ['midwin', deal.slips[2].word, "baker's", 'BAKER’S']) {
    expect(await found(session, search), search).toBe(1)
  }
  expect(await found(session, 'bakers')).toBe(0)
})

test('the PDF and the chat text name the title and the group, and say that it was friendly', async () => {
  const session = onDisk().do({ type: 'set-night', group, kind: 'friendly' })
  const night = await playNight(session.do({ type: 'set-title', title: 'Tea <b>time' }))
  const chat = chatText(standingsOf(await session.ask('night', { id: night })))
  expect(chat).toMatch(/Tea <b>time · Our table · .* · Friendly/)
  const sheet = await exported(session, { format: 'pdf', night })
  for (const said of ['Tea &lt;b&gt;time', 'Our table', 'Friendly']) expect(sheet).toContain(said)
  expect(await exported(session, { format: 'csv', night })).toContain('Tea <b>time')
})

test('a stopped game’s text has its scores, and it is no loss', async () => {
  const session = onDisk()
  playRound(start('no-elimination', { session, names: PEOPLE }), 'C', 'A>C').do('stop-game')
  const chat = chatText(standingsOf(await session.ask('night', { id: session.state.night.id })))
  expect(chat).toContain('Adelheid: 1\nBogdan: 0')
  const { total } = await session.ask('player', { id: personId(session, 'Bogdan') })
  expect(total).toMatchObject({ games: 1, rankedGames: 0 })
})

test('an Arabic name is set apart in a sentence that people read, and not in one for programs', async () => {
  const session = onDisk()
  const night = await playNight(session, { names: ['ليلى', ...PEOPLE.slice(1)] })
  const answer = await session.ask('night', { id: night })
  expect(answer.night.games[0].verdict).toBe('\u200e\u2068ليلى\u2069 wins')
  expect(chatText(standingsOf(answer))).toContain('1. \u200e\u2068ليلى\u2069: 1')
  expect(await exported(session, { format: 'json', night })).toContain('"verdict":"ليلى wins"')
})

test('an erased name leaves a night’s title, in the backups too', async () => {
  const session = onDisk().do({ type: 'set-title', title: 'Bogdan’s birthday' })
  const id = await playNight(session)
  await session.ask('set-deleted', {
    what: 'person',
    id: personId(session, 'Bogdan'),
    deleted: true,
  })
  await erase(session, asProposed)
  expect(await found(session, 'bogdan')).toBe(0)
  expect((await session.ask('night', { id })).night.title).toBe('…’s birthday')
  expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
})

test('a guest night’s title goes with it', () => {
  const session = onDisk().do({ type: 'set-night', group, kind: 'guest' })
  playGame(session.do({ type: 'set-title', title: 'Quincunx' })).do('end-night')
  expect(session.runtime.night(session.state.night.id).title).toBe('Quincunx')
  expect(filesHolding(session.folder, 'Quincunx')).toEqual([])
})

test('format 1’s nights are rescored by the placing rule, and their stored facts do not change', async () => {
  const folder = scratchFolder()
  cpSync('tests/fixtures/format-1', folder, { recursive: true })
  const SQL =
    'SELECT facts FROM games JOIN nights ON nights.id = night WHERE NOT friendly AND NOT deleted ORDER BY games.id'
  const released = new Database(join(folder, 'history.db'))
  const before = released.prepare(SQL).pluck().all()
  released.close()
  const session = onDisk(folder)
  const games = session.storage.history.column(SQL).map((facts) => JSON.parse(facts))
  const finished = (all) => all.filter(({ status }) => status === 'finished')
  expect(finished(games)).toEqual(finished(before.map((facts) => JSON.parse(facts))))
  const rows = (await session.ask('season', { group })).rows
  expect(rows.some(({ points }) => points > 0)).toBe(true)
  for (const row of rows) expect(row).toMatchObject(plainTally(games, row.id))
})
