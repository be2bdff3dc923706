import Papa from 'papaparse'
import { english } from '../../locales'
import { count } from '../../model/util/lists'
import type { GameRecord, NightRecord, RoundRecord, SeatRecord } from '../../model/history/records'
import { pointsIn } from '../../model/history/round-record'
import { ballotText, cardPointsOf, nameIn, placeOf, secondName } from './records'

interface Line {
  group: string
  night: NightRecord
  game: GameRecord
  round: RoundRecord
  seat: SeatRecord
}

const yesNo = (flag: boolean): string => (flag ? 'yes' : 'no')

/** Playoff points never enter the totals, so they have a column of their own. */
const counted = ({ round }: Line, points: number): number => (round.kind === 'playoff' ? 0 : points)

function guessers({ night, round }: Line, { right }: { right: boolean }): string {
  const guesses = round.audience?.filter((guess) => guess.right === right) ?? []
  return guesses.map(({ person }) => english.text(nameIn(night, person))).join(' | ')
}

/** Programs rely on these names: add columns at the end, and never rename or drop one. */
const columns: Record<string, (line: Line) => string | number | null> = {
  date: ({ night }) => night.day,
  game_number: ({ game }) => game.position + 1,
  game: ({ game }) => game.name,
  round: ({ round }) => (round.kind === 'scored' ? round.number : null),
  round_kind: ({ round }) => round.kind,
  seat: ({ round, seat }) => round.seats.indexOf(seat) + 1,
  player: ({ night, seat }) => english.text(nameIn(night, seat.person)),
  team: ({ seat }) => seat.team,
  role: ({ seat }) => seat.role,
  slip_word: ({ seat }) => seat.word,
  answer: ({ round }) => round.answer,
  clues: ({ seat }) => seat.clues.join(' | '),
  voted_for: ({ night, seat }) => english.text(ballotText(night, seat)),
  votes_received: ({ seat }) => seat.votes,
  // The released value is the English verdict without its "!". Format 1 stored no outcome id
  // to make it from, so `released-outcomes.test.ts` holds the wording.
  outcome: ({ round }) => round.verdict.replace(/!$/, ''),
  points: (line) => counted(line, pointsIn(line.round, line.seat.person, 'points')),
  reasoning_points: (line) => counted(line, pointsIn(line.round, line.seat.person, 'reasoning')),
  process_points: (line) => counted(line, pointsIn(line.round, line.seat.person, 'process')),
  playoff_points: ({ round, seat }) =>
    round.kind === 'playoff'
      ? pointsIn(round, seat.person, 'points') + pointsIn(round, seat.person, 'reasoning')
      : null,
  shared_points: ({ round }) => pointsIn(round, null, 'points'),
  shared_process_points: ({ round }) => pointsIn(round, null, 'process'),
  card_points: ({ game }) => cardPointsOf(game),
  final_place: ({ game, seat }) => placeOf(game, seat),
  game_status: ({ game }) => game.status,
  corrected: ({ round }) => yesNo(round.corrected),
  voided: ({ round }) => yesNo(round.voided),
  group: ({ group }) => group,
  friendly: ({ night }) => yesNo(night.friendly),
  night_id: ({ night }) => night.id,
  player_id: ({ seat }) => seat.person,
  party_rules: ({ game }) => game.party.map(({ name }) => name).join(' | '),
  also_voted_for: ({ night, seat }) => english.text(secondName(night, seat)),
  audience_votes: ({ round, seat }) =>
    round.audience ? count(round.audience, ({ named }) => named.includes(seat.person)) : null,
  audience_right: (line) => guessers(line, { right: true }),
  audience_wrong: (line) => guessers(line, { right: false }),
  night_title: ({ night }) => night.title,
}

function linesOf(night: NightRecord, group: string): Line[] {
  return night.games.flatMap((game) =>
    game.rounds.flatMap((round) =>
      round.seats.map((seat) => ({ group, night, game, round, seat })),
    ),
  )
}

// A cell that starts like a formula gets an apostrophe. Unlike in a word pack, nothing removes it
// later, so the pattern is kept narrow. Papa's default pattern misses cells with several lines.
const FORMULA = /^[=+\-@\t\r]/
// A spreadsheet that splits at the other separator would start a new cell here.
const FORMULA_INSIDE = /([,;])(?=[=+\-@])/g
// Without it, Excel misreads accents.
const BYTE_ORDER_MARK = '\ufeff'

export function csvHeader(delimiter: string): string {
  return `${BYTE_ORDER_MARK}${Object.keys(columns).join(delimiter)}\r\n`
}

/** One row per player per round. */
export function csvRows(night: NightRecord, group: string, delimiter: string): string {
  const cell = (value: string | number | null): typeof value =>
    typeof value === 'string' ? value.replace(FORMULA_INSIDE, "$1'") : value
  const rows = linesOf(night, group).map((line) =>
    Object.values(columns).map((valueOf) => cell(valueOf(line))),
  )
  return rows.length > 0 ? `${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA })}\r\n` : ''
}
