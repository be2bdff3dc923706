import Papa from 'papaparse'
import { plainEnglish } from '../../locales'
import type {
  GameRecord,
  NightRecord,
  RoundRecord,
  SeatRecord,
  VoteRecord,
} from '../../model/history/records'
import { dailyVotes, pointsIn } from '../../model/history/round-record'
import type { Text } from '../../model/text/message'
import { count } from '../../model/util/lists'
import { ballotText, cardPointsOf, nameIn, placeOf, secondName } from './records'

interface Round {
  group: string
  night: NightRecord<Text>
  game: GameRecord<Text>
  round: RoundRecord<Text>
}

type Value = Text | number | null

/** One value for all of a round's rows, or else the way to each seat's own. */
type Column = (of: Round) => Value | ((seat: SeatRecord<Text>) => Value)

const { text } = plainEnglish
const yesNo = (flag: boolean): string => (flag ? 'yes' : 'no')
const listed = (items: Text[]): string => items.map(text).join(' | ')

/** Playoff points never enter the totals, so they have a column of their own. */
function counted(column: 'points' | 'reasoning' | 'process'): Column {
  return ({ round }) =>
    round.kind === 'playoff' ? 0 : ({ person }) => pointsIn(round, person, column)
}

function guessers({ right }: { right: boolean }): Column {
  return ({ night, round: { audience = [] } }) =>
    listed(
      audience.filter((guess) => guess.right === right).map(({ person }) => nameIn(night, person)),
    )
}

/** “1: Bo | 2: PASS | 2b: Cy”, where 2b is the second day's second vote. A null leaves a vote out. */
function byDay(
  valueIn: (
    of: Round,
    ballots: VoteRecord<Text>['ballots'],
    person: string,
  ) => string | number | null,
): Column {
  return (of) => {
    const votes = dailyVotes(of.round)
    if (votes.length === 0) return null
    return ({ person }) =>
      listed(
        votes.flatMap(({ id, day, ballots }) => {
          const value = valueIn(of, ballots, person)
          return value === null ? [] : `${day}${id === 'revote' ? 'b' : ''}: ${value}`
        }),
      )
  }
}

/** Programs rely on these names: add columns at the end, and never rename or drop one. */
const columns: Record<string, Column> = {
  date: ({ night }) => night.day,
  game_number: ({ game }) => game.position + 1,
  game: ({ game }) => game.name,
  round: ({ round }) => (round.kind === 'scored' ? round.number : null),
  round_kind: ({ round }) => round.kind,
  seat:
    ({ round }) =>
    (seat) =>
      round.seats.indexOf(seat) + 1,
  player:
    ({ night }) =>
    (seat) =>
      nameIn(night, seat.person),
  team: () => (seat) => seat.team,
  role: () => (seat) => seat.role,
  slip_word: () => (seat) => seat.word,
  answer: ({ round }) => round.answer,
  clues: () => (seat) => listed(seat.clues),
  voted_for:
    ({ night }) =>
    (seat) =>
      ballotText(night, seat),
  votes_received: () => (seat) => seat.votes,
  // The released value is the English verdict without its "!". Format 1 stored no outcome id
  // to make it from, so `released-outcomes.test.ts` holds the wording.
  outcome: ({ round }) => text(round.verdict).replace(/!$/, ''),
  points: counted('points'),
  reasoning_points: counted('reasoning'),
  process_points: counted('process'),
  playoff_points: ({ round }) =>
    round.kind === 'playoff'
      ? ({ person }) => pointsIn(round, person, 'points') + pointsIn(round, person, 'reasoning')
      : null,
  shared_points: ({ round }) => pointsIn(round, null, 'points'),
  shared_process_points: ({ round }) => pointsIn(round, null, 'process'),
  card_points: ({ game }) => cardPointsOf(game),
  final_place: ({ game }) => {
    const result = {
      status: game.status,
      placings: game.placings.map((each) => ({ ...each, id: text(each.id) })),
    }
    return ({ team, person }) => placeOf(result, { team: team && text(team), person })
  },
  game_status: ({ game }) => game.status,
  corrected: ({ round }) => yesNo(round.corrected),
  voided: ({ round }) => yesNo(round.voided),
  group: ({ group }) => group,
  friendly: ({ night }) => yesNo(night.friendly),
  night_id: ({ night }) => night.id,
  player_id: () => (seat) => seat.person,
  party_rules: ({ game }) => listed(game.party.map(({ name }) => name)),
  also_voted_for:
    ({ night }) =>
    (seat) =>
      secondName(night, seat),
  audience_votes: ({ round: { audience } }) =>
    audience ? (seat) => count(audience, ({ named }) => named.includes(seat.person)) : null,
  audience_right: guessers({ right: true }),
  audience_wrong: guessers({ right: false }),
  night_title: ({ night }) => night.title,
  table_number: ({ round }) => round.table?.number ?? null,
  table: ({ round }) => round.table?.name ?? null,
  daily_ballots: byDay(({ night }, ballots, person) => {
    const cast = ballots.find(({ voter }) => voter === person)
    return cast ? text(ballotText(night, cast)) : null
  }),
  daily_votes_received: byDay(
    (_of, ballots, person) => count(ballots, ({ votedFor }) => votedFor === person) || null,
  ),
}

// A cell that starts like a formula gets an apostrophe. Unlike in a word pack, nothing removes it
// later, so the pattern is kept narrow. Papa's default pattern misses cells with several lines.
const FORMULA = /^[=+\-@\t\r]/
// A spreadsheet that splits at the other separator would start a new cell here.
const FORMULA_INSIDE = /([,;])(?=[=+\-@])/g
// Nearly every cell is free of these, and is written as it is. That halves the time of a long export.
const NEEDS_CARE = /^[=+\-@\s]|[",;\r\n\ufeff]| $/
// Without it, Excel misreads accents.
const BYTE_ORDER_MARK = '\ufeff'

export function csvHeader(delimiter: string): string {
  return `${BYTE_ORDER_MARK}${Object.keys(columns).join(delimiter)}\r\n`
}

function cellOf(value: Value, delimiter: string): string {
  if (value === null || typeof value === 'number') return String(value ?? '')
  const written = text(value)
  if (!NEEDS_CARE.test(written)) return written
  const guarded = written.replace(FORMULA_INSIDE, "$1'")
  return Papa.unparse([[guarded]], { delimiter, escapeFormulae: FORMULA })
}

function rowsOf(of: Round, delimiter: string): string {
  const cells = Object.values(columns).map((column) => {
    const value = column(of)
    return typeof value === 'function' ? value : cellOf(value, delimiter)
  })
  const rowOf = (seat: SeatRecord<Text>): string =>
    cells
      .map((cell) => (typeof cell === 'string' ? cell : cellOf(cell(seat), delimiter)))
      .join(delimiter)
  return of.round.seats.map((seat) => `${rowOf(seat)}\r\n`).join('')
}

/** One row per player per round. */
export function csvRows(night: NightRecord<Text>, group: string, delimiter: string): string {
  return night.games
    .flatMap((game) => game.rounds.map((round) => rowsOf({ group, night, game, round }, delimiter)))
    .join('')
}
