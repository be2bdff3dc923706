import { describe, expect, test } from 'vitest'
import {
  answer,
  answerSlip,
  finishRound,
  hiddenAt,
  keyIn,
  lastResult,
  placings,
} from '../support/script'
import { playRound, points, rig, runTo, runUntil, seats, shown, start } from '../support/script'
import { LETTERS, Session, packs, setUp } from '../support/session'

describe('word-imposter', () => {
  test.each([
    ['half of the named ballots is an escape', 5, 'A>C B>C C>A D>- E>B', 'Escaped!', { C: 1 }],
    ['one named ballot of one is a catch', 4, 'A>C B>- C>- D>-', 'Caught!', { A: 1, B: 1, D: 1 }],
    [
      'a ballot for oneself is invalid',
      5,
      'A>C B>C C>A D>D E>-',
      'Caught!',
      { A: 1, B: 1, D: 1, E: 1 },
    ],
    ['everyone passing is an escape', 4, '', 'Escaped!', { C: 1 }],
  ])('%s', (_rule, players, ballots, verdict, expected) => {
    const session = playRound(start('word-imposter', { players }), 'C', ballots)
    expect(lastResult(session).verdict).toBe(verdict)
    expect(points(session)).toEqual(expected)
  })

  function tiedAtThree() {
    const session = start('word-imposter', { players: 4, options: { rounds: '4' } })
    playRound(session, 'C', 'A>C')
    playRound(session, 'D', 'A>D')
    playRound(session, 'A', 'B>A')
    playRound(session, 'A', '')
    expect(placings(session, 'points')).toEqual({ A: 3, B: 3, C: 2, D: 2 })
    return session.do('playoff')
  }

  test('a playoff orders the tied alone, and leaves the totals', () => {
    const session = playRound(tiedAtThree(), 'A', '')
    expect(placings(session)).toEqual({ A: 1, B: 2, C: 3, D: 3 })
    expect(placings(session, 'points')).toEqual({ A: 3, B: 3, C: 2, D: 2 })
    expect(session.display.headline).toBe('A wins')
  })

  test('a further tie shares, with no second playoff', () => {
    const session = playRound(tiedAtThree(), 'C', 'A>C')
    expect(placings(session)).toEqual({ A: 1, B: 1, C: 3, D: 3 })
    expect(session.try({ type: 'playoff' }).ok).toBe(false)
    expect(session.display.headline).toBe('A and B share the win')
  })

  test('card 7 splits exactly 90 seconds among seven, then gives ten seconds each', () => {
    const session = runTo(
      start('word-imposter', { players: 7, cards: ['accusation-clock'] }),
      'window',
    )
    const [began, shares] = [session.now, []]
    while (session.round.step === 'window') {
      shares.push(session.display.clock.totalMs)
      session.wait(shares.at(-1))
    }
    expect(shares).toHaveLength(7)
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1)
    expect(session.now - began).toBe(90_000)
    const finals = []
    for (; session.round.step === 'final'; session.do('next'))
      finals.push(session.display.clock.totalMs)
    expect(finals).toEqual(Array(7).fill(10_000))
  })
})

describe('no-elimination', () => {
  test('a correct read scores even when the imposter escapes', () => {
    const session = playRound(start('no-elimination', { players: 4 }), 'C', 'A>C B>A C>A D>A')
    expect(lastResult(session).verdict).toBe('Escaped!')
    expect(points(session)).toEqual({ A: 1 })
  })

  test('cards 16 and 28 double the read but not the citation', () => {
    const cards = ['evidence-citation', 'final-double']
    const session = rig(
      start('no-elimination', { players: 4, cards, options: { rounds: '1' } }),
      hiddenAt('C'),
    )
    answer(runTo(session, 'citations'), ...seats('AB'))
    finishRound(keyIn(session, 'A>C B>A D>C'))
    expect(placings(session, 'score')).toEqual({ A: 3, B: 1, C: 0, D: 2 })
    expect(placings(session, 'reasoning')).toEqual({ A: 1, B: 1, C: 0, D: 0 })
  })
})

test('teams: each correct ballot is a point for the voter’s team, even against a team-mate', () => {
  const sunIsAbc = (seed) => {
    const session = start('teams', { seed })
    return session.game.teams[0].members.map((id) => session.nameOf(id)).join('') === 'ABC'
  }
  const seed = Array.from({ length: 200 }, (_, index) => index).find(sunIsAbc)
  const session = playRound(start('teams', { seed }), 'B', 'A>B C>B B>D D>B E>A')
  expect(placings(session, 'points')).toEqual({ Sun: 2, Pine: 1 })
  expect(lastResult(session).verdict).toBe('Caught!')
})

test('just-one shows only the clue that matches no other, and is not the prompt', () => {
  const umbrella = packs[0].words.findIndex(({ text }) => text === 'umbrella')
  const session = new Session({ secret: () => umbrella })
  setUp('just-one', { session, players: 7, options: { clues: 'typed', pack: 'classic' } })
  session.do('start-game').do('screen-is-private', 'slip')
  for (const clue of ['rain', 'Rains', 'shade', 'umbrellas', 'parasol', 'parasoll'])
    answerSlip(session, [clue])
  answerSlip(session, session.slip.question.preset)
  expect(session.display.board.clues).toMatchObject([{ text: 'shade' }])
  expect(shown(session)).not.toMatch(/rain|umbrella|parasol/i)
})

test('role-swap: the vote is judged on the final thief', () => {
  const pairIsBd = (deal) => [...deal.data.pair].sort().join() === '1,3'
  const session = rig(start('role-swap'), (deal) => hiddenAt('B')(deal) && pairIsBd(deal))
  answer(runTo(session, 'swap').do({ type: 'unveil', shown: true }), 'swap')
  finishRound(keyIn(session, 'A>B C>B D>B E>B'))
  expect(lastResult(session).verdict).toBe('Escaped!')
  expect(points(session)).toEqual({ D: 1 })
})

describe('quest', () => {
  const reject = (session, approvals) => answer(runTo(session, 'approvals'), `${approvals}`)

  test('three of six is a rejection, and the next seat proposes', () => {
    const session = reject(start('quest', { players: 6 }), 3)
    expect(session.display.say).toBe(
      '3\u00a0to\u00a03: that team stays at home. B, choose a team of 2. Who do you trust?',
    )
  })

  test('a rejection from every proposer fails the quest, and the count starts again', () => {
    const session = start('quest')
    for (let proposals = 0; proposals < 5; proposals += 1) reject(session, 0)
    expect(session.display.say).toContain('quest 1 fails')
    expect(session.do('next').display.board).toMatchObject({
      stops: ['lost', 'now', 'ahead', 'ahead', 'ahead'],
      rejections: { left: 5, of: 5 },
    })
  })
})

test('partners: card 21 takes the point from whoever revealed early, and leaves their partner’s', () => {
  const abArePaired = ({ slips, data }) =>
    data.some((pair) => pair.includes(slips[0].word) && pair.includes(slips[1].word))
  const session = rig(
    start('partners', { players: 4, cards: ['partner-reveal-delay'] }),
    abArePaired,
  )
  answer(runTo(keyIn(session, 'A>B B>A C>D D>A'), 'revealed-early'), ...seats('A'))
  finishRound(session)
  expect(points(session)).toEqual({ B: 1 })
  expect(lastResult(session).summary).toContain('No point for revealing early: A')
})

describe('insider', () => {
  /** A is the Master. B finds the theme, and `hands` say that B is the Insider. */
  function firstVote({ insider, hands, players = 5, variant = 'standard' }) {
    const session = start('insider', { players, options: { variant, master: 'rotate' } })
    rig(session, hiddenAt(insider ?? LETTERS[players]))
    answer(runTo(session, 'guesser'), ...seats('B'))
    return answer(runTo(session, 'judge'), `${hands}`)
  }
  const TILE = 'set-aside'
  function point(session, targets) {
    runUntil(session, () => session.round.step === 'vote' && session.host.controls.sheet)
    targets.forEach((target, seat) =>
      session.do({ type: 'answer', seat, value: target === TILE ? [TILE] : seats(target) }),
    )
    return session
  }
  const verdictOf = (session) => lastResult(finishRound(session)).verdict

  test('a tie does not accuse, so a Guesser who is the Insider wins', () => {
    const session = finishRound(firstVote({ insider: 'B', hands: 2 }))
    expect(points(session)).toEqual({ B: 1 })
  })

  test('accusing the Insider wins for the Master and Commons, and accusing a Common loses', () => {
    expect(points(finishRound(firstVote({ insider: 'B', hands: 3 })))).toEqual({
      A: 1,
      C: 1,
      D: 1,
      E: 1,
    })
    expect(points(finishRound(firstVote({ insider: 'C', hands: 3 })))).toEqual({ C: 1 })
  })

  test('the Guesser breaks a tie among the tied', () => {
    const session = runTo(
      point(firstVote({ insider: 'C', hands: 0 }), ['E', 'D', 'D', 'C', 'C']),
      'tie-break',
    )
    expect(session.host.controls.ask.question.choices.map(({ label }) => label)).toEqual(['C', 'D'])
    expect(verdictOf(answer(session, ...seats('C')))).toBe('Master and Commons win!')
  })

  test('nobody points at themself, the Master or the cleared Guesser', () => {
    const session = point(firstVote({ insider: 'C', hands: 0 }), [])
    expect(
      session.host.controls.sheet.voters[2].question.choices.map(({ label }) => label),
    ).toEqual(['D', 'E'])
  })

  test('the discussion lasts as long as the questions took', () => {
    const session = runTo(start('insider'), 'questions').wait(100_000)
    expect(runTo(session, 'discussion').display.clock).toMatchObject({
      totalMs: 100_000,
      face: 'hourglass',
    })
  })

  test('everyone loses when time runs out', () => {
    const session = runTo(start('insider'), 'questions').wait(300_000)
    const { moment } = runTo(session, 'points').display
    expect(moment).toMatchObject({ kind: 'unmasking', escaped: null })
    expect(verdictOf(session)).toBe('Everyone loses')
  })

  test('with no Insider, accusing the Guesser loses for everyone', () => {
    expect(verdictOf(firstVote({ hands: 3, variant: 'advanced' }))).toBe('Everyone loses')
  })

  test('with no Insider, the most votes for the tile is not enough without a majority', () => {
    const session = point(firstVote({ hands: 0, variant: 'advanced' }), [TILE, TILE, 'D', 'E', 'C'])
    expect(verdictOf(session)).toBe('Everyone loses')
  })

  test('with no Insider, exactly half is enough when the tile is the one accused', () => {
    const session = point(firstVote({ hands: 0, players: 4, variant: 'advanced' }), [
      TILE,
      TILE,
      'D',
      'C',
    ])
    expect(points(finishRound(session))).toEqual({ A: 1, B: 1, C: 1, D: 1 })
  })

  test('after failed questions, turning the Insider’s tile wins for the rest', () => {
    const session = rig(
      start('insider', { options: { variant: 'advanced', master: 'rotate' } }),
      hiddenAt('D'),
    )
    runTo(session, 'questions').wait(300_000)
    answer(runTo(session, 'turn-tile'), ...seats('D'))
    expect(points(finishRound(session))).toEqual({ A: 1, B: 1, C: 1, E: 1 })
  })
})
