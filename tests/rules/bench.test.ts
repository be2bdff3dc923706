import { describe, expect, test } from 'vitest'
import { Bot, setRounds } from '../support/bot'
import { crowdOf } from '../support/crowd'
import { finishRound, runTo, start } from '../support/script'
import { Session, setUp } from '../support/session'
import { phoneOf } from '../support/sofa'

const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers)
const played = (session) => session.state.night.people.map((person) => person.played)
const crowd = (size, settings = {}) =>
  setUp('seer', { names: crowdOf(size), options: { deal: 'paper' }, ...settings })

/** The turns are passed, since only the seating matters here. */
function playRound(session) {
  if (!session.round) session.do(session.host.stage === 'between' ? 'deal' : 'start-game')
  runTo(session, 'final').do('pass-rest')
  return finishRound(session).game.rounds.at(-1).seats
}

test('sixty can attend, each with a face of their own, and can still change colour', () => {
  const session = new Session().do({ type: 'add-people', names: crowdOf(60) })
  const { people } = session.host
  expect(new Set(people.map(({ avatar }) => avatar.face)).size).toBe(60)
  expect(session.try({ type: 'add-people', names: ['Late'] }).reason).toContain('At most 60')
  const avatar = { ...people[0].avatar, colour: people[1].avatar.colour }
  session.do({ type: 'set-avatar', person: people[0].id, avatar })
  session.do({ type: 'move-person', person: people[0].id, to: 59 })
  expect(session.host.people.at(-1).avatar).toEqual(avatar)
})

test.each([12, 17, 22, 37, 60])('with %i, rounds played never differ by more than one', (size) => {
  const session = setRounds(crowd(size), 4)
  for (let round = 0; round < 8; round += 1) {
    expect(playRound(session)).toHaveLength(11)
    expect(spread(played(session))).toBeLessThanOrEqual(1)
  }
})

test('with 22, everyone has shared a table with everyone else after eight rounds', () => {
  const session = setRounds(crowd(22), 4)
  const tables = Array.from({ length: 8 }, () => playRound(session))
  const mates = session.state.night.people.map(
    ({ id }) => new Set(tables.filter((seats) => seats.includes(id)).flat()).size - 1,
  )
  // Two halves that only alternate would meet ten each.
  expect(Math.min(...mates)).toBe(21)
})

test('a latecomer plays next, and is owed no more than that', () => {
  const session = setRounds(crowd(22), 12)
  for (let round = 0; round < 4; round += 1) playRound(session)
  session.do({ type: 'add-people', names: ['Late'] })
  const sat = [1, 2].map(() => playRound(session).includes(session.idOf('Late')))
  expect(sat).toEqual([true, false])
})

describe('set-up suggests an equal share', () => {
  test.each([
    [13, 4, 2],
    [22, 4, 2],
    [31, 3, 1],
    [60, 6, 1],
  ])('for %i: %i rounds, %i each, even after an uneven game', (size, rounds, each) => {
    const session = setRounds(crowd(size), 1)
    playRound(session)
    setRounds(session.do('open-setup'), 3)
    expect(session.host.setup.equalShare.advice).toContain(`In ${rounds} rounds`)
    session.do(session.host.setup.equalShare.action.command)
    expect(session.host.setup.equalShare.action).toBeNull()
    for (let round = 0; round < rounds; round += 1) playRound(session)
    const { status, placings } = session.record.games.at(-1)
    expect(status).toBe('finished')
    expect(placings.map((placing) => placing.rounds)).toEqual(Array(size).fill(each))
    expect(spread(played(session))).toBeLessThanOrEqual(1)
  })

  function shareAmong(size) {
    const session = crowd(size).do('share-equally')
    return runTo(session.do('start-game'), 'final')
  }
  const playOut = (session) => [1, 2, 3].map(() => playRound(session).length)
  const unseated = (session) =>
    session.state.night.people
      .filter((person) => person.present && person.played === 0)
      .map(({ name }) => name)

  test('which two latecomers do not take from the 32 who were promised it', () => {
    const session = shareAmong(32).do({ type: 'add-people', names: ['Late', 'Later'] })
    expect(session.host.notices.join()).toContain('2 people wait for the next game')
    expect(playOut(session)).toEqual([10, 11, 11])
    expect(unseated(session)).toEqual(['Late', 'Later'])
  })

  test.each([0, 29])(
    'and a latecomer gets a seat, whether seat %i has played or not when it leaves',
    (leaver) => {
      const session = shareAmong(30).do({ type: 'add-people', names: ['Late'] })
      playRound(session)
      session.do({ type: 'leave', person: session.host.people[leaver].id, standIn: null })
      playRound(session)
      playRound(session)
      expect(unseated(session)).toEqual([])
      expect(Math.max(...played(session))).toBe(1)
    },
  )

  test('which holds after a game that the first table played alone', () => {
    const session = setUp('teams', { names: crowdOf(22), options: { deal: 'paper', rounds: '2' } })
    new Bot(session, { unruly: false }).play()
    session.do('open-setup').do({ type: 'choose-game', game: 'seer' }).do('share-equally')
    expect(new Set([playRound(session), playRound(session)].flat()).size).toBe(22)
  })

  test('only where a bench takes turns', () => {
    expect(crowd(11).host.setup.equalShare).toBeNull()
    expect(setUp('teams', { players: 14 }).host.setup.equalShare).toBeNull()
  })
})

test('the display and their phones call the very people who are seated next', () => {
  const names = crowdOf(30)
  const session = start('word-imposter', {
    names,
    phones: names.slice(11),
    options: { ballots: 'shown' },
  })
  const called = runTo(session, 'vote').display.notes.find((note) => note.startsWith('In next'))
  const told = names
    .slice(11)
    .filter((name) => session.phoneView(phoneOf(name)).status.startsWith('You play the next'))
  expect(finishRound(session).display.say).toContain('Next table, come on up!')
  const next = session.do('deal').round.seats.map((id) => session.nameOf(id))
  expect(called.replace('In next: ', '').split(/, | and /)).toEqual(next)
  expect(told).toEqual(next)
})

test('those who play a teaching round stay for the one that counts', () => {
  const session = finishRound(start('practice', { names: crowdOf(22) })).do('deal')
  expect(session.round.seats).toEqual(session.game.rounds[0].seats)
})

test('set-up says so if even tables would be too small for a party rule', () => {
  const session = setUp('word-imposter', { players: 14, party: ['two-imposters'] })
  expect(session.host.setup.equalShare.advice).toContain('Two imposters needs 8 or more')
})

test('the stand-ins who have played least are offered first', () => {
  const session = setRounds(crowd(30), 3)
  playRound(session)
  const { people } = runTo(session.do('deal'), 'final').host
  const offered = people.find(({ standIns }) => standIns).standIns
  const rounds = offered.map(
    ({ id }) => session.state.night.people.find((person) => person.id === id).played,
  )
  expect(rounds).toEqual([...Array(8).fill(0), ...Array(11).fill(1)])
})

describe('the opener carries on from game to game', () => {
  const openersOf = (session) =>
    session.game.rounds.map(({ seats, opener }) => session.nameOf(seats[opener])).join('')

  function playThree(session) {
    for (let round = 0; round < 3; round += 1) playRound(session)
    return openersOf(session)
  }

  test('round the table, across a restart', () => {
    const session = setUp('seer', { players: 7, options: { deal: 'paper' } })
    const games = [playThree(session), playThree(session.do('open-setup'))]
    session.do('open-setup').do('start-game').do('stop-game').restart()
    expect([...games, playThree(session.do('open-setup'))]).toEqual(['ABC', 'DEF', 'GAB'])
  })

  test('into Equal Lead Turns', () => {
    const session = setUp('seer', { players: 5, options: { deal: 'paper' } })
    playThree(session)
    session
      .do('open-setup')
      .do({ type: 'set-variants', add: ['equal-leads'] })
      .do('start-game')
    expect(playThree(session)).toBe('DEA')
  })
})
