import { describe, expect, test } from 'vitest'
import { answerSlip, finishRound, finishSlip, hiddenAt, keyIn, points } from '../support/script'
import { rig, runTo, start, step } from '../support/script'

// With twelve, L is on the bench.
const players = 12
const replace = (session, name) =>
  session.do({ type: 'leave', person: session.idOf(name), standIn: session.idOf('L') })

function holders(session) {
  const names = []
  for (; session.slip.kind === 'handover'; step(session)) names.push(session.slip.name)
  return names
}

describe('a stand-in', () => {
  test('is shown the slip of a seat that the laptop has already passed', () => {
    const session = finishSlip(finishSlip(start('word-imposter', { players })))
    replace(session.do('hand-back', 'slip'), 'A').do('resume')
    expect(holders(session)).toEqual([...'LCDEFGHIJK'])
  })

  test('rereads among everyone once the deal is over', () => {
    const session = start('word-imposter', { players })
    holders(session)
    expect(holders(replace(session, 'A'))).toEqual([...'LBCDEFGHIJK'])
  })

  test.each([
    ['the host', (session) => session.do('hand-back', 'slip')],
    ['a restart', (session) => session.restart()],
  ])('is still shown the slip when %s cuts the reread short', (_what, interrupt) => {
    const session = finishSlip(replace(runTo(start('word-imposter', { players }), 'clue-1'), 'J'))
    interrupt(session)
    expect(holders(session.do('resume'))).toEqual([...'LK'])
    expect(session.do('resume').round.pause).toBeNull()
  })

  test('is not credited with the leaver’s teams and votes in Quest', () => {
    const session = runTo(start('quest', { players, options: { approvals: 'each' } }), 'fails')
    holders(replace(session, 'A'))
    const board = JSON.stringify(session.do('resume').display.panels)
    expect(board).toContain('A chose A, B and C')
    expect(board).not.toContain('L')
  })

  test.each(['paper', 'blind'])('is to be handed the slip after a %s deal', (deal) => {
    const session = runTo(start('word-imposter', { players, options: { deal } }), 'clue-1')
    expect(replace(session, 'A').host.notices[0]).toContain('Hand A’s slip to L')
  })

  test('casts their own ballot, and gets no point for the leaver’s', () => {
    const session = rig(start('no-elimination', { players }), hiddenAt('C'))
    replace(keyIn(session, 'A>C B>C'), 'A')
    holders(session)
    const [own, other] = session.do('resume').host.controls.sheet.voters
    expect([own.name, own.entered, other.entered]).toEqual(['L', null, 'C'])
    expect(points(finishRound(session))).toEqual({ B: 1 })
  })

  test('casts their own private ballot', () => {
    const options = { ballots: 'laptop', deal: 'paper' }
    const session = runTo(start('word-imposter', { players, options }), 'vote')
    replace(answerSlip(session, ['2']).do('hand-back', 'slip'), 'A').do('resume')
    expect(session.slip).toMatchObject({ name: 'L', question: { kind: 'pick' } })
  })

  test('is not offered once the ballots are locked', () => {
    const session = runTo(start('word-imposter', { players }), 'tally')
    expect(session.host.people[0].standIns).toEqual([])
    expect(() => replace(session, 'A')).toThrow('until the ballots are locked')
  })
})
