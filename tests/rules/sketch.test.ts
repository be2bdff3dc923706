import { describe, expect, test } from 'vitest'
import { MAX_LINE_POINTS } from '../../src/model/game/drawing'
import { range } from '../../src/model/util/lists'
import { exported } from '../support/exports'
import { onDisk } from '../support/history'
import {
  answer,
  finishRound,
  hiddenAt,
  keyIn,
  lastResult,
  playRound,
  points,
  rig,
  runTo,
  runUntil,
  shown,
  start,
} from '../support/script'
import { LETTERS, packs } from '../support/session'
import { act, moveOf, phoneOf } from '../support/sofa'
import { atTables, devicesAt, tablesOf, tidyBot } from '../support/tables'

const FOUR = LETTERS.slice(0, 4)
const lineOf = (length, y = 7) =>
  range(length)
    .map((x) => `${x},${y}`)
    .join(' ')
const onDisplay = (session) =>
  session.display.board.drawing.lines.flatMap(({ points: line }) => line || [])
const artist = (session) => session.display.seats.find(({ lit }) => lit).name

/** Four with phones, of whom C is the imposter, at the first turn. */
function atFirstTurn(settings = {}) {
  const session = rig(start('sketch', { players: 4, phones: FOUR, ...settings }), hiddenAt('C'))
  while (session.round.step !== 'line-1') {
    const seat = FOUR.findIndex((name) => session.phoneView(phoneOf(name)).task)
    if (seat < 0) session.do('next')
    else session.do({ type: 'slip-done', seat, newWord: false }, session.phones[seat])
  }
  return session
}

/** The turn at hand, with the means to draw in it now or later. */
function turn(session) {
  const name = artist(session)
  const { round, key } = moveOf(session, name).pad
  const send = (type, line, from) =>
    session.try({ type, round, key, points: line, ...(type === 'trace' && { from: 0 }) }, from)
  return {
    name,
    draw: (line, from = phoneOf(name)) => send('draw', line, from),
    trace: (line, from = phoneOf(name)) => send('trace', line, from),
    done: () => act(session, name, 'Done'),
  }
}

/** Each line's height is the number of its turn. */
function drawAll(session) {
  for (const index of range(8)) {
    const { draw, done } = turn(session)
    draw(lineOf(3, index))
    done()
  }
  return session
}

describe('sketch: the rules', () => {
  test('everyone adds a line, twice round the table, in 20 seconds', () => {
    const session = atFirstTurn()
    expect(session.display.clock.totalMs).toBe(20_000)
    const opener = FOUR.indexOf(artist(session))
    const { lines } = drawAll(session).display.board.drawing
    expect(lines).toEqual(
      range(8).map((index) => ({ seat: (opener + index) % 4, points: lineOf(3, index) })),
    )
    expect(session.round.step).not.toMatch(/^line/)
  })

  test('the category is public, and the word is not', () => {
    const session = atFirstTurn()
    const { answer: word } = session.round.deal
    const entries = packs.flatMap(({ words }) => words.filter(({ text }) => text === word))
    expect(entries.map(({ category }) => `Category: ${category}`)).toContain(session.display.banner)
    expect(shown(session) + JSON.stringify(session.phoneView(phoneOf('C')))).not.toContain(
      `"${word}"`,
    )
  })

  test('an imposter who is not caught scores', () => {
    expect(points(playRound(start('sketch', { players: 4 }), 'C', 'A>C B>A'))).toEqual({ C: 1 })
  })

  test.each([
    ['Right', { C: 1 }],
    ['Wrong', { A: 1, B: 1, D: 1 }],
  ])('one who is caught has a last guess, which is %s', (guess, expected) => {
    const session = keyIn(rig(start('sketch', { players: 4 }), hiddenAt('C')), 'A>C B>C')
    const { choices } = runUntil(session, () => session.host.controls.ask).host.controls.ask
      .question
    answer(session, choices.find(({ label }) => label === guess).id)
    expect(points(finishRound(session))).toEqual(expected)
  })

  test('only words that can be drawn are dealt, and a slip can have the word’s picture', () => {
    const drawable = packs
      .flatMap(({ words }) => words.filter((word) => word.drawable))
      .map(({ text }) => text)
    const session = start('sketch', { readings: { A: { pictures: true } } })
    for (let deal = 0; deal < 80; deal += 1) {
      expect(drawable).toContain(session.round.deal.answer)
      session.do('pause').do('redeal')
    }
    expect(runTo(session, 'deal').slip.content.picture).toBeDefined()
  })
})

describe('sketch: a line', () => {
  test('can be taken back until Done, and not after', () => {
    const session = atFirstTurn()
    const { draw, done } = turn(session)
    draw(lineOf(5))
    draw('')
    expect(onDisplay(session)).toEqual([])
    draw(lineOf(4, 9))
    done()
    expect(draw('').ok).toBe(false)
    expect(draw(lineOf(4, 1)).reason).toBe('That line came too late, so it was not added.')
    expect(onDisplay(session)).toEqual([lineOf(4, 9)])
  })

  test('is its artist’s or the host’s to draw, and nobody else’s', () => {
    const session = atFirstTurn()
    const { name, draw, trace } = turn(session)
    for (const other of [...FOUR.filter((each) => each !== name), 'a stranger']) {
      expect(draw(lineOf(2), phoneOf(other)).ok).toBe(false)
      expect(trace(lineOf(2), phoneOf(other)).ok).toBe(false)
    }
    expect(draw(lineOf(2), 'console').ok).toBe(true)
  })

  test('is refused if it is too long or is no line, which leaves the one before it', () => {
    const session = atFirstTurn()
    const { draw } = turn(session)
    expect(draw(lineOf(MAX_LINE_POINTS)).ok).toBe(true)
    expect(draw(lineOf(MAX_LINE_POINTS + 1)).reason).toMatch(/too long.*Draw a shorter one/)
    for (const bad of ['1000,5', '-1,5', '1.5,2', '1,2 ', '1,2"/><script>', '1,2,3'])
      expect(draw(bad).reason, bad).toBe('That is not a line on the paper.')
    expect(onDisplay(session)).toEqual([lineOf(MAX_LINE_POINTS)])
  })

  test('that is still being drawn when time runs out is kept when it arrives in the next turn', () => {
    const session = atFirstTurn()
    const { name, draw } = turn(session)
    draw(lineOf(1))
    runUntil(session.wait(20_000), () => artist(session) !== name)
    expect(draw(lineOf(30)).ok).toBe(true)
    expect(onDisplay(session)).toEqual([lineOf(30)])
  })

  test('is finished too if the host passes for everyone else, but is not begun after a pass', () => {
    const session = atFirstTurn()
    const first = turn(session)
    first.draw(lineOf(1))
    session.do('pass-rest')
    expect(first.draw(lineOf(30)).ok).toBe(true)
    const second = turn(session)
    act(session, second.name, 'Pass')
    expect(second.draw(lineOf(4)).ok).toBe(false)
  })

  test('grows on the other screens without being stored', () => {
    const session = atFirstTurn()
    const { name, trace } = turn(session)
    const heard = []
    const listen = (who) => (json) => JSON.parse(json).trace && heard.push(who)
    session.runtime.channels.display.watch(listen('display'))
    for (const each of [...FOUR, 'a stranger'])
      session.runtime.channels.phones.watch(phoneOf(each).phone, listen(each))
    const before = session.state
    expect(trace(lineOf(3)).ok).toBe(true)
    expect(heard).toEqual(['display', ...FOUR.filter((each) => each !== name)])
    expect(session.state).toBe(before)
  })

  test('outlasts a restart, and an undo of Done', () => {
    const session = atFirstTurn()
    const { name, draw, done } = turn(session)
    draw(lineOf(6))
    done()
    session.restart()
    if (session.round.pause) session.do('resume')
    expect(onDisplay(session)).toEqual([lineOf(6)])
    expect(artist(session.do('undo'))).toBe(name)
    expect(onDisplay(session)).toEqual([lineOf(6)])
  })
})

describe('sketch: a veto', () => {
  function vetoedAtThirdLine(settings) {
    const session = atFirstTurn(settings)
    for (const index of range(2)) {
      const { draw, done } = turn(session)
      draw(lineOf(2, index))
      done()
    }
    const third = turn(session)
    third.draw(lineOf(2, 2))
    return [session.do('veto', phoneOf('A')), third]
  }

  test('hides the drawing at once, and going on removes the latest line for good', () => {
    const [session, { draw }] = vetoedAtThirdLine()
    const sent = () =>
      JSON.stringify([session.display, ...session.phones.map((phone) => session.phoneView(phone))])
    expect(sent()).not.toContain(lineOf(2, 0))
    expect(draw(lineOf(9, 3)).ok).toBe(false)
    expect(onDisplay(session.do('resume'))).toEqual([lineOf(2, 0), lineOf(2, 1)])
    expect(JSON.stringify(session.round)).not.toContain(lineOf(2, 2))
  })

  test('that removes a line refuses its phone’s second try, and takes a new line', () => {
    const [session, { draw }] = vetoedAtThirdLine()
    session.do('resume')
    expect(draw(lineOf(9, 2)).reason).toMatch(/veto/)
    expect([draw(lineOf(1, 5)).ok, draw(lineOf(9, 5)).ok]).toEqual([true, true])
  })

  test('in mid-line loses none of a line that the host keeps', () => {
    const [session, { draw }] = vetoedAtThirdLine()
    draw(lineOf(9, 2))
    expect(shown(session)).not.toContain(lineOf(2, 2))
    expect(onDisplay(session.do({ type: 'resume', keepClue: true })).at(-1)).toBe(lineOf(9, 2))
  })

  test('after an undo is about the line at hand, and not one of a turn to come', () => {
    const [session] = vetoedAtThirdLine()
    session.do({ type: 'resume', keepClue: true }).do('undo').do('veto').do('resume')
    expect(onDisplay(session)).toEqual([lineOf(2, 0), lineOf(2, 2)])
  })

  test('after a pass is about the last line that was drawn', () => {
    const [session] = vetoedAtThirdLine()
    session.do({ type: 'resume', keepClue: true }).do('next').do('pass').do('veto').do('resume')
    expect(onDisplay(session)).toEqual([lineOf(2, 0), lineOf(2, 1)])
  })

  test('may be about an earlier line, and then the latest stays', () => {
    const [session] = vetoedAtThirdLine()
    const [question] = session.host.sideActions.find(({ id }) => id === 'remove-line').questions
    session.do({ type: 'side-action', action: 'remove-line', values: [[question.choices[0].id]] })
    expect(onDisplay(session.do('resume'))).toEqual([lineOf(2, 1), lineOf(2, 2)])
  })
})

describe('sketch: the finished drawing', () => {
  test('has each player’s lines lit in turn at the vote, or those that the host chooses', () => {
    const session = atFirstTurn({ options: { ballots: 'shown' } })
    expect(session.display.board.lit).toBe('all')
    expect(drawAll(session).display.board.lit).toBe('in-turn')
    session.do({ type: 'side-action', action: 'light-lines', values: [['1']] })
    expect(session.display.board.lit).toBe(1)
  })

  test('is in the unmasking, the finale, the history and the exports', async () => {
    const options = { rounds: '1', ballots: 'shown' }
    const session = drawAll(atFirstTurn({ session: onDisk(), options }))
    const lines = onDisplay(session)
    runUntil(keyIn(session, ''), () => session.display.moment?.kind === 'unmasking')
    expect(shown(session)).toContain(lines[7])
    finishRound(session).do('end-night')
    expect(shown(session)).toContain(lines[7])

    const night = session.state.night.id
    expect(lastResult(session).drawing.map((line) => line.points)).toEqual(lines)
    const json = JSON.parse(await exported(session, { format: 'json', night }))
    expect(json.nights[0].games[0].rounds[0].drawing.map((line) => line.points)).toEqual(lines)
    const sheet = await exported(session, { format: 'pdf', night })
    expect(sheet.match(/<path [^>]*fill="#/g).length).toBeGreaterThanOrEqual(8)
  })
})

test('sketch at several tables: each has its own paper, and no device draws on another’s', () => {
  const session = atTables('sketch', { people: 12, shared: 2, options: { tables: '2' } })
  const [bot, [first], [second]] = [tidyBot(session), devicesAt(session, 0), devicesAt(session, 1)]
  for (const [table, device] of [first, second].entries())
    while (!session.phoneView(device).pad) bot.playAt(table)
  const { round, key } = session.phoneView(first).pad
  const line = { type: 'draw', round, key, points: lineOf(4) }
  expect(session.try(line, second).ok).toBe(false)
  session.do(line, first)
  expect(tablesOf(session).map((table) => JSON.stringify(table.round).includes(lineOf(4)))).toEqual(
    [true, false],
  )
})
