import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { hiddenSeats } from '../../src/kit/roles'
import { csvHeader, csvRows } from '../../src/main/reports/csv'
import { cards, catalogue, isHidden, seatingOf } from '../support/catalogue'
import { checkNoLeak } from '../support/no-leak'
import { seatPhone } from '../support/phones'
import { playAndCheck } from '../support/play-and-check'
import { sampleOf } from '../support/sample'
import {
  answerSlip,
  finishRound,
  hiddenAt,
  keyIn,
  lastResult,
  rig,
  runTo,
  runUntil,
  shown,
  start,
} from '../support/script'
import { expectedRightGuessers } from '../support/second-calculation'
import { LETTERS, seatOf } from '../support/session'
import { phoneOf } from '../support/sofa'

const BENCH = ['L', 'M', 'N']
const WITH_BENCH = { players: 14, phones: BENCH, options: { ballots: 'shown', rounds: '1' } }

const underWay = () => runTo(rig(start('word-imposter', WITH_BENCH), hiddenAt('C')), 'clue-1')
const guess = (session, name, value) =>
  session.try({ type: 'guess', round: session.round.id, value }, phoneOf(name))
const suspect = (session, name, letter) => guess(session, name, [`${seatOf(letter)}`])

function guessed() {
  const session = underWay()
  for (const [name, letter] of ['LA', 'LC', 'MC', 'NB'])
    expect(suspect(session, name, letter).ok).toBe(true)
  return session
}

test('a guess changes no screen but its own, and no ballot or score', () => {
  const [session, unwatched] = [guessed(), underWay()]
  expect(session.host).toEqual(unwatched.host)
  expect(session.phoneView(phoneOf('L')).guess.given).toBe('C')
  const [{ audience, ...round }, plain] = [session, unwatched].map((each) =>
    lastResult(finishRound(keyIn(each, 'A>B'))),
  )
  expect(round).toEqual(plain)
  expect(audience.map(({ right }) => right)).toEqual([true, true, false])
})

test('after the reveal the display shows what the audience thought, and then its own table', () => {
  const session = runTo(keyIn(guessed(), 'A>B'), 'tally')
  expect(shown(session)).not.toContain('audience')
  const rowsOf = (title) =>
    session.display.panels
      .find((panel) => panel.title === title)
      .rows.map(({ text, values }) => `${text} ${values}`)
  runTo(session, 'points')
  expect(rowsOf('The audience said')).toEqual(['C 2', 'B 1'])
  expect(session.display.notes).toContain('The audience: 2 of 3 guesses right')
  finishRound(session)
  expect(rowsOf('Sharpest in the audience')).toEqual(['L 1/1', 'M 1/1'])
  expect(session.phoneView(phoneOf('N')).result.detail).toBe('From the bench: 0 of 1 guess right.')
  expect(session.do('end-night').display.moment.honours.at(-1).names).toBe('L and M')
})

test('the CSV has the audience in columns of its own, and no more rows', () => {
  const { record } = finishRound(guessed())
  const rows = Papa.parse(csvHeader(',') + csvRows(record, '', ','), {
    header: true,
    skipEmptyLines: true,
  }).data
  expect(rows).toHaveLength(11)
  expect(rows[2]).toMatchObject({
    audience_votes: '2',
    audience_right: 'L | M',
    audience_wrong: 'N',
  })
})

test('a guess survives an undo and a restart, and counts for nothing in a void round', () => {
  const session = guessed().do('next').do('undo')
  session.restart()
  const { id } = session.round
  expect(lastResult(finishRound(session)).audience).toHaveLength(3)
  expect(shown(session.do({ type: 'void-round', round: id }))).not.toContain('Sharpest')
})

describe('a guess is refused', () => {
  test('once the ballots are locked', () => {
    const session = keyIn(underWay(), 'A>B')
    expect(suspect(session, 'L', 'A').ok).toBe(true)
    expect(suspect(runTo(session, 'tally'), 'L', 'B').reason).toBe('Guessing is closed just now.')
  })

  test('from a seat, for another round, or for someone who is not playing', () => {
    const session = underWay()
    seatPhone(session, 'A')
    expect(suspect(session, 'A', 'C').reason).toBe('Only the bench can guess.')
    expect(suspect(session, 'L', 'M').reason).toBe('That is not one of the choices.')
    const late = { type: 'guess', round: 'earlier', value: ['0'] }
    expect(session.try(late, phoneOf('L')).reason).toBe('That round is over.')
  })
})

test('a stand-in’s guess is dropped, and whoever left with a slip cannot guess', () => {
  const session = guessed()
  session.do({ type: 'leave', person: session.idOf('A'), standIn: session.idOf('L') })
  session.do({ type: 'add-people', names: ['A'] })
  seatPhone(session, 'A')
  expect(suspect(session, 'A', 'C').ok).toBe(false)
  session.do({ type: 'drop-phone', phone: phoneOf('L').phone })
  runUntil(session, () => session.host.controls.warns).do({ type: 'resume', ownPhone: true })
  const { audience } = lastResult(finishRound(session))
  expect(audience.map(({ person }) => session.nameOf(person))).toEqual(['M', 'N'])
})

test('in Just One the audience types the word, which is judged and not kept', () => {
  const session = start('just-one', { players: 14, phones: BENCH, options: { clues: 'paper' } })
  guess(session, 'L', [` ${session.round.deal.answer.toUpperCase()}!`])
  guess(session, 'M', ['something rude'])
  answerSlip(session, ['pass'])
  expect(lastResult(session).audience.map(({ right }) => right)).toEqual([true, false])
  expect(JSON.stringify([session.record, session.host])).not.toContain('rude')
})

test('when the night ends, each phone shows its owner’s place', () => {
  const session = underWay()
  seatPhone(session, 'C')
  finishRound(session).do('end-night')
  expect(session.phoneView(phoneOf('C'))).toEqual({
    kind: 'over',
    result: { headline: '1st', detail: '3 placing points tonight.' },
  })
  expect(session.phoneView(phoneOf('a stranger'))).toEqual({ kind: 'over' })
})

// Odd Question seats a whole night, so its only audience is a latecomer, as in odd-question.test.ts.
const GAMES = catalogue.games.map(({ id }) => id).filter((id) => id !== 'odd-question')
const shortened = (game) => (game === 'just-one' ? ['short-deck'] : [])

test.each(GAMES)('the audience of %s is judged as the second calculation judges it', (game) => {
  const players = Math.max(14, seatingOf(game).max + 3)
  const phones = LETTERS.slice(players - 3, players)
  const settings = { players, phones, party: shortened(game), seed: GAMES.indexOf(game) }
  const [first] = playAndCheck(game, settings, 1).game.rounds.filter(
    ({ guesses }) => guesses.length > 0,
  )
  const right = first.result.audience.filter((each) => each.right).map(({ person }) => person)
  expect(right.sort()).toEqual(expectedRightGuessers(first).sort())
})

/** The others seat all thirteen. */
const WITH_A_BENCH = GAMES.filter((game) => seatingOf(game).max <= 11)

test.each(sampleOf(WITH_A_BENCH, 4, 7))(
  'the audience of %s is sent no secret, and no guess but its own',
  (game) => {
    const scenario = {
      game,
      party: shortened(game),
      players: 13,
      phones: ['L', 'M'],
      audience: true,
    }
    expect(checkNoLeak(scenario, 8)).toContain('audience')
  },
)

test('the no-leak test fails on a secret that is planted in the audience’s question', () => {
  const [recipe] = catalogue.games
  const question = (play) => ({ ...recipe.audience.question(play), prompt: `${hiddenSeats(play)}` })
  const leaky = createCatalogue([{ ...recipe, audience: { ...recipe.audience, question } }], cards)
  const scenario = {
    game: recipe.id,
    catalogue: leaky,
    players: 13,
    phones: ['L', 'M'],
    audience: true,
  }
  expect(() => checkNoLeak(scenario)).toThrow(/A leak to audience/)
})

test('with point on three, guessing closes as the fingers go up', () => {
  const session = start('word-imposter', { players: 14, phones: BENCH, party: ['point-on-three'] })
  const isOpen = () => session.phoneView(phoneOf('N')).guess !== null
  const reach = (step) => runUntil(session, () => session.round.step === step)
  expect([reach('fingers-ready') && isOpen(), reach('vote') && isOpen()]).toEqual([true, false])
})

test('someone who only watched is told how they guessed when the night ends', () => {
  const options = { rounds: '1' }
  const session = runTo(start('word-imposter', { players: 14, phones: BENCH, options }), 'clue-1')
  const value = [`${session.round.deal.slips.findIndex(isHidden)}`]
  finishRound(session.do({ type: 'guess', round: session.round.id, value }, phoneOf('N')))
  expect(session.do('end-night').phoneView(phoneOf('N')).result).toEqual({
    headline: 'In the audience',
    detail: 'From the bench: 1 of 1 guess right.',
  })
})
