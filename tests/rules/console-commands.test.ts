import { expect, test } from 'vitest'
import { runTo, shown, start } from '../support/script'
import { setUp } from '../support/session'

test('show-rules pauses the round and puts the how-to on the display, until the host goes on', () => {
  const session = runTo(start('word-imposter'), 'clue-1').do({ type: 'show-rules', shown: true })
  expect([session.display.moment.kind, session.round.pause]).toEqual(['title', 'pause'])
  expect(session.do('resume').display).toMatchObject({ moment: null, headline: 'A' })
})

test('skip-clue ends a one-word turn with no retry, and is refused for any other', () => {
  const session = runTo(start('word-imposter', { cards: ['one-word-clues'] }), 'clue-1')
  expect(session.do('skip-clue').display.headline).toBe('B')
  expect(shown(session)).toContain('(skipped)')
  expect(runTo(session, 'final').try({ type: 'skip-clue' }).ok).toBe(false)
})

test('open-roster goes back to the names with the set-up kept, but not during a game', () => {
  const session = setUp('quest').do('open-roster')
  expect([session.host.stage, session.host.people.length]).toEqual(['roster', 5])
  expect(session.do('open-setup').host.setup.game).toBe('quest')
  session.do('start-game').do('hand-back', 'slip')
  expect(session.try({ type: 'open-roster' }).reason).toContain('Finish this game first')
})

test('forget-favourite forgets that one alone, for good', () => {
  const session = setUp('quest')
  for (const name of ['One', 'Two']) session.do({ type: 'save-favourite', name })
  session.do({ type: 'forget-favourite', name: 'One' }).restart()
  expect(session.host.setup.favourites.map(({ name }) => name)).toEqual(['Two'])
})

test('rename-person renames someone in mid-round, but not to a name that is taken', () => {
  const session = runTo(start('word-imposter'), 'clue-1')
  const person = session.idOf('A')
  session.do({ type: 'rename-person', person, name: 'Ada' })
  expect([session.nameOf(person), session.display.seats[0].name]).toEqual(['Ada', 'Ada'])
  expect(session.try({ type: 'rename-person', person, name: 'B' }).reason).toContain('already')
  expect(session.nameOf(person)).toBe('Ada')
})
