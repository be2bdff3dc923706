import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { termOf } from '../../src/model/text/terms'
import { unique } from '../../src/model/util/lists'
import {
  answer,
  hiddenAt,
  keyIn,
  playRound,
  rig,
  runTo,
  runUntil,
  seats,
  start,
  step,
} from '../support/script'
import { Session, setUp } from '../support/session'

const BALLOTS = 'A>C B>C C>A D>- E>C'

function atTheVotes(settings) {
  return runTo(keyIn(rig(start('word-imposter', settings), hiddenAt('C')), BALLOTS), 'tally')
}

test('no two games have the same set, or the same emblem', () => {
  const sets = games.map(({ about }) => about.set)
  expect(unique(sets.map(({ hue }) => hue))).toHaveLength(games.length)
  expect(unique(sets.map(({ emblem }) => emblem))).toHaveLength(games.length)
})

describe('a vote', () => {
  test('lands in piles, with the arithmetic in small print', () => {
    const { moment, say, notes } = atTheVotes().display
    expect(moment.piles).toEqual([
      { label: 'A', seat: 0, blank: false, count: 1, voters: [2] },
      { label: 'C', seat: 2, blank: false, count: 3, voters: [0, 1, 4] },
      { label: 'PASS', seat: null, blank: true, count: 1, voters: [3] },
    ])
    expect(say).toMatch(/^\D* C\b\D*$/)
    expect(notes).toEqual(['A catch needs 3 of 4 votes'])
  })

  test('is followed by the unmasking, with those who were not fooled', () => {
    const session = atTheVotes().do('next')
    const { deal } = session.round
    expect(session.display.moment).toEqual({
      kind: 'unmasking',
      seats: [2],
      caught: [],
      accusers: [0, 1, 4],
      escaped: false,
      banner: 'C was the imposter',
      answer: deal.answer,
      picture: termOf(deal, deal.answer).picture,
    })
  })

  test('has no voters in either moment when it is anonymous', () => {
    const session = atTheVotes({ cards: ['anonymous-vote'] })
    expect(session.display.moment.piles.map(({ count, voters }) => [count, voters])).toEqual([
      [1, []],
      [3, []],
      [1, []],
    ])
    expect(runTo(session, 'points').display.moment.accusers).toEqual([])
  })
})

describe('the narrator', () => {
  test('holds a moment past its time, which then goes on when the sentence ends', () => {
    const session = atTheVotes().do({ type: 'narrate', speaking: true }).wait(9000)
    expect(session.round.step).toBe('tally')
    session.do({ type: 'narrate', speaking: false }).wait(1000)
    expect(session.round.step).toBe('points')
  })

  test('does not cut a moment short, or stop the host from hurrying it', () => {
    const session = atTheVotes().do({ type: 'narrate', speaking: true }).wait(1000)
    session.do({ type: 'narrate', speaking: false }).wait(1000)
    expect(session.round.step).toBe('tally')
    expect(session.do({ type: 'narrate', speaking: true }).do('next').round.step).toBe('points')
  })
})

test('speakers are called in different words, and an undo brings the same ones back', () => {
  const session = runTo(start('word-imposter'), 'clue-1')
  const lines = [0, 1, 2, 3].map(() => {
    const { say, headline } = session.display
    session.do('next')
    return say.replace(new RegExp(`\\b${headline}\\b`), '…')
  })
  expect(unique(lines)).toHaveLength(4)
  const { say, headline } = session.do('undo').display
  expect(say).toBe(lines[3].replace('…', headline))
})

test('the title card tells guests of a decoy, and of no other option', () => {
  const options = { mode: 'decoy', advance: 'auto', rounds: '5' }
  const { moment, notes } = setUp('word-imposter', { options }).display
  expect(moment.kind).toBe('title')
  expect(notes).toEqual(['The imposter gets a word that is close to yours'])
})

test('the how-to is on show for the deal, and then gets out of the way', () => {
  const session = start('word-imposter')
  expect(session.display.panels.map(({ topic }) => topic)).toEqual(['how-to'])
  expect(runTo(session, 'clue-1').display.panels).toEqual([])
})

test('the standings say where each row stood before the round', () => {
  const session = playRound(playRound(start('no-elimination'), 'C', 'E>C'), 'C', 'D>C B>C')
  const rows = session.display.panels[0].rows.map(({ text, previousIndex }) => [
    text,
    previousIndex,
  ])
  expect(Object.fromEntries(rows)).toEqual({ E: 0, A: 1, B: 2, C: 3, D: 4 })
  expect(rows.slice(3).map(([name]) => name)).toEqual(['A', 'C'])
})

test('a match of Quest ends with the side that won, and no tie', () => {
  const session = start('quest', { options: { rounds: '1' } })
  while (session.host.stage !== 'finished') {
    if (session.round.step === 'approvals') answer(session, '5')
    else step(session)
  }
  expect(session.display.headline).toBe('Good wins!')
  expect(session.display.say).toBe('Take a bow, all of you!')
})

test('Insider’s theme goes on the display once the Guesser is named', () => {
  const session = runTo(start('insider'), 'guesser')
  expect(session.display.board.theme).toBe(null)
  expect(step(session).display.board.theme).toBe(session.round.deal.answer)
})

test('Quest shows each thumb until there is a new team to think about', () => {
  const session = runTo(start('quest', { options: { approvals: 'each' } }), 'approve')
  runUntil(session, () => session.host.controls.sheet)
  const thumbs = () => session.display.seats.map(({ token }) => token?.picture)
  for (const seat of [0, 1, 2, 3, 4])
    session.do({ type: 'answer', seat, value: [seat === 1 ? 'approve' : 'reject'] })
  expect(unique(thumbs())).toEqual([undefined])
  session.do('next')
  expect(thumbs()).toEqual([
    'thumbs-down',
    'thumbs-up',
    'thumbs-down',
    'thumbs-down',
    'thumbs-down',
  ])
  expect(session.display.board.rejections).toEqual({ left: 4, of: 5 })
  answer(session, ...seats('AB'))
  expect(unique(thumbs())).toEqual([undefined])
})

test('Partners’ pairs have holders only at the reveal', () => {
  const session = runTo(start('partners', { players: 4 }), 'tally')
  expect(session.display.board.pairs.map(({ holders }) => holders)).toEqual([null, null])
  const { pairs } = runTo(session, 'points').display.board
  const held = pairs.map(({ holders }) =>
    holders.map((seat) => session.round.deal.slips[seat].word),
  )
  expect(held).toEqual(pairs.map(({ words }) => words))
})

test('the finale has an award for the sharpest eye and for the coolest head', () => {
  const session = playRound(
    start('word-imposter', { options: { rounds: '2' } }),
    'C',
    'A>C B>D D>B E>B',
  )
  playRound(session, 'C', 'A>C B>D D>B E>B').do('end-night')
  const honours = session.display.moment.honours.map(({ title, names, reason }) => [
    title,
    names,
    reason,
  ])
  expect(honours).toEqual([
    ['Sharpest eye', 'A', 'Saw through 2 bluffs'],
    ['Coolest head', 'C', 'Got away with it twice'],
  ])
})

test('the library opens before any name is typed, and says why nothing can be dealt', () => {
  const { setup, controls } = new Session().do('browse-games').host
  expect(setup.games).toHaveLength(games.length)
  expect(controls.actions[0].unavailable).toMatch(/at least 4 players/)
})
