import { drawerFor, leadersOf, winnersOfDays } from './days-calculation'

// The scores again, straight from the written rules, sharing no code with the games.

export const MISCHIEF = ['mischief', 'mimic', 'hidden-hand']
const HIDDEN_ROLES = [
  ...['imposter', 'spy', 'thief', 'bluffer', 'insider'],
  ...['werewolf', 'own-wolves', 'infiltrator', 'blank', 'odd'],
  ...MISCHIEF,
]

const last = (round, step, seat = null, visit) =>
  round.answers.findLast(
    (answer) =>
      answer.step === step && answer.seat === seat && (visit ?? answer.visit) === answer.visit,
  )?.value

const seatsOf = (round) => round.seats.map((_, seat) => seat)

/** Who held what after a blind deal: the host names the hidden role, or each word in turn. */
function blindSlips(round) {
  const { slips } = round.deal
  const namedIn = (turn, seat) => last(round, 'holders', turn)?.includes(`${seat}`)
  if (round.settings.game === 'partners') {
    const words = slips
      .map(({ word }) => word)
      .sort((left, right) => left.localeCompare(right, 'en'))
    return slips.map((_, seat) => ({
      word: words.find((_, turn) => namedIn(turn, seat)) ?? words.at(-1),
    }))
  }
  const hidden = slips.find(({ role }) => HIDDEN_ROLES.includes(role))
  return slips.map((_, seat) => (namedIn(0, seat) ? hidden : { role: 'other' }))
}

/** The slip in a seat at the reveal, from the deal and the answers, never from the result. */
function slipIn(round, seat) {
  const { slips, data } = round.deal
  if (round.settings.options.deal === 'blind') return blindSlips(round)[seat]
  if (round.settings.game !== 'role-swap') return slips[seat]
  const chosen = last(round, 'swap')?.[0]
  const swapped = (chosen ? chosen === 'swap' : data.coin) && data.pair.includes(seat)
  return slips[swapped ? data.pair.find((other) => other !== seat) : seat]
}

const roleAt = (round, seat) => slipIn(round, seat).role
const holder = (round, role) => seatsOf(round).find((seat) => roleAt(round, seat) === role)
const ballotOf = (round, seat) => last(round, 'vote', seat)?.[0]

const hiddenSeats = (round) =>
  seatsOf(round).filter((seat) => HIDDEN_ROLES.includes(roleAt(round, seat)))

/** The other players whom a seat's ballot names. */
function namesOn(round, seat) {
  const cast = last(round, 'vote', seat) ?? []
  return cast.filter((choice) => /^\d+$/.test(choice) && choice !== `${seat}`).map(Number)
}

function caught(round) {
  const totals = last(round, 'vote')?.filter((choice) => /^\d+$/.test(choice))
  const ballots = seatsOf(round).map((seat) => namesOn(round, seat))
  const names = totals?.map(Number) ?? ballots.flat()
  const naming = totals
    ? Number(last(round, 'named-ballots')?.[0] ?? totals.length)
    : ballots.filter((named) => named.length > 0).length
  return hiddenSeats(round)
    .filter((seat) => names.filter((named) => named === seat).length > naming / 2)
    .filter((seat) => !last(round, 'last-guess')?.includes(`${seat}`))
}

function roleWin(round) {
  const hidden = hiddenSeats(round)
  const others = seatsOf(round).filter((seat) => !hidden.includes(seat))
  return hidden.flatMap((seat) => (caught(round).includes(seat) ? others : seat))
}

const accuracy = (round) =>
  seatsOf(round).flatMap((seat) =>
    namesOn(round, seat).flatMap((named) => (hiddenSeats(round).includes(named) ? seat : [])),
  )

function partners(round) {
  const wordOf = (seat) => slipIn(round, seat).word
  return seatsOf(round).filter((seat) => {
    const named = Number(ballotOf(round, seat))
    if (Number.isNaN(named) || named === seat || ballotOf(round, named) !== `${seat}`) return false
    return round.deal.data.some(
      (pair) => pair.includes(wordOf(seat)) && pair.includes(wordOf(named)),
    )
  })
}

function quest(round) {
  const size = round.seats.length
  const isBad = (seat) => MISCHIEF.includes(roleAt(round, seat))
  const plays = (rule) => round.settings.variants.includes(rule)
  const tally = { good: 0, bad: 0, rejected: 0 }
  round.path.forEach((phase, visit) => {
    if (phase !== 'propose') return
    if (tally.good === 3 || tally.bad === 3)
      throw new Error('The match went on after it was decided')
    const byHand = seatsOf(round).filter(
      (seat) => last(round, 'approve', seat, visit)?.[0] === 'approve',
    )
    const approvals = Number(last(round, 'approvals', null, visit)?.[0] ?? byHand.length)
    if (approvals <= size / 2) {
      tally.rejected = (tally.rejected + 1) % size
      if (tally.rejected === 0) tally.bad += 1
      return
    }
    const played = seatsOf(round).filter(
      (seat) => isBad(seat) && last(round, 'play', seat, visit + 1)?.[0] === 'fail',
    )
    const fails = Number(last(round, 'fails', null, visit + 1)?.[0] ?? played.length)
    const takesTwo = plays('full-sides') && size >= 7 && tally.good + tally.bad === 3
    tally[fails > (takesTwo ? 1 : 0) ? 'bad' : 'good'] += 1
    tally.rejected = 0
  })
  if (Math.max(tally.good, tally.bad) !== 3) throw new Error('The match ended undecided')
  const isFound =
    tally.good === 3 && plays('hunt-the-seer') && hunted(round) === holder(round, 'seer')
  return seatsOf(round).filter((seat) => isBad(seat) === (tally.bad === 3 || isFound))
}

export function hunted(round) {
  const { seats } = leadersOf(
    hiddenSeats(round).map((seat) => Number(last(round, 'hunt', seat)[0])),
  )
  return seats.length > 1 ? drawerFor(round, round.path.indexOf('hunt'))(seats) : seats[0]
}

function insider(round) {
  const seat = holder(round, 'insider')
  const target = seat === undefined ? 'set-aside' : `${seat}`
  const others = seatsOf(round).filter((other) => other !== seat)
  const alone = seat === undefined ? [] : [seat]
  if (last(round, 'questions')[0] === 'time-up')
    return last(round, 'turn-tile')?.[0] === target ? others : []
  const guessedIt = last(round, 'guesser')[0] === target
  const raised = seatsOf(round).filter((voter) => last(round, 'accuse', voter)?.[0] === 'yes')
  if (Number(last(round, 'judge')?.[0] ?? raised.length) > (round.seats.length - 1) / 2)
    return guessedIt ? others : alone
  if (guessedIt) return alone
  const cast = seatsOf(round).map((voter) => ballotOf(round, voter))
  const votes = (choice) => cast.filter((other) => other === choice).length
  const beatsAll = cast.every((choice) => choice === target || votes(choice) < votes(target))
  const accused = beatsAll || last(round, 'tie-break')?.[0] === target
  if (seat === undefined) return accused && votes(target) >= round.seats.length / 2 ? others : []
  return accused ? others : alone
}

/** Someone is accused if those with as many ballots or more, themself included, are no more than the odd players. */
function oddAndNotAccused(round) {
  const odd = hiddenSeats(round)
  const names = seatsOf(round).flatMap((seat) => namesOn(round, seat))
  const votes = (seat) => names.filter((named) => named === seat).length
  const atLeastLevel = (seat) => seatsOf(round).filter((other) => votes(other) >= votes(seat))
  return odd.filter((seat) => atLeastLevel(seat).length > odd.length)
}

const scorers = {
  'word-imposter': roleWin,
  practice: roleWin,
  'silent-signal': roleWin,
  'spy-location': roleWin,
  'role-swap': roleWin,
  'veto-night': accuracy,
  'no-elimination': accuracy,
  teams: accuracy,
  seer: accuracy,
  'two-room': (round) =>
    seatsOf(round).filter((seat) => ballotOf(round, seat) === round.deal.answer),
  'light-theme': (round) => caught(round).map(() => 'table'),
  'just-one': (round) =>
    round.answers.some(({ step, value }) => step === 'guess' && value[0] === 'right')
      ? ['table']
      : [],
  partners,
  quest,
  insider,
  werewolf: winnersOfDays,
  undercover: winnersOfDays,
  'odd-question': accuracy,
  sketch: roleWin,
}

/** Total ranking points by person, team or 'table'. */
export function expectedTotals(game) {
  const totals = {}
  for (const round of game.rounds.filter(({ kind }) => kind === 'scored')) {
    const add = (seat, points) => {
      const person = round.seats[seat] ?? 'table'
      const side = game.teams.find((team) => team.members.includes(person))?.id ?? person
      totals[side] = (totals[side] ?? 0) + points
    }
    const early = last(round, 'revealed-early') ?? []
    const worth = round.last && game.settings.variants.includes('final-double') ? 2 : 1
    for (const seat of scorers[game.settings.game](round))
      if (!early.includes(`${seat}`)) add(seat, worth)
    if (game.settings.game === 'odd-question')
      for (const seat of oddAndNotAccused(round)) add(seat, 2)
    for (const seat of last(round, 'citations') ?? []) add(Number(seat), 1)
  }
  return totals
}

export function recordedTotals({ placings, rounds }) {
  const shared = rounds
    .flatMap(({ awards }) => awards)
    .filter(({ person, column }) => !person && column === 'points')
  const totals = [...placings.map(({ id, score }) => [id, score]), ['table', shared.length]]
  return Object.fromEntries(totals.filter(([, score]) => score > 0))
}

/** Who in the audience guessed right, from the deal and their guesses. */
export function expectedRightGuessers(round) {
  const { answer, data } = round.deal
  const isRight = ([one, other]) => {
    const { game } = round.settings
    if (game === 'just-one' || game === 'two-room') return one === answer
    if (game === 'partners') {
      const words = [one, other].map((seat) => slipIn(round, Number(seat)).word)
      return data.some((pair) => words.every((word) => pair.includes(word)))
    }
    if (one === 'set-aside') return hiddenSeats(round).length === 0
    return hiddenSeats(round).includes(Number(one))
  }
  const fromTheBench = round.guesses.filter(({ person }) => !round.seats.includes(person))
  return fromTheBench.filter(({ value }) => isRight(value)).map(({ person }) => person)
}
