import { expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { defineFlow } from '../../src/kit/phases'
import { repeat } from '../../src/model/util/lists'
import { variants } from '../../src/variants'
import { lifeboat } from '../games/lifeboat'
import { Bot } from '../support/bot'
import { seatPhone } from '../support/phones'
import {
  answerSlip,
  finishRound,
  keyIn,
  lastResult,
  points,
  rig,
  runTo,
  seats,
  start,
} from '../support/script'
import { seatOf, setUp } from '../support/session'

const catalogue = createCatalogue([lifeboat], variants)
const PHONES = ['A', 'B', 'C', 'D', 'E']

function afloat(settings = {}) {
  const session = start('lifeboat', {
    catalogue,
    options: { rounds: '1', ballots: 'shown' },
    ...settings,
  })
  return runTo(
    rig(session, ({ slips }) => slips[seatOf('C')].role === 'saboteur'),
    'row',
  )
}

function rowAll(session, strokes) {
  while (session.round.step === 'row') answerSlip(session, { strokes })
  return session
}

/** Rows, and locks ballots written as in the rules. */
const playDay = (session, strokes, ballots) => keyIn(rowAll(session, strokes), ballots).do('next')

const outNames = ({ display }) => display.seats.flatMap(({ name, out }) => (out ? name : []))

test('whoever is voted out no longer speaks, votes or can be voted for', () => {
  const session = playDay(afloat(), 10, 'A>B B>A C>B D>B E>-').do('next')
  expect([outNames(session), session.display.board]).toEqual([['B'], { distance: 50 }])
  rowAll(session, 1)
  const speakers = []
  while (session.round.step === 'final') {
    speakers.push(session.display.headline)
    session.do('next')
  }
  expect(speakers).toEqual(['A', 'C', 'D', 'E'])
  const { voters } = session.do('next').host.controls.sheet
  expect(voters.map(({ name }) => name)).toEqual(['A', 'C', 'D', 'E'])
  expect(session.try({ type: 'answer', seat: seatOf('B'), value: seats('A') }).reason).toContain(
    'no vote',
  )
  expect(session.try({ type: 'answer', seat: seatOf('A'), value: seats('B') }).reason).toContain(
    'not one of the choices',
  )
})

test('the history keeps each day’s ballots, and none from someone who was out', () => {
  const session = playDay(afloat(), 10, 'A>B B>A C>B D>B E>-').do('next')
  finishRound(playDay(session, 1, 'A>C C>A D>C E>C'))
  const { votes, seats: record, verdict } = lastResult(session)
  const written = ({ voter, votedFor, ballot }) =>
    `${session.nameOf(voter)}>${ballot ?? session.nameOf(votedFor)}`
  expect(votes.map(({ ballots }) => ballots.map(written).join(' '))).toEqual([
    'A>B B>A C>B D>B E>PASS',
    'A>C C>A D>C E>C',
  ])
  // Each seat has the last ballot that it cast, which for B is the first day's.
  expect(record.map(({ votedFor }) => votedFor && session.nameOf(votedFor))).toEqual([
    'C',
    'A',
    'A',
    'C',
    'C',
  ])
  expect([verdict, points(session)]).toEqual(['Land!', { A: 1, B: 1, D: 1, E: 1 }])
})

test('an anonymous card forgets the voters of every vote', () => {
  const session = afloat({ cards: ['anonymous-vote'], options: { rounds: '1', ballots: 'paper' } })
  finishRound(playDay(playDay(session, 10, 'A>B B>A C>B D>B E>-').do('next'), 1, 'A>C C>A D>C E>C'))
  const { votes, verdict } = lastResult(session)
  expect(votes.map(({ ballots }) => ballots.map(({ voter }) => voter))).toEqual([
    repeat(null, 5),
    repeat(null, 4),
  ])
  expect(
    session.game.rounds[0].answers.filter(({ step, seat }) => step === 'vote' && seat !== null),
  ).toEqual([])
  expect(verdict).toBe('Land!')
})

test('the state follows an undo, a correction and a restart', () => {
  const session = playDay(afloat(), 10, 'A>B B>A C>B D>B E>-').do('next')
  session.restart()
  expect(outNames(session)).toEqual(['B'])
  session.do('undo')
  expect([session.round.step, outNames(session)]).toEqual(['tally', []])
  playDay(session.do('resume').do('next'), 1, 'A>C C>A D>C E>A').do('next')
  expect([session.display.headline, outNames(session)]).toEqual(['Adrift!', ['B']])
  session.do({ type: 'correct', round: session.round.id, entry: '2/vote/4', value: seats('C') })
  expect([session.display.headline, outNames(session)]).toEqual(['Land!', ['B', 'C']])
})

test('an answer of a game’s own shape is checked by its schema, and shown to its seat alone', () => {
  const session = afloat()
  const [a, b] = PHONES.map((name) => seatPhone(session, name))
  for (const value of [{ strokes: 101 }, { strokes: 5, oars: 2 }, ['5'], 5]) {
    expect(session.try({ type: 'slip-answer', seat: 0, value }, a).reason).toBe(
      'That does not answer the question.',
    )
  }
  session.do({ type: 'slip-answer', seat: 0, value: { strokes: 73 } }, a)
  expect(session.phoneView(a).stage).toEqual({ game: 'lifeboat', view: { strokes: 73 } })
  expect(session.phoneView(b).task.stage.view).toEqual({ strokes: null })
  for (const view of [session.phoneView(b), session.display, session.host])
    expect(JSON.stringify(view)).not.toContain('73')
})

test('an option can be a count of each role, within its limits', () => {
  const session = setUp('lifeboat', { catalogue })
  const setCast = (value) => session.try({ type: 'set-option', option: 'cast', value })
  for (const value of [{ saboteur: 3 }, { saboteur: 0 }, { saboteur: 1.5 }, { kraken: 1 }, '2'])
    expect(setCast(value).ok).toBe(false)
  expect(setCast({ saboteur: 2 }).ok).toBe(true)
  const { slips } = session.do('start-game').round.deal
  expect(slips.filter(({ role }) => role === 'saboteur')).toHaveLength(2)
  session.do('screen-is-private', 'slip')
  expect(new Bot(session).play().record.games[0].settings).toContain('Cast: 2 × Saboteur')
})

test('a state is folded once for each answer, however many views read it', () => {
  const flow = defineFlow()
  let folds = 0
  const counted = flow.state(() => 0, { day: (days) => ((folds += 1), days + 1) })
  const game = { ...lifeboat, seatView: (play) => ({ days: counted.of(play) }) }
  const session = afloat({ catalogue: createCatalogue([game], variants) })
  playDay(session, 1, 'A>- B>- C>- D>- E>-').do('next')
  session.do('hand-back', 'slip')
  for (const name of PHONES) seatPhone(session, name)
  expect(session.phones.map((phone) => session.phoneView(phone).stage.view)).toEqual(
    repeat({ days: 1 }, 5),
  )
  expect(folds).toBe(1)
})

test('a correction that would have put someone else out of a later vote is refused', () => {
  const session = playDay(afloat(), 10, 'A>B B>A C>B D>A E>B').do('next')
  playDay(session, 1, 'A>C C>D D>C E>C').do('next')
  const correct = (entry, name) =>
    session.try({ type: 'correct', round: session.round.id, entry, value: seats(name) })
  expect(correct('1/vote/4', 'A').reason).toContain('would have changed how the round went on')
  expect(correct('1/vote/1', 'E').ok).toBe(true)
})

test('no stand-in is offered once the first vote is locked, and whoever is out can go home', () => {
  const session = playDay(afloat(), 10, 'A>B B>A C>B D>B E>-').do('next')
  keyIn(rowAll(session, 1), 'A>C').do({ type: 'add-people', names: ['Z'] })
  expect(session.host.people.map(({ standIns }) => standIns)).toEqual([[], null, [], [], [], null])
  expect(session.phoneView(seatPhone(session, 'B')).status).toBe('You are out for this round.')
  const { id } = session.round
  expect(session.do({ type: 'leave', person: session.idOf('B'), standIn: null }).round.id).toBe(id)
})

test('a custom question has its stage, even in a game with no view for a seat', () => {
  const session = afloat({
    catalogue: createCatalogue([{ ...lifeboat, seatView: undefined }], variants),
  })
  expect(session.slip.stage).toEqual({ game: 'lifeboat', view: null })
})
