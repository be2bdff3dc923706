import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { pick, sample } from '../../src/engine/random'
import { werewolf } from '../../src/games/werewolf'
import { days } from '../../src/games/werewolf/village'
import { english } from '../../src/locales'
import { hostView } from '../../src/night/views/console'
import { displayView } from '../../src/night/views/display'
import { phoneViews } from '../../src/night/views/phone'
import { Bot, setRounds } from '../support/bot'
import { cards } from '../support/catalogue'
import { disclosedToSeat, disclosedToTable } from '../support/disclosures'
import { seeded } from '../support/seeded'
import { LETTERS, setUp } from '../support/session'

// Two whole games with other secrets soon look different to the room, so few of their nights can be compared.
// Here each moment of one game is held against the same moment with a secret changed: whoever the rules have
// told nothing of the change must be sent the same view.

const EVERY_ROLE = { werewolf: 3, seer: 1, doctor: 1, hunter: 1, witch: 1, cupid: 1, fool: 1 }
const isPick = ({ step }) => step.endsWith('-beat')

/** Two seats exchange slips, and picks too, so that each power has done the same. */
function withSlipsSwapped(round, random) {
  const [one, other] = sample([...round.seats.keys()], 2, random)
  const swapped = (seat) => (seat === one ? other : seat === other ? one : seat)
  const slips = round.deal.slips.map((_slip, seat) => round.deal.slips[swapped(seat)])
  const hasTwin = (answer) =>
    round.answers.some(
      ({ step, visit, seat }) =>
        step === answer.step && visit === answer.visit && seat === swapped(answer.seat),
    )
  const answers = round.answers.map((answer) =>
    isPick(answer) && hasTwin(answer) ? { ...answer, seat: swapped(answer.seat) } : answer,
  )
  return { ...round, answers, deal: { ...round.deal, slips } }
}

/** Mostly one of the latest night. */
function withOtherPick(round, random) {
  const picks = round.answers.filter(isPick).slice(random(4) > 0 ? -2 * round.seats.length : 0)
  if (picks.length === 0) return withSlipsSwapped(round, random)
  const changed = pick(picks, random)
  const value = pick(
    picks.filter(({ visit }) => visit === changed.visit),
    random,
  ).value
  const answers = round.answers.map((answer) =>
    answer === changed ? { ...answer, value } : answer,
  )
  return { ...round, answers, deal: { ...round.deal } }
}

/** Null for a round that could not have come about, which the second calculation refuses. */
function knowledgeIn(round) {
  try {
    const seats = round.seats.map((_person, seat) => JSON.stringify(disclosedToSeat(round, seat)))
    return { table: JSON.stringify(disclosedToTable(round)), seats }
  } catch {
    return null
  }
}

function viewsOf(session, round) {
  const { night } = session.state
  const state = { ...session.state, night: { ...night, tables: [{ ...night.tables[0], round }] } }
  const { app } = session.runtime
  const phone = phoneViews(state, app)
  const json = (view) => JSON.stringify(english.all(view))
  const display = displayView(state, app)
  return {
    room: json([display, hostView(state, app, display), phone(session.remote.phone)]),
    seat: (seat) => json(phone(session.phones[seat].phone)),
  }
}

/** Returns who was compared, as “role, in or ghost”, and in which nights. */
function compareEveryMoment(game, players, options, seed, catalogue) {
  const phones = LETTERS.slice(0, players)
  const settings = { players, phones, options, seed, catalogue, organiser: 'A', remote: true }
  const session = setRounds(setUp(game, settings), 1)
  const [random, dice] = [seeded(seed), seeded(seed + 1)]
  const bot = new Bot(session, {
    seed,
    unruly: false,
    secretOf: () => (bound) => (dice(2) ? 0 : dice(bound)),
  })
  const [audiences, nights] = [new Set(), new Set()]
  let last = null
  for (let moves = 0; !session.round?.result; moves += 1) {
    if (moves > 5000) throw new Error('The game never ended')
    bot.move()
    const { round } = session
    const moment = `${round?.path.length} ${round?.step} ${round?.turn} ${round?.done.length > players / 3}`
    if (!round || round.result || moment === last) continue
    last = moment
    const [known, views] = [knowledgeIn(round), viewsOf(session, round)]
    const ghosts = session.display.seats.map(({ out }) => out)
    for (const change of [withSlipsSwapped, withOtherPick, withOtherPick]) {
      const other = change(round, random)
      const otherwise = knowledgeIn(other)
      if (otherwise?.table !== known.table || JSON.stringify(other) === JSON.stringify(round))
        continue
      const otherViews = viewsOf(session, other)
      expect(otherViews.room, `A leak to the room at ${moment}`).toBe(views.room)
      round.deal.slips.forEach(({ role }, seat) => {
        if (otherwise.seats[seat] !== known.seats[seat]) return
        expect(otherViews.seat(seat), `A leak to the ${role} at ${moment}`).toBe(views.seat(seat))
        audiences.add(`${role}, ${ghosts[seat] ? 'ghost' : 'in'}`)
      })
      if (round.path.at(-1) === 'night') nights.add(round.path.length)
    }
  }
  expect(nights.size).toBe(session.round.path.filter((phase) => phase === 'night').length)
  return audiences
}

const inAndOut = (roles) => roles.flatMap((role) => [`${role}, in`, `${role}, ghost`])

/** Plays games until each of those has been compared. */
function expectNoLeakTo(wanted, play) {
  const missing = new Set(wanted)
  for (let seed = 1; missing.size > 0 && seed <= 12; seed += 1)
    for (const audience of play(seed)) missing.delete(audience)
  expect([...missing]).toEqual([])
}

describe.each(['shown', 'hidden'])('with the roles of ghosts %s', (shown) => {
  test('werewolf leaks nothing to any role, in or as a ghost, in any night', () => {
    const options = { cast: EVERY_ROLE, 'ghost-roles': shown }
    expectNoLeakTo(inAndOut([...Object.keys(EVERY_ROLE), 'villager']), (seed) =>
      compareEveryMoment('werewolf', 11, options, seed),
    )
  }, 180_000)

  test('undercover leaks nothing to any role, in or as a ghost', () => {
    expectNoLeakTo(inAndOut(['civilian', 'infiltrator', 'blank']), (seed) =>
      compareEveryMoment('undercover', 7, { 'ghost-roles': shown }, seed),
    )
  }, 60_000)
})

describe('the test fails on a leak that is planted', () => {
  const plant = (changes) => () =>
    compareEveryMoment('werewolf', 9, {}, 1, createCatalogue([{ ...werewolf, ...changes }], cards))

  test('to ghosts alone', () => {
    const seatView = (play, seat) =>
      days.ghosts(play).includes(seat) ? play.round.deal.slips : null
    expect(plant({ seatView })).toThrow(/A leak to the (?!room)/)
  })

  test('of a pick of the second night', () => {
    const publicView = ({ round }) =>
      round.answers.filter((answer) => isPick(answer) && answer.visit > 1)
    expect(plant({ publicView })).toThrow(/A leak to the room/)
  })
})
