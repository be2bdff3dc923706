import { describe, expect, test } from 'vitest'
import { isHidden } from '../support/catalogue'
import {
  answer,
  answerSlip,
  finishRound,
  finishSlip,
  hiddenAt,
  keyIn,
  lastResult,
} from '../support/script'
import {
  placings,
  playRound,
  points,
  rig,
  runTo,
  runUntil,
  seats,
  shown,
  start,
} from '../support/script'
import { setUp } from '../support/session'

const speaking = (options) => runTo(start('word-imposter', { options }), 'clue-1')
const speaker = (session) => session.display.seats.find((seat) => seat.lit)?.name
const log = (session) => session.display.panels.find(({ title }) => title === 'Clue log')?.rows
function type(session, text, line = session.host.log.lines.find(({ current }) => current)) {
  return session.do({ type: 'clue', round: session.host.log.round, key: line.key, text })
}

describe('turns', () => {
  test('zero waits for the host, unless turns move on by themselves', () => {
    const byKey = speaking().wait(15_000)
    expect([speaker(byKey), byKey.display.clock.leftMs]).toEqual(['A', 0])
    expect(speaker(speaking({ advance: 'auto' }).wait(25_000))).toBe('C')
  })

  test('a pause freezes the clock, and the same turn resumes', () => {
    const session = speaking({ advance: 'auto' }).wait(4000).do('pause').wait(60_000)
    expect(session.try({ type: 'next' }).reason).toBe('The game is paused.')
    expect(session.do('resume').display.clock).toMatchObject({ leftMs: 6000, running: true })
    expect(speaker(session)).toBe('A')
  })

  test('more time adds ten seconds, even at zero, and an untimed turn has no clock', () => {
    expect(speaking().wait(12_000).do('more-time').display.clock).toMatchObject({
      leftMs: 10_000,
      running: true,
    })
    expect(speaking({ turn: 'untimed' }).display.clock).toBeNull()
  })

  test('the opener moves on one seat each round', () => {
    expect(speaker(runTo(finishRound(speaking()).do('deal'), 'clue-1'))).toBe('B')
  })

  test('a doubled press acts once', () => {
    const session = speaking()
    const message = { stepVersion: session.host.stepVersion, command: { type: 'next' } }
    expect([1, 2].map(() => session.runtime.send('console', message).code)).toEqual([
      undefined,
      'stale',
    ])
    expect(speaker(session)).toBe('B')
  })

  test('a sleep pauses the round with the time that was left', () => {
    const session = speaking({ advance: 'auto' }).wait(3000)
    session.wall += 600_000
    session.runtime.tick()
    expect(session.display).toMatchObject({
      headline: 'Paused',
      clock: { leftMs: 7000, running: false },
    })
  })

  test('a restart brings back the same turn of the same deal, paused', () => {
    const session = speaking().do('next').wait(3000)
    const { deal } = session.round
    session.restart()
    expect(session.round.deal).toEqual(deal)
    expect(session.round).toMatchObject({ pause: 'restart', clock: { leftMs: 7000 } })
    expect(speaker(session)).toBe('B')
  })
})

describe('the clue log', () => {
  test('a typo can be fixed, even after the round', () => {
    const session = finishRound(type(speaking(), 'rian'))
    type(session, 'rain', session.host.log.lines[0])
    expect(lastResult(session).seats[0].clues).toEqual(['rain'])
  })

  test('undo takes back passes, and keeps what was typed', () => {
    const session = type(speaking(), 'rain').do('next').do('pass-rest')
    expect(log(session)).toHaveLength(4)
    expect(log(session.do('undo').do('undo'))).toEqual([
      { avatar: { face: 'fox', colour: 0 }, label: 'A', text: 'rain' },
    ])
    expect(speaker(session)).toBe('A')
  })

  test('a vetoed clue can be struck', () => {
    const session = type(speaking(), 'rude').do('veto').do('strike-clue').do('resume')
    expect(shown(session)).not.toContain('rude')
  })
})

describe('secrets', () => {
  test('no slip is shown, and no role unveiled, before the screen check', () => {
    const session = setUp('word-imposter').do('start-game')
    expect(session.try({ type: 'slip-done', seat: 0, newWord: false }, 'slip').ok).toBe(false)
    expect(session.do('hand-back', 'slip').try({ type: 'unveil', shown: true }).reason).toContain(
      'First check',
    )
  })

  test('the host’s controls are out of reach while the laptop goes round', () => {
    expect(start('word-imposter').try({ type: 'unveil', shown: true }).reason).toContain(
      'going round',
    )
  })

  test('the role map is sent only on request, and is veiled again at the next turn', () => {
    const session = rig(speaking(), hiddenAt('C'))
    const word = `"text":"${runTo(session, 'clue-1').round.deal.answer}"`
    expect(JSON.stringify(session.host)).not.toContain(word)
    expect(session.do({ type: 'unveil', shown: true }).host.roles[2]).toEqual({
      avatar: { face: 'frog', colour: 2 },
      hidden: true,
      label: '3. C',
      text: 'IMPOSTER',
    })
    expect(session.do('next').host.roles).toBeNull()
  })

  test('in decoy mode the imposter has a related word, and is still told', () => {
    const session = rig(
      start('word-imposter', { options: { mode: 'decoy', pack: 'classic' } }),
      (deal) => deal.answer === 'bicycle' && isHidden(deal.slips[0]),
    )
    expect(session.slip.content).toMatchObject({ label: 'IMPOSTER', main: 'scooter' })
  })

  test('a new word is dealt only once everyone has looked', () => {
    const session = start('word-imposter', { players: 4 })
    const { id, deal } = session.round
    finishSlip(finishSlip(finishSlip(session, true)))
    expect(session.round.id).toBe(id)
    expect(finishSlip(session).round.deal.answer).not.toBe(deal.answer)
  })

  test('a reminder pauses, and has everyone reread', () => {
    const session = speaking().do('remind')
    const readers = []
    for (; session.slip.kind === 'handover'; finishSlip(session)) readers.push(session.slip.name)
    expect([readers.join(''), session.round.pause]).toEqual(['ABCDE', 'pause'])
  })

  test('undo never crosses a deal or a reveal', () => {
    expect(speaking().do('undo').try({ type: 'undo' }).reason).toContain('Nothing to undo')
    expect(runTo(speaking(), 'tally').try({ type: 'undo' }).reason).toContain('Nothing to undo')
    expect(runTo(speaking(), 'points').try({ type: 'redeal' }).reason).toContain(
      'has been revealed',
    )
  })

  test('a round enters the history only at its reveal', () => {
    expect(runTo(speaking(), 'tally').record.games).toEqual([])
  })

  test('the seer answers truly, for any set but everyone', () => {
    const session = runTo(rig(start('seer'), hiddenAt('C')), 'ask')
    expect(session.try({ type: 'slip-answer', seat: 0, value: seats('ABCDE') }, 'slip').ok).toBe(
      false,
    )
    expect(answerSlip(session, seats('BC')).slip.content.main).toBe('YES')
    expect(session.try({ type: 'slip-answer', seat: 0, value: seats('B') }, 'slip').ok).toBe(false)
    expect(answerSlip(finishSlip(session), seats('ADE')).slip.content.main).toBe('NO')
    expect(session.display.seats[0].mark).toBe('Has asked')
  })

  test('a GOOD player’s FAIL counts as SUCCESS', () => {
    const session = rig(start('quest', { options: { results: 'laptop' } }), hiddenAt('E'))
    answer(runTo(session, 'approvals'), '5')
    answerSlip(answerSlip(session, ['fail']), ['fail'])
    expect(session.do('next').do('next').display.headline).toBe('Success!')
  })

  test('the Seer is told who is MISCHIEF, and the two MISCHIEF are not', () => {
    const session = start('quest', { players: 7, options: { seer: 'yes' } })
    const faces = [...'ABCDEFG'].map(() => {
      const { content } = session.slip
      finishSlip(session)
      return content
    })
    const culprits = [...'ABCDEFG'].filter((_, seat) => faces[seat].main === 'MISCHIEF')
    expect(culprits).toHaveLength(2)
    expect(faces.find(({ main }) => main === 'SEER').note).toContain(culprits.join(' and '))
    const theirs = faces.filter(({ main }) => main === 'MISCHIEF')
    expect(new Set(theirs.map((face) => JSON.stringify(face))).size).toBe(1)
  })
})

describe('the vote', () => {
  test('cannot be locked with a ballot missing, and the console counts as it goes', () => {
    const session = keyIn(speaking(), 'A>C B>C D>D')
    expect(session.try({ type: 'next' }).reason).toBe('2 ballots are still to come.')
    expect(session.host.controls.counts).toEqual([
      { label: 'C', count: 2 },
      { label: 'Invalid', count: 1 },
    ])
  })

  test('after a blind deal the host enters who held what', () => {
    const session = start('word-imposter', { options: { deal: 'blind' } })
    expect(
      session.do({ type: 'unveil', shown: true }).host.controls.secrets.map(({ label }) => label),
    ).toEqual(['1 ×', '4 ×'])
    answer(runTo(keyIn(session, 'A>D B>D'), 'holders'), ...seats('D'))
    expect(points(session)).toEqual({ A: 1, B: 1, C: 1, E: 1 })
  })

  test('a mistyped ballot is corrected after the reveal, rescored and marked', () => {
    const session = playRound(start('word-imposter'), 'C', 'A>B')
    const round = session.host.correctable[0].id
    const entry = session.do({ type: 'open-correction', round }).host.correction.entries[0].id
    session.do({ type: 'correct', round, entry, value: seats('C') })
    expect(lastResult(session)).toMatchObject({ verdict: 'Caught!', corrected: true })
    expect(placings(session, 'points')).toEqual({ A: 1, B: 1, C: 0, D: 1, E: 1 })
  })

  test('a correction that would change the path is refused, and the round can be voided', () => {
    const session = start('insider', { options: { rounds: '1', master: 'rotate' } })
    finishRound(answer(runTo(rig(session, hiddenAt('C')), 'judge'), '4'))
    const round = session.host.correctable[0].id
    const entry = session.do({ type: 'open-correction', round }).host.correction.entries[1].id
    expect(session.try({ type: 'correct', round, entry, value: ['3'] }).ok).toBe(true)
    expect(session.try({ type: 'correct', round, entry, value: ['1'] }).reason).toContain(
      'Void the round',
    )
    expect(lastResult(session.do({ type: 'void-round', round }))).toMatchObject({
      voided: true,
      awards: [],
    })
    expect(session.do('deal').display.progress).toBe('Round 1 of 1')
  })

  test('a game stopped early is kept as unfinished, with no places', () => {
    const session = playRound(start('word-imposter'), 'C', '').do('stop-game')
    expect(session.record.games[0].status).toBe('unfinished')
    expect(placings(session).C).toBeNull()
  })
})

describe('material', () => {
  test('a hidden pool repeats nothing until it is used up, across nights, and then says so', () => {
    const session = start('word-imposter', {
      options: { pack: 'classic', rounds: '1', deal: 'paper' },
    })
    const words = []
    while (words.length < 12) {
      expect(session.host.notices).toEqual([])
      words.push(session.round.deal.answer)
      finishRound(session).do('end-night').restart()
      session.do('take-last-roster').do('open-setup')
      session.do({ type: 'set-option', option: 'pack', value: 'classic' })
      session.do({ type: 'set-option', option: 'rounds', value: '1' }).do('start-game')
    }
    expect(new Set(words).size).toBe(12)
    expect(session.host.notices[0]).toContain('every word has now been played')
  })

  test('a vetoed Just One prompt is replaced, from another pack if need be, and 26 are played', () => {
    const session = start('just-one', { options: { pack: 'classic' } })
    const vetoed = session.round.deal.answer
    runUntil(finishSlip(session, true), () => session.host.stage === 'finished')
    const prompts = session.record.games[0].rounds.map((round) => round.answer)
    expect(new Set([vetoed, ...prompts]).size).toBe(27)
    expect(session.display.headline).toBe('0 of 13 found')
  })

  test('the first puzzle comes once, and new reporters come before anyone repeats', () => {
    const session = start('two-room', { players: 8 })
    expect(session.round.deal.answer).toBe('Bo')
    const reporters = runTo(session, 'corner-talk').display.seats.filter((_, seat) =>
      session.round.answers.some(({ value }) => value[0] === `${seat}`),
    )
    runTo(finishRound(session).do('deal'), 'reporter')
    expect(session.round.deal.data.question).not.toContain('playlist')
    const offered = session.host.controls.ask.question.choices.map(({ label }) => label)
    expect(reporters).toHaveLength(2)
    for (const { name } of reporters) expect(offered).not.toContain(name)
  })
})
