import { afterEach, expect, test } from 'vitest'
import { unique } from '../../src/model/util/lists'
import { onDisk, PEOPLE, playGame, reopened } from '../support/history'
import { seatPhone } from '../support/phones'
import { cleanUp } from '../support/process'
import { LETTERS, Session } from '../support/session'

const ROBOT = { face: 'robot', colour: 20 }

afterEach(cleanUp)

const avatarOf = (session, name) => session.host.people.find((each) => each.name === name).avatar
const withPeople = (names) => new Session().do({ type: 'add-people', names })
const change = (session, name, avatar) => ({
  type: 'set-avatar',
  person: session.idOf(name),
  avatar,
})

test('everyone in a full room has a face and a colour of their own, in the lobby too', () => {
  const session = withPeople(LETTERS.slice(0, 24))
  const avatars = session.host.people.map(({ avatar }) => avatar)
  expect(unique(avatars.map(({ face }) => face))).toHaveLength(24)
  expect(unique(avatars.map(({ colour }) => colour))).toHaveLength(24)
  expect(session.display.panels[0].rows.map(({ avatar }) => avatar)).toEqual(avatars)
})

test('a face or a colour that someone has tonight is refused, with their name', () => {
  const session = withPeople(['Ada', 'Bo'])
  const { face, colour } = avatarOf(session, 'Ada')
  expect(session.try(change(session, 'Bo', { ...ROBOT, face })).reason).toBe(
    'Ada has that face tonight.',
  )
  expect(session.try(change(session, 'Bo', { ...ROBOT, colour })).reason).toBe(
    'Ada has that colour tonight.',
  )
})

test('a phone changes its own face, and no other', () => {
  const session = withPeople(['Ada', 'Bo'])
  const phone = seatPhone(session, 'Bo')
  expect(session.try(change(session, 'Ada', ROBOT), phone).reason).toBe(
    'That face is not yours to change.',
  )
  session.do(change(session, 'Bo', ROBOT), phone)
  expect(avatarOf(session, 'Bo')).toEqual(ROBOT)
  expect(session.phoneView(phone).avatar).toEqual(ROBOT)
})

test('a face comes back on another night, in whatever order people arrive', async () => {
  const first = onDisk()
  playGame(first).do(change(first, 'Bogdan', ROBOT))
  const before = PEOPLE.map((name) => avatarOf(first, name))
  await first.do('end-night').do('new-night').ask('bin')
  const session = reopened(first).do({
    type: 'add-people',
    names: ['Newcomer', ...PEOPLE.toReversed()],
  })
  expect(PEOPLE.map((name) => avatarOf(session, name))).toEqual(before)
  expect(before[1]).toEqual(ROBOT)
})
