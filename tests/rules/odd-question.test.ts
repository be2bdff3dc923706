import { describe, expect, test } from 'vitest'
import { resolveSettings } from '../../src/engine/settings'
import { roundMs } from '../../src/night/programme/estimate'
import { count, range, unique } from '../../src/model/util/lists'
import { LANGUAGE_CODES } from '../../src/model/text/languages'
import { crowdOf } from '../support/crowd'
import { exported } from '../support/exports'
import { onDisk } from '../support/history'
import { seatPhone } from '../support/phones'
import {
  answerSlip,
  finishRound,
  hiddenAt,
  keyIn,
  lastResult,
  playRound,
  points,
  rig,
  runTo,
  shown,
  start,
} from '../support/script'
import { LETTERS, packs, seatOf, setUp } from '../support/session'
import { phoneOf } from '../support/sofa'

const GAME = 'odd-question'
const oddSeats = ({ slips }) => range(slips.length).filter((seat) => slips[seat].role === 'odd')
const one = (letters) => Object.fromEntries([...letters].map((letter) => [letter, 1]))
const accused = (session) =>
  session.game.rounds.at(-1).result.details.accused.map((seat) => LETTERS[seat])

/** Everyone has a phone, and the question wants this kind of answer. */
function asked(kind, players, settings = {}, wanted = () => true) {
  const names = players > LETTERS.length ? crowdOf(players) : LETTERS.slice(0, players)
  const session = start(GAME, { names, phones: names, ...settings })
  return rig(session, (deal) => deal.data.kind === kind && wanted(deal))
}

/** From the first seat on. */
function give(session, values) {
  values.forEach((value, seat) =>
    session.do({ type: 'slip-answer', seat, value }, session.phones[seat]),
  )
  return session
}

const typed = (...texts) => texts.map((text) => [text])
const groupsOn = (session) => runTo(session, 'argument').display.board.groups
const labelled = (groups) => groups.map(({ label, seats }) => [label, seats])
const actionsOf = (session) => session.host.controls.actions.map(({ command }) => command.type)

describe('odd-question: the worked cases', () => {
  test('the most named is accused, and whoever named the odd player scores', () => {
    const session = playRound(start(GAME, { players: 6 }), 'C', 'A>C B>C C>A D>A E>C F>-')
    expect(accused(session)).toEqual(['C'])
    expect(points(session)).toEqual(one('ABE'))
  })

  test('a tie across the line accuses nobody', () => {
    const session = playRound(start(GAME, { players: 4 }), 'C', 'A>C B>C C>A D>A')
    expect(accused(session)).toEqual([])
    expect(points(session)).toEqual({ C: 2, A: 1, B: 1 })
  })

  test('of twenty, one odd player is accused, and the other ties with somebody and escapes', () => {
    const session = asked('number', 20)
    const [x, y] = oddSeats(session.round.deal)
    const [p, ...voters] = range(20).filter((seat) => seat !== x && seat !== y)
    const targets = [...Array(7).fill(x), ...Array(4).fill(y), ...Array(4).fill(p)]
    runTo(give(session, range(20)), 'vote')
    finishRound(
      give(
        session,
        range(20).map((seat) => [`${targets[voters.indexOf(seat)] ?? 'pass'}`]),
      ),
    )
    expect(accused(session)).toEqual([LETTERS[x]])
    expect(points(session)).toEqual({
      ...one(voters.slice(0, 11).map((seat) => LETTERS[seat])),
      [LETTERS[y]]: 2,
    })
    expect(lastResult(session).verdict).toBe('Some got away!')
  })

  test('when everyone passes, nobody is accused', () => {
    expect(points(playRound(start(GAME), 'C', ''))).toEqual({ C: 2 })
  })

  test('the double round doubles a right name, and not an escape', () => {
    const session = start(GAME, { players: 4, cards: ['final-double'], options: { rounds: '1' } })
    expect(points(playRound(session, 'C', 'A>C B>D C>D'))).toEqual({ A: 2, C: 2 })
  })
})

describe('odd-question: the deal', () => {
  test.each([
    [4, 1],
    [11, 1],
    [12, 2],
    [20, 2],
    [21, 3],
    [30, 3],
    [31, 4],
    [45, 5],
    [60, 6],
  ])('of %i players, %i have the other question of one pair', (players, odd) => {
    const { deal } = start(GAME, { names: crowdOf(players) }).round
    expect(oddSeats(deal)).toHaveLength(odd)
    expect(count(deal.slips, ({ word }) => word === deal.answer)).toBe(players - odd)
    const pair = unique(deal.slips.map(({ word }) => word)).sort()
    expect(PAIRS.map(({ text, decoy }) => [text, decoy].sort())).toContainEqual(pair)
  })

  test('five rounds are usual, and any three in a row want a number, a name and a few words', () => {
    const session = start(GAME)
    while (session.game.status === 'playing') playRound(session, 'A', 'B>A')
    const kinds = session.game.rounds.map(({ deal }) => deal.data.kind)
    expect(kinds).toHaveLength(5)
    for (const first of range(3)) expect(unique(kinds.slice(first, first + 3))).toHaveLength(3)
  })

  test.each(['number', 'person', 'words'])(
    'asked for %s, an odd player’s phone differs in nothing but the question',
    (kind) => {
      const sentToA = (isOdd) => {
        const session = asked(kind, 12, {}, (deal) => hiddenAt('A')(deal) === isOdd)
        // Both have been redealt, and neither has the same id or count of moves as the other.
        rig(
          session.do('pause').do('redeal'),
          (deal) => deal.data.kind === kind && hiddenAt('A')(deal) === isOdd,
        )
        const { word } = session.round.deal.slips[0]
        const json = JSON.stringify(session.phoneView(phoneOf('A')))
        expect(json).toContain(JSON.stringify(word))
        return json
          .replaceAll(JSON.stringify(word), 'QUESTION')
          .replace(/"stepVersion":\d+|id-\d+-\d+/g, '')
      }
      expect(sentToA(true)).toBe(sentToA(false))
    },
  )

  test('no screen has either question before the answers lock, nor the other one before the end', () => {
    const session = asked('number', 5, { organiser: 'A' }, hiddenAt('C'))
    const [real, , other] = session.round.deal.slips.map(({ word }) => word)
    const sent = () => JSON.stringify([session.display, session.host])
    give(session, [70_001, 70_002, 70_003, 70_004])
    for (const secret of [real, other, '70001']) expect(sent()).not.toContain(secret)
    session.do({ type: 'slip-answer', seat: 4, value: 5 }, phoneOf('E'))
    expect(sent()).toContain(real)
    runTo(give(runTo(session, 'vote'), Array(5).fill(['pass'])), 'tally')
    expect(sent() + JSON.stringify(session.phoneView(phoneOf('A')))).not.toContain(other)
    expect(runTo(session, 'points').display.board.otherQuestion).toBe(other)
  })

  test('eleven can play on the laptop alone, and a twelfth needs a phone', () => {
    const session = setUp('word-imposter', { players: 12 }).do({ type: 'choose-game', game: GAME })
    expect(session.try({ type: 'start-game' }).reason).toMatch(/At most 11 .* 12 have no phone/)
    seatPhone(session, 'L')
    expect(session.try({ type: 'start-game' }).ok).toBe(true)
    expect(playRound(start(GAME, { players: 11 }), 'K', 'A>K').game.rounds).toHaveLength(1)
  })
})

describe('odd-question: the answers', () => {
  test('numbers stand in order, and one that is far from the rest stands out', () => {
    const groups = groupsOn(give(asked('number', 6), [7, 8, 7, 40, 6, null]))
    expect(labelled(groups)).toEqual([
      ['6', [4]],
      ['7', [0, 2]],
      ['8', [1]],
      ['40', [3]],
    ])
    expect(groups.filter(({ standsOut }) => standsOut).map(({ label }) => label)).toEqual(['40'])
  })

  test('sixty different numbers share eleven marks, and each face is on a mark that holds its number', () => {
    const values = range(60).map((seat) => (seat * 37) % 101)
    const groups = groupsOn(give(asked('number', 60), values))
    expect(groups).toHaveLength(11)
    expect(groups.flatMap(({ seats }) => seats).sort((a, b) => a - b)).toEqual(range(60))
    for (const { label, seats } of groups) {
      const [low, high = low] = label.split('–').map(Number)
      expect(seats.filter((seat) => values[seat] < low || values[seat] > high)).toEqual([])
    }
  })

  test('faces pile up behind whoever they named', () => {
    const groups = groupsOn(give(asked('person', 5), [['1'], ['1'], ['4'], ['1'], ['pass']]))
    expect(groups).toMatchObject([
      { label: 'B', named: 1, seats: [0, 1, 3], standsOut: false },
      { label: 'E', named: 4, seats: [2], standsOut: true },
    ])
  })

  test('words that differ in case or accents alone are one answer, and emoji are answers too', () => {
    const session = give(asked('words', 5), typed('Café', 'cafe ', '🍕', '🍔', ''))
    expect(labelled(groupsOn(session))).toEqual([
      ['Café', [0, 1]],
      ['🍕', [2]],
      ['🍔', [3]],
    ])
    expect(session.display.notes).toContain('No answer on show: E')
  })

  test.each([
    ['number', -1],
    ['number', 2.5],
    ['number', 1_000_000],
    ['number', ['3']],
    ['person', ['9']],
    ['words', ['x'.repeat(25)]],
  ])('asked for %s, %j is refused, and the seat can answer again', (kind, value) => {
    const session = asked(kind, 4)
    expect(session.try({ type: 'slip-answer', seat: 0, value }, phoneOf('A')).ok).toBe(false)
    expect(session.phoneView(phoneOf('A')).task.question).toBeDefined()
  })

  test('one press strikes an answer from every screen and from the record, for all who gave it', () => {
    const session = runTo(give(asked('words', 4), typed('tea', 'Rude', 'rude', 'milk')), 'argument')
    const strike = session.host.sideActions.find(({ id }) => id === 'strike-answer')
    const { id } = strike.questions[0].choices.find(({ label }) => label === 'Rude')
    session.do({ type: 'side-action', action: 'strike-answer', values: [[id]] })
    expect(labelled(session.display.board.groups)).toEqual([
      ['tea', [0]],
      ['milk', [3]],
    ])
    const everything = () => [session.host, session.phoneView(phoneOf('A')), session.record]
    expect(JSON.stringify(everything())).not.toMatch(/rude/i)
    finishRound(give(runTo(session, 'vote'), Array(4).fill(['pass'])))
    expect(JSON.stringify(everything())).not.toMatch(/rude/i)
  })

  test('no undo or restart brings a struck answer back', () => {
    const session = runTo(give(asked('words', 4), typed('tea', 'Rude', 'jam', 'milk')), 'vote')
    session.do({ type: 'side-action', action: 'strike-answer', values: [['1']] }).do('undo')
    expect(session.round.step).toBe('argument')
    session.restart()
    expect(JSON.stringify(session.state)).not.toContain('Rude')
  })

  test.each([
    ['I ❤️ cats', 'I 🤮 cats'],
    ['1.5 m', '15 m'],
    ['C++', 'C#'],
    ['-5', '5'],
    ['カキ', 'ガキ'],
  ])('“%s” and “%s” are two answers', (first, second) => {
    const groups = groupsOn(give(asked('words', 4), typed(first, second, 'Tea!', 'tea')))
    expect(groups.map(({ label }) => label)).toEqual(['Tea!', first, second])
  })

  test('after a veto, the next press asks another question', () => {
    const session = runTo(give(asked('number', 4), range(4)), 'argument')
    const { answer } = session.round.deal
    session.do(session.do('veto', phoneOf('B')).host.controls.actions[0].command)
    expect(session.round.step).toBe('answer')
    expect(session.round.deal.slips.map(({ word }) => word)).not.toContain(answer)
  })

  test('they are as they were after a restart', () => {
    const session = give(asked('number', 4), [1, 2, 3])
    session.restart()
    if (session.round.pause) session.do('resume')
    expect(session.phoneView(phoneOf('A')).task).toBeFalsy()
    session.do({ type: 'slip-answer', seat: 3, value: 4 }, phoneOf('D'))
    expect(groupsOn(session).map(({ label }) => label)).toEqual(['1', '2', '3', '4'])
  })
})

describe('odd-question: a crowd', () => {
  test('goes on without those who do not answer or vote, once the host says so', () => {
    const session = give(asked('number', 12), range(10)).wait(45_000)
    expect(session.round.step).toBe('answer')
    expect(session.host.controls.hint).toBe('Waiting for K and L.')
    expect(groupsOn(session.do('pass-rest')).flatMap(({ seats }) => seats)).toEqual(range(10))
    runTo(session, 'vote').wait(45_000).do('pass-rest')
    expect(Object.values(points(finishRound(session)))).toEqual([2, 2])
  })

  test.each([
    [7, 'argument'],
    [6, 'answer'],
  ])('hands-free, with %i answers of twelve, reaches “%s” by itself', (answers, reached) => {
    const session = give(asked('number', 12, { handsFree: true }), range(answers))
    expect(session.wait(90_000).round.step).toBe(reached)
  })

  test.each([
    [7, 2],
    [6, 1],
  ])('hands-free, with %i of twelve ready, has been dealt %i rounds', (ready, rounds) => {
    const session = runTo(give(asked('number', 12, { handsFree: true }), range(12)), 'vote')
    session.do('pass-rest').wait(60_000)
    for (const phone of session.phones.slice(0, ready))
      session.do({ type: 'agree', agreed: true }, phone)
    session.wait(20_000)
    expect(session.game.rounds.length + Number(session.round !== null)).toBe(rounds)
  })

  test('is told who is still to answer, and at the vote who did not', () => {
    const session = give(asked('number', 12), range(10))
    expect(session.display.notes).toContain('Waiting for K and L.')
    expect(runTo(session.do('pass-rest'), 'vote').display.notes).toContain(
      'No answer on show: K and L',
    )
  })

  test('has longer to answer while the laptop goes round', () => {
    expect(asked('number', 12).display.clock.totalMs).toBe(45_000)
    expect(start(GAME, { players: 12 }).display.clock.totalMs).toBe(11 * 20_000)
  })

  test.each([0, 1])(
    'of 45, with %i who has no phone, is planned at under four minutes a round',
    (without) => {
      const { table } = setUp(GAME, {
        names: crowdOf(45),
        phones: crowdOf(45).slice(0, 45 - without),
      })
      expect(roundMs(table, resolveSettings(table, table.night.setup))).toBeLessThan(4 * 60_000)
    },
  )

  test('a small table has no clock on its answers, and nobody is left out', () => {
    const session = give(asked('number', 11), range(10))
    expect(session.display.clock).toBeNull()
    expect(actionsOf(session)).not.toContain('pass-rest')
    expect(session.try({ type: 'pass-rest' }).ok).toBe(false)
  })

  test('a latecomer guesses from the audience, and plays from the next round', () => {
    const session = runTo(give(asked('number', 12), range(12)), 'argument')
    const late = seatPhone(session.do({ type: 'add-people', names: ['Late'] }), 'Late')
    const value = [`${oddSeats(session.round.deal)[0]}`]
    session.do({ type: 'guess', round: session.round.id, value }, late)
    finishRound(runTo(session, 'vote').do('pass-rest'))
    expect(lastResult(session).audience).toMatchObject([{ right: true }])
    expect(session.do('deal').round.seats).toHaveLength(13)
  })
})

describe('odd-question: afterwards', () => {
  test('a corrected ballot changes who was accused, and the points', () => {
    const session = playRound(start(GAME, { players: 4 }), 'C', 'A>C B>C C>A D>A')
    const round = session.host.correctable[0].id
    session.do({ type: 'open-correction', round })
    const entry = session.host.correction.entries.find(({ label }) => /^D\b|\bD$/.test(label))
    session.do({ type: 'correct', round, entry: entry.id, value: [`${seatOf('C')}`] })
    expect(accused(session)).toEqual(['C'])
    expect(points(session)).toEqual(one('ABD'))
  })

  test('the score sheet has both questions and every answer, as text', async () => {
    const session = asked('words', 4, { session: onDisk() })
    const questions = unique(session.round.deal.slips.map(({ word }) => word))
    give(session, typed('<b>tea', '=1+1', 'milk', ''))
    finishRound(give(runTo(session, 'vote'), Array(4).fill(['pass'])))
    const sheet = await exported(session, { format: 'pdf', night: session.state.night.id })
    for (const text of [...questions, '&lt;b&gt;tea', '=1+1', 'milk']) expect(sheet).toContain(text)
  })

  test('after the points, a card’s own steps have the usual stage, with the answers on the slips', () => {
    const session = start(GAME, { players: 4, cards: ['kind-close'] })
    rig(session, ({ data }) => data.kind === 'number')
    while (session.round.step === 'answer') answerSlip(session, session.slip.seat + 10)
    const { board, seats } = runTo(keyIn(session, ''), 'kind-close').display
    expect(board).toBeNull()
    expect(seats.map(({ slip }) => slip.text)).toEqual(['10', '11', '12', '13'])
    expect(shown(session)).toContain('kind note')
  })
})

const PACK = packs.find(({ id }) => id === 'odd-questions')
const PAIRS = PACK.questions

describe('odd-question: the pack', () => {
  test('has 300 pairs, no question twice, and each with a level and a kind of answer', () => {
    expect(PAIRS).toHaveLength(300)
    expect(unique(PAIRS.flatMap(({ text, decoy }) => [text, decoy]))).toHaveLength(600)
    expect(PAIRS.filter(({ level, answer }) => !level || !answer)).toEqual([])
  })

  test.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('is asked in %s', (language) => {
    const session = asked('number', 4, { readings: { A: { language } } })
    const [own, plain] = ['A', 'B'].map(
      (name) => session.phoneView(phoneOf(name)).task.content.main,
    )
    expect(own).not.toBe(session.round.deal.slips[0].word)
    expect(plain).toBe(session.round.deal.slips[1].word)
  })

  test.each(['work', 'children'])('deals only what suits %s', (company) => {
    const session = start(GAME, { options: { company } })
    const unsuitable = PAIRS.filter(({ suits = [] }) => !suits.includes(company))
    const banned = unsuitable.flatMap(({ text, decoy }) => [text, decoy])
    expect(banned).not.toEqual([])
    for (let deal = 0; deal < 120; deal += 1) {
      expect(banned).not.toContain(session.round.deal.answer)
      session.do('pause').do('redeal')
    }
  })
})
