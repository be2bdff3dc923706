import { describe, expect, test } from 'vitest'
import { sum } from '../../src/model/util/lists'
import { Bot } from '../support/bot'
import { catalogue } from '../support/catalogue'
import { crowdOf } from '../support/crowd'
import { finishRound, playRound, runUntil, start } from '../support/script'
import { LETTERS, Session, setUp } from '../support/session'
import { SofaBot } from '../support/sofa-bot'
import { pairRemote, REMOTE, seatPhone } from '../support/phones'

const MINUTE = 60_000
const FIVE = LETTERS.slice(0, 5)

const itemsOf = (session) => session.state.night.programme.items
const lineUp = (session) => itemsOf(session).map(({ plan }) => plan.settings?.game ?? 'break')
const forecast = (session) => session.host.programme.forecast
const finishGame = (session) => runUntil(session, () => session.host.stage === 'finished')

function planner(session) {
  const { planner } = session.do({ type: 'open-programme', open: true }).host.programme
  session.do({ type: 'open-programme', open: false })
  return planner
}

/** Each game has one round, and a number is a break of so many minutes. */
function plan(session, ...items) {
  for (const each of items) {
    if (typeof each === 'number') session.do({ type: 'plan-break', minutes: each })
    else {
      const item = itemsOf(session.do({ type: 'plan-game', game: each })).at(-1).id
      session.do({ type: 'set-option', item, option: 'rounds', value: '1' })
    }
  }
  return session
}

function underWay(...items) {
  const session = plan(new Session(), ...items).do({ type: 'add-people', names: FIVE })
  return session.do('open-setup').do('start-game').do('screen-is-private', 'slip')
}

/** Moves the wall clock on, without a tick for each second. */
function later(session, minutes) {
  session.wall += minutes * MINUTE
  return session.wait(1)
}

describe('planning', () => {
  test('needs no names, keeps each game’s cards and options, and is used again', () => {
    const session = plan(new Session(), 'spy-location', 15, 'word-imposter')
    const item = itemsOf(session)[2].id
    session.do({ type: 'set-variants', item, add: ['one-word-clues'] })
    session.do({ type: 'expect-people', players: 9, newcomers: 0 })
    session.do({ type: 'set-variants', item, add: ['two-imposters'] })
    expect(session.try({ type: 'save-programme' }).reason).toContain('title first')
    session.do({ type: 'set-title', title: 'Midwinter' }).do('save-programme')
    session.do('end-night').do('new-night').restart()
    expect(forecast(session)).toBeNull()

    session.do({ type: 'load-programme', title: 'Midwinter' })
    expect(session.display.headline).toBe('Midwinter')
    expect(planner(session).items.map(({ name, detail }) => [name, detail])).toEqual([
      ['Spy Location Bluff', '1 round'],
      ['A break of 15 min', ''],
      ['Word Imposter Circle', '1 round · Clue Word Limit · Two imposters'],
    ])
  })

  test('counts each game’s rounds in that game’s own word', () => {
    const session = new Session().do({ type: 'expect-people', players: 8, newcomers: 0 })
    for (const game of ['quest', 'two-room', 'just-one']) session.do({ type: 'plan-game', game })
    const nouns = planner(session).items.map(({ detail }) => detail.replace(/^\d+ /, ''))
    expect(nouns).toEqual([
      expect.stringMatching(/^match(es)?$/),
      expect.stringMatching(/^puzzles?$/),
      'prompts',
    ])
  })

  test.each([
    [{ type: 'plan-break', minutes: 0 }, 'from 1 to 90'],
    [{ type: 'plan-break', minutes: 2.5 }, 'whole minutes'],
    [{ type: 'expect-people', players: 61, newcomers: 0 }, 'From 3 to 60'],
    [{ type: 'expect-people', players: 5, newcomers: 6 }, 'from 0 to 5'],
    [{ type: 'suggest-programme', minutes: 2 }, 'No game fits'],
    [{ type: 'set-title', title: 'x'.repeat(61) }, 'at most 60'],
    [{ type: 'plan-game', game: 'chess' }, 'does not know'],
    [{ type: 'skip-item', item: 'gone' }, 'no longer on the programme'],
  ])('%j is refused with its cause, and the programme is kept', (command, cause) => {
    const session = plan(new Session(), 'seer')
    expect(session.try(command).reason).toContain(cause)
    expect(lineUp(session)).toEqual(['seer'])
  })

  test('a rehearsal neither uses it up nor changes it', () => {
    const session = plan(new Session(), 'seer', 'quest').do('start-demo')
    session.do({ type: 'skip-item', item: itemsOf(session)[0].id })
    session.do({ type: 'choose-game', game: 'word-imposter' }).do('start-game')
    session.do('screen-is-private', 'slip').do('hand-back', 'slip').do('stop-game')
    session.do('end-night').do('new-night')
    expect(forecast(session).next).toBe('Host is the Seer')
    expect(lineUp(session)).toEqual(['seer', 'quest'])
  })

  test('a game that is added does not push aside the one in set-up', () => {
    expect(plan(setUp('quest'), 'seer').host.setup.game).toBe('quest')
  })

  test('past the names, it goes by who has come and not by who was expected', () => {
    const session = plan(new Session(), 'quest').do({
      type: 'expect-people',
      players: 8,
      newcomers: 0,
    })
    session.do({ type: 'add-people', names: FIVE.slice(0, 3) })
    expect(planner(session).items[0].problem).toBeNull()
    expect(planner(session.do('open-setup')).items[0].problem).toContain('at least 4')
  })

  test('a favourite loads for a look, and is not dealt', () => {
    const session = setUp('seer', { options: { rounds: '5' } }).do({
      type: 'save-favourite',
      name: 'Ours',
    })
    session.do({ type: 'choose-game', game: 'quest' }).do({ type: 'load-favourite', name: 'Ours' })
    expect(session.host).toMatchObject({ stage: 'setup', setup: { game: 'seer' } })
  })
})

describe('a suggestion', () => {
  function suggested(minutes, players, newcomers, seed) {
    const session = new Session({ seed }).do({ type: 'expect-people', players, newcomers })
    return session.do({ type: 'suggest-programme', minutes })
  }

  test.each([1, 2, 3])(
    'for 90 minutes and 8 people, 3 of them new, opens gently and varies (%i)',
    (seed) => {
      const games = lineUp(suggested(90, 8, 3, seed)).filter((id) => id !== 'break')
      const families = games.map((id) => catalogue.game(id).about.family)
      expect(games[0]).toBe('practice')
      expect(new Set(games).size).toBe(games.length)
      expect(new Set(families).size).toBeGreaterThanOrEqual(3)
    },
  )

  test.each([
    [20, 3],
    [45, 4],
    [90, 8],
    [120, 11],
    [180, 22],
    [240, 60],
  ])(
    'for %i minutes and %i people fills the time, and all of it can be played',
    (minutes, players) => {
      const session = suggested(minutes, players, 0, players)
      const total = sum(planner(session).items.map((item) => item.minutes))
      expect(total).toBeLessThanOrEqual(minutes)
      expect(total).toBeGreaterThan(minutes * 0.7)
      expect(lineUp(session).includes('break')).toBe(minutes >= 90)
      session.do({ type: 'add-people', names: crowdOf(players) })
      if (players >= 12) for (const name of crowdOf(players)) seatPhone(session, name)
      while (forecast(session).next) {
        if (session.do('open-setup').host.stage === 'break') continue
        const { games, game } = session.host.setup
        expect(games.find(({ id }) => id === game).caution).toBeNull()
        if (session.do('start-game').slip.kind === 'screen-check')
          session.do('screen-is-private', 'slip')
        if (session.slip.kind !== 'closed') session.do('hand-back', 'slip')
        session.do('stop-game')
      }
    },
  )
})

describe('a game’s length', () => {
  const minutesOf = (session, game = session.host.setup.game) => {
    const { duration: length } = session.host.setup.games.find(({ id }) => id === game)
    return (
      Number(length.match(/(\d+) h/)?.[1] ?? 0) * 60 + Number(length.match(/(\d+) min/)?.[1] ?? 0)
    )
  }
  const lengthWith = (settings) => minutesOf(setUp('word-imposter', settings))

  test('is at least its turns, and grows with the rounds, the players and the options', () => {
    const usual = lengthWith({ players: 6 })
    // Three rounds of three ten-second turns each.
    expect(usual).toBeGreaterThan(9)
    expect(lengthWith({ players: 6, options: { rounds: '12' } })).toBeGreaterThan(usual * 3.5)
    expect(lengthWith({ players: 11 })).toBeGreaterThan(usual * 1.4)
    expect(lengthWith({ players: 6, options: { turn: '30' } }) - usual).toBe(18)
    expect(
      lengthWith({ players: 6, party: ['open-argument'], options: { argument: '2' } }) - usual,
    ).toBe(6)
    expect(lengthWith({ players: 6, phones: LETTERS.slice(0, 6) })).toBeLessThan(usual)
  })

  test('is learnt from the group’s own games, and not from another’s or from a trial run', () => {
    const session = setUp('word-imposter', { options: { rounds: '1' } })
    const usual = minutesOf(session)
    const playFor = (minutes) => {
      session.do('start-game').wall += minutes * MINUTE
      return minutesOf(finishGame(session).do('open-setup'))
    }
    expect(playFor(0.1)).toBe(usual)
    const slower = [1, 2, 3].map(() => playFor(usual * 2))
    expect(slower[0]).toBeGreaterThan(usual * 1.3)
    expect(slower[2]).toBeGreaterThan(slower[0])
    session.storage.history.run(`INSERT INTO groups VALUES ('other', 'Other', '[3]')`)
    session
      .do('end-night')
      .do('new-night')
      .do({ type: 'set-night', group: 'other', kind: 'regular' })
    expect(minutesOf(setUp('word-imposter', { session, options: { rounds: '1' } }))).toBe(usual)
  })

  test('counts the time of a round that was voided after the end, and played again', () => {
    const session = setUp('word-imposter', { options: { rounds: '1' } })
    session.do('start-game').wall += 5 * MINUTE
    finishGame(session).do({ type: 'void-round', round: session.game.rounds[0].id }).wall +=
      5 * MINUTE
    const { startedAt, finishedAt } = finishGame(session).game
    expect((Date.parse(finishedAt) - Date.parse(startedAt)) / MINUTE).toBeCloseTo(10, 0)
  })
})

describe('in play', () => {
  test('the console says what is next, and when the night is running late', () => {
    const session = finishGame(underWay('word-imposter', 'seer', 'quest'))
    expect(session.display.notes).toContain('Up next: Host is the Seer')
    expect(forecast(session)).toMatchObject({ next: 'Host is the Seer', isLate: false })
    expect(forecast(later(session, 20)).verdict).toMatch(/^Running 1\d min late$/)
    session.do({ type: 'skip-item', item: itemsOf(session)[2].id })
    expect(forecast(session).isLate).toBe(false)
  })

  test('a break counts down through a restart, and can be made longer', () => {
    const session = finishGame(underWay('word-imposter', 10, 'seer')).do('open-setup')
    later(session, 4).restart()
    let leftMs
    session.runtime.channels.display.watch((json) => {
      const { view, ranMs } = JSON.parse(json)
      leftMs = view.clock?.leftMs - ranMs
    })
    expect(leftMs / MINUTE).toBeCloseTo(6, 2)
    expect(session.display.say).toBe('Up next: Host is the Seer')
    expect(later(session, 7).display.headline).toBe('Back to your seats!')
    session.do('extend-break')
    expect(leftMs).toBe(5 * MINUTE)
    expect(session.do('open-setup').display).toMatchObject({ progress: 'Up next', art: 'seer' })
  })

  test('a break that is left for the results goes on with the time that it had', () => {
    const session = later(finishGame(underWay('word-imposter', 10, 'seer')).do('open-setup'), 8)
    expect(session.do('open-results').do('open-setup').display.clock.leftMs).toBe(2 * MINUTE)
  })

  test('skipping the game in set-up goes on to a break, or back to the last results', () => {
    const session = finishGame(underWay('word-imposter', 'quest', 10, 'seer')).do('open-setup')
    const skip = () => session.do(session.host.controls.actions[1].command).host
    expect(skip().stage).toBe('break')
    session.do('open-setup')
    expect(skip().controls.actions[0].label).toBe('End the night')
  })

  test('a suggestion in a break leaves it running, and repeats no game', () => {
    const session = finishGame(underWay('word-imposter', 10)).do('open-setup')
    session.do({ type: 'suggest-programme', minutes: 80 })
    expect(session.host.stage).toBe('break')
    expect(lineUp(session).length).toBeGreaterThan(3)
    expect(lineUp(session).lastIndexOf('word-imposter')).toBe(0)
  })

  test('games are swapped, moved and added in mid-round, and the round goes on', () => {
    const session = runUntil(
      underWay('word-imposter', 'seer', 'quest'),
      ({ round }) => round.step === 'clue-1',
    )
    const { stepVersion } = session.host
    const [playing, second, third] = itemsOf(session).map(({ id }) => id)
    session.do({ type: 'choose-game', item: second, game: 'insider' })
    plan(session.do({ type: 'move-item', item: third, to: 0 }), 'teams')
    expect(lineUp(session)).toEqual(['word-imposter', 'quest', 'insider', 'teams'])
    expect(session.host.stepVersion).toBe(stepVersion)
    expect(session.try({ type: 'skip-item', item: playing }).reason).toContain('has been played')
  })

  test('set-up follows the order, and a game that is chosen there takes the planned one’s place', () => {
    const session = finishGame(underWay('word-imposter', 'seer', 'quest', 'teams')).do('open-setup')
    session.do(
      session.host.controls.actions.find(({ label }) => label === 'Skip this game').command,
    )
    expect(session.host.setup.game).toBe('quest')
    session.do({ type: 'choose-game', game: 'insider' }).do('start-game')
    expect(lineUp(session)).toEqual(['word-imposter', 'insider', 'teams'])
  })

  test('“Play this again” means the game just played, after a look at the next', () => {
    const session = finishGame(underWay('word-imposter', 'seer'))
      .do('open-setup')
      .do('open-results')
    expect(session.do('start-game').game.settings.game).toBe('word-imposter')
    expect(forecast(session).next).toBe('Host is the Seer')
  })

  test('hands-free, it runs to its end with no press at the laptop', () => {
    const session = plan(new Session(), 'word-imposter', 1, 'spy-location', 'no-elimination')
    session.do({ type: 'add-people', names: FIVE })
    for (const name of FIVE) seatPhone(session, name)
    session
      .do({ type: 'set-hands-free', on: true, pace: 'brisk' })
      .do('open-setup')
      .do('start-game')
    const bot = new SofaBot(session, { unruly: false })
    const isOver = () => session.host.stage === 'finished' && !forecast(session).next
    for (let moves = 0; !isOver(); moves += 1) {
      expect(moves).toBeLessThan(1500)
      if (['finished', 'break'].includes(session.host.stage)) session.wait(1000)
      else bot.move()
    }
    expect(bot.laptopPresses).toEqual([])
    expect(session.record.games.map(({ game }) => game)).toEqual([
      'word-imposter',
      'spy-location',
      'no-elimination',
    ])
    expect(session.host.controls.actions[0]).toMatchObject({
      label: 'End the night',
      shortcut: 'next',
    })
  })

  test('one more game after the last counts towards the end while it is being set up', () => {
    const session = finishGame(underWay('word-imposter'))
    const { endsAt } = forecast(session)
    session.do('open-setup').do({ type: 'choose-game', game: 'spy-location' })
    session.do({ type: 'set-option', option: 'rounds', value: '5' })
    const whileSettingUp = forecast(session).endsAt
    expect(whileSettingUp - endsAt).toBeGreaterThan(10 * MINUTE)
    const oncePlaying = forecast(session.do('start-game')).endsAt
    expect(Math.abs(whileSettingUp - oncePlaying)).toBeLessThan(5 * MINUTE)
  })

  test('the remote’s next action ends the night, once nothing else is planned', () => {
    const session = finishGame(underWay('word-imposter', 'seer'))
    seatPhone(session, 'A')
    pairRemote(session)
    const awaited = () => session.phoneView(REMOTE).remote.waitingFor
    expect(awaited()).toBe('Waiting for the host.')
    session.do({ type: 'skip-item', item: itemsOf(session)[1].id })
    expect(session.phoneView(REMOTE).remote.actions[0]).toMatchObject({
      label: 'End the night',
      shortcut: 'next',
    })
    session.do('open-setup', REMOTE)
    expect(awaited()).toBeNull()
  })
})

describe('“Make the next round the last”', () => {
  test('announces it, scores it as the last, and ends with a winner', () => {
    const session = start('no-elimination', { cards: ['final-double'], options: { rounds: '9' } })
    runUntil(session, ({ round }) => round.step === 'clue-1').do('make-last')
    expect(session.display.progress).toBe('Round 1 of 2')
    expect(finishRound(session).display.say).toContain('the last one')
    expect(session.try({ type: 'make-last' }).reason).toContain('anyway')
    const [game] = playRound(session, 'C', 'A>C').record.games
    expect(game).toMatchObject({ status: 'finished', verdict: 'A wins' })
    expect(game.placings[0].points).toBe(2)
  })

  test.each([
    ['just-one', {}],
    ['partners', { players: 5 }],
    ['word-imposter', { cards: ['equal-leads'] }],
  ])('is refused in %s with %j', (game, settings) => {
    const session = setUp(game, settings).do('start-game')
    while (session.slip.kind !== 'closed') new Bot(session, { unruly: false }).move()
    expect(session.try({ type: 'make-last' }).reason).toContain('rules fix how many rounds')
  })
})

test('a new group is offered when the group knows none of the names', () => {
  const session = finishGame(underWay('word-imposter')).do('end-night').do('new-night')
  session.do({ type: 'add-people', names: ['X', 'Y', 'Z'] })
  expect(session.host.strangers).toEqual({ other: null })
  expect(session.do({ type: 'add-people', names: ['a'] }).host.strangers).toBeNull()
  expect(new Session().do({ type: 'add-people', names: FIVE }).host.strangers).toBeNull()
})
