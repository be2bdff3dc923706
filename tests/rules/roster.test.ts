import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { games } from '../../src/games'
import { cards } from '../support/catalogue'
import { finishRound, playRound, placings, runTo, runUntil, start } from '../support/script'
import { Session, setUp } from '../support/session'
import { crowdOf } from '../support/crowd'

const add = (session, ...names) => session.try({ type: 'add-people', names })
const names = (session) => session.host.people.map((person) => person.name)
const seated = (session) => session.display.seats.map((seat) => seat.name)
const leave = (session, name, standIn = null) =>
  session.try({
    type: 'leave',
    person: session.idOf(name),
    standIn: standIn && session.idOf(standIn),
  })

describe('names', () => {
  test.each([
    [['Bo', ' '], 'A name cannot be empty.'],
    [['\u200b'], 'A name cannot be empty.'],
    [['x'.repeat(41)], 'a name has at most 40 characters'],
    [['ANN  marie'], 'differ only by case or spaces'],
    [['AnnMarie'], 'differ only by case or spaces'],
    [['Cy', 'cy'], 'differ only by case or spaces'],
    [['Ann Marie'], 'is on the list already'],
    [crowdOf(60), 'At most 60 people can attend, and that would make 61.'],
  ])('%j is refused with its cause, and the list is kept', (typed, cause) => {
    const session = new Session()
    add(session, 'Ann Marie')
    expect(add(session, ...typed).reason).toContain(cause)
    expect(names(session)).toEqual(['Ann Marie'])
  })

  test('an emoji counts as one character', () => {
    expect(add(new Session(), '👩‍👩‍👧'.repeat(40)).ok).toBe(true)
  })

  test('three people are too few', () => {
    const larger = games.filter(({ seating }) => seating.min > 3)
    const session = new Session({ catalogue: createCatalogue(larger, cards) })
    add(session, 'A', 'B', 'C')
    expect(session.try({ type: 'open-setup' }).reason).toBe(
      'A game needs at least 4 players, and 3 people are ready to play.',
    )
  })

  test('people are remembered, and last night’s roster comes back in its order', () => {
    const session = finishRound(start('word-imposter'))
    const id = session.idOf('C')
    session
      .do({ type: 'move-person', person: id, to: 0 })
      .do('stop-game')
      .do('end-night')
      .do('new-night')
    expect(names(session.do('take-last-roster'))).toEqual(['C', 'A', 'B', 'D', 'E'])
    expect(session.idOf('C')).toBe(id)
  })
})

describe('the bench', () => {
  test.each([12, 15, 23, 24])(
    'with %i people, rounds played never differ by more than one',
    (players) => {
      const session = start('word-imposter', { players, options: { rounds: '8', deal: 'paper' } })
      while (session.round) {
        const before = seated(session)
        const promised = session.display.panels.find(({ title }) =>
          title.startsWith('In next'),
        )?.rows
        finishRound(session)
        const played = session.state.night.people.map((person) => person.played)
        expect(Math.max(...played) - Math.min(...played)).toBeLessThanOrEqual(1)
        if (session.host.stage === 'finished') break
        const entering = seated(session.do('deal')).filter((name) => !before.includes(name))
        expect(entering).toEqual(promised.map((row) => row.text))
      }
    },
  )

  test('a latecomer can be added during the deal, and enters at the next one', () => {
    const session = start('word-imposter', { players: 11 })
    expect(add(session, 'Late').ok).toBe(true)
    expect(seated(session)).not.toContain('Late')
    expect(seated(finishRound(session).do('deal'))).toContain('Late')
    expect(finishRound(session).display.panels[0].columns).toContain('Played')
  })

  test('the tied are seated first for a playoff', () => {
    const session = start('no-elimination', { players: 24, options: { rounds: '1' } })
    playRound(session, 'C', 'A>C B>C').do('playoff')
    expect(seated(session).slice(0, 2)).toEqual(['A', 'B'])
    expect(seated(session)).toContain('L')
  })

  test('more tied than there are seats share', () => {
    const session = start('no-elimination', { players: 22, options: { rounds: '2' } })
    const allRight = [...'ABDEFGHIJK'].map((voter) => `${voter}>C`).join(' ')
    playRound(playRound(session, 'C', allRight), 'C', allRight)
    expect(session.try({ type: 'playoff' }).reason).toContain('cannot seat everyone who is tied')
  })
})

describe('leaving', () => {
  test('mid-round redeals, and earlier scores stand', () => {
    const session = playRound(start('word-imposter'), 'C', '').do('deal')
    const { id } = runTo(session, 'clue-1').round
    leave(session, 'E')
    expect(session.round.id).not.toBe(id)
    expect(seated(session)).toEqual(['A', 'B', 'C', 'D'])
    expect(placings(session, 'points').C).toBe(1)
  })

  test('someone from the bench can take over the slip, but not someone who saw one', () => {
    const session = runTo(start('word-imposter', { players: 12 }), 'clue-1')
    const { deal } = session.round
    expect(leave(session, 'B', 'L').ok).toBe(true)
    expect(session.round.deal).toEqual(deal)
    expect(seated(session)[1]).toBe('L')
    runUntil(session, () => !session.round.pause)
    add(session, 'B')
    expect(leave(session, 'C', 'B').reason).toContain('saw no secret')
  })

  test('with too few left, the game waits for more', () => {
    const session = runTo(start('word-imposter', { players: 4 }), 'clue-1')
    leave(session, 'D')
    expect(session.try({ type: 'deal' }).reason).toContain('at least 4 players')
    add(session, 'New')
    expect(seated(session.do('deal'))).toEqual(['A', 'B', 'C', 'New'])
  })

  test('teams are fixed: nobody leaves, and a latecomer waits', () => {
    const session = finishRound(start('teams'))
    expect(leave(session, 'A').reason).toContain('The teams are fixed')
    add(session, 'Late')
    expect(seated(session.do('deal'))).not.toContain('Late')
  })
})

describe('an odd roster of partners', () => {
  test('announces its cycle, and player k observes round k', () => {
    const session = setUp('partners').do('start-game')
    expect(session.display.panels[0].rows.map((row) => row.text)).toEqual(['A', 'B', 'C', 'D', 'E'])
    for (const observer of 'ABCDE') {
      expect(seated(session.do('deal'))).toEqual([...'ABCDE'].filter((name) => name !== observer))
      finishRound(session)
    }
    expect(session.host.stage).toBe('finished')
  })

  test('has no winner once its cycle is interrupted', () => {
    const session = finishRound(start('partners', { players: 7 }))
    leave(session, 'G')
    expect(seated(session.do('deal'))).toHaveLength(6)
    runUntil(session, () => session.host.stage === 'finished')
    expect(session.display.headline).toBe('No winner: the observer cycle was interrupted')
    expect(Object.values(placings(session))).toEqual(Array(7).fill(null))
  })
})
