import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { setRounds } from '../support/bot'
import { cards, conflictOf, playersFor } from '../support/catalogue'
import { REMOTE } from '../support/phones'
import { sampleOf } from '../support/sample'
import { LETTERS, setUp } from '../support/session'
import { act, moveOf, onSofa, phoneOf, sofaTo } from '../support/sofa'
import { SofaBot } from '../support/sofa-bot'

function playHandsFree(game, settings = {}) {
  const phones = LETTERS.slice(0, playersFor(game, 5))
  const session = setRounds(setUp(game, { phones, handsFree: true, ...settings }), 2)
  const bot = new SofaBot(session.do('start-game'), { unruly: false, seed: settings.seed })
  bot.play()
  expect(session.game.status).toBe('finished')
  return bot.laptopPresses
}

describe('with a phone each, nobody touches the laptop from the start to the podium', () => {
  test.each(games.map(({ id }) => id))('in %s', (game) => {
    const tables = [{ seed: 1 }, { seed: 2 }, { seed: 3 }, { organiser: 'A' }]
    for (const table of sampleOf(tables, 1, game.length))
      expect(playHandsFree(game, table)).toEqual([])
  })

  test.each(sampleOf(cards, 8, 1).map(({ id, home }) => [id, home]))(
    'with the card %s',
    (card, home) => {
      const game = conflictOf('word-imposter', [card]) ? home : 'word-imposter'
      expect(playHandsFree(game, { cards: [card] })).toEqual([])
    },
  )

  test.each([1, 2, 3, 4, 5, 6])('in advanced Insider, with seed %i', (seed) => {
    expect(playHandsFree('insider', { seed, options: { variant: 'advanced' } })).toEqual([])
  })
})

describe('the pace', () => {
  const allVoted = (settings) => {
    const session = sofaTo(onSofa('word-imposter', settings), 'vote')
    for (const [seat, name] of [...'ABCDE'].entries())
      session.do({ type: 'slip-answer', seat, value: ['pass'] }, phoneOf(name))
    return session
  }

  test.each([
    ['relaxed', 4000],
    ['steady', 2500],
    ['brisk', 1500],
  ])('%s locks the ballots %i ms after the last', (pace, ms) => {
    const session = allVoted({ pace })
    expect(session.wait(ms - 1).round.step).toBe('vote')
    expect(session.wait(1).round.step).toBe('tally')
  })

  test('an unmasking stays for ten seconds or more, and then the standings wait for everyone', () => {
    const session = allVoted().wait(2500 + 6000)
    expect(session.wait(10_000).display.moment.kind).toBe('unmasking')
    expect(session.wait(600_000).host.stage).toBe('between')
    for (const name of 'ABCD') act(session, name, 'Ready')
    expect(session.wait(600_000).host.waitingFor).toMatch(/^Waiting for E\./)
    expect(session.display.notes.join()).toContain('4 of 5 are ready')
    expect(act(session, 'E', 'Ready').round.step).toBe('deal')
  })

  test('a turn that has run out goes on after a breath, unless more time is given', () => {
    const session = sofaTo(onSofa('word-imposter'), 'clue-1').wait(12_000)
    expect(session.do('more-time').wait(12_499).round.turn).toBe(0)
    expect(session.wait(1).round.turn).toBe(1)
  })

  test.each([
    [{ type: 'pause' }, { type: 'resume' }, 'Paused'],
    [{ type: 'blank', blank: true }, { type: 'blank', blank: false }, 'unblanked'],
  ])('%o holds it, and the wait then starts afresh', (hold, release, why) => {
    const session = allVoted().wait(2000).do(hold).wait(600_000)
    expect(session.host.waitingFor).toContain(why)
    expect(session.do(release).wait(2499).round.step).toBe('vote')
    expect(session.wait(1).round.step).toBe('tally')
  })

  test('it waits for the narrator, but not for one that never finishes', () => {
    const speaking = () => allVoted().do({ type: 'narrate', speaking: true })
    const session = speaking().wait(9000).do({ type: 'narrate', speaking: false })
    expect(session.wait(699).round.step).toBe('vote')
    expect(session.wait(1).round.step).toBe('tally')
    expect(speaking().wait(22_500).round.step).toBe('tally')
  })

  test('a sleep or a restart pauses it, and any phone goes on', () => {
    const session = allVoted()
    session.wall += 60_000
    expect(session.wait(5000).round).toMatchObject({ step: 'vote', pause: 'restart' })
    act(session, 'C', 'Go on').restart()
    expect(session.wait(5000).round.step).toBe('vote')
    expect(act(session, 'D', 'Go on').wait(2500).round.step).toBe('tally')
  })

  test('the Master has a last call before time has run out', () => {
    const atZero = () => sofaTo(onSofa('insider'), 'questions').wait(300_000 + 5999)
    const session = atZero()
    const master = LETTERS[session.display.board.master]
    expect(act(session, master, 'Found it, just in time').round.step).toBe('guesser')
    expect(atZero().wait(1).round.result.outcome).toBe('nobody')
  })

  test('switched off, nothing moves that did not before', () => {
    const session = allVoted().do({ type: 'set-hands-free', on: false, pace: 'steady' })
    expect(session.do('screen-is-private', 'slip').wait(600_000).round.step).toBe('vote')
  })
})

describe('what it waits for', () => {
  const waiting = (session) => [
    session.host.waitingFor,
    session.phoneView(REMOTE).remote.waitingFor,
  ]
  const connect = (session, names) =>
    session.runtime.announce({
      network: {
        ...session.runtime.app.network,
        connected: [...names].map((name) => phoneOf(name).phone),
      },
    })

  test.each(['10', 'untimed'])(
    'the display calls at once on a speaker’s locked phone (%s)',
    (turn) => {
      const session = sofaTo(onSofa('word-imposter', { options: { turn } }), 'clue-1')
      const callWith = (connected) => (connect(session, connected), session.display.call)
      expect([callWith('BCDE'), callWith('A')]).toEqual(['Wake your phone, A', null])
      connect(session, 'BCDE')
      expect(session.host.waitingFor).toContain('A phone is not connected: A.')
      // A host at the laptop makes that move, so no phone is needed.
      session.do({ type: 'set-hands-free', on: false, pace: 'steady' }).wait(20_000)
      expect(callWith('BCDE')).toBeNull()
    },
  )

  test('a dead phone is named at once, and a slow player only once it drags', () => {
    const session = onSofa('word-imposter', { remote: true })
    for (const [seat, name] of [...'ABC'].entries())
      session.do({ type: 'slip-done', seat, newWord: false }, phoneOf(name))
    connect(session, 'ABCD')
    const dead = 'A phone is not connected: E.'
    expect(waiting(session)).toEqual(Array(2).fill(`Waiting for the players. ${dead}`))
    expect(session.display.call).toBeNull()
    expect(waiting(session.wait(20_000))).toEqual(Array(2).fill(`Waiting for D and E. ${dead}`))
    expect(session.display.call).toBe('Wake your phone, E')
    expect(session.do('use-laptop', REMOTE).slip.kind).toBe('screen-check')
    expect(session.do('screen-is-private', 'slip').slip.name).toBe('D')
  })

  test('a seat with no phone falls to the host, who is told so', () => {
    const session = sofaTo(onSofa('quest', { phones: [...'BCDE'], remote: true }), 'team')
    expect(waiting(session)).toEqual(Array(2).fill('Waiting for A. The host does it for A.'))
    expect([...'BCDE'].map((name) => moveOf(session, name))).toEqual(Array(4).fill(null))
    session.do({ type: 'answer', seat: null, value: ['0', '1'] }, REMOTE)
    expect(session.round.step).toBe('comment')
  })
})

describe('the screen check', () => {
  test('is put off while the laptop has no secret to show, and so are its secrets', () => {
    const session = sofaTo(onSofa('word-imposter'), 'vote')
    session.do({ type: 'slip-answer', seat: 0, value: ['1'] }, phoneOf('A'))
    expect(session.host.controls.counts).toBeUndefined()
    expect(session.try({ type: 'unveil', shown: true }).reason).toContain('First check')
    const tool = session.host.toolbar.find(({ shortcut }) => shortcut === 'unveil')
    session.do(tool.command).do('screen-is-private', 'slip').do({ type: 'unveil', shown: true })
    expect(session.host.roles).toHaveLength(5)
  })

  test.each([
    ['a seat has no phone', { phones: [...'ABCD'] }],
    ['the deal is on paper', { options: { deal: 'paper' } }],
  ])('comes first when %s', (_why, settings) => {
    expect(onSofa('word-imposter', settings).slip.kind).toBe('screen-check')
  })

  test('holds the clock when hands-free is switched off before it', () => {
    const session = sofaTo(onSofa('word-imposter'), 'clue-1')
    session.do({ type: 'set-hands-free', on: false, pace: 'steady' }).wait(60_000)
    expect(session.do('screen-is-private', 'slip').display.clock).toMatchObject({
      leftMs: 10_000,
      running: true,
    })
  })
})

describe('after a veto', () => {
  function vetoed(settings) {
    const session = sofaTo(onSofa('word-imposter', settings), 'clue-1')
    const { round, key } = session.phoneView(phoneOf('A')).clue
    session.do({ type: 'clue', round, key, text: 'unkind' }, phoneOf('A'))
    return session.do('veto', phoneOf('C'))
  }

  test('no phone shows the clue, and any can strike it and go on', () => {
    const session = vetoed()
    expect(JSON.stringify(session.phoneView(phoneOf('B')))).not.toContain('unkind')
    expect(act(session, 'B', 'Strike the last clue, and go on').round.log[0].status).toBe('struck')
  })

  test('anyone can have the word replaced while it is being talked about', () => {
    const session = vetoed()
    const { answer } = session.round.deal
    expect(act(session, 'C', 'Redeal with fresh material').round.deal.answer).not.toBe(answer)
  })

  test('once a ballot is in, a redeal takes most of the table, and who asked is not kept', () => {
    const session = sofaTo(onSofa('word-imposter'), 'vote')
    session
      .do({ type: 'slip-answer', seat: 0, value: ['1'] }, phoneOf('A'))
      .do('veto', phoneOf('B'))
    const { id } = session.round
    expect(session.try({ type: 'redeal' }, phoneOf('A')).code).toBe('wrong-screen')
    for (const name of 'AB') act(session, name, 'Ask for a redeal')
    expect(session.round.id).toBe(id)
    expect(session.display.notes).toContain('A redeal? 2 of the 3 needed have asked')
    expect(act(session, 'C', 'Ask for a redeal').round.id).not.toBe(id)
    expect(session.state.night.tables[0].agreed).toBeNull()
  })

  test('a host who is not hands-free decides', () => {
    const session = vetoed({ handsFree: false, remote: true })
    expect(session.try({ type: 'resume' }, phoneOf('B')).code).toBe('wrong-screen')
    expect(session.do('resume', REMOTE).round.pause).toBeNull()
  })

  test('a prompt of Just One is replaced from any phone', () => {
    const session = onSofa('just-one').do('veto', phoneOf('B'))
    const { answer } = session.round.deal
    session.do(moveOf(session, 'C').actions[0].command, phoneOf('C'))
    expect(session.round.deal.answer).not.toBe(answer)
  })
})
