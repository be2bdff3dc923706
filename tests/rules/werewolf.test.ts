import { describe, expect, test } from 'vitest'
import { count, range } from '../../src/model/util/lists'
import {
  calledRole,
  castBallots,
  day,
  ghostsOf,
  isOver,
  leave,
  moveUntil,
  night,
  NO_ROLES,
  phaseOf,
  pickInPrivate,
  playNight,
  shoot,
  toDecision,
  village,
  voteOut,
} from '../support/days'
import {
  answer,
  answerSlip,
  finishRound,
  lastResult,
  points,
  runTo,
  seats,
  shown,
  start,
  step,
} from '../support/script'
import { seeded } from '../support/seeded'
import { LETTERS, setUp } from '../support/session'
import { phoneOf } from '../support/sofa'

const one = (letters) => Object.fromEntries([...letters].map((letter) => [letter, 1]))
const MAYOR = { name: 'Mayor', side: 'village', line: 'Once, send anyone home.' }

describe.each(['moderated', 'private'])('werewolf, with %s nights', (mode) => {
  /** With seven: A and B are wolves, C the Seer, and D the Doctor. */
  const table = (players, cast, options) =>
    village(players, { cast, options: { night: mode, ...options } })

  test('a protected victim stays in, and the news does not say why', () => {
    const [saved, spared] = [{ werewolf: 'E', doctor: 'E' }, {}].map((picks) =>
      night(table(7), picks),
    )
    expect(ghostsOf(saved)).toBe('')
    expect(saved.news).toEqual(['Every door opens. Everyone is still here!'])
    expect(spared.news).toEqual(saved.news)
  })

  test('the Doctor cannot protect one player twice running, but may after a night off', () => {
    const session = day(night(table(7), { werewolf: 'E', doctor: 'E' }))
    expect(() => playNight(session, { doctor: 'E' })).toThrow(/cannot (pick that name|protect E)/)
    day(night(session, { doctor: 'D' }))
    expect(ghostsOf(night(session, { werewolf: 'E', doctor: 'E' }))).toBe('')
  })

  test('the Doctor does not stop poison', () => {
    // A wolf, B the Doctor, C the Witch.
    const session = night(table(7, { doctor: 1, witch: 1 }), { doctor: 'E', witch: 'E' })
    expect(ghostsOf(session)).toBe('E')
  })

  test('the Witch has one cure and one poison', () => {
    const session = table(8, { witch: 1 })
    expect(ghostsOf(day(night(session, { werewolf: 'E', witch: 'E' })))).toBe('')
    // With no cure left, her pick of the victim is a poisoning.
    expect(ghostsOf(day(night(session, { werewolf: 'E', witch: 'E' })))).toBe('E')
    if (mode === 'private') expect(ghostsOf(night(session, { witch: 'F' }))).toBe('E')
    else expect(() => night(session, { witch: 'F' })).toThrow(/poison is used up/)
  })

  test('the news tells the wolves’ victim and the Witch’s alike', () => {
    const [first, second] = [
      { werewolf: 'E', witch: 'F' },
      { werewolf: 'F', witch: 'E' },
    ].map((picks) => night(table(8, { witch: 1 }), picks).news)
    expect(first).toHaveLength(2)
    expect(second).toEqual(first)
  })

  test.each([5, 6])(
    'with %i players the first night has no victim, and the second has',
    (players) => {
      const session = day(night(table(players), { werewolf: 'E' }))
      expect(ghostsOf(session)).toBe('')
      expect(ghostsOf(night(session, { werewolf: 'E' }))).toBe('E')
    },
  )

  test('the Hunter who is the victim takes the last wolf, and the village wins', () => {
    const session = voteOut(night(table(5, { hunter: 1 })), 'E')
    day(night(session, { werewolf: 'D' }))
    expect(ghostsOf(session)).toBe('DE')
    expect(phaseOf(night(session, { werewolf: 'B' }))).toBe('shot')
    expect(points(shoot(session, 'A'))).toEqual(one('BCDE'))
  })

  test('a Hunter who takes nobody leaves it to the wolf', () => {
    const session = day(night(voteOut(night(table(5, { hunter: 1 })), 'E'), { werewolf: 'D' }))
    expect(points(shoot(night(session, { werewolf: 'B' }), null))).toEqual(one('A'))
  })

  test('the last two, a wolf and a villager who are lovers, win alone', () => {
    const session = voteOut(night(table(5, { cupid: 1 }), { cupid: 'AC' }), 'E')
    voteOut(night(session, { werewolf: 'B' }), 'D')
    expect(lastResult(session).verdict).toBe('The lovers win!')
    expect(points(session)).toEqual(one('AC'))
  })

  test('a lover goes out with the other, and a Hunter who does so still shoots', () => {
    // A wolf, B the Hunter, C Cupid.
    const session = night(table(8, { hunter: 1, cupid: 1 }), { cupid: 'BE', werewolf: 'E' })
    expect(session.news[1]).toMatch(/^B was in love/)
    expect(ghostsOf(shoot(session, 'H'))).toBe('BEH')
  })

  test('when nobody is left, nobody wins', () => {
    const session = voteOut(night(table(5, { hunter: 1, cupid: 1 }), { cupid: 'AC' }), 'E')
    shoot(voteOut(night(session, { werewolf: 'D' }), 'B'), 'A')
    expect(lastResult(session)).toMatchObject({ verdict: 'Nobody wins', awards: [], escaped: null })
  })

  test('the Fool who is voted out wins alone, at once', () => {
    // A wolf, B the Hunter, C Cupid, D the Fool, who loves the Hunter.
    const session = night(table(7, { hunter: 1, cupid: 1, fool: 1 }), { cupid: 'BD' })
    expect(points(voteOut(session, 'D'))).toEqual(one('D'))
    expect(session.news).toHaveLength(1)
  })

  test('the game goes on when the Fool is the victim, and the Fool then scores with nobody', () => {
    const session = night(table(7, { fool: 1 }), { werewolf: 'B' })
    expect(phaseOf(session)).toBe('day')
    expect(points(voteOut(session, 'A'))).toEqual(one('CDEFG'))
  })

  test('the wolves win once they are as many as the rest, ghosts among them', () => {
    const session = voteOut(night(table(7), { werewolf: 'G' }), 'A')
    voteOut(night(session, { werewolf: 'F' }), 'E')
    expect(points(night(session, { werewolf: 'D' }))).toEqual(one('AB'))
  })

  test('the wolves win after three days and nights running with nobody out', () => {
    const session = day(night(table(7), { werewolf: 'G' }))
    day(night(day(night(session))))
    expect(isOver(session)).toBe(false)
    expect(session.news[0]).toMatch(/the wolves win\.$/)
    expect(points(night(session))).toEqual(one('AB'))
  })

  test('with roles kept secret, only the Hunter’s is shown', () => {
    const session = table(9, null, { 'ghost-roles': 'hidden' })
    shoot(voteOut(night(session, { werewolf: 'C' }), 'E'), 'A')
    const slips = session.display.seats.flatMap(({ name, slip }) =>
      slip ? [[name, slip.text]] : [],
    )
    expect(ghostsOf(session)).toBe('ACE')
    expect(slips).toEqual([['E', 'HUNTER']])
    expect(session.display.board.cast.filter(({ out }) => out)).toMatchObject([{ name: 'Hunter' }])
  })

  test('the display retells the game, and the history keeps the story', () => {
    const session = voteOut(night(table(7), { werewolf: 'E', doctor: 'E', seer: 'A' }), 'A')
    voteOut(night(session, { werewolf: 'C', doctor: 'D', seer: 'G' }), 'B')
    const story = [
      {
        title: 'Night 1',
        lines: [
          'The wolves came for E (Villager).',
          'The Doctor got there first, and protected E!',
          'The Seer looked at A, and saw a wolf!',
        ],
      },
      { title: 'Day 1', lines: ['A (Werewolf) was voted out.'] },
      {
        title: 'Night 2',
        lines: [
          'The wolves came for C (Seer).',
          'The Doctor watched over D.',
          'The Seer looked at G, and saw no wolf.',
        ],
      },
      { title: 'Day 2', lines: ['B (Werewolf) was voted out.'] },
    ]
    expect(lastResult(session).story).toEqual(story)

    session.do('next')
    const told = range(8).map(() => {
      const { headline, say, board } = session.display
      session.wait(5000)
      return [headline, say, board.ghosts.length]
    })
    const lines = story.flatMap(({ title, lines }) => lines.map((line) => [title, line]))
    expect(told.map((each) => each.slice(0, 2))).toEqual(lines)
    expect(told.map((each) => each[2])).toEqual([0, 0, 0, 1, 2, 2, 2, 3])
    expect(session.do('next').host.stage).toBe('finished')
  })

  test('a restart in the middle of a night loses no pick', () => {
    const session = table(7)
    step(session)
    if (mode === 'private') answerSlip(session, seats('E'))
    else answer(session, ...seats('E'))
    session.restart()
    expect(ghostsOf(night(session.do('resume')))).toBe('E')
  })
})

describe('werewolf’s cast', () => {
  const castOf = (session) => session.host.options.find(({ id }) => id === 'cast')
  const problemOf = (session) => session.host.controls.actions[0].unavailable

  test.each([
    [5, 1, ''],
    [6, 1, ''],
    [7, 2, 'doctor'],
    [8, 2, 'doctor'],
    [9, 2, 'doctor hunter'],
    [11, 2, 'doctor hunter'],
    ...[
      [12, 3],
      [15, 3],
      [16, 4],
      [20, 4],
      [21, 5],
      [25, 5],
      [26, 6],
      [30, 6],
    ].map((row) => [...row, 'doctor hunter witch']),
  ])('for %i players is %i wolves, the Seer and: %s', (players, wolves, others) => {
    const { round } = start('werewolf', { players })
    const roles = round.deal.slips.map(({ role }) => role).filter((role) => role !== 'villager')
    const expected = [
      ...Array(wolves).fill('werewolf'),
      'seer',
      ...others.split(' ').filter(Boolean),
    ]
    expect(round.seats).toHaveLength(players)
    expect(roles.sort()).toEqual(expected.sort())
  })

  test('follows the headcount until it is changed, and again once it is put back', () => {
    const session = setUp('werewolf', { players: 6 })
    expect(castOf(session)).toMatchObject({
      value: { werewolf: 1 },
      detail: 'The rest: 4 villagers.',
    })
    session.do({ type: 'add-people', names: ['G'] })
    expect(castOf(session).value).toMatchObject({ werewolf: 2, doctor: 1 })
    session.do({ type: 'set-option', option: 'cast', value: { ...NO_ROLES, cupid: 1 } })
    session.do({ type: 'add-people', names: ['H', 'I'] })
    expect(castOf(session).value).toEqual({ ...NO_ROLES, cupid: 1 })
    session.do({ type: 'set-option', option: 'cast', value: castOf(session).suggested })
    expect(castOf(session).value).toMatchObject({ werewolf: 2, hunter: 1, cupid: 0 })
  })

  test.each([
    [{ werewolf: 0 }, 'The cast needs at least one wolf.'],
    [{ werewolf: 3 }, 'The wolves must be fewer than half of the table, and they are 3 of 6.'],
    [
      { werewolf: 2, seer: 1, doctor: 1, hunter: 1, witch: 1, fool: 1 },
      'The cast has 7 roles, and the table only 6 players.',
    ],
  ])('%o is refused for six', (cast, reason) => {
    const session = setUp('werewolf', { players: 6, options: { cast: { ...NO_ROLES, ...cast } } })
    expect(problemOf(session)).toBe(reason)
    expect(session.try({ type: 'start-game' })).toMatchObject({ ok: false, reason })
  })

  test('that no longer fits those who are left gives way to the suggestion, and the host is told', () => {
    const session = start('werewolf', {
      players: 7,
      options: { cast: { ...NO_ROLES, werewolf: 3 } },
    })
    leave(session.do('pause'), 'G')
    expect(count(session.round.deal.slips, ({ role }) => role === 'werewolf')).toBe(1)
    expect(session.host.notices).toEqual([
      expect.stringMatching(/3 of 6\. So this round has the suggested cast/),
    ])
  })

  test('is saved as a favourite, with the host’s own roles', () => {
    const options = { cast: { ...NO_ROLES, fool: 1 }, 'own-roles': [MAYOR] }
    const session = setUp('werewolf', { players: 7, options })
    session.do({ type: 'save-favourite', name: 'Ours' }).do({ type: 'choose-game', game: 'quest' })
    session.do({ type: 'choose-game', game: 'werewolf' })
    session.do({ type: 'set-option', option: 'own-roles', value: [] })
    session.restart()
    session
      .do({ type: 'load-favourite', name: 'Ours' })
      .do('start-game')
      .do('screen-is-private', 'slip')
    expect(session.display.notes).toContain(
      'The cast: 1 × Werewolf, 1 × Fool, 1 × Mayor, 4 × Villager',
    )
  })

  test.each([
    [{ name: ' ' }, 'The role’s name: type something first.'],
    [{ name: 'x'.repeat(25) }, 'The role’s name: keep it to 24 characters.'],
    [{ side: 'moon' }, 'That is not one of the choices for “Your own roles”.'],
  ])('refuses an own role with %o', (change, reason) => {
    const command = { type: 'set-option', option: 'own-roles', value: [{ ...MAYOR, ...change }] }
    expect(setUp('werewolf').try(command)).toMatchObject({ ok: false, reason })
  })
})

describe('a role of the host’s own, in werewolf', () => {
  const withOwn = (own, options) =>
    village(7, { cast: { seer: 1 }, options: { 'own-roles': [{ ...MAYOR, ...own }], ...options } })
  const mark = (session, letters) =>
    session.do({ type: 'side-action', action: 'mark', values: [seats(letters)] })

  test('has its name and line on its slip, and its name in the history', () => {
    const session = withOwn({}, { night: 'private' })
    session.do('remind')
    while (session.slip.seat < 2) step(session)
    expect(session.slip.content).toMatchObject({ main: 'MAYOR', note: MAYOR.line })
    session.do('hand-back', 'slip').do('resume')
    voteOut(night(session), 'A')
    expect(lastResult(session).seats[2]).toMatchObject({ role: 'Villager', word: 'Mayor' })
  })

  test('is called at night, and whoever the host marks is out at dawn', () => {
    expect(ghostsOf(night(withOwn({}), { Mayor: 'FG', werewolf: 'E' }))).toBe('EFG')
  })

  test('puts someone out at once by day, which can end the game', () => {
    const session = night(withOwn({}))
    expect(ghostsOf(mark(session, 'G'))).toBe('G')
    expect(session.round.step).toBe('talk')
    expect(session.try({ type: 'undo' }).ok).toBe(false)
    expect(points(mark(session, 'A'))).toEqual(one('BCDEFG'))
  })

  test('is not on offer without one', () => {
    expect(night(village(7)).host.sideActions).toEqual([])
  })

  test('on the wolves’ side is a wolf', () => {
    const session = voteOut(night(withOwn({ side: 'wolves' }), { seer: 'C' }), 'A')
    voteOut(night(session), 'C')
    expect(lastResult(session).story[0].lines).toContain('The Seer looked at C, and saw a wolf!')
  })

  test('that is alone wins beside the winners, if still in', () => {
    expect(points(voteOut(night(withOwn({ side: 'alone' })), 'A'))).toEqual(one('BCDEFG'))
    const taken = night(withOwn({ side: 'alone' }), { werewolf: 'C' })
    expect(points(voteOut(taken, 'A'))).toEqual(one('BDEFG'))
  })
})

describe('a werewolf night on phones', () => {
  const EVERY_ROLE = { werewolf: 2, seer: 1, doctor: 1, hunter: 1, witch: 1, cupid: 1, fool: 1 }
  const onPhones = (players, settings) =>
    village(players, { phones: LETTERS.slice(0, players), ...settings })
  const taskOf = (session, letter) => session.phoneView(phoneOf(letter)).task
  const pick = (session, letter, value) =>
    session.do(
      { type: 'slip-answer', seat: LETTERS.indexOf(letter), value: seats(value) },
      phoneOf(letter),
    )
  const toStep = (session, id) => moveUntil(session, () => session.round.step === id)

  test('two wolves who differ take one of their two picks, each about as often', () => {
    const victims = range(60).map((seed) => {
      const dice = seeded(seed)
      const secret = (bound) => (bound > 100 ? dice(bound) : 0)
      return ghostsOf(
        night(village(7, { secret, options: { night: 'private' } }), { werewolf: 'EF' }),
      )
    })
    expect(new Set(victims)).toEqual(new Set('EF'))
    expect(Math.abs(count(victims, (victim) => victim === 'E') - 30)).toBeLessThan(13)
  })

  test('the wolves’ most picked is the victim', () => {
    expect(ghostsOf(night(onPhones(12), { werewolf: 'KLL' }))).toBe('L')
  })

  test('the wolves see each other’s picks, and the Seer and the Witch are told theirs in the second beat', () => {
    const session = toStep(onPhones(9, { cast: EVERY_ROLE }), 'first-beat')
    pick(pick(session, 'A', 'I'), 'C', 'B')
    expect(taskOf(session, 'B').content.note).toBe('So far: A picked I.')
    toStep(session, 'second-beat')
    expect(taskOf(session, 'C').content).toMatchObject({ label: 'B', main: 'A wolf!' })
    expect(taskOf(session, 'F').content).toMatchObject({ label: 'The wolves’ victim', main: 'I' })
  })

  test('the Witch is not told the victim once her cure is used', () => {
    const session = day(night(onPhones(7, { cast: { witch: 1 } }), { werewolf: 'E', witch: 'E' }))
    toStep(pick(toStep(session, 'first-beat'), 'A', 'G'), 'second-beat')
    expect(taskOf(session, 'B').content.main).toBe('Your cure is used up')
  })

  test('a lover that Cupid leaves out is drawn, and the dawn’s notes tell both', () => {
    const session = playNight(onPhones(7, { cast: { cupid: 1 } }), { cupid: 'E' })
    const notes = LETTERS.slice(0, 7).map((letter) => taskOf(session, letter).content)
    const inLove = notes.flatMap(({ label, main }, seat) =>
      /in love/.test(label) ? [[LETTERS[seat], main]] : [],
    )
    const [, other] = inLove.find(([lover]) => lover === 'E')
    expect(inLove.sort()).toEqual(
      [
        ['E', other],
        [other, 'E'],
      ].sort(),
    )
  })

  test('every screen is the same but for the held slip, and so is every message’s length', () => {
    const session = onPhones(12, {
      cast: EVERY_ROLE,
      options: { 'own-roles': [MAYOR] },
      remote: true,
    })
    const lengths = new Map()
    for (const { phone } of session.phones)
      session.runtime.channels.phones.watch(phone, (_json, bytes) => lengths.set(phone, bytes))
    const inPlainSight = ({ intro, staysUp, content, question, newWord, stage }) => ({
      ...{ intro, staysUp, newWord, stage, prompt: question?.prompt },
      choices: question?.choices.map(({ id, label, avatar }) => [id, label, avatar]),
      isShort: content.main.length <= 60,
    })
    for (const picks of [
      { werewolf: 'L', seer: 'A', doctor: 'K', cupid: 'JK' },
      { werewolf: 'I' },
    ]) {
      for (const id of ['first-beat', 'second-beat', 'dawn-notes']) {
        toStep(session, id)
        const playing = session.phones.filter((phone) => session.phoneView(phone).task)
        const [first, ...rest] = playing.map((phone) => inPlainSight(session.phoneView(phone).task))
        expect(playing.length).toBe(12 - ghostsOf(session).length)
        for (const other of rest) expect(other).toEqual(first)
        expect(new Set(playing.map(({ phone }) => lengths.get(phone))).size).toBe(1)
        if (id !== 'first-beat') continue
        pickInPrivate(session, () => seats(picks.werewolf))
      }
      day(toDecision(session))
    }
  })

  test('nobody is told whom it is waiting for, until it drags', () => {
    const session = toStep(onPhones(7, { handsFree: true, remote: true }), 'first-beat')
    for (let done = 0; done < 6; done += 1) pickInPrivate(session, () => ['nobody'])
    const awaited = () => session.phoneView(session.remote).remote.waitingFor
    const connected = [...session.phones, session.remote].map(({ phone }) => phone)
    session.runtime.announce({ network: { ...session.runtime.app.network, connected } })
    expect(awaited()).toBe('Waiting for the players.')
    expect(session.display.seats.filter(({ lit, mark }) => lit || mark)).toEqual([])
    expect(session.display.say + session.display.call).not.toMatch(/\bG\b/)
    session.wait(20_000)
    expect(awaited()).toBe('Waiting for G.')
  })

  test('at a mixed table the laptop goes to each who has no phone, whatever their role', () => {
    const session = toStep(village(7, { phones: ['A', 'C', 'E', 'G'] }), 'first-beat')
    const visited = []
    while (session.slip.kind === 'handover' && visited.length < 9) {
      visited.push(session.slip.name)
      answerSlip(session, ['nobody'])
    }
    expect(visited).toEqual(['B', 'D', 'F'])
  })

  test('an organiser who plays cannot moderate', () => {
    const session = setUp('werewolf', { organiser: 'A' })
    expect(session.host.options.find(({ id }) => id === 'night').value).toBe('private')
    expect(session.try({ type: 'set-option', option: 'night', value: 'moderated' }).ok).toBe(false)
  })
})

describe('a werewolf night from the console', () => {
  /** What the room hears, and when, as a host enters each call after `delayMs`. */
  function heard(session, delayMs) {
    const [began, lines] = [session.do('next').now, []]
    session.runtime.channels.display.watch((json) =>
      lines.push([session.now - began, JSON.parse(json).view.say]),
    )
    let entries = 0
    while (session.round.clock && entries < 20) {
      if (session.host.controls.ask) {
        answer(session.wait(delayMs), 'nobody')
        entries += 1
      }
      session.wait(session.runtime.untilDeadline())
    }
    return { lines, entries }
  }

  test('calls every role in the cast for the same time, with an entry each, whether or not its holder is in', () => {
    const [withSeer, without] = ['I', 'C'].map((victim) => {
      const session = village(12, {
        cast: { werewolf: 2, seer: 1, doctor: 1, witch: 1 },
        options: { 'ghost-roles': 'hidden' },
      })
      return day(night(session, { werewolf: victim }))
    })
    const [first, second] = [heard(withSeer, 9000), heard(without, 1000)]
    expect(first.lines.map(([ms]) => ms)).toEqual([0, 15_000, 30_000, 37_000, 52_000, 67_000])
    expect(second).toEqual(first)
    expect(first.entries).toBe(4)
  })

  test('cannot be hurried, and waits for a late entry', () => {
    const session = village(7).do('next')
    expect(answer(session, ...seats('E')).try({ type: 'next' }).ok).toBe(false)
    expect(calledRole(session.wait(120_000))).toBe('seer')
    expect(session.try({ type: 'next' }).ok).toBe(false)
    expect(answer(session, ...seats('B')).host.controls.hint).toMatch(/^NOD: B is a wolf/)
  })

  test('shows the host the whole cast with the night’s marks, and can be undone until the dawn', () => {
    const session = answer(village(7).do('next'), ...seats('E')).wait(15_000)
    answer(answer(session, ...seats('F')).wait(22_000), ...seats('G'))
    const marks = () =>
      session.host.controls.ask.question.choices.slice(0, 7).map(({ detail }) => detail)
    expect(marks()).toEqual([
      'Werewolf',
      'Werewolf',
      'Seer',
      'Doctor',
      'Villager · VICTIM',
      'Villager',
      'Villager · PROTECTED',
    ])
    expect(session.wait(15_000).host.controls.hint).toMatch(/^Out at dawn: E\./)
    expect(shown(session)).not.toMatch(/VICTIM|PROTECTED/)
    expect(calledRole(session.do('undo'))).toBe('doctor')
    expect(answer(session, ...seats('E')).wait(15_000).host.controls.hint).toMatch(
      /^Nobody is out at dawn/,
    )
    expect(session.do('next').try({ type: 'undo' }).ok).toBe(false)
  })

  test('keeps the cast off a console that the room may see, and off the remote', () => {
    const session = village(7, { remote: true }).do('next')
    const remote = session.phoneView(session.remote).remote
    expect([remote.ask, remote.actions]).toEqual([null, []])
    expect(session.try({ type: 'answer', seat: null, value: seats('E') }, session.remote).ok).toBe(
      false,
    )
    session.do({ type: 'count-screens', one: true })
    expect(JSON.stringify(session.host.controls)).not.toMatch(/Werewolf|Awake/)
    expect(session.do({ type: 'unveil', shown: true }).host.controls.hint).toBe('Awake: A and B.')
  })

  test('can follow a deal on paper, whose slips tell the wolves of each other', () => {
    const session = start('werewolf', { players: 7, secret: () => 0, options: { deal: 'paper' } })
    const { secrets } = session.do({ type: 'unveil', shown: true }).host.controls
    expect(secrets.slice(1, 3).map(({ text }) => text)).toEqual([
      'WEREWOLF · The wolves: A and B.',
      'SEER',
    ])
  })
})

describe('leaving werewolf', () => {
  test('during the deal is a redeal, as in any game', () => {
    const session = start('werewolf', { players: 8 }).do('pause')
    expect(leave(session, 'H').round.seats).toHaveLength(7)
  })

  test('puts the leaver out, with their lover, and the talk goes on', () => {
    const session = night(village(9, { cast: { werewolf: 2, cupid: 1 } }), { cupid: 'HI' }).wait(
      30_000,
    )
    const { id, clock } = session.round
    expect(session.host.people[8]).toMatchObject({ wouldGoOut: true })
    expect(ghostsOf(leave(session, 'I'))).toBe('HI')
    expect(session.round).toMatchObject({ id, clock, step: 'talk' })
    expect(session.try({ type: 'undo' }).ok).toBe(false)
  })

  test('says why a lover follows a leaver, or someone who is marked by day', () => {
    const options = { 'own-roles': [{ name: 'Mayor', side: 'village', line: '' }] }
    const lovers = () => night(village(9, { cast: { cupid: 1 }, options }), { cupid: 'HI' })
    const followed = 'H was in love, and will not stay behind.'
    expect(leave(lovers(), 'I').display.notes).toContain(followed)
    const marked = lovers().do({ type: 'side-action', action: 'mark', values: [seats('I')] })
    expect(marked.display.notes.slice(0, 2)).toEqual(['I goes out', followed])
  })

  test('calls off a match that the moderator has just entered', () => {
    const session = runTo(village(8, { cast: { cupid: 1 } }), 'calls')
    leave(answer(session, ...seats('GH')), 'G')
    expect(ghostsOf(night(session))).toBe('G')
  })

  test('changes no ending that is due, while its news is told', () => {
    const level = voteOut(night(village(7), { werewolf: 'G' }), 'F')
    leave(runTo(playNight(level, { werewolf: 'E' }), 'news'), 'A')
    expect(points(toDecision(level))).toEqual(one('AB'))
    const quiet = night(day(night(day(night(village(7))))))
    leave(runTo(castBallots(quiet), 'news'), 'G')
    expect(points(toDecision(quiet))).toEqual(one('AB'))
  })

  test('leaves standing a shot that the room has heard', () => {
    const aimed = () => answer(night(village(9), { werewolf: 'E' }), ...seats('A'))
    expect(leave(aimed(), 'A').display.say).toBe('The Hunter has chosen: A…')
    expect(ghostsOf(runTo(leave(aimed(), 'E'), 'talk'))).toBe('AE')
  })

  test('never starts a night again, which would answer the Seer twice', () => {
    const session = village(8, { cast: { werewolf: 2, seer: 1, hunter: 1, cupid: 1 } })
    voteOut(night(session, { cupid: 'DH', werewolf: 'G' }), 'F')
    const { length } = runTo(session, 'calls').round.path
    expect(leave(session, 'H').round.path).toHaveLength(length)
    expect(phaseOf(shoot(night(session), 'A'))).toBe('day')
  })

  test('ends the game at once if it is the last wolf, and the leaver scores with their side', () => {
    const session = leave(night(village(6)), 'F')
    expect(points(leave(session, 'A'))).toEqual(one('BCDEF'))
    expect(lastResult(session).story.at(-1).lines).toEqual([
      'F (Villager) had to leave.',
      'A (Werewolf) had to leave.',
    ])
  })

  test('gives a Hunter no shot', () => {
    expect(phaseOf(leave(night(village(9)), 'E'))).toBe('day')
    const owed = night(village(9), { werewolf: 'E' })
    expect([phaseOf(owed), phaseOf(leave(owed, 'E'))]).toEqual(['shot', 'day'])
  })

  test('in the second beat asks everyone again, and gives the Seer no second answer', () => {
    const session = village(8, { phones: LETTERS.slice(0, 8) })
    moveUntil(session, () => session.round.step === 'first-beat')
    for (const value of ['H', 'H', 'A', 'D']) pickInPrivate(session, () => seats(value))
    moveUntil(
      session,
      () => session.round.step === 'second-beat' && session.round.done.length === 4,
    )
    leave(session, 'H')
    expect(session.round).toMatchObject({ step: 'second-beat', done: [] })
    expect(session.phoneView(phoneOf('C')).task.content).toMatchObject({
      label: 'A',
      main: 'A wolf!',
    })
    expect(ghostsOf(night(session))).toBe('H')
  })

  test('after the ballots are locked does not undo the vote', () => {
    const session = castBallots(night(village(7)), 'C>A D>A E>A F>A G>A')
    expect(phaseOf(leave(leave(leave(session, 'G'), 'F'), 'E'))).toBe('count')
    expect(ghostsOf(toDecision(session))).toBe('AEFG')
    expect(isOver(session)).toBe(false)
  })

  test('takes nobody’s slip round in a reminder, and changes no result once there is one', () => {
    const session = leave(night(village(7)), 'G').do('remind')
    expect(session.round.rereading).toEqual([0, 1, 2, 3, 4, 5])
    session.do('hand-back', 'slip').do('resume')
    voteOut(night(voteOut(session, 'A')), 'B')
    expect(points(finishRound(runTo(leave(session, 'C'), 'story')))).toEqual(one('CDEFG'))
  })
})
