import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { conflictOf, listedCards, seatingOf } from '../support/catalogue'
import {
  answer,
  finishRound,
  hiddenAt,
  keyIn,
  lastResult,
  placings,
  playRound,
  points,
} from '../support/script'
import { rig, runTo, runUntil, seats, shown, start } from '../support/script'
import { setUp } from '../support/session'

const withCard = (card, settings = {}, game = 'word-imposter') =>
  start(game, { cards: [card], ...settings })
const sideAction = (session, id, ...values) =>
  session.do({ type: 'side-action', action: id, values })
const toTheEnd = (session) => runUntil(session, () => session.host.stage === 'finished')
const panel = (session, title) =>
  session.display.panels.find((each) => each.title.startsWith(title))?.rows
const speaker = (session) => session.display.seats.find((seat) => seat.lit)?.name

test.each(listedCards.map(({ id, home, name }) => [id, home, name]))(
  '%s is announced and tallied in its home game',
  (id, home, name) => {
    const session = setUp(home, { cards: [id], players: seatingOf(home).min })
    expect(panel(session, 'Rule cards').map((row) => row.label)).toEqual([name])
    toTheEnd(session.do('start-game'))
    expect(session.record.games[0].cards).toEqual([{ id, name, points: 1 }])
    session.do({ type: 'keep-card', card: id, kept: false })
    expect(session.record.games[0].cards[0].points).toBe(0)
  },
)

describe('combinations', () => {
  test.each([
    ['word-imposter', ['accusation-clock', 'short-round'], 'two timings'],
    ['word-imposter', ['one-word-clues', 'accusation-clock'], 'no clue passes to limit'],
    ['no-elimination', ['anonymous-vote'], 'accuracy would name the voters'],
    ['silent-signal', ['anonymous-vote'], 'spoken or shown by hand'],
    ['insider', ['anonymous-vote'], 'spoken or shown by hand'],
    ['word-imposter', ['final-double'], 'no accuracy points'],
    ['word-imposter', ['role-swap-announced'], 'No other game may swap'],
    ['teams', ['helper-seat'], 'roster is fixed'],
    ['partners', ['helper-seat'], 'roster is fixed'],
    ['quest', ['one-word-clues'], 'no clue passes'],
  ])('%s refuses %j', (game, chosen, reason) => {
    expect(setUp(game).try({ type: 'set-variants', add: chosen }).reason).toContain(reason)
  })

  test('every refused game and pair of cards has a reason that names a card', () => {
    const pairs = listedCards.flatMap((one) =>
      listedCards.filter((other) => other.number > one.number).map((other) => [one, other]),
    )
    for (const { id } of games) {
      for (const [one, other] of pairs) {
        const conflict = conflictOf(id, [one.id, other.id])
        if (conflict)
          expect(conflict).toMatch(
            new RegExp(`^(${one.name}|${other.name}) cannot join .+\\. [A-Z].{10,}\\.$`),
          )
      }
    }
  })

  test('a favourite is set up with one command, after a restart too', () => {
    const session = setUp('seer', { cards: ['final-double'], options: { rounds: '5' } })
    session
      .do({ type: 'save-favourite', name: 'Ours' })
      .do({ type: 'choose-game', game: 'quest' })
      .restart()
    session.do({ type: 'load-favourite', name: 'Ours' }).do('start-game')
    expect(session.game.settings).toMatchObject({
      game: 'seer',
      variants: ['final-double'],
      options: { rounds: '5' },
    })
  })
})

test('1: only totals are shown, and ballots shown by hand are refused', () => {
  const setup = setUp('word-imposter', { cards: ['anonymous-vote'] })
  expect(setup.try({ type: 'set-option', option: 'ballots', value: 'shown' }).reason).toContain(
    'name the voters',
  )
  const session = runTo(keyIn(rig(withCard('anonymous-vote'), hiddenAt('C')), 'A>C B>C'), 'tally')
  expect(panel(session, 'Totals')).toEqual([
    { text: 'C', values: ['2'] },
    { text: 'PASS', values: ['3'] },
  ])
  expect(
    lastResult(finishRound(session)).seats.map((seat) => seat.votedFor ?? seat.ballot),
  ).toEqual(Array(5).fill(null))
})

test('3: a helper gets no slip and may come back, and four stay active', () => {
  const session = finishRound(withCard('helper-seat'))
  sideAction(session, 'helper-seat', [session.idOf('B')], ['timer'])
  expect(session.host.sideActions.map(({ id }) => id)).toEqual(['helper-returns'])
  expect(session.do('deal').round.seats).not.toContain(session.idOf('B'))
  sideAction(finishRound(session), 'helper-returns', [session.idOf('B')])
  expect(session.do('deal').round.seats).toHaveLength(5)
})

test('4: an open, unscored round comes first, with coaching', () => {
  const session = withCard('teaching-round', {}, 'spy-location')
  expect(session.display.seats.filter((seat) => seat.slip.text === 'SPY')).toHaveLength(1)
  expect(shown(runTo(session, 'tally'))).toContain('that is an escape')
  expect(lastResult(finishRound(session))).toMatchObject({ kind: 'teaching', awards: [] })
  expect(session.do('deal').display.seats.map((seat) => seat.slip)).toEqual(Array(5).fill(null))
})

test('5: a longer clue is skipped, and final statements are not limited', () => {
  const session = runTo(withCard('one-word-clues', { options: { language: 'Welsh' } }), 'clue-1')
  const type = (text) =>
    session.do({
      type: 'clue',
      round: session.round.id,
      key: session.host.log.lines.at(-1).key,
      text,
    })
  expect(session.display.say).toBe('A, give one word in Welsh, or pass.')
  type('heavy rain')
  runTo(session, 'final')
  type('it is B')
  expect(panel(session, 'Clue log')[0].text).toBe('(skipped) · it is B')
})

test.each([
  ['soft-theme', 'swapped on request'],
  ['veto-token', 'Veto: any time'],
  ['signal-round', 'silent gesture'],
])('%s changes the display of another game', (card, words) => {
  expect(shown(runTo(start('word-imposter'), 'clue-1'))).not.toContain(words)
  expect(shown(runTo(withCard(card), 'clue-1'))).toContain(words)
})

test('11: accusing the same player twice running warns the host, with a neutral prompt', () => {
  const session = sideAction(runTo(withCard('no-pile-on'), 'final'), 'accusation', seats('D')).do(
    'next',
  )
  expect(session.host.notices).toEqual([])
  expect(sideAction(session, 'accusation', seats('D')).host.notices[0]).toContain('Which clue')
  expect(sideAction(session, 'accusation', seats('E')).host.notices).toEqual([])
})

test('12: the accused defends, and the rest give a last clue', () => {
  const session = sideAction(runTo(withCard('final-defence'), 'final'), 'accused', seats('B'))
  expect(session.display.say).toBe('A, one sentence: a last clue, or PASS.')
  expect(session.do('next').display.say).toContain('B, one sentence in your defence')
})

test('12: an accusation can be marked during an open argument too', () => {
  const session = runTo(
    start('word-imposter', { cards: ['final-defence'], party: ['open-argument'] }),
    'argument',
  )
  const [{ id, turn }] = session.host.sideActions
  session.do({ type: 'side-action', action: id, values: [seats('B')], turn })
  expect(session.display.seats[1].mark).toBe('Accused')
})

test('17: each leads once, and a declined lead makes the game one round shorter', () => {
  const session = setUp('word-imposter', { cards: ['equal-leads'] }).do('start-game')
  const openers = []
  while (session.host.stage !== 'finished') {
    if (openers.length === 1) sideAction(session, 'decline-lead')
    openers.push(speaker(runTo(session, 'clue-1')))
    finishRound(session)
  }
  expect(openers).toEqual(['A', 'C', 'D', 'E'])
  expect(finishRound(withCard('equal-leads')).do('stop-game').record.games[0].verdict).toContain(
    'rotation is incomplete',
  )
})

test('18: a token is spent once, and pauses the round for its answer', () => {
  const session = setUp('word-imposter', { cards: ['beginner-hint'] }).do('start-game')
  runTo(sideAction(session, 'give-hint', [session.idOf('C')]), 'clue-1')
  expect(sideAction(session, 'spend-hint', [session.idOf('C')]).round.pause).toBe('pause')
  expect(panel(session, 'Hint tokens')[0].text).toContain('may still ask')
  expect(session.host.sideActions).toEqual([])
})

test('20: only the team behind, and only in the last round, gets one more turn', () => {
  const steps = (session) => {
    const seen = new Set()
    runUntil(session, () => seen.add(session.round?.step) && session.round?.step === 'vote')
    return seen
  }
  const level = withCard('comeback-read', { options: { rounds: '2' } }, 'teams')
  expect(steps(finishRound(level).do('deal'))).not.toContain('comeback-speaker')

  const session = playRound(
    withCard('comeback-read', { options: { rounds: '2' } }, 'teams'),
    'B',
    'A>B',
  )
  const behind = session.game.teams.find((team) => !team.members.includes(session.idOf('A')))
  const { choices } = runTo(session, 'comeback-speaker').host.controls.ask.question
  expect(choices.map(({ label }) => session.idOf(label))).toEqual(behind.members)
  expect(speaker(answer(session, choices[0].id))).toBe(choices[0].label)
  expect(session.do('next').round.step).toBe('vote')
})

describe('22: the organiser plays too', () => {
  test.each(games.map(({ id }) => id))(
    'in %s the console is never asked to handle a secret',
    (game) => {
      const session = start(game, { organiser: 'A', players: seatingOf(game).min })
      expect(session.do('pause').try({ type: 'unveil', shown: true }).reason).toContain(
        'You are playing',
      )
      runUntil(session, () => {
        const { controls, roles } = session.host
        expect([controls.secrets, controls.counts, controls.printable, roles ?? undefined]).toEqual(
          Array(4).fill(undefined),
        )
        expect(['fails', 'swap']).not.toContain(session.round?.step)
        return session.game.rounds.length > 0
      })
    },
  )

  test('paper that the host would write or unfold is refused', () => {
    const session = setUp('word-imposter', { organiser: 'A' })
    for (const [option, value] of [
      ['deal', 'paper'],
      ['deal', 'blind'],
      ['ballots', 'paper'],
    ]) {
      expect(session.try({ type: 'set-option', option, value }).reason).toContain('You are playing')
    }
  })

  test('the pool is shown whole when it fits, else by name, and is drawn from uniformly', () => {
    expect(panel(setUp('word-imposter', { organiser: 'A' }), 'The word pool')[0].text).toMatch(
      /^All built-in packs: \d+ words/,
    )
    const session = setUp('word-imposter', {
      organiser: 'A',
      options: { pack: 'classic', rounds: '12' },
    })
    expect(panel(session.do('start-game'), 'The word pool')).toHaveLength(12)
    const words = toTheEnd(session).record.games[0].rounds.map((round) => round.answer)
    expect(new Set(words).size).toBeLessThan(12)
  })

  test('the switch flips between rounds, but not during one', () => {
    const session = runTo(start('word-imposter', { options: { deal: 'paper' } }), 'clue-1')
    const flip = { type: 'set-organiser', person: session.idOf('A') }
    expect(session.try(flip).reason).toContain('during a round')
    expect(finishRound(session).do(flip).do('deal').slip.name).toBe('A')
  })

  test('Just One is judged on the slip page, by everyone but the guesser', () => {
    const session = start('just-one', { organiser: 'A' })
    expect(session.slip).toMatchObject({
      name: 'Everyone but A',
      question: { prompt: 'A’s guess' },
    })
    expect(session.host.controls).toEqual({ actions: [] })
  })
})

test('24: three minutes run by themselves, never stretch, and leave pauses outside', () => {
  const session = runTo(
    withCard('short-round', { players: 7, options: { turn: 'untimed' } }),
    'clue-1',
  )
  expect(session.try({ type: 'more-time' }).reason).toContain('fixed by a rule card')
  session.wait(100_000).do('pause').wait(50_000).do('resume').wait(79_999)
  expect(session.round.step).toBe('final')
  expect(session.wait(1).round.step).toBe('vote')
})

test('25: one kind word is shown, for no points', () => {
  const session = rig(withCard('recognition'), hiddenAt('C'))
  answer(answer(runTo(session, 'thanks-from'), ...seats('A')), ...seats('B'))
  expect(session.display.say).toBe('A has a kind word for B.')
  expect(points(finishRound(session))).toEqual({ C: 1 })
})

test('26: a confirmed checklist earns one shared process point, once a game', () => {
  const session = withCard('clean-reset')
  answer(runTo(session, 'reset-list'), '0', '1')
  expect(points(session, ['process'])).toEqual({})
  answer(answer(runTo(session, 'reset-list'), '0', '1', '2'), ...seats('B'))
  expect(points(session, ['process'])).toEqual({ table: 1 })
  expect(runTo(session, 'points').do('next').host.stage).toBe('finished')
})

test('27: a stake is fixed by the first deal, and shown as typed after the result', () => {
  const session = setUp('word-imposter', { cards: ['stud'] }).do('start-game')
  const values = [['Washing up'], [session.idOf('A'), session.idOf('C')]]
  finishRound(sideAction(session, 'stud', ...values).do('deal'))
  expect(session.try({ type: 'side-action', action: 'stud', values }).ok).toBe(false)
  expect(panel(toTheEnd(session), 'STUD').map((row) => row.text)).toEqual(['Washing up', 'A, C'])
})

test('28: only the last posted round doubles, never a playoff or a process point', () => {
  const session = withCard('final-double', { options: { rounds: '2' } }, 'veto-night')
  expect(points(playRound(session, 'C', 'A>C B>C'))).toEqual({ A: 1, B: 1 })
  expect(points(playRound(session, 'C', 'A>C B>C'))).toEqual({ A: 2, B: 2 })
  expect(placings(session, 'process')).toEqual({ A: 2, B: 2, C: 2, D: 2, E: 2 })
  expect(points(playRound(session.do('playoff'), 'C', 'B>C'))).toEqual({ B: 1 })
})

test('30: everyone has a turn after the reveal, before the next deal', () => {
  const session = runTo(withCard('kind-close'), 'kind-close')
  expect(session.display.say).toBe('End on a kind note, A: name one useful clue, or PASS.')
  expect(session.round.result).not.toBeNull()
  expect(session.try({ type: 'deal' }).ok).toBe(false)
})
