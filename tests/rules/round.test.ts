import { describe, expect, test } from 'vitest'
import { answer, answerSlip, finishSlip, keyIn, runTo, runUntil } from '../support/script'
import { seats, shown, start, step } from '../support/script'
import { setUp } from '../support/session'

const tool = (session, key) => session.host.toolbar.find(({ shortcut }) => shortcut === key)
const rowsOf = (session, title) =>
  session.display.panels.find((panel) => panel.title.startsWith(title)).rows

function type(session, text, more = {}) {
  const { round, lines } = session.host.log
  const { key } = lines.find(({ current }) => current)
  return session.do({ type: 'clue', round, key, text, ...more })
}

describe('a veto', () => {
  const afterTwoClues = () =>
    type(type(runTo(start('word-imposter'), 'clue-1'), 'harmless').do('next'), 'nasty').do('next')

  test('takes the latest clue off the display at once, and out of the log', () => {
    const session = afterTwoClues().do('veto')
    expect(shown(session)).not.toContain('nasty')
    expect(session.host.controls.actions[0].label).toContain('Strike “nasty”')
    session.restart()
    expect(rowsOf(session.do('resume'), 'Clue log').map(({ text }) => text)).toEqual([
      'harmless',
      '(vetoed)',
    ])
  })

  test('keeps that clue if the host says that it was about something else', () => {
    const session = afterTwoClues().do('veto').do({ type: 'resume', keepClue: true })
    expect(shown(session)).toContain('nasty')
  })

  test('of a clue that was still being typed leaves the one before it', () => {
    const session = afterTwoClues().do('veto').do({ type: 'veto', unlogged: true })
    expect(shown(session.do('resume'))).toContain('nasty')
  })

  test('keeps out a clue that a phone was still typing', () => {
    const session = start('word-imposter', { phones: ['A'], options: { deal: 'paper' } })
    const [phone] = runTo(session, 'clue-1').phones
    const { round, key } = session.phoneView(phone).clue
    expect(session.do('veto').try({ type: 'clue', round, key, text: 'nasty' }, phone).ok).toBe(
      false,
    )
    expect(session.phoneView(phone)).toMatchObject({ vetoed: true, clue: null })
  })

  test('leaves a clue of several turns ago', () => {
    expect(shown(afterTwoClues().do('next').do('veto').do('resume'))).toContain('nasty')
  })

  test('takes the clues of Just One off the display', () => {
    const session = start('just-one', { options: { clues: 'typed' } })
    runTo(answerSlip(session, ['nasty']), 'guess')
    expect(shown(session)).toContain('nasty')
    expect(shown(session.do('veto'))).not.toContain('nasty')
  })
})

describe('the host is asked before play is thrown away', () => {
  test.each([
    ['quest', 'comment'],
    ['insider', 'judged'],
    ['two-room', 'report'],
  ])('by a redeal of %s', (game, later) => {
    const session = start(game)
    expect(tool(session, 'redeal').confirm).toBeUndefined()
    expect(tool(runTo(session, later), 'redeal')).toMatchObject({ risky: true })
  })

  test('by a change of the deal', () => {
    const { options } = keyIn(start('word-imposter'), 'A>B').host
    const { choices } = options.find(({ id }) => id === 'deal')
    expect(choices.filter(({ confirm }) => confirm).map(({ id }) => id)).toEqual(['paper', 'blind'])
  })

  test.each([
    ['a reminder', () => runTo(start('quest'), 'comment').do('remind')],
    ['the second look of Role Swap', () => runTo(start('role-swap'), 'reread')],
  ])('by a request for a new word during %s', (_when, begin) => {
    const session = begin()
    const { id, step: before } = session.round
    runUntil(finishSlip(session, true), () => session.slip.kind === 'closed')
    const [redeal, goOn] = session.host.controls.actions
    expect(redeal).toMatchObject({ command: { type: 'redeal' }, risky: true })
    expect(session.do(goOn.command).round).toMatchObject({ id, step: before, pause: null })
    runTo(session, 'points')
    expect(session.round.id).toBe(id)
  })
})

describe('insider', () => {
  test('asks before the key that meant “Found it” ends the round', () => {
    const session = runTo(start('insider'), 'questions').wait(300_000)
    expect(session.host.controls.actions[0]).toMatchObject({ label: 'Time ran out', risky: true })
  })

  test('can undo a mis-keyed Guesser until they have looked at a tile', () => {
    const session = runTo(start('insider', { options: { variant: 'advanced' } }), 'guesser')
    step(session).do('hand-back', 'slip').do('undo').do('resume')
    expect(session.round.step).toBe('guesser')
    step(step(session)).do('hand-back', 'slip')
    expect(session.try({ type: 'undo' }).reason).toContain('Nothing to undo')
  })

  test.each([
    [20_000, 60_000],
    [130_000, 130_000],
  ])('after %i ms of questions discusses for %i ms', (asked, discussed) => {
    const session = runTo(start('insider'), 'questions').wait(asked)
    expect(runTo(session, 'discussion').display.clock.totalMs).toBe(discussed)
  })

  test('keeps both questions when two are typed at once', () => {
    const session = start('insider', { phones: ['B'] })
    const [phone] = session.phones
    runTo(session.do({ type: 'slip-done', seat: 1, newWord: false }, phone), 'questions')
    const { round, key } = session.phoneView(phone).clue
    const question = (text) => ({ type: 'clue', round, key, text, adds: true })
    session.do(question('Alive?'), phone).do(question('Blue?')).do(question('Big?'), phone)
    expect(rowsOf(session, 'Questions').map(({ text }) => text)).toEqual([
      'Big?',
      'Blue?',
      'Alive?',
    ])
  })
})

describe('quest', () => {
  const proposed = (settings) => answer(runTo(start('quest', settings), 'team'), ...seats('BD'))

  test('names the team on a private ballot, and the voters once all are in', () => {
    const session = runTo(proposed({ options: { approvals: 'laptop' } }), 'approve')
    expect(session.slip.question.prompt).toContain('B and D')
    for (const vote of ['approve', 'reject', 'approve', 'approve']) answerSlip(session, [vote])
    expect(shown(session)).not.toContain('Against')
    answerSlip(session, ['reject']).do('next')
    expect(rowsOf(session, 'Proposals').slice(1)).toEqual([
      { label: 'For', text: 'A, C, D' },
      { label: 'Against', text: 'B, E' },
    ])
  })

  test.each([
    [5, 1],
    [7, 2],
    [9, 2],
  ])('with %i players takes at most %i FAILs on paper', (players, most) => {
    const session = answer(runTo(start('quest', { players }), 'approvals'), `${players}`)
    expect(session.host.controls.ask.question.choices.at(-1).id).toBe(`${most}`)
  })

  test('has a row for a quest that was lost to rejections', () => {
    const session = runTo(start('quest'), 'stalled')
    const lost = { label: 'Quest 1 failed', text: 'Every proposal was rejected' }
    expect(rowsOf(session, 'Proposals')[0]).toEqual(lost)
    expect(rowsOf(step(session), 'Proposals')[0]).toEqual(lost)
  })
})

test('an accusation is noted for its own turn after the turn has moved on by itself', () => {
  const settings = { cards: ['no-pile-on'], options: { advance: 'auto' } }
  const session = runTo(start('word-imposter', settings), 'clue-1')
  const { stepVersion, sideActions } = session.host
  const command = {
    type: 'side-action',
    action: 'accusation',
    values: [['1']],
    turn: sideActions[0].turn,
  }
  expect(session.wait(10_000).display.headline).toBe('B')
  expect(session.runtime.send('console', { stepVersion, command }).ok).toBe(true)
  expect(rowsOf(session, 'Last accused')[0].label).toBe('B')
  expect(session.do('redeal').do('hand-back', 'slip').try(command).code).toBe('stale')
})

test('the seer answers with the names that were picked', () => {
  const session = answerSlip(runTo(start('seer'), 'ask'), seats('BE'))
  expect(session.slip.content.note).toBe('You asked about B and E.')
})

describe('the display describes the game as it will be played', () => {
  test.each([
    [['accusation-clock'], 'Share 90 seconds of talk equally, then a final statement.'],
    [['one-word-clues'], 'Give two one-word clues each, then a final statement.'],
    [
      ['signal-round', 'one-word-clues', 'short-round'],
      'Give a silent gesture and a one-word clue each, then a final statement. Each pass has 60 seconds.',
    ],
  ])('with %j', (cards, line) => {
    expect(rowsOf(setUp('word-imposter', { cards }), 'How to play')[1].text).toBe(line)
  })

  test('with the turns of Short-Round Mode', () => {
    const rows = rowsOf(setUp('word-imposter', { cards: ['short-round'] }), 'Tonight')
    expect(rows).toContainEqual({ label: 'Turn length', text: 'An equal share of a minute' })
    expect(rows).toContainEqual({ label: 'Turns move on', text: 'By themselves' })
  })

  test.each([5, 6, 11, 13])('with %i people for Partners', (players) => {
    const session = setUp('partners', { players })
    const announced = rowsOf(session, 'Tonight').find(({ label }) => label === 'Rounds').text
    expect(announced).toBe(`${session.do('start-game').do('deal').round.of}`)
  })
})

test('a new night keeps how the last was hosted, but not its pack or its rounds', () => {
  const options = { pack: 'classic', rounds: '7', turn: '20' }
  const session = setUp('word-imposter', { options }).do('end-night').do('new-night')
  const chosen = setUp('word-imposter', { session }).host.options
  expect(Object.fromEntries(chosen.map(({ id, value }) => [id, value]))).toMatchObject({
    pack: 'all',
    rounds: '3',
    turn: '20',
  })
})

test('a seat is flagged where its label only repeats its face-up slip', () => {
  const flagged = ({ display }) => display.seats.filter(({ repeatsSlip }) => repeatsSlip)
  const teaching = start('insider', { cards: ['teaching-round'] })
  expect(flagged(teaching)).toMatchObject([{ mark: 'Master', slip: { text: 'MASTER' } }])
  expect(flagged(start('insider'))).toEqual([])
  const revealed = start('insider')
  runUntil(revealed, () => revealed.round.result !== null)
  expect(flagged(revealed)).toMatchObject([
    { mark: 'Master', slip: { text: `MASTER: ${revealed.round.deal.answer}` } },
  ])
})
