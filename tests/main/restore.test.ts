import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { storedGames } from '../../src/main/history/games'
import { allNightIds } from '../../src/main/history/nights'
import { DEFAULT_LOOK } from '../../src/model/screens/look'
import { range } from '../../src/model/util/lists'
import { nameKey } from '../../src/model/text/text'
import { setRounds } from '../support/bot'
import {
  backUp,
  erase,
  namesKnown,
  onDisk,
  PEOPLE,
  personId,
  playGame,
  receive,
  restore,
  restoreFile,
  savedBackup,
} from '../support/history'
import { filesHolding, playNight, reopened } from '../support/history'
import { cleanUp, scratchFolder } from '../support/process'
import { playRound, runTo, start } from '../support/script'
import { setUp } from '../support/session'

afterEach(cleanUp)

const group = 'first'
const packOf = (id, name, ...words) => ({
  id,
  name,
  kind: 'words',
  entries: words.map((text) => ({ text })),
})
const bin = (session, name, deleted = true, id = personId(session, name)) =>
  session.ask('set-deleted', { what: 'person', id, deleted })

describe('a restore', () => {
  test('leaves packs, favourites and display settings as they are today', async () => {
    const session = onDisk()
    const id = await session.ask('save-pack', packOf(null, 'Ours', 'tea'))
    const look = { ...DEFAULT_LOOK, theme: 'light', sound: false }
    const { name } = await backUp(
      session.do({ type: 'set-look', look: { ...look, theme: 'dark' } }),
    )
    await session.ask('save-pack', packOf(id, 'Ours', 'tea', 'cake'))
    session.do({ type: 'add-people', names: PEOPLE }).do('open-setup')
    session.do({ type: 'save-favourite', name: 'Usual' }).do({ type: 'set-look', look })
    await restore(session, { name })
    for (const after of [session, reopened(session)]) {
      expect((await after.ask('pack', { id })).entries).toHaveLength(2)
      expect(after.state.preferences).toMatchObject({ look, favourites: [{ name: 'Usual' }] })
    }
  })

  test('has tonight and the packs in the file from the moment that it is swapped in', async () => {
    const session = onDisk()
    await playNight(session)
    // Tonight's file will know them by ids that the restored history does not.
    const { name } = await backUp(session)
    await bin(session, 'Bogdan')
    const pack = await session.ask('save-pack', packOf(null, 'Ours', 'tea'))
    playGame(playGame(session))
    const copy = scratchFolder()
    const { storage } = session
    const replace = storage.replaceHistory.bind(storage)
    storage.replaceHistory = (...given) => {
      replace(...given)
      cpSync(session.folder, copy, { recursive: true })
    }
    await restore(session, { name })
    const after = onDisk(copy, 2)
    expect(after.record.games).toHaveLength(2)
    expect((await after.ask('pack', { id: pack })).name).toBe('Ours')
    const table = (await after.ask('season', { group })).rows
    expect(table.map(({ games }) => games)).toEqual([3, 3, 3, 3])
  })

  test('keeps tonight’s group, by its name, where the backup lacks it', async () => {
    const session = onDisk()
    const { name } = await backUp(session)
    const office = { name: 'Office', placingPoints: [5, 1] }
    const id = await session.ask('save-group', { id: null, ...office })
    await restore(session.do({ type: 'set-night', group: id, kind: 'regular' }), { name })
    expect((await session.ask('choices', { group: id })).groups[1]).toEqual({ id, ...office })
  })

  test('takes someone at the table out of the backup’s bin', async () => {
    const session = onDisk()
    await playNight(session)
    const id = personId(session, 'Bogdan')
    await bin(session, 'Bogdan')
    const { name } = await backUp(session)
    await bin(session, 'Bogdan', false, id)
    await restore(playGame(session), { name })
    expect(session.record.people.map((person) => person.name)).toEqual(PEOPLE)
    expect((await session.ask('bin')).people).toEqual([])
  })

  test('does not give two people one name', async () => {
    const session = onDisk()
    await playNight(session)
    await playNight(session, { names: PEOPLE.with(0, 'Heidi') })
    const { name } = await backUp(session)
    const id = personId(session, 'Adelheid')
    await session.ask('merge', { id: personId(session, 'Heidi'), into: id })
    await session.ask('rename', { id, name: 'Heidi' })
    await restore(playGame(session, { names: PEOPLE.with(0, 'Heidi') }), { name })
    expect(namesKnown(session)).toEqual(['Bogdan', 'Cyrille', 'Delphine', 'Heidi', 'Heidi (2)'])
  })

  test('keeps two people apart who have had the same name, and can be undone', async () => {
    const session = onDisk()
    await playNight(session)
    const backup = await backUp(session)
    await session.ask('rename', { id: personId(session, 'Bogdan'), name: 'Bogdan S' })
    const played = async () =>
      Object.fromEntries(
        (await session.ask('season', { group })).rows.map(({ name, games }) => [name, games]),
      )
    await restore(playGame(session), backup)
    expect(await played()).toMatchObject({ Bogdan: 1, 'Bogdan (2)': 1 })
    await restore(session, (await session.ask('backups')).backups[0])
    expect(await played()).toMatchObject({ Bogdan: 1, 'Bogdan S': 1 })
  })

  test('says what the backup holds, and what would go', async () => {
    const session = onDisk()
    await playNight(session)
    const day = (await session.ask('nights', { group, page: 0 })).nights[0].day
    const backup = await backUp(session)
    expect(backup.holds).toEqual({ nights: 1, people: 4, packs: 0, latest: day })
    const lost = await playNight(session, { names: [...PEOPLE, 'Émeric'] })
    playGame(session, { names: [...PEOPLE, 'Fenna'] })
    const date = new Date(session.runtime.night(lost).day).toLocaleDateString('en-GB', {
      dateStyle: 'medium',
      timeZone: 'UTC',
    })
    expect(await session.ask('plan-restore', { name: backup.name })).toMatchObject({
      goes: [`The night of ${date}, with 1 game`, 'The player Émeric'],
      reverts: [],
    })
  })
})

describe('the restore question', () => {
  const season = { id: null, group, from: '2026-01-01', to: null, finished: false }
  const planFor = async (session, { name }) => {
    const { goes, reverts } = await session.ask('plan-restore', { name })
    return [goes, reverts].map((lines) => lines.map((line) => line.replace(/1\d Mar 2026/, 'DAY')))
  }

  test('lists later rounds, a result, a game, seasons and groups', async () => {
    const session = start('no-elimination', {
      session: onDisk(),
      names: PEOPLE,
      options: { deal: 'paper' },
    })
    const spring = await session.ask('save-season', { ...season, name: 'Spring' })
    const backup = await backUp(playRound(session, 'C', 'A>C'))
    playRound(playRound(session, 'C', 'A>C'), 'C', 'A>C').do('open-setup')
    playGame(setRounds(session, 1).do('start-game').do('stop-game'), { game: 'word-imposter' })
      .do('end-night')
      .do('new-night')
    await session.ask('save-season', { ...season, id: spring, name: 'Spring', finished: true })
    await session.ask('save-season', { ...season, name: 'Summer' })
    await session.ask('save-group', { id: null, name: 'Office', placingPoints: [1] })
    expect(await planFor(session, backup)).toEqual([
      [
        'The group “Office”',
        'The final table of the season “Spring”',
        'The season “Summer”',
        '2 later rounds of No Elimination Detect on DAY',
        'The result of No Elimination Detect on DAY',
        'Word Imposter Circle on DAY',
      ],
      [],
    ])
  })

  test('tells a typed “…” from an erasure, and a newcomer from an erased namesake', async () => {
    const session = onDisk()
    const night = await playNight(session.do({ type: 'set-title', title: 'Puzzle night' }))
    const bytes = await savedBackup(session)
    await session.ask('set-night-title', { id: night, title: 'And then there were four…' })
    await bin(session, 'Bogdan')
    await erase(session)
    await playNight(session)
    const [goes, reverts] = await planFor(session, await receive(session, bytes))
    expect(goes).toContain('The player Bogdan')
    expect(reverts).toEqual([
      'The title or the kind of the night of DAY · And then there were four…',
    ])
  })

  test('lists a final table that has been worked out again', async () => {
    const session = onDisk()
    await playNight(session)
    const spring = { ...season, name: 'Spring', to: '2026-03-15', finished: true }
    spring.id = await session.ask('save-season', spring)
    const backup = await backUp(session)
    await session.ask('save-season', { ...spring, finished: false })
    await playNight(session)
    await session.ask('save-season', spring)
    expect((await planFor(session, backup))[1]).toEqual(['Changes to the season “Spring”'])
  })

  test('lists every edit that would be undone', async () => {
    const session = onDisk()
    const night = await playNight(session)
    await playNight(session, { names: PEOPLE.with(0, 'Heidi') })
    const backup = await backUp(playGame(session))
    session
      .do({ type: 'void-round', round: session.host.correctable[0].id })
      .do('stop-game')
      .do('end-night')
      .do('new-night')
    await session.ask('set-night-title', { id: night, title: 'First' })
    await session.ask('set-deleted', { what: 'night', id: night, deleted: true })
    await session.ask('merge', {
      id: personId(session, 'Heidi'),
      into: personId(session, 'Adelheid'),
    })
    await session.ask('rename', { id: personId(session, 'Cyrille'), name: 'Cy' })
    await session.ask('save-group', { id: group, name: 'Our table', placingPoints: [9] })
    await bin(session, 'Bogdan')
    expect(await planFor(session, backup)).toEqual([
      [],
      [
        'The name or the placing points of the group “Our table”',
        'Corrections to No Elimination Detect on DAY',
        'The title or the kind of the night of DAY · First',
        'The night of DAY · First comes out of the bin',
        'Bogdan comes out of the bin',
        'Cy is called Cyrille again',
        'Heidi is a separate person again',
      ],
    ])
  })
})

describe('backups', () => {
  test.each([
    ['a pack', (session) => session.ask('save-pack', packOf(null, 'Ours', 'tea'))],
    [
      'a group',
      (session) => session.ask('save-group', { id: null, name: 'Ours', placingPoints: [1] }),
    ],
    [
      'a favourite',
      (session) => setUp('seer', { session }).do({ type: 'save-favourite', name: 'Ours' }),
    ],
  ])('one is made after %s is saved', async (_what, save) => {
    const session = onDisk()
    await save(session)
    const { backups } = await session.ask('backups')
    expect(backups.map(({ why }) => why)).toEqual(['After a change'])
    expect(filesHolding(join(session.folder, 'backups'), 'Ours')).toEqual([backups[0].name])
  })

  test('one is made soon after an edit unasked, or else as Parlour closes', async () => {
    const session = onDisk()
    const holding = (name) =>
      filesHolding(session.folder, name).filter((file) => file.endsWith('-after-edit.db'))
    await session.ask('save-pack', packOf(null, 'Earlier', 'tea'))
    await expect.poll(() => holding('Earlier'), { timeout: 30_000 }).toHaveLength(1)
    await session.ask('save-pack', packOf(null, 'Latest', 'tea'))
    session.archive.close()
    expect(holding('Latest')).toHaveLength(1)
    await session.ask('backups')
  })

  test('a run of edits pushes out no night’s backup', async () => {
    const session = onDisk()
    await playNight(session)
    for (const number of range(12)) {
      await session.ask('save-pack', packOf(null, `Pack ${number}`, 'tea'))
      await session.ask('backups')
    }
    const { backups } = await session.ask('backups')
    expect(backups.map(({ why }) => why)).toEqual([
      ...Array(5).fill('After a change'),
      'Automatic',
      'Automatic',
    ])
  })

  test('the last copy of a pack is not pruned', async () => {
    const session = onDisk()
    const id = await session.ask('save-pack', packOf(null, 'Ours', 'tea'))
    const [{ name }] = (await session.ask('backups')).backups
    session.storage.history.run('DELETE FROM packs WHERE id = ?', id)
    for (const number of range(7)) {
      await session.ask('save-pack', packOf(null, `Pack ${number}`, 'tea'))
      await session.ask('backups')
    }
    const { backups } = await session.ask('backups')
    expect([backups.length, backups.at(-1).name]).toEqual([6, name])
  })

  test('one may be the last copy of a game’s later rounds', async () => {
    const options = { deal: 'paper' }
    const session = start('no-elimination', { session: onDisk(), names: PEOPLE, options })
    const early = await backUp(playRound(session, 'C', 'A>C'))
    playRound(playRound(session, 'C', 'A>C'), 'C', 'A>C')
      .do('end-night')
      .do('new-night')
    await restore(session, early)
    const { backups } = await session.ask('backups')
    const [last, ...others] = backups.filter(({ name }) => name !== early.name)
    expect(await session.ask('only-in-backup', last)).toEqual([])
    for (const { name } of others) await session.ask('remove-backup', { name })
    expect(await session.ask('only-in-backup', early)).toEqual([])
    expect(await session.ask('only-in-backup', last)).toEqual([
      expect.stringMatching(/^The later rounds or the result of No Elimination Detect on /),
    ])
  })

  test('one can be removed, and says first what only it holds', async () => {
    const session = onDisk()
    const id = await session.ask('save-pack', packOf(null, 'Ours', 'tea'))
    const [{ name }] = (await session.ask('backups')).backups
    expect(await session.ask('only-in-backup', { name })).toEqual([])
    await session.ask('delete-pack', { id })
    expect(await session.ask('only-in-backup', { name })).toEqual(['The pack “Ours”'])
    await session.ask('remove-backup', { name })
    expect(readdirSync(join(session.folder, 'backups'))).not.toContain(name)
  })
})

describe('what a group has seen moves with its history', () => {
  const firstPuzzle = (session) => start('two-room', { session }).round.material

  test.each(['after the night', 'at the reveal'])('in a backup made %s', async (when) => {
    const [old, fresh] = [onDisk(), onDisk(undefined, 2)]
    expect(firstPuzzle(old)).toEqual(['puzzle:playlist'])
    runTo(old, 'points')
    if (when === 'after the night') old.do('stop-game').do('end-night')
    await restoreFile(fresh, await savedBackup(old))
    expect(firstPuzzle(reopened(fresh))).not.toEqual(['puzzle:playlist'])
    expect(firstPuzzle(fresh)).not.toEqual(['puzzle:playlist'])
  })

  test('with the words of abandoned deals, beside what the new laptop has used', async () => {
    const [old, fresh] = [onDisk(), onDisk(undefined, 2)]
    start('word-imposter', { session: old }).do('pause').do('redeal').do('pause').do('stop-game')
    await playNight(fresh)
    const seen = [...old.state.used, ...fresh.state.used]
    expect(old.state.used.length).toBeGreaterThan(1)
    await restoreFile(fresh, await savedBackup(old))
    expect(new Set(fresh.state.used)).toEqual(new Set(seen))
  })

  test.each([
    ['format-1', []],
    ['format-2', ['puzzle:playlist']],
  ])('in a backup of %s, by its revealed rounds', async (format, puzzles) => {
    const session = onDisk()
    await restoreFile(session, readFileSync(`tests/fixtures/${format}/history.db`))
    const games = allNightIds(session.storage.history).flatMap((id) =>
      storedGames(session.storage.history, id),
    )
    const words = games
      .filter(({ game }) => game === 'word-imposter')
      .flatMap(({ rounds }) => rounds.map(({ answer }) => `words:${nameKey(answer)}`))
    expect(words.length).toBeGreaterThan(0)
    expect(session.state.used).toEqual(expect.arrayContaining([...words, ...puzzles]))
  })
})

describe('a backup that is saved as a file', () => {
  const add = async (session, bytes) => session.ask('plan-restore', await receive(session, bytes))

  test('moves the history, packs and settings to a new laptop', async () => {
    const [old, fresh] = [onDisk(), onDisk(undefined, 2)]
    const night = await playNight(old)
    const pack = await old.ask('save-pack', packOf(null, 'Ours', 'tea'))
    old.do({ type: 'set-look', look: { ...DEFAULT_LOOK, theme: 'light', sound: false } })
    await fresh.ask('save-pack', packOf(null, 'Ours', 'cake'))
    await restoreFile(fresh, await savedBackup(old))
    expect(fresh.runtime.night(night)).toEqual(old.runtime.night(night))
    expect((await fresh.ask('pack', { id: pack })).name).toBe('Ours (2)')
    expect(fresh.state.preferences).toEqual(old.state.preferences)
  })

  test('restores from format 1', async () => {
    const session = onDisk()
    const { nights } = JSON.parse(readFileSync('tests/fixtures/format-1/expected.json', 'utf8'))
    await restoreFile(session, readFileSync('tests/fixtures/format-1/history.db'))
    expect(session.runtime.night(nights[0].id)).toMatchObject(nights[0])
  })

  test('does not bring back someone who has been erased since', async () => {
    const session = onDisk()
    const night = await playNight(session, { clue: 'like Bogdan' })
    const bytes = await savedBackup(session)
    await bin(session, 'Bogdan')
    await erase(session)
    await restoreFile(session, bytes)
    expect(JSON.stringify(session.runtime.night(night))).not.toContain('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test.each(['with their only night', 'before an older restore', 'after a merge'])(
    'nor someone who was erased %s',
    async (how) => {
      const session = onDisk()
      const empty = await backUp(session)
      const night = await playNight(session, { names: PEOPLE.with(1, 'Zacharias K') })
      const bytes = await savedBackup(session)
      const id = personId(session, 'Zacharias K')
      if (how === 'after a merge') {
        await playNight(session)
        await session.ask('merge', { id, into: personId(session, 'Bogdan') })
      }
      await bin(session, how === 'after a merge' ? 'Bogdan' : 'Zacharias K')
      if (how === 'with their only night')
        await session.ask('set-deleted', { what: 'night', id: night, deleted: true })
      await erase(session)
      if (how === 'before an older restore') await restore(session, empty)
      await restoreFile(session, bytes)
      expect(filesHolding(session.folder, 'Zacharias')).toEqual([])
    },
  )

  test('leaves no file if the restore is cancelled', async () => {
    const session = onDisk()
    await playNight(session)
    const bytes = await savedBackup(session)
    const files = () => readdirSync(session.folder, { recursive: true }).sort()
    const before = files()
    await add(session, bytes)
    await session.ask('discard-received')
    expect(files()).toEqual(before)
  })

  test('is told from any other file, which changes nothing', async () => {
    const session = onDisk()
    await playNight(session)
    const [good, before] = [await savedBackup(session), await session.ask('backups')]
    const others = ['', 'name,points\n'].map((text) => Buffer.from(text))
    const tonight = readFileSync(join('tests/fixtures/format-1', 'tonight.db'))
    for (const bytes of [...others, tonight, good.subarray(0, good.length / 2)])
      await expect(add(session, bytes)).rejects.toThrow('not a Parlour backup, or it is damaged')
    good.writeUInt32BE(99, 60)
    await expect(add(session, good)).rejects.toThrow('made by a newer Parlour')
    expect(await session.ask('backups')).toEqual(before)
  })
})
