import { describe, expect, test } from 'vitest'
import { playlistPuzzle } from '../../src/games/two-room/puzzles/puzzle'
import { printedSlips } from '../../src/night/views/printed-slips'
import { listedGames, playersFor } from '../support/catalogue'
import { answerSlip, finishRound, playRound, runTo, runUntil, start, step } from '../support/script'
import { Session, setUp } from '../support/session'

describe('an organiser who sits down after the last round', () => {
  function finishedInATie(options = {}) {
    const session = start('word-imposter', { options: { rounds: '1', ...options } })
    playRound(session, 'C', 'A>C B>C D>C')
    return session.do({ type: 'set-organiser', person: session.idOf('A') })
  }

  const ways = {
    playoff: (session) => session.do('playoff'),
    'voided round': (session) =>
      session.do({ type: 'void-round', round: session.game.rounds[0].id }).do('deal'),
  }

  test.each(Object.keys(ways))('cannot see the roles of a %s', (way) => {
    const session = runTo(ways[way](finishedInATie()), 'clue-1')
    expect(session.try({ type: 'unveil', shown: true }).reason).toMatch(/You are playing/)
    expect(session.host.roles).toBeNull()
  })

  test.each(Object.keys(ways))('is not given paper slips to write for a %s', (way) => {
    const session = ways[way](finishedInATie({ deal: 'paper', ballots: 'paper' }))
    expect(session.round.settings.options).toMatchObject({ deal: 'laptop', ballots: 'shown' })
  })

  test('adds no card point to the finished game by joining its playoff', () => {
    const session = finishRound(finishedInATie().do('playoff'))
    expect(session.record.games[0].cards).toEqual([])
  })
})

describe('private ballots', () => {
  const options = { ballots: 'laptop' }
  const vote = (session, phone, seat) =>
    session.do({ type: 'slip-answer', seat, value: ['pass'] }, phone)

  test('in an anonymous vote show the host only how many are in', () => {
    const phones = [...'ABCDE']
    const session = start('word-imposter', { cards: ['anonymous-vote'], options, phones })
    for (const [seat, phone] of session.phones.entries())
      session.do({ type: 'slip-done', seat, newWord: false }, phone)
    runTo(session, 'vote')
    for (const [seat, phone] of session.phones.entries()) {
      const { counts, hint } = vote(session, phone, seat).host.controls
      expect(counts).toBeUndefined()
      expect(hint).toContain(`${seat + 1} of 5 ballots in`)
    }
  })

  test('that come by phone stay unread in an anonymous vote on folded paper', () => {
    const settings = { cards: ['anonymous-vote'], options: { ballots: 'paper', deal: 'paper' } }
    const session = runTo(start('word-imposter', { ...settings, phones: ['A'] }), 'vote')
    const { sheet, counts } = vote(session, session.phones[0], 0).host.controls
    expect([sheet.voters[0].entered, counts]).toEqual(['In', undefined])
    runTo(session, 'points').do({ type: 'open-correction', round: session.round.id })
    expect(session.host.correction.entries.map(({ label }) => label[0])).toEqual([...'BCDE'])
  })

  test.each([
    ['word-imposter', options, 'vote'],
    ['quest', { approvals: 'laptop' }, 'approve'],
  ])('in %s show no count until the laptop is back with the host', (game, chosen, ballot) => {
    const session = runTo(start(game, { options: chosen }), ballot)
    while (session.slip.kind !== 'closed') step(session)
    expect(session.host.controls.counts).toBeUndefined()
    expect(session.display.say).toContain('Hand the laptop back to the host')
    expect(session.do('take-back').host.controls.counts[0].count).toBeGreaterThan(0)
  })

  test('stay uncounted for the last voter on the laptop while a phone has yet to vote', () => {
    const session = start('word-imposter', { options, phones: ['A'] })
    session.do({ type: 'slip-done', seat: 0, newWord: false }, session.phones[0])
    runTo(session, 'vote')
    while (session.slip.kind !== 'closed') answerSlip(session, ['pass'])
    expect(session.host.controls.counts).toBeUndefined()
  })
})

test('a demo night keeps the playlist puzzle for the first real game', () => {
  const session = new Session().do('start-demo')
  session.do({ type: 'choose-game', game: 'two-room' }).do('start-game')
  expect(session.round.deal.data.packets).not.toEqual(playlistPuzzle.packets)
  session.do('screen-is-private', 'slip').do('hand-back', 'slip')
  session.do('stop-game').do('end-night').do('new-night')
  expect(start('two-room', { session }).round.deal.data.packets).toEqual(playlistPuzzle.packets)
})

describe('a printed sheet of slips', () => {
  const offersBlindDeal = (game) =>
    setUp(game, { players: playersFor(game, 7) })
      .host.options.find(({ id }) => id === 'deal')
      ?.choices.some(({ value }) => value === 'blind')

  const tables = [
    ...listedGames.filter(({ id }) => offersBlindDeal(id)).map(({ id }) => [id, []]),
    ['word-imposter', ['two-imposters']],
    ['spy-location', ['jobs']],
  ]

  test.each(tables)('is the same in a blind deal, however the slips lie (%s %j)', (game, party) => {
    const session = start(game, { players: playersFor(game, 7), party, options: { deal: 'blind' } })
    runUntil(session, () => session.round?.kind === 'scored')
    const { slips } = session.round.deal
    const sheets = slips.map((_slip, turn) =>
      session.view((state, library) => {
        const turned = structuredClone(state)
        turned.night.tables[0].round.deal.slips = [...slips.slice(turn), ...slips.slice(0, turn)]
        return printedSlips(turned, library)
      }),
    )
    expect(sheets[0].length).toBeGreaterThan(3)
    for (const sheet of sheets) expect(sheet).toEqual(sheets[0])
  })
})
