import { describe, expect, test } from 'vitest'
import { csvHeader, csvRows } from '../../src/main/reports/csv'
import { dayByDay } from '../../src/model/history/round-record'
import { english } from '../../src/locales'
import { participationsOf } from '../../src/night/records/league'
import {
  castBallots,
  day,
  ghostsOf,
  leave,
  night,
  phaseOf,
  toDecision,
  village,
  voteOut,
} from '../support/days'
import { finishRound, lastResult, points, runUntil, seats } from '../support/script'
import { LETTERS, setUp } from '../support/session'
import { phoneOf } from '../support/sofa'

const firstDay = (settings) => night(village(7, settings))

describe.each([
  ['keyed in', {}],
  ['cast in private', { ballots: 'laptop' }],
  ['counted as hands', { 'day-vote': 'hands' }],
])('the day’s vote, %s', (_how, options) => {
  const after = (...votes) => {
    const session = firstDay({ options })
    for (const ballots of votes) day(session, ballots)
    return [ghostsOf(session), phaseOf(session)]
  }
  const TIE = 'B>A C>A D>A A>C E>C F>C'

  test('3 name A, 2 name C and 2 pass: A goes out', () => {
    expect(after('B>A C>A D>A E>C F>C')).toEqual(['A', 'night'])
  })

  test('2 name A, 1 names C and 4 pass: nobody goes out', () => {
    expect(after('B>A C>A D>C')).toEqual(['', 'night'])
  })

  test('as many as passed is not enough', () => {
    expect(after('B>A C>A D>A E>C')).toEqual(['', 'night'])
  })

  test('a tie above the passes is voted on once more, and a second tie puts nobody out', () => {
    expect(after(TIE)).toEqual(['', 'revote'])
    expect(after(TIE, TIE)).toEqual(['', 'night'])
    expect(after(TIE, `${TIE} G>C`)).toEqual(['C', 'night'])
  })

  test('a tie that is not above the passes is not', () => {
    expect(after('B>A C>A D>C E>C')).toEqual(['', 'night'])
  })

  test('the second vote is among the tied alone', () => {
    expect(() => after(TIE, 'A>G')).toThrow(/not one of the choices/)
  })
})

describe('a ghost', () => {
  const onPhones = () => night(village(8, { phones: LETTERS.slice(0, 8) }), { werewolf: 'H' })
  const guess = (session, letter, value) =>
    session.try({ type: 'guess', round: session.round.id, value }, phoneOf(letter))

  test('has no vote, and cannot be voted for', () => {
    const session = night(village(8), { werewolf: 'H' })
    const { voters } = runUntil(session, () => session.host.controls.sheet).host.controls.sheet
    expect(voters.map(({ name }) => name).join('')).toBe('ABCDEFG')
    expect(voters[0].question.choices.map(({ label }) => label).join('')).toBe('BCDEFGPASS')
  })

  test('guesses each day’s vote on a phone, for no points, and is named if right', () => {
    const session = onPhones()
    const view = () => session.phoneView(phoneOf('H'))
    expect(view().status).toMatch(/^You are a ghost/)
    expect(guess(session, 'G', seats('A')).ok).toBe(false)
    expect(guess(session, 'H', seats('A')).ok).toBe(true)
    expect(view().guess.given).toBe('A')
    castBallots(session, 'C>A D>A E>A F>A')
    expect(guess(session, 'H', seats('B')).ok).toBe(false)
    expect(session.do('next').display.notes).toEqual(['Ghosts who saw it coming: H'])

    night(toDecision(session))
    expect(view().guess.given).toBeNull()
    voteOut(session, 'B')
    expect(points(session).H).toBe(1)
    expect(lastResult(session).story.at(-1).lines).toEqual(['Best at guessing the vote: H.'])
    expect(lastResult(session).audience).toBeUndefined()
  })

  test('is not told so by their phone before the display has said it', () => {
    const session = castBallots(onPhones(), 'A>G B>G C>G D>G')
    expect(session.phoneView(phoneOf('G')).status).toBe('The game is in the room.')
    expect(session.do('next').phoneView(phoneOf('G')).status).toMatch(/^You are a ghost/)
  })
})

test('a vote that is open when a voter leaves is taken again, but not when a ghost does', () => {
  const session = night(village(9, { cast: { werewolf: 2 } }), { werewolf: 'I' })
  runUntil(session, () => session.host.controls.sheet).do({
    type: 'answer',
    seat: 0,
    value: seats('H'),
  })
  const entered = () => session.host.controls.sheet.voters.map((voter) => voter.entered)
  expect(leave(session, 'I') && entered()[0]).toBe('H')
  expect(leave(session, 'H') && entered()).toEqual(Array(7).fill(null))
})

test('if leaving breaks up a tie, the second vote is open to all', () => {
  const tied = day(night(village(12)), 'A>K B>K C>K D>K E>K G>L H>L I>L J>L K>L')
  expect(phaseOf(leave(tied, 'K'))).toBe('revote')
  expect(ghostsOf(voteOut(tied, 'A'))).toBe('AK')
})

describe('a finished game of days', () => {
  function played(options) {
    const session = day(firstDay({ options }), 'B>A C>A D>A A>C E>C F>C')
    night(day(session, 'B>A C>A D>A E>A'), { werewolf: 'G' })
    return finishRound(day(session, 'C>B D>B E>B B>C'))
  }
  function column(session, name) {
    const index = csvHeader(',').trim().split(',').indexOf(name)
    const rows = csvRows(session.record, '', ',').trim().split('\r\n')
    return rows.map((row) => row.split(',')[index])
  }

  test('keeps every day’s ballots for the exports', () => {
    const session = played()
    expect(lastResult(session).votes.map(({ id, day: number }) => [id, number])).toEqual([
      ['vote', 1],
      ['revote', 1],
      ['vote', 2],
    ])
    expect(column(session, 'daily_ballots').slice(0, 3)).toEqual([
      '1: C | 1b: PASS',
      '1: A | 1b: A | 2: C',
      '1: A | 1b: A | 2: B',
    ])
    expect(column(session, 'daily_votes_received').slice(0, 4)).toEqual([
      '1: 3 | 1b: 4',
      '2: 3',
      '1: 3 | 2: 1',
      '',
    ])
    expect(column(session, 'voted_for').join(' ')).toBe('PASS C B B B PASS PASS')
    expect(english.all(dayByDay(lastResult(session), (id) => session.nameOf(id))).at(-1)).toEqual({
      title: 'Day 2, the vote',
      text: '3 for B (C, D, E) · 1 for C (B) · 1 for PASS (F)',
    })
  })

  test('keeps the totals where hands were counted', () => {
    const session = played({ 'day-vote': 'hands' })
    expect(column(session, 'daily_ballots').join('')).toBe('')
    expect(column(session, 'daily_votes_received')[0]).toBe('1: 3 | 1b: 4')
    expect(english.all(dayByDay(lastResult(session), (id) => session.nameOf(id))).at(-1).text).toBe(
      '3 for B · 1 for C · 1 for PASS',
    )
  })

  test('counts on the players’ pages: the wolves as hidden, and each last ballot as a read', () => {
    const [wolf, , seer] = participationsOf(played().record.games[0])
    expect(wolf).toMatchObject({ hidden: 1, escapes: 0, earnedPlace: null })
    expect(seer).toMatchObject({ reads: 1, rightReads: 1, earnedPlace: 1 })
  })

  test('takes a corrected ballot, unless someone else would have gone out', () => {
    const session = played()
    const round = session.game.rounds[0].id
    const { entries } = session.do({ type: 'open-correction', round }).host.correction
    const correct = (label, value) =>
      session.try({
        type: 'correct',
        round,
        entry: entries.find((entry) => entry.label === label).id,
        value,
      })
    expect(correct('Day 2 · F’s ballot', seats('B')).ok).toBe(true)
    expect(lastResult(session).seats[1].votes).toBe(4)
    expect(correct('Day 1 · G’s ballot', seats('A')).reason).toMatch(
      /changed how the round went on/,
    )
    expect(correct('Day 1 · Once more · E’s ballot', ['pass']).reason).toMatch(
      /changed how the round went on/,
    )
  })
})

test.each([
  ['werewolf', 30],
  ['undercover', 20],
])('%s stays at one table up to %i, where another game would split', (game, most) => {
  const tablesFor = (players) => {
    const names = Array.from({ length: players }, (_, index) => `P${index}`)
    return setUp(game, { names, phones: names }).do('start-game').game.split?.tables.length ?? 1
  }
  expect([tablesFor(12), tablesFor(most), tablesFor(most + 2)]).toEqual([
    1,
    1,
    Math.ceil((most + 2) / 8),
  ])
})
