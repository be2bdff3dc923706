import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import {
  erase,
  filesHolding,
  onDisk,
  PEOPLE,
  playGame,
  playNight,
  restore,
} from '../support/history'
import { cleanUp } from '../support/process'
import { isHidden } from '../support/catalogue'

const group = 'first'
let session
beforeEach(() => (session = onDisk()))
afterEach(async () => {
  await session.ask('bin')
  session.storage.close()
  await cleanUp()
})

const table = async (filter = {}) =>
  Object.fromEntries(
    (await session.ask('season', { group, ...filter })).rows.map(({ name, points }) => [
      name,
      points,
    ]),
  )
const found = async (filter = {}) =>
  (await session.ask('nights', { group, page: 0, ...filter })).nights.map(({ id }) => id)
const idOf = (name) => session.runtime.app.knownPeople.find((person) => person.name === name).id
const told = async (id) => JSON.stringify(await session.ask('night', { id }))

describe('tables', () => {
  test('a place earns points for whoever scored, and the scale can be edited', async () => {
    await playNight(session)
    expect(await table()).toEqual({ Adelheid: 3, Bogdan: 0, Cyrille: 0, Delphine: 0 })
    await session.ask('save-group', { id: group, name: 'Family', placingPoints: [10] })
    expect(await table()).toEqual({ Adelheid: 10, Bogdan: 0, Cyrille: 0, Delphine: 0 })
    await expect(
      session.ask('save-group', { id: group, name: 'Family', placingPoints: [1, 2] }),
    ).rejects.toThrow('from first place down')
  })

  test('co-operative games and friendly nights rank nobody', async () => {
    await playNight(session, { game: 'light-theme', ballots: 'A>C' })
    session.do({ type: 'set-night', group, kind: 'friendly' })
    const friendly = await playNight(session)
    expect(Object.values(await table())).toEqual([0, 0, 0, 0])
    await session.ask('set-friendly', { id: friendly, friendly: false })
    expect((await table()).Adelheid).toBe(3)
  })

  test('a player’s page counts wins, right reads and escapes', async () => {
    await playNight(session)
    await playNight(session, { ballots: 'A>B B>C' })
    const { total } = await session.ask('player', { id: idOf('Adelheid') })
    expect(total).toMatchObject({ games: 2, wins: 1, reads: 2, rightReads: 1 })
    expect((await session.ask('player', { id: idOf('Cyrille') })).total).toMatchObject({
      hidden: 2,
      escapes: 2,
    })
  })

  test('a player’s page has one row for a game, whatever it used to be called', async () => {
    await playNight(session)
    session.storage.history.run(`UPDATE games SET name = 'An earlier name'`)
    await playNight(session)
    const { byGame } = await session.ask('player', { id: idOf('Adelheid') })
    const { games } = await session.ask('choices', { group })
    expect(byGame).toMatchObject([{ ...games.find(({ id }) => id === 'no-elimination'), games: 2 }])
  })

  test('groups keep their own people and tables', async () => {
    await playNight(session)
    const office = await session.ask('save-group', {
      id: null,
      name: 'Office',
      placingPoints: [3, 2, 1],
    })
    expect(session.do({ type: 'set-night', group: office, kind: 'regular' }).host).toMatchObject({
      knownNames: [],
      lastNight: null,
    })
    await playNight(session, { ballots: 'B>C' })
    expect([(await table()).Bogdan, (await table({ group: office })).Bogdan]).toEqual([0, 3])
    expect(session.runtime.app.knownPeople).toHaveLength(8)
  })

  test('the recap names the night’s winner, and only what is true', () => {
    playGame(playGame(session), { game: 'word-imposter', ballots: 'A>C' }).do('end-night')
    expect(session.display.headline).toBe('Adelheid wins the night')
    expect(session.display.panels.at(-1).rows).toEqual([
      { label: 'Sharpest eye', text: 'Adelheid, with 2 right reads' },
      { label: 'Coolest head', text: 'Cyrille, with 1 escape' },
      { label: 'Together', text: '2 rounds in 2 games' },
    ])
  })
})

test('nights are found by player, game, date and any word', async () => {
  const first = await playNight(session, { clue: 'Crème brûlée' })
  const second = await playNight(session, { game: 'word-imposter', names: [...PEOPLE, 'Émeric'] })
  expect(await found()).toEqual([second, first])
  expect(await found({ player: idOf('Émeric') })).toEqual([second])
  expect(await found({ game: 'no-elimination' })).toEqual([first])
  expect(await found({ search: 'BRULEE' })).toEqual([first])
  expect(await found({ search: 'emeric' })).toEqual([second])
  expect(await found({ search: "%' OR 1" })).toEqual([])
  const day = (await session.ask('nights', { group, page: 0 })).nights[0].startedAt
  expect(await found({ from: new Date(day).toLocaleDateString('sv') })).toEqual([second])
})

test('a night that was left open for days is asked about, and can be ended', () => {
  playGame(session).restart()
  expect(session.host.oldNight).toBeNull()
  session.do('start-game').wall += 7 * 86_400_000
  session.restart()
  expect(session.host.oldNight).toMatch(/^2026-03-14/)
  expect(session.do({ type: 'answer-old-night', carryOn: false }).host).toMatchObject({
    stage: 'ended',
    oldNight: null,
  })
})

test('only a group with no nights can be removed', async () => {
  const id = await session.ask('save-group', { id: null, name: 'Ofice', placingPoints: [1] })
  await session.ask('delete-group', { id })
  expect(session.host.groups).toHaveLength(1)
  await expect(session.ask('delete-group', { id: group })).rejects.toThrow('can only be renamed')
})

test('a guest night survives a kill, is never in the history, and is erased when it ends', async () => {
  playGame(playGame(session.do({ type: 'set-night', group, kind: 'guest' })))
  await session.ask('back-up')
  session.restart()
  const { id } = session.state.night
  expect(session.runtime.night(id).games).toHaveLength(2)
  expect(filesHolding(session.folder, 'Adelheid').every((name) => name.startsWith('tonight'))).toBe(
    true,
  )
  expect(session.do('end-night').display.headline).toBe('Adelheid wins the night')
  expect(filesHolding(session.folder, 'Adelheid')).toEqual([])
  expect(session.do('new-night').runtime.night(id)).toBeNull()
})

describe('people', () => {
  test('a new name reaches every kept sentence, and the open night', async () => {
    const night = await playNight(session)
    await session.do('take-last-roster').ask('rename', { id: idOf('Cyrille'), name: 'Cy' })
    expect(await told(night)).toContain('Cy was the imposter')
    expect(await told(night)).not.toContain('Cyrille')
    expect(session.host.people[2].name).toBe('Cy')
    await expect(session.ask('rename', { id: idOf('Cy'), name: 'bogdan' })).rejects.toThrow(
      'merge them',
    )
  })

  test('two who are one person merge, but two who played together do not', async () => {
    await playNight(session)
    const night = await playNight(session, { names: PEOPLE.with(0, 'Heidi') })
    await expect(session.ask('merge', { id: idOf('Heidi'), into: idOf('Bogdan') })).rejects.toThrow(
      'two people',
    )
    await session.ask('merge', { id: idOf('Heidi'), into: idOf('Adelheid') })
    expect(await table()).toEqual({ Adelheid: 6, Bogdan: 0, Cyrille: 0, Delphine: 0 })
    expect(await told(night)).toContain('Adelheid wins')
  })

  test('a deleted name or night is out of sight, and can be put back', async () => {
    const night = await playNight(session, { clue: 'not cyrille' })
    const [before, id] = [await told(night), idOf('Cyrille')]
    await session.ask('set-deleted', { what: 'person', id, deleted: true })
    expect((await told(night)).match(/[\w ]*cyrille/gi)).toEqual(['not cyrille'])
    await session.ask('set-deleted', { what: 'night', id: night, deleted: true })
    expect([await found(), await table()]).toEqual([[], {}])
    await session.ask('set-deleted', { what: 'person', id, deleted: false })
    await session.ask('set-deleted', { what: 'night', id: night, deleted: false })
    expect(await told(night)).toBe(before)
  })

  test('erasing for good leaves no byte of them, in backups and free pages too', async () => {
    const kept = await playNight(session, {
      clue: 'it is Cyrille!',
      names: PEOPLE.with(3, 'Cyprian'),
    })
    const doomed = await playNight(session, {
      clue: 'marmalade sky',
      names: PEOPLE.with(1, 'Onenighter'),
    })
    await playNight(session, { names: PEOPLE.with(2, 'Cyrano') })
    await session.ask('merge', { id: idOf('Cyrano'), into: idOf('Cyrille') })
    expect(filesHolding(session.folder, 'Cyrille').length).toBeGreaterThan(3)
    await session.ask('set-deleted', { what: 'person', id: idOf('Cyrille'), deleted: true })
    await session.ask('set-deleted', { what: 'night', id: doomed, deleted: true })
    await erase(session)
    for (const trace of ['Cyrille', 'Cyrano', 'marmalade sky', 'Onenighter'])
      expect(filesHolding(session.folder, trace), trace).toEqual([])
    expect(await told(kept)).toContain('Former player was the imposter')
    const [backup] = (await session.ask('backups')).backups
    await restore(session, { name: backup.name })
    expect(await told(kept)).toContain('Cyprian')
  })

  test('erasing reaches earlier names, and clues on nights that they missed', async () => {
    await playNight(session, { clue: 'Adelheid hat' })
    await playNight(session, { names: PEOPLE.with(0, 'Addykins'), clue: 'addykins again' })
    await playNight(session, { names: PEOPLE.with(0, 'Other'), clue: 'like Heidrun' })
    await session.ask('merge', { id: idOf('Addykins'), into: idOf('Adelheid') })
    await session.ask('rename', { id: idOf('Adelheid'), name: 'Heidrun' })
    await session.ask('set-deleted', { what: 'person', id: idOf('Heidrun'), deleted: true })
    await erase(session)
    for (const name of ['Adelheid', 'Addykins', 'Heidrun'])
      expect(filesHolding(session.folder, name), name).toEqual([])
  })

  test('the open night and its people cannot be deleted from under it', async () => {
    const { id } = playGame(session).state.night
    await expect(session.ask('set-deleted', { what: 'night', id, deleted: true })).rejects.toThrow(
      'still open',
    )
    await expect(
      session.ask('set-deleted', { what: 'person', id: session.idOf('Bogdan'), deleted: true }),
    ).rejects.toThrow('tonight’s list')
  })
})

describe('own packs', () => {
  const pack = {
    id: null,
    name: 'Français',
    kind: 'words',
    entries: [
      { text: 'chat', translation: 'cat' },
      { text: 'thé', translation: 'tea' },
    ],
  }
  const choose = (value) => session.try({ type: 'set-option', option: 'pack', value })

  test('an entry’s translation is on the slip', async () => {
    const id = await session.ask('save-pack', pack)
    session.do({ type: 'add-people', names: PEOPLE }).do('open-setup')
    choose(id)
    const words = session.do('start-game').round.deal.slips.filter((slip) => !isHidden(slip))
    expect(pack.entries).toContainEqual({ text: words[0].word, translation: words[0].translation })
    await expect(session.ask('delete-pack', { id })).rejects.toThrow('in play')
  })

  test('a pack too small for a game says so at set-up', async () => {
    const id = await session.ask('save-pack', pack)
    session.do({ type: 'add-people', names: PEOPLE }).do('open-setup')
    expect(choose(id).ok).toBe(true)
    expect(
      session.do({ type: 'set-option', option: 'mode', value: 'decoy' }).host.notices[0],
    ).toContain('Français has 0 words that this game can use')
    session.do({ type: 'choose-game', game: 'just-one' })
    expect(choose(id).ok).toBe(true)
    expect(session.host.notices).toContain('A short game of 2 prompts, with a goal of 1')
  })

  test.each([
    [
      'words',
      [{ text: 'a' }, { text: 'A' }],
      'Entry 2, “A”, cannot be saved: it repeats an earlier word.',
    ],
    ['words', [{ text: 'x'.repeat(61) }], 'longer than 60 characters'],
    ['words', [{ text: 'tea', hint: 'x'.repeat(61) }], 'longer than 60 characters'],
    ['words', [{ text: 'tea', definition: 'x'.repeat(301) }], 'its definition is longer than 300'],
    ['words', [{ text: '', definition: 'A hot drink' }], 'it has no word'],
    ['pairs', [{ text: 'tea' }], 'a code pair needs two words'],
    [
      'pairs',
      [
        { text: 'tea', decoy: 'cup' },
        { text: 'egg', decoy: 'cup' },
      ],
      'repeats an earlier word',
    ],
    ['locations', [{ text: ' ' }], 'at least one entry'],
  ])('a bad pack of %s is refused with its cause', async (kind, entries, cause) => {
    await expect(session.ask('save-pack', { ...pack, kind, entries })).rejects.toThrow(cause)
  })
})
