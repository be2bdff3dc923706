import { describe, expect, test } from 'vitest'
import { count, range } from '../../src/model/util/lists'
import { conflictOf } from '../support/catalogue'
import { playQuest, questWith } from '../support/quests'
import { lastResult, points, runTo, runUntil, seats, step } from '../support/script'
import { seeded } from '../support/seeded'
import { setUp } from '../support/session'

const one = (letters) => Object.fromEntries([...letters].map((letter) => [letter, 1]))
const slipsOf = (session) => session.round.seats.map(() => [session.slip.content, step(session)][0])

describe('quest with Full sides', () => {
  test.each([
    [5, 2, '23233'],
    [6, 2, '23434'],
    [7, 3, '23344'],
    [8, 3, '34455'],
    [9, 3, '34455'],
    [10, 4, '34455'],
    [11, 4, '34455'],
  ])(
    '%i players have %i MISCHIEF, who know each other, and teams of %s',
    (players, mischief, teams) => {
      const session = questWith(['full-sides'], players)
      const knowing = slipsOf(session).filter(({ note }) => /MISCHIEF: A(,| and) B/.test(note))
      expect([
        knowing.length,
        count(session.round.deal.slips, ({ role }) => role === 'mischief'),
      ]).toEqual([mischief, mischief])
      expect([0, 1, 0, 2, 0].map((fails) => playQuest(session, fails)).join('')).toBe(teams)
      expect(session.display.board.plan.map(({ team }) => team).join('')).toBe(teams)
    },
  )

  test.each([
    [7, 1, 'Success!'],
    [7, 2, 'Failed'],
    [6, 1, 'Failed'],
  ])('with %i players and %i FAIL, quest 4 is: %s', (players, fails, headline) => {
    const session = questWith(['full-sides'], players)
    for (const earlier of [0, 1, 0]) playQuest(session, earlier)
    const isMarked = runTo(session, 'team').display.notes.includes(
      'This quest fails only on two FAILs',
    )
    expect(isMarked).toBe(players >= 7)
    playQuest(session, fails)
    expect(session.display.headline).toBe(headline)
  })

  test('is refused with Growing teams, and left out for four', () => {
    expect(conflictOf('quest', [], ['growing-teams', 'full-sides'])).toMatch(/its own team sizes/)
    expect(questWith(['full-sides'], 4).game.settings.variants).toEqual([])
  })
})

describe('quest with Hunt the seer', () => {
  function hunted(names, settings) {
    // A and B are MISCHIEF, and C is the Seer.
    const session = questWith(['full-sides', 'hunt-the-seer'], 5, settings)
    range(3).forEach(() => playQuest(session, 0))
    expect(session.display.seats.filter(({ slip }) => slip)).toEqual([])
    const shown = runTo(session, 'confer').display.seats.filter(({ slip }) => slip)
    expect(shown.map(({ name }) => name)).toEqual(['A', 'B'])
    expect(session.try({ type: 'undo' }).ok).toBe(false)
    const { voters } = runUntil(session, () => session.host.controls.sheet).host.controls.sheet
    expect(voters[0].question.choices.map(({ label }) => label)).toEqual(['C', 'D', 'E'])
    seats(names).forEach((value, seat) => session.do({ type: 'answer', seat, value: [value] }))
    return runTo(session, 'points')
  }

  test('MISCHIEF win by naming the seer after three successes', () => {
    const session = hunted('CC')
    expect(points(session)).toEqual(one('AB'))
    expect(lastResult(session).summary).toMatch(/MISCHIEF found the Seer: it was C\.$/)
  })

  test('GOOD win if they name another', () => {
    expect(points(hunted('DD'))).toEqual(one('CDE'))
  })

  test('a tie is drawn', () => {
    const verdicts = range(12).map((seed) => {
      const dice = seeded(seed)
      return lastResult(hunted('CD', { secret: (bound) => (bound > 100 ? dice(bound) : 0) }))
        .verdict
    })
    expect(new Set(verdicts)).toEqual(new Set(['Good wins!', 'Mischief wins!']))
  })

  test('three failures need no hunt', () => {
    const session = questWith(['hunt-the-seer'], 5)
    range(3).forEach(() => playQuest(session, 1))
    expect(session.do('next').round.step).toBe('points')
  })
})

describe('quest’s guardian, mimic and hidden hand', () => {
  const BOTH = ['guardian-and-mimic', 'hidden-hand']

  test('tell the Guardian two names and the Seer all but one, and the stage shows the cast', () => {
    const session = questWith(['full-sides', ...BOTH], 7)
    const slips = slipsOf(session)
    expect(slips.map(({ main }) => main).join()).toBe(
      'MIMIC,HIDDEN HAND,MISCHIEF,SEER,GUARDIAN,GOOD,GOOD',
    )
    expect(slips[3].note).toBe('You are GOOD. MISCHIEF: A and C. One more is hidden from you.')
    expect(slips[4].note).toBe('You are GOOD. One is the Seer, and one MISCHIEF: A and D.')
    expect(
      runTo(session, 'team').display.board.cast.map(
        ({ count: copies, name }) => `${copies} ${name}`,
      ),
    ).toEqual(['2 Good', '1 Seer', '1 Guardian', '1 Mischief', '1 Mimic', '1 Hidden hand'])
  })

  test.each([
    [[], 6, false],
    [[], 7, true],
    [['full-sides'], 5, true],
  ])('with %j and %i players, need two MISCHIEF: in play is %s', (others, players, isInPlay) => {
    const { variants } = setUp('quest', { players, party: [...others, ...BOTH] }).do('start-game')
      .game.settings
    expect(variants).toEqual([...others, ...(isInPlay ? BOTH : [])])
  })
})

test('quest by the book shows no cast and no plan, and deals no seed', () => {
  const session = runTo(questWith([], 7), 'team')
  expect(session.display.board).toMatchObject({ cast: null, plan: null, hunt: null })
  expect(session.round.deal.data).toBeUndefined()
})
