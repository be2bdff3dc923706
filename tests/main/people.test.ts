import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { historyMigrations } from '../../src/main/history/migrations'
import { exported } from '../support/exports'
import { namesKnown, onDisk, PEOPLE } from '../support/history'
import { personId, playGame, playNight, reopened } from '../support/history'
import { cleanUp } from '../support/process'
import { finishRound, start } from '../support/script'

const group = 'first'
let session
beforeEach(() => (session = onDisk()))
afterEach(async () => {
  await session.ask('backups')
  await cleanUp()
})

const bin = (name) =>
  session.ask('set-deleted', { what: 'person', id: personId(session, name), deleted: true })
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
    session.storage.history.db.pragma(`user_version = ${historyMigrations.length - 2}`)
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
    expect((await session.ask('season', { group })).rows.map(({ place }) => place)).toEqual([
      1, 1, 1,
    ])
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

test('a group whose only game was stopped before any reveal can be removed', async () => {
  const id = await moveTo('Office')
  start('word-imposter', { session }).do('hand-back', 'slip').do('stop-game')
  session.do('end-night').do('new-night').do({ type: 'set-night', group, kind: 'regular' })
  await session.ask('delete-group', { id })
  expect(session.host.groups).toHaveLength(1)
})
