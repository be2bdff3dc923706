import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { NameSearch } from '../../src/main/erasure/name-search'
import { withDatabase } from '../../src/main/sqlite/database'
import {
  asProposed,
  backUp,
  erase,
  filesHolding,
  namesKnown,
  onDisk,
  PEOPLE,
  personId,
  playGame,
  playNight,
  receive,
  reopened,
  restore,
  savedBackup,
  textOf,
} from '../support/history'
import { allGroups } from '../../src/main/history/groups'
import { cleanUp } from '../support/process'
import { answerSlip, finishRound, playRound, rig, start } from '../support/script'
import { setUp } from '../support/session'
import { atTables, tidyBot } from '../support/tables'

const group = 'first'
let session

beforeEach(() => (session = onDisk()))
afterEach(async () => {
  await session.ask('backups')
  await cleanUp()
})

const bin = (name) =>
  session.ask('set-deleted', { what: 'person', id: personId(session, name), deleted: true })
const eraseAll = (name, how) => bin(name).then(() => erase(session, how))
const savePack = (name, ...words) =>
  session.ask('save-pack', {
    id: null,
    name,
    kind: 'words',
    entries: words.map((text) => ({ text })),
  })
const planned = async () =>
  Object.fromEntries(
    (await session.ask('plan-erasure')).mentions.map((mention) => [
      `${mention.kind}: ${textOf(mention)}`,
      mention.ticked,
    ]),
  )

/** Plays a night with a title and up to eight clues. */
async function nightWith(names, title, clues) {
  playGame(session.do({ type: 'set-title', title }), { names })
  const { round, lines } = session.host.log
  clues.forEach((text, index) => session.do({ type: 'clue', round, key: lines[index].key, text }))
  const { id } = session.do('end-night').state.night
  session.do('new-night').wall += 86_400_000
  return id
}

function textsOfNight(id) {
  const { title, games } = session.runtime.night(id)
  return [title, ...games[0].rounds[0].seats.flatMap(({ clues }) => clues)].filter(Boolean)
}

describe('with Will, Tom, 花 and Sam in the bin, and a night without them', () => {
  const LATER = ['Tom B’s 40th', 'free will', '花火', 'like Sam']
  let own, later

  beforeEach(async () => {
    own = await nightWith(['Will', 'Tom', '花', 'Sam'], 'Will’s leaving do', [
      'ask TOM',
      '花さん',
      'like Sam',
    ])
    for (const name of ['Will', 'Tom', '花', 'Sam']) await bin(name)
    later = await nightWith(['Tom B', 'Sam', 'Cyrille', 'Delphine'], LATER[0], LATER.slice(1))
  })

  test('deleting changes the labels, and no text or search', async () => {
    expect(session.runtime.night(own).people.map(({ name }) => name)).toEqual(
      Array(4).fill('Former player'),
    )
    expect(textsOfNight(own)).toEqual(['Will’s leaving do', 'ask TOM', '花さん', 'like Sam'])
    expect(textsOfNight(later)).toEqual(LATER)
    const { nights } = await session.ask('nights', { group, page: 0, search: 'free will' })
    expect(nights.map(({ title }) => title)).toEqual([LATER[0]])
  })

  test('erasing as proposed leaves that night whole, in the backups too, and says so', async () => {
    const { changed, remaining } = await erase(session, asProposed)
    expect(textsOfNight(later)).toEqual(LATER)
    expect(textsOfNight(own)).toEqual(['…’s leaving do', 'ask …', '…さん', 'like …'])
    expect(changed).toBe(4)
    expect(remaining.map(textOf).sort()).toEqual([...LATER, 'Sam', 'Tom B'].sort())
    await restore(session, (await session.ask('backups')).backups[0])
    expect(textsOfNight(later)).toEqual(LATER)
    expect(filesHolding(session.folder, 'Will’s')).toEqual([])
  })

  test('only what the host ticks is changed', async () => {
    await erase(session, { ticks: (mention) => ['ask TOM', 'free will'].includes(textOf(mention)) })
    expect(textsOfNight(own)).toEqual(['Will’s leaving do', 'ask …', '花さん', 'like Sam'])
    expect(textsOfNight(later)).toEqual(LATER.with(1, 'free …'))
  })
})

test('a text from their own night is left unticked where it may name someone who stays', async () => {
  await nightWith(['Ann', 'Bogdan', 'Cyrille', 'Delphine'], '', [])
  const clues = ['ask Tom', 'Ann Lee’s dog', 'Ann’s dog', 'Lee and Bogdan']
  await nightWith(['Tom', 'Tom B', 'Ann Lee', 'Delphine'], '', clues)
  await bin('Tom')
  await bin('Ann Lee')
  expect(await planned()).toMatchObject({
    'clue: ask Tom': false,
    'clue: Ann Lee’s dog': true,
    'clue: Ann’s dog': false,
    'clue: Lee and Bogdan': false,
  })
})

test.each(['category', 'hint', 'definition'])(
  'an entry goes when its %s has the name',
  async (detail) => {
    const entries = [{ text: 'car', [detail]: 'Annika’s own' }, { text: 'boat' }]
    const id = await session.ask('save-pack', { id: null, name: 'Ours', kind: 'words', entries })
    await nightWith(PEOPLE.with(1, 'Annika'), '', [])
    await eraseAll('Annika')
    expect((await session.ask('pack', { id })).entries).toEqual([{ text: 'boat' }])
  },
)

test('every kind of text is listed, and none is left in any file once all are ticked', async () => {
  const pack = await savePack('Annika’s words', 'Annikas Auto', 'Annikas Boot')
  const cards = ['one-word-clues']
  const options = { pack, rounds: '1', deal: 'paper' }
  setUp('word-imposter', { session, names: PEOPLE.with(1, 'Annika Ruiz'), cards, options })
  session
    .do({ type: 'set-option', option: 'language', value: 'Annikalish' })
    .do({ type: 'save-favourite', name: 'Ruiz rules' })
  session
    .do({ type: 'set-title', title: 'Annika’s birthday' })
    .do({ type: 'plan-game', game: 'seer' })
    .do('save-programme')
  session.do('start-game')
  const word = playRound(session, 'C', 'A>C').game.rounds[0].deal.answer
  session.do({
    type: 'clue',
    round: session.host.log.round,
    key: session.host.log.lines[0].key,
    text: 'Annikas',
  })
  session.do('end-night').do('new-night')
  await session.ask('save-group', { id: null, name: 'Team Annika', placingPoints: [1] })
  const season = {
    id: null,
    group,
    name: 'The Annika Cup',
    from: '2026-01-01',
    to: null,
    finished: false,
  }
  const oldSeason = await session.ask('save-season', { ...season, name: 'Annika’s first' })
  await backUp(session)
  await session.ask('delete-season', { id: oldSeason })
  await session.ask('save-season', season)
  setUp('word-imposter', { session, names: PEOPLE, cards: ['stud'] }).do('start-game')
  session.do({ type: 'side-action', action: 'stud', values: [['a cake for Annika'], []] })
  await bin('Annika Ruiz')
  expect(await planned()).toEqual({
    'title: Annika’s birthday': true,
    'clue: Annikas': true,
    [`word: ${word}`]: true,
    'setting: Annikalish': false,
    'pack: Annika’s words': false,
    'programme: Annika’s birthday': true,
    'favourite: Ruiz rules': false,
    'group: Team Annika': false,
    'season: The Annika Cup': false,
    'season: Annika’s first': false,
    'entry: Annikas Auto': false,
    'entry: Annikas Boot': false,
    'note: a cake for Annika': false,
  })
  expect((await erase(session)).remaining).toEqual([])
  expect(['Annika', 'Ruiz'].flatMap((name) => filesHolding(session.folder, name))).toEqual([])
  expect(session.state.preferences.programmes[0].title).toBe('…’s birthday')
  expect(reopened(session).host.recovery).toBeNull()
})

test('a built-in word is listed unticked, and the word in play is not listed at all', async () => {
  const options = { pack: 'classic', rounds: '1', deal: 'paper' }
  const word = rig(
    start('word-imposter', { session, names: PEOPLE.with(1, 'Ella Tele'), options }),
    ({ answer }) => answer === 'umbrella',
  )
  finishRound(word).do('end-night').do('new-night')
  rig(
    start('word-imposter', { session, names: PEOPLE, options }),
    ({ answer }) => answer === 'telescope',
  )
  await bin('Ella Tele')
  expect(await planned()).toEqual({ 'word: umbrella': false })
  expect((await erase(session, asProposed)).skipsSecrets).toBe(true)
  expect(session.round.deal.answer).toBe('telescope')
})

test('at several tables, a name goes from the shares of the pack and from a table that is done', async () => {
  await playNight(session, { names: PEOPLE.with(1, 'Zebedee') })
  const entries = [...'abcdefgh'].map((letter) => ({ text: `Zebedee ${letter}` }))
  const pack = await session.ask('save-pack', { id: null, name: 'Ours', kind: 'words', entries })
  const bot = tidyBot(atTables('word-imposter', { session, shared: 2, options: { pack } }))
  bot.playTableTo(0)
  await bin('Zebedee')
  await erase(session)
  const { game, tables } = session.state.night
  expect(JSON.stringify([game.split, tables[0]])).not.toMatch(/zebedee/i)
  expect(bot.play().game.status).toBe('finished')
})

describe('with a name in a role of the host’s own', () => {
  beforeEach(async () => {
    await playNight(session, { names: PEOPLE.with(1, 'Zebedee') })
    const own = [{ name: 'Zebedee’s cat', side: 'village', line: 'Purr like Zebedee.' }]
    const names = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli']
    setUp('werewolf', { session, names, options: { 'own-roles': own } })
    session.do({ type: 'save-favourite', name: 'With the cat' }).do('start-game')
  })

  test('it goes from every file once the game is over', async () => {
    finishRound(session).do('end-night').do('new-night')
    await eraseAll('Zebedee')
    expect(filesHolding(session.folder, 'Zebedee')).toEqual([])
  })

  test('a round in play keeps its slips, and plays on', async () => {
    expect((await eraseAll('Zebedee')).skipsSecrets).toBe(true)
    expect(JSON.stringify([session.game.settings, session.state.preferences])).not.toMatch(
      /Zebedee/,
    )
    expect(finishRound(session).game.status).toBe('finished')
  })
})

test('a name goes from the category, hint and definition of a round that is over', async () => {
  await playNight(session, { names: PEOPLE.with(1, 'Zebedee') })
  const entries = [...'abc'].map((text) => ({
    text,
    category: 'By Zebedee',
    hint: 'Ask Zebedee',
    definition: 'What Zebedee says.',
  }))
  const pack = await session.ask('save-pack', { id: null, name: 'Ours', kind: 'words', entries })
  const settings = { session, names: PEOPLE, party: ['category', 'hint'], options: { pack } }
  finishRound(start('word-imposter', settings))
  expect(JSON.stringify(session.game)).toMatch(/Ask Zebedee.*Zebedee says.*By Zebedee/)
  await bin('Zebedee')
  await erase(session)
  expect(JSON.stringify(session.state)).not.toContain('Zebedee')
})

test('guests’ unplayed words are not listed, and go when the night ends', async () => {
  await playNight(session, { names: PEOPLE.with(1, 'Zebedee') })
  const words = { [PEOPLE[0]]: ['Zebedee', 'marzipan'] }
  setUp('word-imposter', { session, names: PEOPLE, phones: [PEOPLE[0]], words })
  await bin('Zebedee')
  expect(await planned()).toEqual({})
  expect((await erase(session)).skipsSecrets).toBe(true)
  expect(JSON.stringify(session.do('end-night').state)).not.toContain('marzipan')
})

describe('files', () => {
  function contactsIn(folder) {
    const file = join(folder, 'backups', 'contacts.db')
    withDatabase(file, (db) =>
      db.exec(
        `CREATE TABLE people (name); INSERT INTO people VALUES ('Bogdan'); PRAGMA user_version = 2`,
      ),
    )
    return file
  }

  test('that are not Parlour’s are named, and never listed, pruned or deleted', async () => {
    await playNight(session)
    const contacts = contactsIn(session.folder)
    const others = ['my-automatic.db', 'mail.db.part'].map((name) =>
      join(session.folder, 'backups', name),
    )
    for (const file of others) writeFileSync(file, 'Bogdan')
    const before = [contacts, ...others].map((file) => readFileSync(file))
    for (let night = 0; night < 6; night += 1) await playNight(session)
    await eraseAll('Bogdan', { remove: ['contacts.db'] })
    await expect(session.ask('remove-backup', { name: 'contacts.db' })).rejects.toThrow('gone')
    expect([contacts, ...others].map((file) => readFileSync(file))).toEqual(before)
    expect((await session.ask('backups')).strays).toEqual([
      'contacts.db',
      'mail.db.part',
      'my-automatic.db',
    ])
  })

  test('that are damaged are deleted only if the host ticks them', async () => {
    await playNight(session)
    const { name } = await backUp(session)
    const damaged = ['history-damaged-1.db', `backups/${name}`]
    for (const file of damaged)
      writeFileSync(join(session.folder, file), 'Bogdan, and the last copy of a pack')
    await bin('Bogdan')
    expect((await session.ask('plan-erasure')).uncleanable).toEqual(['history-damaged-1.db', name])
    expect((await erase(session, { remove: [name] })).uncleanable).toEqual(['history-damaged-1.db'])
    expect(filesHolding(session.folder, 'Bogdan')).toEqual(['history-damaged-1.db'])
    expect((await session.ask('backups')).setAside).toEqual(['history-damaged-1.db'])
    await session.ask('remove-backup', { name: 'history-damaged-1.db' })
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('a sync client’s copy of the history is cleaned, and one of tonight is named', async () => {
    await playNight(session)
    const copyOf = (name) => `${name} (conflicted copy).db`
    writeFileSync(join(session.folder, copyOf('history')), await savedBackup(session))
    writeFileSync(join(session.folder, copyOf('tonight')), 'Bogdan')
    expect((await eraseAll('Bogdan')).uncleanable).toEqual([copyOf('tonight')])
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([copyOf('tonight')])
    expect(filesHolding(session.folder, 'Cyrille')).toContain(copyOf('history'))
  })

  test('a backup under a name of the host’s own is cleaned too', async () => {
    await playNight(session)
    writeFileSync(
      join(session.folder, 'backups', 'before the party.db'),
      await savedBackup(session),
    )
    await eraseAll('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
    expect(filesHolding(session.folder, 'Cyrille')).toContain('before the party.db')
  })
})

describe('a backup that was saved before the erasure', () => {
  test.each(['at once', 'after an older restore', 'after its group is removed'])(
    'brings back no erased night or guest %s',
    async (when) => {
      const empty = await backUp(session)
      const office = await session.ask('save-group', {
        id: null,
        name: 'Office',
        placingPoints: [1],
      })
      session.do({ type: 'set-night', group: office, kind: 'regular' })
      const night = await playNight(session, { names: PEOPLE.with(1, 'Zacharias') })
      session.do({ type: 'set-night', group, kind: 'regular' })
      const bytes = await savedBackup(session)
      await session.ask('set-deleted', { what: 'night', id: night, deleted: true })
      expect((await session.ask('plan-erasure')).guests).toContain('Zacharias')
      await erase(session)
      if (when === 'after an older restore') await restore(session, empty)
      if (when === 'after its group is removed') await session.ask('delete-group', { id: office })
      const plan = await session.ask('plan-restore', await receive(session, bytes))
      expect(plan.erased).toEqual({ nights: 1, people: 4 })
      await restore(session, { name: null })
      expect(session.runtime.night(night)).toBeNull()
      expect(filesHolding(session.folder, 'Zacharias')).toEqual([])
    },
  )

  test('brings back no name in a text that has been renamed since, even after another restore', async () => {
    const empty = await backUp(session)
    await playNight(session)
    const rename = (name) => session.ask('save-group', { id: group, name, placingPoints: [1] })
    await rename('Bogdan’s lot')
    const bytes = await savedBackup(session)
    await eraseAll('Bogdan')
    await rename('Office')
    await restore(session, empty)
    await restore(session, await receive(session, bytes))
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
    expect(allGroups(session.storage.history).map(({ name }) => name)).toEqual(['…’s lot'])
  })

  test('follows what the host chose then', async () => {
    const own = await nightWith(PEOPLE.with(1, 'Bob'), 'At Bob’s', ['bobsleigh'])
    session
      .do({ type: 'set-title', title: 'Bob’s birthday' })
      .do({ type: 'plan-game', game: 'seer' })
      .do('save-programme')
    session.do({ type: 'set-title', title: '' })
    const bytes = await savedBackup(session)
    await eraseAll('Bob', { ticks: (mention) => textOf(mention) !== 'bobsleigh' })
    const plan = await session.ask('plan-restore', await receive(session, bytes))
    expect(plan).toMatchObject({ goes: [], reverts: [] })
    expect(plan.mentions.map((mention) => [textOf(mention), mention.ticked])).toEqual([
      ['At Bob’s', true],
      ['Bob’s birthday', true],
    ])
    await restore(session, { name: null })
    expect(textsOfNight(own)).toEqual(['At …’s', 'bobsleigh'])
    expect(filesHolding(session.folder, 'Bob’s')).toEqual([])
  })
})

describe('erasing', () => {
  test('reaches files that a kill left half built', async () => {
    await playNight(session)
    const backup = join(session.folder, 'backups', (await backUp(session)).name)
    for (const name of [
      'history.db.part',
      'received.db.part',
      'backups/2026-01-01T00-00-00-000Z-1-manual.db.part',
    ])
      copyFileSync(backup, join(session.folder, name))

    await eraseAll('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('lets play go on, keeps a game that ends meanwhile, and reports a name that it typed', async () => {
    await playNight(session, { names: PEOPLE.with(1, 'Zacharias') })
    const { id } = playGame(session).state.night
    const erasing = eraseAll('Zacharias')
    // These writes keep the erasure from ending before its copy of the history has been seen.
    while (!existsSync(join(session.folder, 'history.db.part-cleaned'))) {
      session.storage.history.run('UPDATE groups SET name = name')
      await setImmediate()
    }
    playGame(session, { clue: 'like Zacharias' })
    expect((await erasing).remaining.map(textOf)).toEqual(['like Zacharias'])
    expect(namesKnown(session)).not.toContain('Zacharias')
    expect(reopened(session).runtime.night(id).games).toHaveLength(2)
  })

  test('reaches the clues of the open night', async () => {
    await playNight(session)
    playGame(session, { names: PEOPLE.with(1, 'Other'), clue: 'like Bogdan' })
    await eraseAll('Bogdan')
    expect(session.host.log.lines[0].text).toBe('like …')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('reaches a typed clue of Just One on a guest night', async () => {
    await playNight(session)
    session.do({ type: 'set-night', group, kind: 'guest' })
    finishRound(answerSlip(start('just-one', { session, options: { clues: 'typed' } }), ['Bogdan']))
    await eraseAll('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('reaches backups that know the person by another id', async () => {
    const empty = await backUp(session)
    await playNight(session)
    await restore(session, empty)
    await playNight(session)
    await eraseAll('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('reaches a name that was typed without its accent', async () => {
    await playNight(session, { names: PEOPLE.with(1, 'Chloé'), clue: 'ask chloe' })
    await eraseAll('Chloé')
    expect(filesHolding(session.folder, 'chlo')).toEqual([])
  })

  test('spares a member whose name differs by an accent', async () => {
    const night = await playNight(session, { names: PEOPLE.with(1, 'Chloé'), clue: 'ask Chloé' })
    await playNight(session, { names: [...PEOPLE.with(1, 'Chloé'), 'Chloe'] })
    await eraseAll('Chloe', asProposed)
    expect(JSON.stringify(session.runtime.night(night))).toContain('ask Chloé')
  })

  test.each([
    ['Chloe', 'CHLOÉ’s hat', '…’s hat'],
    ['Bjørn', 'bjorn again', '… again'],
    ['Mary Ann', 'maryann', '…'],
    ['Annika', 'Annikas Hund', '…s Hund'],
    ['Tom Baker', 'baker, not tom', '…, not …'],
    ['Tom B', 'plan B', 'plan B'],
    ['Chloé', 'chloe\u0301!', '…!'],
    ['Bo', 'Bos elbow', '…s elbow'],
    ['J', 'J or jam', '… or jam'],
    ['Ne', 'Irène', 'Irène'],
    ['太郎', 'それは太郎です', 'それは…です'],
    ['수미', '수민', '수민'],
    ['a.b (2)', 'axb (2) a.b (2)', 'axb (2) …'],
  ])('“%s” from “%s” leaves “%s”', (name, clue, left) => {
    expect(new NameSearch([name]).blank(clue)).toBe(left)
  })

  test('is not blocked by a folder or a link among the backups, which are named', async () => {
    await playNight(session)
    const folder = join(session.folder, 'backups')
    mkdirSync(join(folder, 'old.db'))
    symlinkSync(join(folder, 'nowhere'), join(folder, 'link.db'), 'junction')
    await eraseAll('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
    expect((await session.ask('backups')).strays).toEqual(['link.db', 'old.db'])
  })
})
