import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { english } from '../../src/locales'
import { csvHeader, csvRows } from '../../src/main/reports/csv'
import { range } from '../../src/model/util/lists'
import { participationsOf } from '../../src/night/records/league'
import { printedSlips } from '../../src/night/views/printed-slips'
import { catalogue, conflictOf, isHidden, playersForParty } from '../support/catalogue'
import { seatPhone } from '../support/phones'
import {
  answer,
  answerSlip,
  finishRound,
  hiddenAt,
  keyIn,
  lastResult,
  points,
  rig,
  runTo,
  runUntil,
  seats,
  shown,
  start,
} from '../support/script'
import { LETTERS, packs, seatOf, setUp } from '../support/session'
import { phoneOf } from '../support/sofa'

const GAMES = catalogue.games.map(({ id }) => id)
const numbersOf = (rule) =>
  GAMES.flatMap((game, index) => (conflictOf(game, [], [rule]) ? [] : index + 1))

test.each([
  ['open-argument', [1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 15, 19]],
  ['last-guess', [1, 2, 5, 8, 19]],
  ['unaware-imposter', [1, 3, 4, 5, 6, 7]],
  ['two-imposters', [1, 2, 3, 4, 5, 6, 19]],
  ['ask-anyone', [8]],
  ['jobs', [8]],
  ['growing-teams', [13]],
  ['mischief-meets', [13]],
  ['short-deck', [9]],
  ['point-on-three', [1, 2, 5, 8, 10, 19]],
  ['three-players', [1, 3, 6, 8, 9]],
])(
  '%s joins the games %j, and is told to the room and the phones before the deal',
  (rule, numbers) => {
    expect(numbersOf(rule)).toEqual(numbers)
    const party = [rule]
    const session = setUp(GAMES[numbers[0] - 1], {
      party,
      players: playersForParty(party),
      phones: ['A'],
    })
    const effect = english.text(catalogue.variant(rule).effect)
    expect(shown(session)).toContain(effect)
    expect(session.phoneView(phoneOf('A')).reference.howTo.at(-1).text).toBe(effect)
  },
)

describe('set-up', () => {
  test('is by the book until the party set is chosen, which suits the game and the table', () => {
    const setFor = (game, players) => setUp(game, { players }).host.setup.partySet.variants
    expect(start('word-imposter').game.settings.variants).toEqual([])
    expect(setFor('word-imposter', 7)).toEqual(['open-argument', 'last-guess'])
    expect(setFor('word-imposter', 8)).toContain('two-imposters')
    expect(setFor('quest', 6)).toEqual(['growing-teams'])
    expect(setUp('partners').host.setup.partySet.unavailable).toBe('No party set suits this game.')
  })

  test.each([
    ['open-argument', 'accusation-clock', 'fixes how long'],
    ['open-argument', 'short-round', 'fixes how long'],
    ['point-on-three', 'anonymous-vote', 'Everyone sees who points'],
  ])('refuses %s with %s, whichever comes first', (rule, card, reason) => {
    const cardFirst = setUp('word-imposter', { cards: [card] })
    expect(cardFirst.try({ type: 'set-variants', add: [rule] }).reason).toContain(reason)
    const ruleFirst = setUp('word-imposter', { party: [rule] })
    expect(ruleFirst.try({ type: 'set-variants', add: [card] }).reason).toContain(reason)
  })

  test('leaves out a rule that there are too few for, and says so', () => {
    const session = setUp('word-imposter', { players: 7, party: ['two-imposters'] })
    expect(session.host.notices).toEqual([
      'Two imposters needs 8 or more at the table, and there would be 7. It is left out.',
    ])
    expect(session.do('start-game').game.settings.variants).toEqual([])
  })

  test('keeps them with a favourite, and drops those that the next game cannot have', () => {
    const session = setUp('spy-location', { party: ['jobs', 'last-guess'] })
    session
      .do({ type: 'save-favourite', name: 'Ours' })
      .do({ type: 'choose-game', game: 'practice' })
    expect(session.state.night.setup.variants).toEqual(['last-guess'])
    session.do({ type: 'load-favourite', name: 'Ours' }).do('start-game')
    expect(session.game.settings.variants).toEqual(['last-guess', 'jobs'])
  })

  test('three friends reach a deal with no more presses than four', () => {
    const session = setUp('word-imposter', { players: 3 })
    const open = session.host.setup.games.filter(({ unavailable }) => !unavailable)
    expect(open.map(({ id }) => GAMES.indexOf(id) + 1)).toEqual([1, 3, 6, 8, 9])
    expect(session.do('start-game').round.settings.variants).toEqual(['three-players'])
  })
})

test.each([
  ['word-imposter', 'final'],
  ['spy-location', 'vote'],
])('an open argument in %s lasts as long as was chosen, and comes before the %s', (game, next) => {
  const session = runTo(
    start(game, { party: ['open-argument'], options: { argument: '3' } }),
    'argument',
  )
  expect(session.display.clock.totalMs).toBe(180_000)
  expect(session.do('next').round.step).toBe(next)
})

describe('a last guess', () => {
  function caught() {
    const session = rig(start('word-imposter', { party: ['last-guess'] }), hiddenAt('C'))
    return runTo(keyIn(session, 'A>C B>C'), 'last-guess')
  }

  test('that is right scores as an escape', () => {
    const session = finishRound(answer(caught(), '2'))
    expect(points(session)).toEqual({ C: 1 })
    expect(lastResult(session)).toMatchObject({ verdict: 'Guessed it!', escaped: true })
  })

  test('that is wrong leaves the catch', () => {
    expect(points(finishRound(answer(caught(), 'wrong')))).toEqual({ A: 1, B: 1, D: 1, E: 1 })
  })

  test('comes before any screen shows the word, and is not the guesser’s to judge', () => {
    const session = caught()
    expect(JSON.stringify(session.host)).not.toContain(session.round.deal.answer)
    for (const name of 'AC') seatPhone(session, name)
    const judges = [...'AC'].map((name) => Boolean(session.phoneView(phoneOf(name)).move?.ask))
    expect(judges).toEqual([true, false])
  })

  test('is not given after an escape, which a correction then cannot turn into a catch', () => {
    const session = rig(start('word-imposter', { party: ['last-guess'] }), hiddenAt('C'))
    const { id: round, path } = finishRound(keyIn(session, 'A>B')).game.rounds[0]
    expect(path).toEqual(['start', 'end'])
    expect(
      session.try({ type: 'correct', round, entry: '0/vote/0', value: ['2'] }).reason,
    ).toContain('Void the round instead')
  })

  test('keeps the slips of a blind deal folded', () => {
    const session = start('spy-location', { party: ['last-guess'], options: { deal: 'blind' } })
    expect(runTo(session, 'holders').display.say).toContain('keep yours folded')
  })
})

describe('two imposters', () => {
  const lastTwo = (deal) => isHidden(deal.slips[6]) && isHidden(deal.slips[7])
  // Seven ballots name someone: G is on four, and H on three.
  const BALLOTS = 'A>GH B>GH C>G D>G E>H F>A G>B'

  function play(game, settings = {}) {
    const session = rig(start(game, { players: 8, party: ['two-imposters'], ...settings }), lastTwo)
    return finishRound(keyIn(session, BALLOTS))
  }

  test.each([[[]], [['anonymous-vote']]])('are judged alone, with the cards %j', (cards) => {
    const session = play('word-imposter', { cards, options: { ballots: 'paper' } })
    const expected = { A: 1, B: 1, C: 1, D: 1, E: 1, F: 1, H: 1 }
    expect(points(session)).toEqual(expected)
    expect(lastResult(session).summary).toMatch(/^G was caught\. H escaped\. /)
    // Fixing a clue scores the round again, from what is left of its ballots.
    const { id, log } = session.game.rounds[0]
    expect(points(session.do({ type: 'clue', round: id, key: log[0].key, text: 'a' }))).toEqual(
      expected,
    )
  })

  test('each earn a point for whoever names them, where accuracy scores', () => {
    expect(points(play('no-elimination'))).toEqual({ A: 2, B: 2, C: 1, D: 1, E: 1 })
  })

  test('have their own fates, and both names of a ballot, in the history and the CSV', () => {
    const { record } = play('word-imposter')
    const parts = participationsOf(record.games[0])
    expect(parts.slice(6).map(({ escapes }) => escapes)).toEqual([0, 1])
    expect(parts[0]).toMatchObject({ reads: 2, rightReads: 2 })
    const [first] = Papa.parse(csvHeader(',') + csvRows(record, '', ','), { header: true }).data
    expect(first).toMatchObject({
      voted_for: 'G',
      also_voted_for: 'H',
      party_rules: 'Two imposters',
    })
  })

  test.each([
    [['6', '7', '5'], 'Pick at most 2.'],
    [['6', 'pass'], '“PASS” goes with nothing else.'],
    [['0', '6'], '“Own name (invalid)” goes with nothing else.'],
  ])('the ballot %j is refused', (value, reason) => {
    const session = keyIn(start('word-imposter', { players: 8, party: ['two-imposters'] }), '')
    expect(session.try({ type: 'answer', seat: 0, value }).reason).toBe(reason)
  })

  describe('with a last guess', () => {
    function oneCaught() {
      const session = start('word-imposter', { players: 8, party: ['two-imposters', 'last-guess'] })
      return runTo(keyIn(rig(session, lastTwo), BALLOTS), 'guess-aloud')
    }

    test('the word is shown after the guess and before it is judged', () => {
      const session = oneCaught()
      const { answer: word } = session.round.deal
      expect(shown(session)).not.toContain(`“${word}”`)
      expect(session.do('next').display.say).toContain(`“${word}”`)
      expect(answer(session, 'wrong').display.moment).toMatchObject({ seats: [6, 7], caught: [6] })
    })

    test.each([
      ['6', '0/vote/5'],
      ['wrong', '0/vote/3'],
    ])('judged %s, a correction of %s cannot change who was caught', (judged, entry) => {
      const session = finishRound(answer(oneCaught().do('next'), judged))
      const { id: round } = session.game.rounds[0]
      const correct = (entry, value) => session.try({ type: 'correct', round, entry, value })
      expect(correct(entry, ['7']).reason).toContain('Void the round instead')
      expect(correct('0/vote/5', ['1']).ok).toBe(true)
    })
  })

  test('become one when people leave, and the room is told', () => {
    const session = start('word-imposter', { players: 8, party: ['two-imposters'] })
    runTo(session, 'clue-1').do({ type: 'leave', person: session.idOf('H'), standIn: null })
    expect(session.round.deal.slips.filter(isHidden)).toHaveLength(1)
    expect(shown(session)).toContain('one imposter this round')
  })
})

describe('an unaware imposter', () => {
  const party = ['unaware-imposter']
  const masked = (view, { slips }) =>
    slips.reduce((text, { word }) => text.replaceAll(`"${word}"`, '"…"'), JSON.stringify(view))

  test('has the same phone as anyone would in that seat, but for the word', () => {
    const [asImposter, asPlayer] = ['A', 'B'].map((hidden) => {
      const session = start('word-imposter', { party, phones: LETTERS.slice(0, 5) })
      // Redealt at least once, so that both runs say that it is a fresh deal.
      rig(session.do('pause').do('redeal'), hiddenAt(hidden))
      const { slip, task } = session.phoneView(phoneOf('A'))
      expect(slip.main).toBe(session.round.deal.slips[0].word)
      return masked([slip, task.content, task.intro, task.newWord], session.round.deal)
    })
    expect(asImposter).toBe(asPlayer)
  })

  test.each(['paper', 'blind'])('has no role on a slip that is written or printed (%s)', (deal) => {
    const session = start('word-imposter', { party, options: { deal } }).do({
      type: 'unveil',
      shown: true,
    })
    const words = new Set(session.round.deal.slips.map(({ word }) => word))
    expect(new Set(session.host.controls.secrets.map(({ text }) => text))).toEqual(words)
    const faces = session
      .view(printedSlips)
      .map(({ content }) => masked(content, session.round.deal))
    expect([faces.length, new Set(faces).size]).toEqual([5, 1])
  })

  test('cannot tell from the pack, or from a pool on show, that their word is the decoy', () => {
    const session = setUp('word-imposter', { party, organiser: 'A', options: { pack: 'classic' } })
    const pool = session.display.panels.find(({ title }) => title === 'The word pool')
    expect(pool.rows.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['bicycle', 'scooter']),
    )
    session.do('start-game').do('deal').do('screen-is-private', 'slip')
    rig(session, ({ answer: word }) => word === 'scooter')
    expect(session.round.deal.slips.find(isHidden).word).toBe('bicycle')
  })
})

test.each([
  ['word-imposter', 'two-imposters', /two imposters|one or two|Two of you/i],
  ['quest', 'mischief-meets', /two are MISCHIEF|Mischief meets/],
])('%s stops explaining %s once the table is too small for it', (game, rule, explanation) => {
  const players = playersForParty([rule])
  const session = start(game, { players, party: [rule], options: { deal: 'paper' } })
  const phone = seatPhone(session, 'A')
  function explainedOn() {
    const atTheDeal = session.display
    const asRules = session.do({ type: 'show-rules', shown: true }).display
    session.do({ type: 'show-rules', shown: false }).do('resume')
    const views = [atTheDeal, asRules, session.phoneView(phone).reference]
    return views.map((view) => explanation.test(JSON.stringify(view)))
  }
  expect(explainedOn()).toEqual([true, true, true])
  session.do({ type: 'leave', person: session.idOf('D'), standIn: null })
  expect(session.round.seats).toHaveLength(players - 1)
  expect(explainedOn()).toEqual([false, false, false])
})

describe('Spy Location', () => {
  test('every built-in place has six or more different jobs', () => {
    const places = packs.flatMap(({ locations }) => locations)
    expect(places.length).toBeGreaterThan(100)
    expect(places.filter(({ jobs }) => new Set(jobs).size < 6)).toEqual([])
  })

  test('with jobs, each local has one of the place’s, and none repeats while there are enough', () => {
    const session = start('spy-location', {
      players: 6,
      party: ['jobs'],
      options: { deal: 'blind' },
    })
    const { slips, answer: place } = session.round.deal
    const listed = packs
      .flatMap(({ locations }) => locations)
      .find(({ text }) => text === place).jobs
    const jobs = slips.flatMap(({ job }) => job ?? [])
    expect([slips.find(isHidden).job, new Set(jobs).size]).toEqual([undefined, 5])
    expect(listed).toEqual(expect.arrayContaining(jobs))
    const printed = JSON.stringify(session.view(printedSlips))
    for (const job of jobs) expect(printed).toContain(`Your job: ${job}.`)
  })

  test('asking anyone keeps the askers clockwise, and names no answerer', () => {
    const session = runTo(start('spy-location', { party: ['ask-anyone'] }), 'question-1')
    expect(session.do('next').display.board.question).toEqual([1, null])
  })
})

describe('Quest', () => {
  test('teams grow from the third quest, even if one was lost to rejections', () => {
    const session = start('quest', { party: ['growing-teams'] })
    const sizes = range(3).map((quest) => {
      runUntil(
        session,
        () => session.round.step === 'team' && session.display.headline === `Quest ${quest + 1}`,
      )
      return session.host.controls.ask.question.min
    })
    expect(sizes).toEqual([2, 2, 3])
  })

  test.each([
    [['mischief-meets'], true],
    [[], false],
  ])('with %j, MISCHIEF are told of each other: %s', (party, isTold) => {
    const session = start('quest', { players: 7, party, phones: LETTERS.slice(0, 7) })
    const names = LETTERS.filter((_, seat) => session.round.deal.slips[seat]?.role === 'mischief')
    const told = LETTERS.slice(0, 7).filter((name) =>
      session.phoneView(phoneOf(name)).slip.note.includes(names.join(' and ')),
    )
    expect(told).toEqual(isTold ? names : [])
  })
})

describe('Just One', () => {
  test.each([
    ['right', 7, 'All 7 found, in 7 prompts!'],
    ['wrong', 13, '0 of 7 found'],
  ])('a short deck with every guess %s ends after %i prompts', (guess, prompts, verdict) => {
    const session = start('just-one', { party: ['short-deck'] })
    while (session.round) answerSlip(session, [guess]).do('next')
    expect(session.record.games[0].rounds).toHaveLength(prompts)
    expect(session.record.games[0].verdict).toBe(verdict)
  })

  test('each of two writes two clues, which are cancelled one by one', () => {
    const session = start('just-one', { players: 3, options: { clues: 'typed' } })
    for (const clue of ['zebra', 'quartz', 'quartz', 'xylem']) answerSlip(session, [clue])
    answerSlip(session, session.slip.question.preset)
    expect(session.display.board.clues).toMatchObject([
      { seat: 1, text: 'zebra' },
      { seat: 2, text: 'xylem' },
    ])
  })
})

describe('point on three', () => {
  const pointing = (settings, wanted) =>
    runTo(rig(start('word-imposter', { party: ['point-on-three'], ...settings }), wanted), 'vote')

  test('takes totals, records no voter, and can be corrected', () => {
    const session = finishRound(answer(pointing({}, hiddenAt('C')), ...seats('CCAB')))
    expect(points(session)).toEqual({ C: 1 })
    expect(lastResult(session).seats.map(({ votes, votedFor }) => [votes, votedFor])).toEqual(
      [1, 1, 2, 0, 0].map((votes) => [votes, null]),
    )
    const round = session.game.rounds[0].id
    session.do({ type: 'correct', round, entry: '0/vote/all', value: seats('CCCB') })
    expect(points(session)).toEqual({ A: 1, B: 1, D: 1, E: 1 })
  })

  test.each(['CCCCC', 'AAABBB'])('refuses more fingers than there can be: %s', (fingers) => {
    const session = pointing({}, () => true)
    expect(session.try({ type: 'answer', seat: null, value: seats(fingers) }).ok).toBe(false)
  })

  test('with two imposters, also asks how many people pointed', () => {
    const settings = { players: 8, party: ['two-imposters', 'point-on-three'] }
    const session = pointing(settings, ({ slips }) =>
      ['G', 'H'].every((name) => isHidden(slips[seatOf(name)])),
    )
    answer(session, ...seats('GGGGHHHAB'))
    expect(session.host.controls.ask.question.choices.map(({ id }) => id)).toEqual([
      '5',
      '6',
      '7',
      '8',
    ])
    expect(lastResult(finishRound(answer(session, '7'))).summary).toMatch(
      /^G was caught\. H escaped/,
    )
  })
})

test.each(GAMES)('the rules that suit several games keep the how-to of %s', (game) => {
  const wanted = ['open-argument', 'last-guess', 'unaware-imposter', 'two-imposters']
  const howTo = (party) => english.all(catalogue.recipeFor({ game, variants: party }).about.howTo)
  const amended = howTo(catalogue.thatJoin(game, wanted))
  howTo([]).forEach((line, index) => expect(amended[index]).toContain(line))
})

test('four who become three are told how to go on', () => {
  const session = finishRound(start('word-imposter', { players: 4 }))
  session.do({ type: 'leave', person: session.idOf('D'), standIn: null })
  expect(session.try({ type: 'deal' }).reason).toContain('start it again')
  expect(session.do('stop-game').do('start-game').round.seats).toHaveLength(3)
})
