import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { knownPeople } from '../../src/main/history/people'
import { seatingOf } from '../support/catalogue'
import {
  answer,
  answerSlip,
  finishRound,
  finishSlip,
  hiddenAt,
  keyIn,
  playRound,
  rig,
  runTo,
  runUntil,
  seats,
  shown,
  start,
  step,
} from '../support/script'
import { LETTERS, Session } from '../support/session'

const toTheEnd = (session) => runUntil(session, () => session.host.stage === 'finished')

describe('a request for a new word', () => {
  test('is put to the host on resuming, if its reread was cut short', () => {
    const session = runTo(start('word-imposter'), 'clue-1').do('remind')
    const { id } = session.round
    finishSlip(session, true).do('hand-back', 'slip').do('resume')
    expect(session.host.controls.hint).toContain('Somebody asked')
    expect(session.do(session.host.controls.actions[0].command).round.id).not.toBe(id)
    expect(session.display.notes[0]).toContain('A fresh deal')
  })

  test('is not on offer once the voting has begun', () => {
    const session = runTo(start('word-imposter'), 'tally').do('remind')
    const { id } = session.round
    expect(session.slip.newWord).toBeNull()
    while (session.slip.kind === 'handover') finishSlip(session, true)
    expect(session.do('resume').round.id).toBe(id)
  })
})

test('an anonymous vote on the laptop cannot be opened by changing how ballots are cast', () => {
  const session = runTo(
    start('word-imposter', { cards: ['anonymous-vote'], options: { ballots: 'laptop' } }),
    'tally',
  )
  expect(session.try({ type: 'set-option', option: 'ballots', value: 'paper' }).ok).toBe(false)
  runTo(session, 'points').do({ type: 'set-option', option: 'ballots', value: 'paper' })
  expect(
    session.do({ type: 'open-correction', round: session.round.id }).host.correction.entries,
  ).toEqual([])
})

test('a finished game stays within reach until another starts', () => {
  const session = playRound(start('no-elimination', { options: { rounds: '1' } }), 'C', 'A>C B>C')
  session.do('open-setup').do('open-results')
  expect(session.do('playoff').round.kind).toBe('playoff')
})

describe('Just One', () => {
  test('everyone on a full bench gets to guess', () => {
    const { rounds } = toTheEnd(start('just-one', { players: 22 })).game
    expect(new Set(rounds.map((round) => round.seats[round.opener])).size).toBe(22)
  })

  test('a veto replaces the prompt', () => {
    const session = start('just-one')
    const vetoed = session.round.deal.answer
    expect(step(session.do('veto')).round).toMatchObject({
      number: 1,
      deal: { answer: expect.not.stringMatching(`^${vetoed}$`) },
    })
  })

  test('a correction that makes 13 ends the game there', () => {
    const session = start('just-one')
    for (const verdict of ['wrong', ...Array(12).fill('right')])
      answerSlip(session, [verdict]).do('next')
    const round = session.do('pause').host.correctable[0].id
    const entry = session.do({ type: 'open-correction', round }).host.correction.entries[0].id
    expect(session.do({ type: 'correct', round, entry, value: ['right'] }).display.headline).toBe(
      'All 13 found, in 13 prompts!',
    )
  })
})

describe('Insider', () => {
  test('after a blind deal, a Guesser who showed INSIDER is the one who held it', () => {
    const session = start('insider', { options: { deal: 'blind', master: 'rotate' } })
    answer(runTo(answer(runTo(session, 'guesser'), ...seats('C')), 'guesser-slip'), 'insider')
    expect(session.host.controls.ask.question.choices.map(({ label }) => label)).toEqual(['C'])
  })

  test('a teaching round shows the roles, but not the theme that is to be found', () => {
    const session = runTo(start('insider', { cards: ['teaching-round'] }), 'questions')
    expect(session.display.seats.map((seat) => seat.slip.text).sort()).toEqual([
      'COMMON',
      'COMMON',
      'COMMON',
      'INSIDER',
      'MASTER',
    ])
  })
})

describe('the check after the console has moved to another screen', () => {
  const moved = { type: 'count-screens', one: false, moved: true }

  test('holds the speaker’s clock until it is answered', () => {
    const session = runTo(start('word-imposter'), 'clue-1').wait(3000).do(moved).wait(60_000)
    expect(session.slip.kind).toBe('screen-check')
    session.do('screen-is-private', 'slip')
    expect(session.display.clock).toMatchObject({ leftMs: 7000, running: true })
  })

  test('holds the tally, also when it comes only at the end of a pause', () => {
    const session = runTo(start('word-imposter'), 'tally').do('pause').do(moved).do('resume')
    expect(session.wait(60_000).round.step).toBe('tally')
    expect(session.do('screen-is-private', 'slip').wait(6000).round.step).toBe('points')
  })
})

test.each([
  ['seer', 'deal', 'ask', {}],
  ['just-one', 'write', 'result', { clues: 'typed' }],
  ['just-one', 'guess', 'result', { clues: 'paper' }],
  ['insider', 'deal', 'questions', { deal: 'blind' }],
])('in %s a redeal is announced at “%s”, and no longer at “%s”', (game, during, after, options) => {
  const session = start(game, { options }).do('pause').do('redeal')
  expect(shown(runTo(session, during))).toContain('A fresh deal')
  expect(shown(runTo(session, after))).not.toContain('A fresh deal')
})

describe('with one screen', () => {
  const exposed = (options) =>
    runTo(start('word-imposter', { options }), 'clue-1').do({ type: 'count-screens', one: true })

  test('losing the projector covers nothing, but the roles then come with a warning', () => {
    const session = runTo(start('word-imposter'), 'clue-1')
      .do({ type: 'unveil', shown: true })
      .do({ type: 'count-screens', one: true })
    expect(session.host).toMatchObject({ slipOpen: false, roles: null })
    expect(session.host.toolbar.find(({ shortcut }) => shortcut === 'unveil').confirm).toContain(
      'only one screen',
    )
  })

  test('every deal is warned of, until the host vouches for the screen', () => {
    const session = finishRound(exposed()).do('deal')
    expect(session.slip).toMatchObject({ kind: 'screen-check', oneScreen: true })
    session.do({ type: 'screen-is-private', allNight: true }, 'slip')
    expect(finishRound(session).do('deal').slip.kind).toBe('handover')
  })

  test('folded ballots and their counts stay off the console', () => {
    const { counts, sheet } = keyIn(rig(exposed({ ballots: 'paper' }), hiddenAt('C')), 'A>C').host
      .controls
    expect([counts, sheet.voters[0].entered]).toEqual([undefined, 'In'])
  })
})

test.each(games.map(({ id }) => id))(
  'a demo of %s is marked, plays with simulated players, and is not kept',
  (game) => {
    const session = new Session().do('start-demo')
    const missing = seatingOf(game).min - session.host.people.length
    if (missing > 0) session.do({ type: 'add-people', names: LETTERS.slice(0, missing) })
    session.do({ type: 'choose-game', game }).do('start-game')
    while (session.game.rounds.length === 0) {
      const before = session.state
      // The host acts only when the simulated players have nothing left to do.
      if (session.wait(1000).state !== before) continue
      expect([undefined, 0]).toContain(session.slip.staysUp ? 0 : session.slip.seat)
      step(session)
    }
    expect(shown(session)).toContain('"demo":true')
    if (session.round) session.do('pause')
    session.do('stop-game').do('end-night').do('new-night')
    expect([knownPeople(session.storage.history), session.state.used]).toEqual([[], []])
  },
)

describe('a longer turn in Two-Room, which leaves room for fewer', () => {
  const longer = { type: 'set-option', option: 'turn', value: '30' }

  test('is refused while the corners are talking', () => {
    const session = runTo(start('two-room'), 'corner-talk')
    for (let turn = 0; turn < 7; turn += 1) session.do('next')
    expect(session.try(longer).reason).toContain('once they are over')
    expect(session.do('next').display.clock.totalMs).toBe(10_000)
    expect(runTo(session, 'final').do(longer).do('next').display.clock.totalMs).toBe(30_000)
  })

  test('costs another game no undo', () => {
    const session = runTo(start('word-imposter'), 'clue-1').do('next').do(longer)
    expect(session.do('undo').display.headline).toBe('A')
  })

  test('applies at once before they do', () => {
    const session = runTo(runTo(start('two-room'), 'reporter').do(longer), 'corner-talk')
    expect(session.display.clock.totalMs).toBe(30_000)
  })
})

test('a redeal asks first once there is more than a fresh deal to lose', () => {
  const session = start('word-imposter')
  const redeal = () => session.host.toolbar.find(({ shortcut }) => shortcut === 'redeal')
  expect(redeal().confirm).toBeUndefined()
  runTo(session, 'clue-2')
  expect(redeal()).toMatchObject({
    confirm: expect.stringContaining('Play has begun'),
    risky: true,
  })
  runTo(session, 'tally')
  expect(redeal()).toMatchObject({ confirm: expect.stringContaining('Ballots'), risky: true })
})

test('a night that is carried on another day has its screen checked again', () => {
  const session = finishRound(start('word-imposter'))
  session.wall += 86_400_000
  session.restart()
  expect(session.do('deal').slip.kind).toBe('screen-check')
})
