// The tables and players' figures worked out again, by plain loops that share no code with the app's.

const SCALE = [3, 2, 1]

function blankTally() {
  const fields =
    'games rounds rankedGames rankedRounds wins points readRounds reads rightReads hidden escapes'
  return Object.fromEntries(fields.split(' ').map((field) => [field, 0]))
}

const roundsOf = (game) => game.rounds.filter((round) => round.kind === 'scored' && !round.voided)
const namedBy = (seat) => [seat.votedFor, seat.alsoVotedFor].filter(Boolean)

function addRound(tally, round, seat) {
  const hiders = round.seats.filter((each) => each.hidden).map((each) => each.person)
  tally.rounds += 1
  if (seat.hidden && round.escaped !== null) {
    tally.hidden += 1
    if (round.escaped && seat.escaped !== false) tally.escapes += 1
  }
  if (seat.hidden || hiders.length === 0 || namedBy(seat).length === 0) return
  tally.readRounds += 1
  for (const named of namedBy(seat)) {
    tally.reads += 1
    if (hiders.includes(named)) tally.rightReads += 1
  }
}

/** One person's figures in one game, or null if they did not play it. */
function inGame(game, person) {
  const tally = blankTally()
  let side = person
  for (const round of roundsOf(game)) {
    const seat = round.seats.find((each) => each.person === person)
    if (seat) addRound(tally, round, seat)
    if (seat?.team) side = seat.team
  }
  if (tally.rounds === 0) return null
  tally.games = 1
  const { place, score } = game.placings.find(({ id }) => id === side)
  if (game.status !== 'finished' || place === null) return tally
  Object.assign(tally, { rankedGames: 1, rankedRounds: tally.rounds })
  if (score > 0) Object.assign(tally, { wins: place === 1 ? 1 : 0, points: SCALE[place - 1] ?? 0 })
  return Object.assign(tally, { scored: score > 0 })
}

const gamesOf = (nights) => nights.flatMap((night) => night.games)

export function plainTally(games, person) {
  const total = blankTally()
  for (const game of games) {
    const tally = inGame(game, person)
    for (const field of tally ? Object.keys(total) : []) total[field] += tally[field]
  }
  return total
}

function placed(nights, people, needs) {
  const rows = people
    .map(({ id }) => ({ id, ...plainTally(gamesOf(nights), id) }))
    .filter((row) => row[needs] > 0)
  return rows.map((row) => ({
    ...row,
    place: rows.filter(({ points }) => points > row.points).length + 1,
  }))
}

export function plainTable(nights, people) {
  const latest = nights.findLast((night) => placed([night], people, 'rankedGames').length > 0)
  const before = placed(
    nights.filter((night) => night !== latest),
    people,
    'rankedGames',
  )
  return placed(nights, people, 'games').map((row) => {
    const earlier = before.find(({ id }) => id === row.id)
    return { ...row, movement: earlier ? earlier.place - row.place : null }
  })
}

export function plainStreak(nights, person, field) {
  const marks = gamesOf(nights)
    .map((game) => inGame(game, person))
    .filter((tally) => tally?.rankedGames)
    .map((tally) => (tally[field] ? 'x' : ' '))
  const runs = marks.join('').split(' ')
  return { current: runs.at(-1).length, longest: Math.max(...runs.map((run) => run.length)) }
}

export function plainRivalry(nights, hunter, hider) {
  const rivalry = { named: 0, rounds: 0 }
  for (const { seats } of gamesOf(nights).flatMap(roundsOf)) {
    const [own, other] = [hunter, hider].map((id) => seats.find(({ person }) => person === id))
    if (!own || own.hidden || !other?.hidden || (own.votedFor === null && own.ballot === null))
      continue
    rivalry.rounds += 1
    if (namedBy(own).includes(hider)) rivalry.named += 1
  }
  return rivalry
}
