import Database from 'better-sqlite3'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { needRound } from '../../src/engine/context'
import { slipsOf } from '../../src/engine/seats'
import { slipContentOf } from '../../src/kit/slips'
import { english } from '../../src/locales'
import { Backups } from '../../src/main/backups/backups'
import { builtInCatalogue } from '../../src/main/catalogue'
import { formatOf, openDatabase } from '../../src/main/sqlite/database'
import { historyMigrations } from '../../src/main/history/migrations'
import { openStorage } from '../../src/main/runtime/storage'
import { isHidden } from '../support/catalogue'
import { onDisk, playGame, playNight, restore, withVariants } from '../support/history'
import { cleanUp, closedAtCleanUp, scratchFolder } from '../support/process'
import { runTo, runUntil, start } from '../support/script'

afterEach(cleanUp)

const nights = async (session) =>
  (await session.ask('nights', { group: 'first', page: 0 })).nights.map(({ id }) => id)

async function closedAfterANight() {
  const session = onDisk()
  const night = await playNight(session)
  session.storage.close()
  return { folder: session.folder, night, file: join(session.folder, 'history.db') }
}

function damage(file, from = 0, to = 4096) {
  const bytes = readFileSync(file).fill(0x55, from, to)
  writeFileSync(file, bytes)
  return bytes
}

describe('backups', () => {
  test('ten automatic ones are kept, and those made by hand stay', async () => {
    const session = onDisk()
    await session.ask('back-up')
    for (let night = 0; night < 7; night += 1) await playNight(session)
    const kinds = (await session.ask('backups')).backups.map(({ why }) => why)
    expect(kinds).toEqual([...Array(10).fill('Automatic'), 'Made by you'])
  })

  test('a restore sets the present data aside, and the open night keeps its games', async () => {
    const session = onDisk()
    const first = await playNight(session)
    const [{ name }] = (await session.ask('backups')).backups
    const second = await playNight(session)
    const tonight = playGame(playGame(session)).state.night.id
    await restore(session, { name })
    expect(await nights(session)).toEqual([tonight, first])
    expect(session.record.games).toHaveLength(2)
    const [aside] = (await session.ask('backups')).backups
    await restore(session, { name: aside.name })
    expect(await nights(session)).toEqual([tonight, second, first])
  })

  test('a backup with a changed payload is refused, and nothing changes', async () => {
    const session = onDisk()
    const night = await playNight(session)
    const { folder, backups } = await session.ask('backups')
    const file = join(folder, backups[0].name)
    writeFileSync(file, readFileSync(file, 'latin1').replace('"placings"', '"placinGs"'), 'latin1')
    await expect(session.ask('restore', { name: backups[0].name, change: [] })).rejects.toThrow(
      'damaged, so nothing was changed',
    )
    expect(await nights(session)).toEqual([night])
  })
})

describe('a damaged file', () => {
  const spoil = (file, sql) => new Database(file).exec(sql).close()
  const SPOILT_FACE = `UPDATE people SET avatar = '{"face":"f#x"}'`

  test('with a spoilt face does not stop the launch', async () => {
    const { folder, night, file } = await closedAfterANight()
    spoil(file, SPOILT_FACE)
    const session = onDisk(folder, 2)
    await restore(session, { name: session.host.recovery.backup.name })
    expect(await nights(session)).toEqual([night])
  })

  test.each([
    SPOILT_FACE,
    `UPDATE people SET reading = '{', state = 'deleted'`,
    `INSERT INTO seasons VALUES ('s', 'first', 'Spring', '2020-01-01', '2020-02-01', 1, '{')`,
  ])('that is a backup leaves the history alone: %s', async (sql) => {
    const session = onDisk()
    const night = await playNight(session)
    const { folder, backups } = await session.ask('backups')
    spoil(join(folder, backups[0].name), sql)
    await expect(restore(session, backups[0])).rejects.toThrow('damaged, so nothing was changed')
    expect(await nights(session)).toEqual([night])
  })

  test('is set aside untouched, and the last good backup is offered', async () => {
    const { folder, night, file } = await closedAfterANight()
    const [newest, older] = new Backups(join(folder, 'backups')).list()
    damage(join(folder, 'backups', newest.name))
    const bytes = damage(file)
    const session = onDisk(folder, 2)
    expect(
      readFileSync(
        join(
          folder,
          readdirSync(folder).find((name) => name.includes('damaged')),
        ),
      ).equals(bytes),
    ).toBe(true)
    expect(session.host.recovery.backup.date).toBe(older.date)
    await restore(session, { name: session.host.recovery.backup.name })
    expect([await nights(session), session.host.recovery]).toEqual([[night], null])
  })

  test('keeps its offer and its backup through launches and nights, and nobody is doubled', async () => {
    const { folder, file } = await closedAfterANight()
    damage(file)
    onDisk(folder, 2).storage.close()
    const session = onDisk(folder, 3)
    for (let night = 0; night < 6; night += 1) await playNight(session)
    const pack = await session.ask('save-pack', {
      id: null,
      name: 'New',
      kind: 'words',
      entries: [{ text: 'tea' }],
    })
    await restore(playGame(session), { name: session.host.recovery.backup.name })
    playGame(session)
    const table = (await session.ask('season', { group: 'first' })).rows
    expect(table.map(({ games }) => games)).toEqual([3, 3, 3, 3])
    expect((await session.ask('pack', { id: pack })).name).toBe('New')
  })

  test('that shows only when a night is opened is set aside then', async () => {
    const { folder, night, file } = await closedAfterANight()
    writeFileSync(file, readFileSync(file, 'latin1').replace('"placings"', '"placinGs"'), 'latin1')
    const session = onDisk(folder, 2)
    await expect(session.ask('night', { id: night })).rejects.toThrow('set aside')
    expect(session.host.recovery.backup).not.toBeNull()
  })

  test('is not mentioned again once the host has dismissed it', async () => {
    const { folder, file } = await closedAfterANight()
    damage(file)
    const session = onDisk(folder, 2)
    await session.ask('dismiss-recovery')
    expect(session.host.recovery).toBeNull()
    session.storage.close()
    expect(onDisk(folder, 3).host.recovery).toBeNull()
  })

  test('that was emptied is noticed too', async () => {
    const { folder, file } = await closedAfterANight()
    writeFileSync(file, '')
    expect(onDisk(folder, 2).host.recovery.backup).not.toBeNull()
  })

  test('that holds the open night costs no finished round', async () => {
    const { folder, night } = await closedAfterANight()
    damage(join(folder, 'tonight.db'))
    const session = onDisk(folder, 2)
    expect(session.host.recovery.message).toContain('Finished rounds are safe')
    expect(await nights(session)).toEqual([night])
  })

  test('whose round stands at a step that its game lacks is set aside too', () => {
    const { folder, storage, state } = start('word-imposter', { session: onDisk() })
    const night = structuredClone(state.night)
    night.tables[0].round.step = 'no-such-step'
    storage.tonight.save({ night })
    storage.close()
    expect(onDisk(folder, 2).host.recovery.message).toContain('has been set aside')
  })
})

test.each(['history.db', 'tonight.db'])(
  'a %s from a newer Parlour is refused untouched',
  async (name) => {
    const file = join((await closedAfterANight()).folder, name)
    const db = new Database(file)
    db.pragma('user_version = 999')
    db.close()
    const bytes = readFileSync(file)
    expect(() => openStorage(join(file, '..'))).toThrow('written by a newer Parlour')
    expect(readFileSync(file).equals(bytes)).toBe(true)
  },
)

test('a migration that fails changes nothing, and a backup comes before it', async () => {
  const { folder, file } = await closedAfterANight()
  const backups = new Backups(join(folder, 'backups'))
  const beforeMigration = (db) => backups.makeNow(db, 'before-upgrade')
  expect(() =>
    openDatabase(file, [...historyMigrations, 'DELETE FROM games; NONSENSE'], { beforeMigration }),
  ).toThrow('NONSENSE')
  const db = closedAtCleanUp(new Database(file))
  expect([formatOf(db), db.prepare('SELECT count(*) FROM games').pluck().get()]).toEqual([
    historyMigrations.length,
    1,
  ])
  expect(backups.list()[0].name).toMatch(/-before-upgrade\.db$/)
})

test('a migration may be a function, and is undone with the rest if a later one fails', async () => {
  const { file } = await closedAfterANight()
  const renameGroups = (db) => db.exec(`UPDATE groups SET name = name || '!'`)
  expect(() => openDatabase(file, [...historyMigrations, renameGroups, 'NONSENSE'])).toThrow(
    'NONSENSE',
  )
  const db = closedAtCleanUp(openDatabase(file, [...historyMigrations, renameGroups]))
  expect(db.prepare('SELECT name FROM groups').pluck().all()).toEqual(['Our table!'])
  expect(formatOf(db)).toBe(historyMigrations.length + 1)
})

describe('with no room left', () => {
  // SQLite itself then fails the write, just as it does on a full disk.
  function fill(db) {
    db.exec('VACUUM')
    db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)
    return () => db.pragma('max_page_count = 1000000')
  }

  test('the move is refused with the reason, and play goes on once there is room', () => {
    const session = runTo(
      start('word-imposter', {
        players: 11,
        storage: closedAtCleanUp(openStorage(scratchFolder(), builtInCatalogue)),
      }),
      'clue-1',
    )
    const makeRoom = fill(session.storage.tonight.db)
    let reply, before
    do {
      before = session.state
      reply = session.try({ type: 'next' })
    } while (reply.ok)
    expect(reply).toMatchObject({
      code: 'storage',
      reason: expect.stringContaining('The disk is full.'),
    })
    expect(session.state).toBe(before)
    makeRoom()
    expect(session.try({ type: 'next' }).ok).toBe(true)
  })

  test('a result that the history cannot take is kept, and copied later', () => {
    const session = runTo(
      start('word-imposter', {
        players: 11,
        storage: closedAtCleanUp(openStorage(scratchFolder(), builtInCatalogue)),
      }),
      'tally',
    )
    const { round, lines } = session.host.log
    for (const { key } of lines) session.do({ type: 'clue', round, key, text: 'long '.repeat(16) })
    const makeRoom = fill(session.storage.history.db)
    expect(session.do('next').try({ type: 'next' }).reason).toContain('The disk is full.')
    makeRoom()
    expect(session.do('next').record.games[0].rounds).toHaveLength(1)
  })
})

describe.each(readdirSync('tests/fixtures').filter((name) => name.startsWith('format-')))(
  'data in %s',
  (format) => {
    test('opens whole, and its round in progress plays on', async () => {
      const folder = scratchFolder()
      cpSync(join('tests/fixtures', format), folder, { recursive: true })
      // Format 2's release showed “…” for the clue that names the person in its bin, which is stored whole.
      const shown = readFileSync(join(folder, 'expected.json'), 'utf8')
      const expected = JSON.parse(shown.replace('"…"', '"Quentin"'))
      const session = onDisk(folder, 99)
      expect(session.host.recovery).toBeNull()
      expect(expected.nights.map(({ id }) => session.runtime.night(id))).toMatchObject(
        expected.nights,
      )
      expect(await session.ask('pack', { id: expected.pack.id })).toMatchObject(expected.pack)
      expect(session.state.preferences).toMatchObject(withVariants(expected.preferences))
      const { deal, ...round } = expected.round
      expect(session.round).toMatchObject({
        ...withVariants(round),
        deal: { answer: deal.answer },
        pause: 'restart',
      })
      // Slips are stored by id now, so they are compared as their holders read them.
      const play = needRound(session.table)
      expect(
        slipsOf(play).map((slip) => ({
          ...english.all(slipContentOf(play, slip)),
          odd: isHidden(slip),
        })),
      ).toMatchObject(
        deal.slips.map(({ role, word, note, odd = false }) => ({
          main: word ?? role.toUpperCase(),
          note,
          odd,
        })),
      )
      runUntil(session, () => session.host.stage === 'finished')
      expect(session.record.games.at(-1).status).toBe('finished')
      await session.ask('bin')
    })
  },
)
