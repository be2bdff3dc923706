import { expect, test } from 'vitest'
import { nightStandings } from '../../src/night/records/league'
import { finishRound, playRound, start } from '../support/script'

const options = { rounds: '1' }
const earned = (session) =>
  Object.fromEntries(
    nightStandings(session.record, [3, 2, 1]).map(({ name, points, wins }) => [
      name,
      [points, wins],
    ]),
  )

test('placing points 3, 2, 1: of six, an imposter who escapes gets 3 and the rest 0', () => {
  const session = playRound(start('word-imposter', { players: 6, options }), 'C', 'A>B')
  const nothing = [0, 0]
  expect(earned(session)).toEqual({
    C: [3, 1],
    A: nothing,
    B: nothing,
    D: nothing,
    E: nothing,
    F: nothing,
  })
  expect(session.record.games[0].placings.map(({ place }) => place)).toEqual([1, 2, 2, 2, 2, 2])
})

test('if nobody scored, the places are shared, and nobody wins or is offered a playoff', () => {
  const session = finishRound(start('no-elimination', { players: 4, options }))
  expect(session.record.games[0].placings.map(({ place }) => place)).toEqual([1, 1, 1, 1])
  expect(Object.values(earned(session)).flat()).toEqual([0, 0, 0, 0, 0, 0, 0, 0])
  expect(session.display).toMatchObject({
    headline: 'Nobody scored, so nobody wins',
    cue: null,
    moment: { steps: [] },
  })
  expect(session.try({ type: 'playoff' }).reason).toContain('no tie')
  expect(session.do('end-night').display).toMatchObject({
    headline: 'Good night',
    moment: { steps: [] },
  })
})

test('between games the display has the night’s running table, which follows a correction', () => {
  const table = () => session.display.panels.find(({ title }) => title === 'Tonight so far')?.rows
  const leader = () => [table()[0].text, ...table()[0].values]
  const session = playRound(start('word-imposter', { options }), 'C', 'A>B')
  session.do('open-setup')
  expect(leader()).toEqual(['C', '3'])
  session.do('start-game')
  expect(table()).toBeUndefined()
  playRound(session, 'C', 'A>B')
  expect(leader()).toEqual(['C', '6'])
  session.do({ type: 'correct', round: session.game.rounds[0].id, entry: '0/vote/0', value: ['2'] })
  expect(table().map(({ values }) => values[0])).toEqual(['3', '3', '3', '3', '3'])
})
