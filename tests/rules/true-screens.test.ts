import { describe, expect, test } from 'vitest'
import { finishRound, hiddenAt, keyIn, rig, runTo, start } from '../support/script'
import { setUp } from '../support/session'

const stopQuestion = (session) =>
  session.host.toolbar.find(({ command }) => command.type === 'stop-game').confirm

function atReveal(rounds, ballots = 'A>C B>C') {
  const session = rig(start('word-imposter', { options: { rounds } }), hiddenAt('C'))
  return runTo(keyIn(session, ballots), 'points')
}

describe('Stop game says what it will do', () => {
  test.each([
    ['before the last round', () => atReveal('2'), 'no winner', 'unfinished'],
    [
      'in the last round',
      () => runTo(start('word-imposter', { options: { rounds: '1' } }), 'vote'),
      'no winner',
      'unfinished',
    ],
    ['at the last reveal', () => atReveal('1'), 'its result stands', 'finished'],
    [
      'in a playoff',
      () => runTo(finishRound(atReveal('1')).do('playoff'), 'vote'),
      'its result stands',
      'finished',
    ],
  ])('%s', (_when, begin, promise, status) => {
    const session = begin()
    expect(stopQuestion(session)).toContain(promise)
    expect(session.do('stop-game').game.status).toBe(status)
  })
})

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8]

test('ballots that can still be changed are not called final', () => {
  const said = SEEDS.map(
    (seed) => keyIn(start('word-imposter', { seed }), 'A>B B>A C>A D>A E>A').display.say,
  )
  expect(new Set(said)).toEqual(
    new Set(['That is everyone. Here it comes!', 'Every vote is in. Deep breath…']),
  )
})

test('only someone whom nobody named has fooled the lot', () => {
  const saidAfter = (ballots) =>
    SEEDS.map(
      (seed) =>
        runTo(keyIn(rig(start('seer', { seed }), hiddenAt('C')), ballots), 'points').display.say,
    ).join()
  expect(saidAfter('A>B B>A')).toContain('C fooled the lot of you!')
  expect(saidAfter('A>C B>A D>A')).not.toContain('the lot')
})

test('placing points are called that, beside a game’s own points', () => {
  const session = finishRound(atReveal('1', 'A>B'))
  expect(session.display.moment.steps[0].score).toBe('1 point')
  const columnsOf = (title) => session.display.panels.find((panel) => panel.title === title).columns
  session.do('open-setup')
  expect(columnsOf('Tonight so far')).toEqual(['Placing points'])
  session.do('end-night')
  expect(columnsOf('The night, by placings')).toEqual(['Placing points'])
  expect(session.display.moment.steps[0].score).toBe('3 placing points')
})

test.each(['veto', 'pause'])(
  'after a %s no face is in the spotlight, until play goes on',
  (type) => {
    const session = runTo(start('word-imposter'), 'clue-1')
    const lit = () => session.display.seats.filter((seat) => seat.lit).map(({ name }) => name)
    session.do(type)
    expect(lit()).toEqual([])
    session.do('resume')
    expect(lit()).toEqual(['A'])
  },
)

test('only people with a phone are counted as ready or not', () => {
  const session = finishRound(
    start('word-imposter', {
      players: 10,
      phones: ['B', 'C'],
      options: { deal: 'paper', ballots: 'shown' },
    }),
  )
  session.do({ type: 'agree', agreed: true }, session.phones[0])
  expect(session.display.notes).toContain('Tap Ready on your phone: 1 of 2 are ready')
  expect(session.phoneView(session.phones[1]).move.prompt).toContain('the host will deal')
  session.do({ type: 'agree', agreed: true }, session.phones[1])
  expect(session.display.notes).toContain('The phones are ready. Over to the host')
})

describe('for someone who plays with pictures', () => {
  const readings = { B: { pictures: true } }

  test.each([
    ['two-room', {}, 'The puzzles have no pictures.'],
    ['spy-location', { party: ['jobs'] }, 'the jobs have none'],
    ['quest', { options: { seer: 'yes' } }, 'with no pictures'],
    ['quest', { players: 7, party: ['mischief-meets'] }, 'with no pictures'],
  ])('set-up says what has none in %s with %j', (game, settings, notice) => {
    expect(setUp(game, { readings, ...settings }).host.notices).toEqual([
      expect.stringMatching(`${notice}.* B may need help`),
    ])
    expect(setUp(game, settings).host.notices).toEqual([])
  })

  test('the phone’s places have the display’s pictures', () => {
    const session = start('spy-location', { readings, phones: ['B'] })
    const { candidates } = session.phoneView(session.phones[0]).reference
    expect(candidates.map(({ picture }) => picture)).toEqual(session.display.board.pictures)
    expect(session.display.board.pictures).not.toContain('round-pushpin')
  })
})

describe('a way of dealing', () => {
  const dealOf = (session) => session.host.options.find(({ id }) => id === 'deal')
  const spy = { type: 'choose-game', game: 'spy-location' }

  test.each([
    ['the next game', (session) => session.do(spy)],
    [
      'the next night',
      (session) => setUp('spy-location', { session: session.do('end-night').do('new-night') }),
    ],
    [
      'the programme',
      (session) => session.do({ type: 'plan-game', game: 'spy-location' }).do('open-setup'),
    ],
  ])('that is Insider’s own does not reach %s', (_where, goOn) => {
    const session = goOn(setUp('insider', { options: { deal: 'blind' } }))
    expect([session.host.setup.game, dealOf(session).value]).toEqual(['spy-location', 'laptop'])
  })

  test('that carries over is in sight, on the console and on the remote', () => {
    const session = setUp('word-imposter', { remote: true })
    expect(dealOf(session).pinned).toBe(false)
    session.do({ type: 'set-option', option: 'deal', value: 'blind' }).do(spy)
    expect(dealOf(session)).toMatchObject({ value: 'blind', pinned: true })
    expect(session.phoneView(session.remote).remote.waitingFor).toBe('Deal: On paper, blind')
  })
})
