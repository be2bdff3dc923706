import { afterEach, describe, expect, test } from 'vitest'
import { onDisk, playGame, reopened } from '../support/history'
import { cleanUp } from '../support/process'

afterEach(cleanUp)

function daysLater() {
  const session = playGame(onDisk().do({ type: 'set-title', title: 'Last week' }))
    .do('open-setup')
    .do('start-game')
  session.do('stop-game').wall += 7 * 86_400_000
  session.restart()
  return { session, old: session.state.night.id }
}

const plan = (session) =>
  session
    .do({ type: 'set-title', title: 'Tonight' })
    .do({ type: 'plan-game', game: 'seer' })
    .do({ type: 'plan-break', minutes: 5 })
const plannedIn = ({ state: { night } }) => [
  night.title,
  ...night.programme.items.map((item) => item.plan.settings?.game ?? 'break'),
]

describe('what is planned while an old night is open', () => {
  test.each([
    [
      'its notice',
      (session) => session.do({ type: 'answer-old-night', carryOn: false }).do('new-night'),
    ],
    ['End the night', (session) => session.do('end-night').do('new-night')],
    [
      'its notice, between two restarts',
      (session) => {
        session.restart()
        session.do({ type: 'answer-old-night', carryOn: false }).restart()
      },
    ],
  ])('goes to the new night when it is ended by %s', (_how, end) => {
    const { session, old } = daysLater()
    end(plan(session))
    expect(session.state.night.id).not.toBe(old)
    expect(plannedIn(session)).toEqual(['Tonight', 'seer', 'break'])
    expect(session.runtime.night(old).title).toBe('Last week')
  })

  test('stays with it if the host carries on', () => {
    const { session, old } = daysLater()
    plan(session).do({ type: 'answer-old-night', carryOn: true }).do('end-night').do('new-night')
    expect([session.runtime.night(old).title, plannedIn(session)]).toEqual(['Tonight', ['']])
  })
})

test.each(['open', 'ended', 'past'])(
  'the title of a night that is %s can be edited',
  async (state) => {
    const session = playGame(onDisk())
    const { id } = session.state.night
    if (state !== 'open') session.do('end-night')
    if (state === 'past') session.do('new-night')
    await session.ask('set-night-title', { id, title: ' Bo’s 40th ' })
    await session.ask('backups')
    expect(reopened(session).runtime.night(id).title).toBe('Bo’s 40th')
  },
)
