import {
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'

import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { openStorage } from '../../src/main/runtime/storage'
import { filesIn } from '../../src/main/sqlite/files'
import { exported } from '../support/exports'
import { onDisk, playGame, playNight, reopened, restore } from '../support/history'
import { remoteHost } from '../support/http'
import { cleanUp, runParlour, scratchFolder, startParlour } from '../support/process'
import { backUp, namesKnown, personId } from '../support/history'
import { playRound, runTo, start } from '../support/script'
import { setUp } from '../support/session'
import { catalogue } from '../support/catalogue'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  return cleanUp()
})

const group = 'first'
const roundsOf = (night) => night.games.flatMap(({ rounds }) => rounds.map(({ id }) => id))
// Windows does not let a file be removed or overwritten while it is open.
const withOpenFiles = describe.skipIf(process.platform === 'win32')

withOpenFiles('an open night’s file that has fallen behind the history', () => {
  const harms = {
    removed: (log) => rmSync(log),
    halved: (log) => truncateSync(log, Math.floor(statSync(log).size / 2)),
  }

  test.each(Object.keys(harms))('costs no round when its log is %s', async (harm) => {
    const options = { rounds: '6', deal: 'paper' }
    const session = playRound(start('word-imposter', { session: onDisk(), options }), 'C', '')
    session.storage.tonight.truncateLog()
    session.do({ type: 'add-people', names: ['Late'] })
    for (let round = 0; round < 3; round += 1) playRound(session, 'C', '')
    const before = session.record
    const after = reopened(session, (folder) => harms[harm](join(folder, 'tonight.db-wal')))
    expect(roundsOf(after.record)).toEqual(roundsOf(before))
    expect(after.record).toMatchObject({ people: before.people, games: [{ status: 'unfinished' }] })
    expect(after.host.recovery.message).toContain('older than the history')
    playRound(after.do('open-setup').do('start-game'), 'C', '')
    expect(after.record.games.map(({ position }) => position)).toEqual([0, 1])
    await after.ask('bin')
  })

  test.each(['its log is removed', 'the file is put back'])(
    'does not undo a later night or a rename when %s',
    async (harm) => {
      const session = playGame(onDisk())
      await session.ask('bin')
      session.storage.tonight.truncateLog()
      const old = readFileSync(join(session.folder, 'tonight.db'))
      session.do('end-night').do('new-night')
      await session.ask('rename', { id: personId(session, 'Cyrille'), name: 'Cyril' })
      const { id } = playRound(start('word-imposter', { session }), 'C', '').state.night
      const after = reopened(session, (folder) => {
        harms.removed(join(folder, 'tonight.db-wal'))
        if (harm === 'the file is put back') writeFileSync(join(folder, 'tonight.db'), old)
      })
      expect(namesKnown(after)).toContain('Cyril')
      expect(after.runtime.night(id).games).toMatchObject([{ status: 'unfinished' }])
      expect(after.host.recovery.message).toContain('older than the history')
    },
  )

  test('does not take back a void', async () => {
    const session = playGame(onDisk())
    await session.ask('bin')
    session.storage.tonight.truncateLog()
    session.do({ type: 'void-round', round: session.game.rounds[0].id })
    const after = reopened(session, (folder) => harms.removed(join(folder, 'tonight.db-wal')))
    expect(after.record.games[0].rounds[0].voided).toBe(true)
  })
})

withOpenFiles('files that are taken away in play', () => {
  const harms = {
    'the folder is removed': (folder) => rmSync(folder, { recursive: true }),
    'tonight.db is removed': (folder) => rmSync(join(folder, 'tonight.db')),
    'its log is removed': (folder) => rmSync(join(folder, 'tonight.db-wal')),
    'history.db is removed': (folder) => rmSync(join(folder, 'history.db')),
    'tonight.db is overwritten with text': (folder) =>
      writeFileSync(join(folder, 'tonight.db'), 'text'),
    'tonight.db is overwritten with another night': (folder) =>
      copyFileSync('tests/fixtures/format-1/tonight.db', join(folder, 'tonight.db')),
  }

  async function inPlay() {
    const session = onDisk()
    const earlier = await playNight(session)
    return { earlier, session: runTo(start('word-imposter', { session }), 'clue-1') }
  }

  test.each(Object.keys(harms))('are written again when %s', async (harm) => {
    const { session, earlier } = await inPlay()
    harms[harm](session.folder)
    expect(session.do('next').do('next').host.recovery.message).toContain('written again')
    const after = reopened(session)
    expect(after.round).toMatchObject({ id: session.round.id, step: 'clue-1', turn: 2 })
    expect(after.state.used).toEqual(session.state.used)
    expect(after.runtime.night(earlier).games).toHaveLength(1)
  })

  test.each(['an older backup', 'text'])(
    'keep tonight’s earlier games when history.db is overwritten with %s',
    async (what) => {
      const session = onDisk()
      const backup = join(session.folder, 'backups', (await backUp(session)).name)
      runTo(playGame(playGame(session)).do('start-game'), 'clue-1')
      await session.ask('bin')
      session.storage.history.run('VACUUM')
      session.storage.history.run('PRAGMA wal_checkpoint(TRUNCATE)')
      writeFileSync(
        join(session.folder, 'history.db'),
        what === 'text' ? what : readFileSync(backup),
      )
      expect(session.do('next').host.recovery.message).toContain('overwritten')
      expect(reopened(session).record.games).toHaveLength(2)
    },
  )

  test('are noticed with no move made', async () => {
    const { session } = await inPlay()
    const heard = []
    session.runtime.channels.console.watch((json) => heard.push(JSON.parse(json).view.recovery))
    expect(session.wait(3000).host.recovery).toBeNull()
    rmSync(session.folder, { recursive: true })
    session.wait(1000)
    expect(heard.at(-1).message).toContain('removed or overwritten')
  })
})

test('a missing tonight.db is reported, and a first launch reports nothing', async () => {
  const session = onDisk()
  expect(session.host.recovery).toBeNull()
  await playNight(session)
  session.storage.close()
  rmSync(join(session.folder, 'tonight.db'))
  expect(onDisk(session.folder, 2).host.recovery.message).toContain('tonight.db, was missing')
})

test('backups rotate in the order that they were made, whatever the clock said', async () => {
  const session = onDisk()
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 365 * 86_400_000 })
  for (let night = 0; night < 5; night += 1) await playNight(session)
  vi.useRealTimers()
  const night = await playNight(session)
  const { backups } = await session.ask('backups')
  expect(backups).toHaveLength(10)
  await restore(session, backups[0])
  expect(session.runtime.night(night)).not.toBeNull()
})

test('on a full disk the roles can be hidden, the display blanked and the game paused', () => {
  const session = runTo(start('word-imposter', { session: onDisk() }), 'clue-1')
  session.do({ type: 'unveil', shown: true })
  // SQLite then refuses every write, however small.
  const refuseWrites = (refused) => session.storage.tonight.db.pragma(`query_only = ${refused}`)
  refuseWrites(true)
  expect(session.do({ type: 'unveil', shown: false }).host.roles).toBeNull()
  session.wait(11_000)
  expect(session.do({ type: 'blank', blank: true }).display.blank).toBe(true)
  expect(session.do('pause').display.headline).toBe('Paused')
  expect(session.try({ type: 'resume' }).code).toBe('storage')
  refuseWrites(false)
  expect(session.wait(1000).storage.tonight.load(catalogue).night.devices.display.blank).toBe(true)
})

test('a favourite whose pack is gone is set up, and says so', async () => {
  const session = onDisk()
  const entries = [{ text: 'tea' }, { text: 'cake' }]
  const id = await session.ask('save-pack', { id: null, name: 'Ours', kind: 'words', entries })
  setUp('word-imposter', { session, options: { pack: id } })
  await session.do({ type: 'save-favourite', name: 'Usual' }).ask('delete-pack', { id })
  const { stage, notices } = session.do({ type: 'load-favourite', name: 'Usual' }).host
  expect([stage, notices[0]]).toEqual(['setup', expect.stringContaining('its pack is gone')])
})

describe('a night’s date', () => {
  const found = async (session, day) =>
    (await session.ask('nights', { group, page: 0, from: day, to: day })).nights

  test('stays when the laptop moves to another time zone', async () => {
    vi.stubEnv('TZ', 'America/Los_Angeles')
    const session = Object.assign(onDisk(), { wall: Date.parse('2026-03-15T04:00:00Z') })
    await playNight(session)
    vi.stubEnv('TZ', 'Asia/Tokyo')
    expect(await found(session, '2026-03-14')).toMatchObject([{ day: '2026-03-14' }])
    expect(await exported(session, { format: 'csv' })).toContain('2026-03-14')
    expect(await exported(session, { format: 'pdf' })).toMatch(/Saturday,? 14 March 2026/)
  })

  test('is found when it began in an hour that the clocks repeated', async () => {
    // Santiago's clocks go back at midnight, so 23:30 comes twice.
    vi.stubEnv('TZ', 'America/Santiago')
    const session = Object.assign(onDisk(), { wall: Date.parse('2026-04-05T03:30:00Z') })
    await playNight(session)
    expect(await found(session, '2026-04-04')).toHaveLength(1)
  })
})

test('parlour export reads format 1 without changing it', () => {
  const [folder, out] = [scratchFolder(), join(scratchFolder(), 'scores.json')]
  cpSync('tests/fixtures/format-1', folder, { recursive: true })
  const before = readFileSync(join(folder, 'history.db'))
  const { stderr } = runParlour(['export', '--data', folder, '--format', 'json', '--out', out])
  expect(stderr).toBe('')
  expect(JSON.parse(readFileSync(out, 'utf8')).nights[0].day).toMatch(/^\d{4}-\d\d-\d\d$/)
  expect(readFileSync(join(folder, 'history.db')).equals(before)).toBe(true)
})

describe('a sync client or a virus scanner', () => {
  function touchAll({ folder }, seconds) {
    for (const name of filesIn(folder)) utimesSync(join(folder, name), seconds, seconds)
  }

  test('that touches the files does no damage', async () => {
    const session = onDisk()
    for (const seconds of [1e9, 2e9]) {
      await playNight(session)
      touchAll(session, seconds)
      playGame(session.wait(1000)).do('end-night').do('new-night')
    }
    expect(session.host.recovery).toBeNull()
    expect(readdirSync(session.folder).filter((name) => name.includes('damaged'))).toEqual([])
    await session.ask('backups')
  })

  // Windows does not let an open file be replaced.
  test.skipIf(process.platform === 'win32').each(['history.db', 'tonight.db'])(
    'that moves an exact copy over %s does no damage either',
    async (name) => {
      const session = onDisk()
      const night = await playNight(session)
      const copy = join(scratchFolder(), name)
      cpSync(join(session.folder, name), copy)
      renameSync(copy, join(session.folder, name))
      const { id } = playGame(session).state.night
      expect(session.host.recovery).toBeNull()
      await session.ask('backups')
      expect(filesIn(session.folder).filter((each) => each.includes('damaged'))).toEqual([])
      const again = reopened(session)
      expect(again.runtime.night(night)).toEqual(session.runtime.night(night))
      expect([again.state.night.id, again.host.recovery]).toEqual([id, null])
    },
  )

  test('that touches them lets no second Parlour into the folder', async () => {
    const first = await startParlour()
    const host = await remoteHost(first)
    touchAll({ folder: first.data }, 1e9)
    await host.send({ type: 'add-people', names: ['Ada'] })
    expect(() => openStorage(first.data)).toThrow('Another copy of Parlour')
  })
})
