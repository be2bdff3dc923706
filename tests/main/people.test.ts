import { copyFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { censor } from '../../src/main/history/censor'
import { exported } from '../support/exports'
import { backUp, filesHolding, namesKnown, onDisk, PEOPLE } from '../support/history'
import { personId, playGame, playNight, reopened } from '../support/history'
import { cleanUp } from '../support/process'
import { answerSlip, finishRound, start } from '../support/script'

const group = 'first'
let session
beforeEach(() => (session = onDisk()))
afterEach(async () => {
  await session.ask('bin')
  await cleanUp()
})

const bin = (name) =>
  session.ask('set-deleted', { what: 'person', id: personId(session, name), deleted: true })
const erase = (name) => bin(name).then(() => session.ask('erase'))
const gamesOf = async (name) =>
  (await session.ask('player', { id: personId(session, name) })).total.games

async function moveTo(name) {
  const id = await session.ask('save-group', { id: null, name, placingPoints: [3, 2, 1] })
  session.do({ type: 'set-night', group: id, kind: 'regular' })
  return id
}

describe('names', () => {
  test('one that is typed another way is the same person, and renames nobody', async () => {
    await playNight(session)
    await playNight(session, { names: PEOPLE.with(1, 'BOG DAN') })
    expect(namesKnown(session)).toEqual(PEOPLE)
  })

  test('one that was retyped for tonight is the person who is put back', async () => {
    await playNight(session)
    const id = personId(session, 'Bogdan')
    await bin('Bogdan')
    session.do({ type: 'add-people', names: PEOPLE })
    await session.ask('set-deleted', { what: 'person', id, deleted: false })
    playGame(session)
    expect([namesKnown(session), await gamesOf('Bogdan')]).toEqual([PEOPLE, 2])
  })

  test('one that was mended on a guest night is the regular, once the night is a regular one', async () => {
    await playNight(session)
    session
      .do({ type: 'set-night', group, kind: 'guest' })
      .do({ type: 'add-people', names: ['Bgodan'] })
    await session.ask('mend-name', { id: session.idOf('Bgodan'), name: 'Bogdan' })
    session.do({ type: 'set-night', group, kind: 'regular' })
    expect(session.idOf('Bogdan')).toBe(personId(session, 'Bogdan'))
  })

  test('namesakes from format 1 are told apart when the history is opened', async () => {
    await playNight(session)
    session.storage.history.run(`UPDATE people SET name = 'Bogdan' WHERE name = 'Cyrille'`)
    expect(namesKnown(reopened(session))).toEqual(['Adelheid', 'Bogdan', 'Bogdan (2)', 'Delphine'])
  })

  test('a namesake at another group’s table does not block a rename', async () => {
    await playNight(session)
    await moveTo('Office')
    session.do({ type: 'add-people', names: ['Cy'] })
    await session.ask('rename', { id: personId(session, 'Cyrille'), name: 'Cy' })
    expect(namesKnown(session)).toContain('Cy')
  })

  test('a mistyped one is mended in play, in the history too', async () => {
    playGame(session, { names: PEOPLE.with(1, 'Bgodan') })
    await session.ask('mend-name', { id: session.idOf('Bgodan'), name: 'Bogdan' })
    expect([session.host.people[1].name, namesKnown(session)]).toEqual(['Bogdan', PEOPLE])
    await expect(
      session.ask('mend-name', { id: session.idOf('Bogdan'), name: 'cyrille' }),
    ).rejects.toThrow('on the list already')
  })

  test('a regular whose name was mistyped gets tonight’s games once it is mended', async () => {
    await playNight(session)
    playGame(playGame(session, { names: PEOPLE.with(1, 'Bgodan') })).do('start-game')
    await session.ask('mend-name', { id: session.idOf('Bgodan'), name: 'bogdan' })
    finishRound(session)
    expect([namesKnown(session), await gamesOf('Bogdan')]).toEqual([PEOPLE, 4])
  })
})

describe('exports', () => {
  test('the PDF’s season has the places of the screen’s, after a deletion', async () => {
    await playNight(session)
    await playNight(session)
    await bin('Adelheid')
    const [season] = (await exported(session, { format: 'pdf', group })).split('</article>')
    expect((await session.ask('table', { group })).map(({ place }) => place)).toEqual([1, 1, 1])
    expect(season).toContain('Bogdan')
    expect(season).not.toContain('Former player')
  })

  test('one group’s JSON names no other group', async () => {
    const night = await playNight(session)
    await moveTo('Secret club')
    await playNight(session)
    const groups = async (scope) =>
      JSON.parse(await exported(session, { format: 'json', ...scope })).groups.map(({ id }) => id)
    expect([await groups({ group }), await groups({ night })]).toEqual([[group], [group]])
    expect(await groups({})).toHaveLength(2)
  })
})

describe('erasing', () => {
  test('reaches files that a kill left half built, and damaged ones that were set aside', async () => {
    await playNight(session)
    const backup = join(session.folder, 'backups', (await backUp(session)).name)
    for (const name of ['history.db.part', 'backups/old-manual.db.part', 'history-damaged-1.db'])
      copyFileSync(backup, join(session.folder, name))
    writeFileSync(join(session.folder, 'tonight-damaged-1.db'), 'nobody of note')
    await erase('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
    expect(filesHolding(session.folder, 'nobody of note')).toHaveLength(1)
  })

  test('lets play go on, and keeps and cleans a game that ends meanwhile', async () => {
    await playNight(session, { names: PEOPLE.with(1, 'Zacharias') })
    const { id } = playGame(session).state.night
    const erasing = erase('Zacharias')
    // These writes keep the erasure from ending before its copy of the history has been seen.
    while (!existsSync(join(session.folder, 'history.db.part-cleaned'))) {
      session.storage.history.run('UPDATE groups SET name = name')
      await setImmediate()
    }
    playGame(session, { clue: 'like Zacharias' })
    await erasing
    expect(filesHolding(session.folder, 'Zacharias')).toEqual([])
    expect(reopened(session).runtime.night(id).games).toHaveLength(2)
  })

  test('reaches the clues of the open night', async () => {
    await playNight(session)
    playGame(session, { names: PEOPLE.with(1, 'Other'), clue: 'like Bogdan' })
    await erase('Bogdan')
    expect(session.host.log.lines[0].text).toBe('like …')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('reaches a typed clue of Just One on a guest night', async () => {
    await playNight(session)
    session.do({ type: 'set-night', group, kind: 'guest' })
    finishRound(answerSlip(start('just-one', { session, options: { clues: 'typed' } }), ['Bogdan']))
    await erase('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('reaches backups that know the person by another id', async () => {
    const empty = await backUp(session)
    await playNight(session)
    await session.ask('restore', empty)
    await playNight(session)
    await erase('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
  })

  test('reaches a name that was typed without its accent', async () => {
    await playNight(session, { names: PEOPLE.with(1, 'Chloé'), clue: 'ask chloe' })
    await erase('Chloé')
    expect(filesHolding(session.folder, 'chlo')).toEqual([])
  })

  test('spares a member whose name differs by an accent, and a damaged file without the name', async () => {
    const night = await playNight(session, { names: PEOPLE.with(1, 'Chloé'), clue: 'ask Chloé' })
    await playNight(session, { names: [...PEOPLE, 'Chloe', 'Ed'] })
    writeFileSync(join(session.folder, 'history-damaged-1.db'), 'voided and corrected')
    await bin('Ed')
    await erase('Chloe')
    expect(JSON.stringify(session.runtime.night(night))).toContain('ask Chloé')
    expect(filesHolding(session.folder, 'voided and corrected')).toHaveLength(1)
  })

  test.each([
    ['Chloe', 'CHLOÉ’s hat', '…’s hat'],
    ['Bjørn', 'bjorn again', '… again'],
    ['Mary Ann', 'maryann', '…'],
    ['Ren', 'René and Irène', 'René and Irène'],
    ['Ne', 'Irène', 'Irène'],
    ['太郎', 'それは太郎です', 'それは…です'],
    ['수미', '수민', '수민'],
    ['a.b (2)', 'axb (2) a.b (2)', 'axb (2) …'],
  ])('“%s” from “%s” leaves “%s”', (name, clue, left) => {
    expect(censor([name])(clue)).toBe(left)
  })

  test('is not blocked by a folder or a link among the backups, which are named', async () => {
    await playNight(session)
    const folder = join(session.folder, 'backups')
    mkdirSync(join(folder, 'old.db'))
    symlinkSync(join(folder, 'nowhere'), join(folder, 'link.db'), 'junction')
    await erase('Bogdan')
    expect(filesHolding(session.folder, 'Bogdan')).toEqual([])
    expect((await session.ask('backups')).strays).toEqual(['link.db', 'old.db'])
  })
})

test('search does not find a name that is in the bin', async () => {
  await playNight(session, { clue: 'ask Bogdan' })
  await bin('Bogdan')
  const found = async (search) =>
    (await session.ask('nights', { group, page: 0, search })).nights.length
  expect([await found('bogdan'), await found('ogda'), await found('ask')]).toEqual([0, 0, 1])
})

test('a group whose only game was stopped before any reveal can be removed', async () => {
  const id = await moveTo('Office')
  start('word-imposter', { session }).do('hand-back', 'slip').do('stop-game')
  session.do('end-night').do('new-night').do({ type: 'set-night', group, kind: 'regular' })
  await session.ask('delete-group', { id })
  expect(session.host.groups).toHaveLength(1)
})
