import { describe, expect, test } from 'vitest'
import { countRound } from '../bench/measures/effort'
import { listedGames } from '../support/catalogue'
import { answer, keyIn, runTo, seats, start } from '../support/script'

const locked = (game = 'word-imposter') => keyIn(start(game), 'A>B B>C C>B D>B E>B').do('next')

describe('the tally', () => {
  test('gives way to the slips and the points by itself, and they wait for the host', () => {
    const session = locked().wait(5900)
    expect(session.display.seats.map(({ votes }) => votes)).toEqual([0, 4, 1, 0, 0])
    expect(session.display.seats.filter(({ slip }) => slip)).toEqual([])
    expect(session.display.clock).toBeNull()
    session.wait(100)
    expect(session.display.seats.filter(({ slip }) => slip)).toHaveLength(5)
    expect(session.display.seats.some(({ points }) => points > 0)).toBe(true)
    expect(session.wait(600_000).round.step).toBe('points')
  })

  test.each(['pause', 'restart'])('is held by a %s', (how) => {
    const session = locked().wait(2000)
    if (how === 'pause') session.do('pause')
    else session.restart()
    expect(session.wait(60_000).do('resume').wait(3900).round.step).toBe('tally')
    expect(session.wait(100).round.step).toBe('points')
  })

  test('waits for the host if it would pass behind a blank display', () => {
    const session = locked().do({ type: 'blank', blank: true }).wait(60_000)
    expect(session.do({ type: 'blank', blank: false }).wait(60_000).round.step).toBe('tally')
    expect(session.host.controls.passing).toBeUndefined()
    expect(session.do('next').round.step).toBe('points')
  })

  test('waits for the host in a teaching round', () => {
    expect(locked('practice').wait(60_000).round.step).toBe('tally')
  })
})

test('a quest’s slips turn by themselves beside the track, and undo goes back to their count', () => {
  const session = runTo(start('quest', { players: 8 }), 'team')
  answer(runTo(answer(session, ...seats('ABC')), 'approvals'), '8')
  answer(session, '1')
  const turned = () => session.display.board.slips.filter(Boolean).length
  expect([turned(), session.display.board.stops[0]]).toEqual([0, 'now'])
  session.wait(4000)
  expect([turned(), session.display.board.stops[0]]).toEqual([2, 'now'])
  session.wait(60_000)
  expect([turned(), session.display.board.stops[0]]).toEqual([3, 'lost'])
  expect(session.do('undo').round.step).toBe('fails')
})

test('the list of proposals says how a team’s quest went, once its slips have turned', () => {
  const session = runTo(start('quest', { players: 8 }), 'team')
  const labels = () =>
    session.display.panels[0].rows.map(({ label, text }) =>
      `${label}:${text.split(':')[1]}`.replace(/\s/g, ' '),
    )
  for (const approvals of ['2', '7'])
    answer(runTo(answer(session, ...seats('ABC')), 'approvals'), approvals)
  answer(session, '1')
  expect(labels()).toEqual(['Quest 1: approved 7 to 1', 'Quest 1: rejected 2 to 6'])
  runTo(session, 'team')
  expect(labels()).toEqual(['Quest 1 failed: approved 7 to 1', 'Quest 1: rejected 2 to 6'])
})

test('a round takes a press a turn, a press a ballot and five more, but for two games’ own choices and the games of several days', () => {
  const over = listedGames.map(countRound).filter(({ holds }) => !holds)
  expect(over.map(({ game, presses, aim }) => [game, presses - aim])).toEqual([
    ['Blind Role Swap Mid', 3],
    ['Two-Room Debate', 3],
    // Three days each, in which nobody goes out. Werewolf's nights are moderated.
    ['Werewolf', 29],
    ['Undercover', 10],
  ])
})
