import { msg, plural } from '@lingui/core/macro'
import type { Column } from '../../../model/history/facts'
import { count, sum, unique } from '../../../model/util/lists'
import { commaSeparated, dotSeparated, sentences, type Text } from '../../../model/text/message'
import type {
  GameRecord,
  NightRecord,
  RoundRecord,
  SeatRecord,
} from '../../../model/history/records'
import { dayByDay, drawingIn, pointsIn, roundName } from '../../../model/history/round-record'
import { translator } from '../../language'
import { ballotText, cardPointsOf, guessText, nameIn, secondName } from '../records'
import { rankingTable, sheetTable, type SheetSection, type SheetTable } from './table'

function gameStandings(night: NightRecord, { placings }: GameRecord): SheetTable | null {
  if (!placings.some(({ place, score }) => place !== null || score > 0)) return null
  return rankingTable(placings, (row) => row.score, [
    {
      heading: placings[0]?.isTeam ? msg`Team` : msg`Player`,
      cell: ({ isTeam, id }) => (isTeam ? msg`Team ${{ team: id }}` : nameIn(night, id)),
      avatar: ({ id }) => night.people.find((person) => person.id === id)?.avatar,
    },
    { heading: msg`Rounds`, cell: (row) => row.rounds, numeric: true },
    { heading: msg`Points`, cell: (row) => row.points, numeric: true, keepIfEmpty: true },
    { heading: msg`Reasoning`, cell: (row) => row.reasoning, numeric: true },
    { heading: msg`Process`, cell: (row) => row.process, numeric: true },
    // As a string, so that a playoff in which nobody scored keeps its column.
    { heading: msg`Playoff`, cell: (row) => row.playoff?.toString() ?? null, numeric: true },
  ])
}

function slipText({ role, word }: SeatRecord, round: RoundRecord): Text {
  return word === null || word === round.answer ? role : msg`${role}: ${word}`
}

function clueList(seats: SeatRecord[]): Text | null {
  const clues = seats.flatMap((seat) => seat.clues)
  return clues.length > 0 ? dotSeparated(clues) : null
}

function audienceLine(night: NightRecord, { audience }: RoundRecord): Text | null {
  if (!audience) return null
  const right = count(audience, (guess) => guess.right)
  const guesses = audience.length
  const picks = audience.map((guess) => translator().text(guessText(night, guess))).filter(Boolean)
  const tally = unique(picks).map((name) => ({
    name,
    total: count(picks, (pick) => pick === name),
  }))
  const said = tally
    .sort((left, right) => right.total - left.total)
    .map(({ name, total }) => msg`${total} for ${name}`)
  return sentences(
    msg`In the audience, ${right} of ${guesses} guessed right.`,
    said.length > 0 && msg`Its guesses: ${{ guesses: commaSeparated(said) }}.`,
  )
}

function roundTable(night: NightRecord, round: RoundRecord): SheetTable {
  const points = (column: Column) => (seat: SeatRecord) => pointsIn(round, seat.person, column)
  const flags = [round.corrected && msg`corrected`, round.voided && msg`void: it scores nothing`]
  const lead = {
    name: roundName(round),
    verdict: round.verdict,
    flags: flags.filter((flag) => flag !== false),
    summary: sentences(round.summary, audienceLine(night, round)),
  }
  const table = sheetTable(round.seats, [
    { heading: msg`Player`, cell: (seat) => nameIn(night, seat.person) },
    { heading: msg`Team`, cell: (seat) => seat.team },
    { heading: msg`Slip`, cell: (seat) => slipText(seat, round) },
    { heading: msg`Clues`, cell: (seat) => clueList([seat]) },
    { heading: msg`Voted for`, cell: (seat) => ballotText(night, seat) },
    { heading: msg`And for`, cell: (seat) => secondName(night, seat) },
    { heading: msg`Votes`, cell: (seat) => seat.votes || null, numeric: true },
    { heading: msg`Points`, cell: points('points'), numeric: true },
    { heading: msg`Reasoning`, cell: points('reasoning'), numeric: true },
    { heading: msg`Process`, cell: points('process'), numeric: true },
  ])
  const notes = dayByDay(round, (person) => nameIn(night, person))
  return { ...table, lead, notes, drawing: drawingIn(round, night.people) }
}

/** For a game in which no seat has anything of its own to show: one line for each round. */
function roundList(night: NightRecord, rounds: RoundRecord[]): SheetTable {
  return sheetTable(rounds, [
    {
      heading: msg`Round`,
      cell: ({ voided, number }) => (voided ? msg`${number} (void)` : number),
    },
    { heading: msg`Table`, cell: (round) => round.table?.name ?? null },
    { heading: msg`Result`, cell: (round) => round.verdict },
    {
      heading: msg`What happened`,
      cell: (round) => sentences(round.summary, audienceLine(night, round)),
    },
    { heading: msg`Clues`, cell: (round) => clueList(round.seats) },
  ])
}

function sharedTallies(rounds: RoundRecord[], cards: number): Text | null {
  const total = (column: Column): number =>
    sum(rounds.map((round) => pointsIn(round, null, column)))
  const shared = total('points')
  const process = total('process')
  const tallies = [
    shared > 0 && msg`${plural(shared, { one: '# shared point', other: '# shared points' })}`,
    process > 0 &&
      msg`${plural(process, { one: '# shared process point', other: '# shared process points' })}`,
    cards > 0 && msg`${plural(cards, { one: '# card point', other: '# card points' })}`,
  ].filter((tally) => tally !== false)
  return tallies.length > 0 ? commaSeparated(tallies) : null
}

/** Each of several tables has its own. Card points belong to the whole game. */
function sharedPointsText(game: GameRecord): Text | null {
  const at = (name?: string): RoundRecord[] =>
    game.rounds.filter(({ table }) => table?.name === name)
  const ofTables = unique(game.rounds.flatMap(({ table }) => table?.name ?? [])).map((table) => {
    const points = sharedTallies(at(table), 0)
    return points && msg`${table}: ${points}.`
  })
  const points = sharedTallies(at(), cardPointsOf(game))
  const lines = [...ofTables, points && msg`For the whole table: ${points}.`]
  return lines.some(Boolean) ? sentences(...lines) : null
}

function hasDetailsBySeat({ awards, seats }: RoundRecord): boolean {
  return (
    awards.some((award) => award.person !== null) ||
    seats.some((seat) => seat.votes !== null || seat.word)
  )
}

export function gameSection(night: NightRecord, game: GameRecord): SheetSection {
  const cards = commaSeparated(game.cards.map((card) => card.name))
  const rules = commaSeparated(game.party.map((rule) => rule.name))
  const bySeat = game.rounds.some(hasDetailsBySeat)
  return {
    title: game.name,
    verdict: game.verdict,
    note: dotSeparated([
      ...game.settings,
      game.cards.length > 0 && msg`Cards: ${cards}`,
      game.party.length > 0 && msg`Party rules: ${rules}`,
    ]),
    standings: gameStandings(night, game),
    sharedPoints: sharedPointsText(game),
    rounds: bySeat
      ? game.rounds.map((round) => roundTable(night, round))
      : [roundList(night, game.rounds)],
  }
}
