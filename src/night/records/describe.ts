import { msg, plural } from '@lingui/core/macro'
import { clueText } from '../../engine/clue-log'
import type { Catalogue, Recipe, Text } from '../../engine/types'
import { describeResult, nameAmong, withNames, writtenSentence } from '../../engine/results'
import { describeSettings } from '../../engine/settings'
import { smallDeckOf } from '../../engine/small-deck'
import { totalPoints } from '../../engine/standings'
import { teamName, teamTitle } from '../../kit/teams'
import { INVALID } from '../../kit/votes/count'
import { ballotName } from '../../kit/votes/tally'
import { tableName } from '../../model/game/tables'
import { withAvatars } from '../../model/people/avatar'
import type {
  GameFacts,
  NightFacts,
  Placing,
  RoundFacts,
  SeatFacts,
} from '../../model/history/facts'
import type { Named } from '../../model/people/person'
import { commaSeparated } from '../../model/text/message'
import { at, unique } from '../../model/util/lists'
import { unwrap } from '../../model/util/opaque'
import type { GameRecord, NightRecord, RoundRecord, SeatRecord } from '../../model/history/records'
import { shortList } from '../../model/text/short-list'
import { answerOf, localizeTerm } from '../../model/text/terms'
import { nobodyScored } from '../../model/history/winners'
import { storedRecipe } from './stored-recipe'

// Puts stored facts into words.

export function placingName(recipe: Recipe, placing: Placing, people: readonly Named[]): Text {
  return placing.isTeam ? teamTitle(recipe, placing.id) : nameAmong(people, placing.id)
}

/** Null unless the rounds were played at several tables, each of which keeps its own shared score. */
function tableScores(rounds: RoundFacts[]): Text | null {
  const tables = unique(rounds.flatMap(({ table }) => table ?? [])).sort()
  const scores = tables.map((number) => {
    const awards = rounds.flatMap((round) => (round.table === number ? round.awards : []))
    return msg`${{ table: tableName(number) }} ${{ points: totalPoints(awards, [null], ['points']) }}`
  })
  return scores.length > 0 ? msg`Points together: ${{ scores: commaSeparated(scores) }}` : null
}

export function gameVerdict(recipe: Recipe, game: GameFacts, people: readonly Named[]): Text {
  const { finish } = recipe
  if (game.undecided === 'interrupted') return msg`Interrupted, and kept as unfinished`
  if (game.status === 'finished' && nobodyScored(game.placings)) {
    return msg`Nobody scored, so nobody wins`
  }
  if (game.verdict !== undefined) return writtenSentence(game.verdict, people)

  const counted = game.rounds.filter(({ kind, voided }) => kind === 'scored' && !voided)
  const rounds = unique(counted.map(({ number }) => number)).length
  if (game.status === 'playing') {
    return msg`In play, after ${plural(rounds, { one: '# round', other: '# rounds' })}`
  }
  if (game.status === 'unfinished') return finish.stoppedEarly
  if (finish.sharedVerdict) {
    const awards = counted.flatMap((round) => round.awards)
    const deck = Array.isArray(game.settings) ? undefined : smallDeckOf(game.settings.options)
    return (
      tableScores(counted) ??
      finish.sharedVerdict(totalPoints(awards, [null], ['points']), rounds, deck)
    )
  }
  if (game.undecided && finish.noWinner) return finish.noWinner.verdict

  const leaders = game.placings.filter(({ place }) => place === 1)
  if (leaders.length === 0) return msg`No round was played`
  const names = shortList(leaders.map((placing) => placingName(recipe, placing, people)))
  return leaders.length === 1 ? msg`${names} wins` : msg`${names} share the win`
}

function ballotText(recipe: Recipe, choice: string): Text {
  return choice === INVALID ? msg`INVALID` : ballotName(recipe, choice)
}

function describeSeat(
  recipe: Recipe,
  round: RoundFacts,
  seat: SeatFacts,
  moreClues: Text[] = [],
): SeatRecord<Text> {
  const { team, ballot } = seat
  const role = unwrap(seat.role)
  return {
    ...seat,
    team: team && teamName(recipe, team),
    role: recipe.dealing.roles[role]?.name ?? role,
    word: seat.word && localizeTerm(round, seat.word),
    clues: [...seat.clues.map(clueText), ...moreClues],
    ballot: ballot && ballotText(recipe, ballot),
  }
}

function describeRound(recipe: Recipe, round: RoundFacts, people: Named[]): RoundRecord<Text> {
  const { id, kind, number, escaped, corrected, voided, awards } = round
  const answer = round.answer && answerOf(round)
  const { verdict, summary } = describeResult(recipe, round, people)
  const moreClues = recipe.scoring.describeClues?.(withNames(round, people)) ?? []
  const seats = round.seats.map((facts, seat) =>
    describeSeat(recipe, round, facts, moreClues[seat]),
  )
  const drawing = round.drawing?.map(({ seat, points }) => ({
    person: at(round.seats, seat).person,
    points,
  }))
  const audience = round.audience?.map(({ other, ...guess }) => ({
    ...guess,
    other: other && ballotName(recipe, other),
  }))
  const personIn = (seat: unknown): string | null =>
    typeof seat === 'number' ? at(round.seats, seat).person : null
  const votes = round.votes?.map((vote) => ({
    id: vote.id,
    ...(vote.day && { day: vote.day }),
    ballots: vote.ballots.map(({ voter, choice }) => ({
      voter: personIn(voter),
      votedFor: personIn(choice),
      ballot: typeof choice === 'string' ? ballotText(recipe, choice) : null,
    })),
  }))
  const record = { verdict, summary, escaped, answer, corrected, voided, seats, awards }
  const table = round.table !== undefined && {
    number: round.table + 1,
    name: tableName(round.table),
  }
  const extras = { ...(votes && { votes }), ...(audience && { audience }), ...(table && { table }) }
  const story = recipe.scoring
    .story?.(withNames(round, people))
    .map(({ title, lines }) => ({ title, lines: lines.map(({ text }) => text) }))
  return {
    ...record,
    id,
    kind,
    number,
    ...extras,
    ...(story && { story }),
    ...(drawing && { drawing }),
  }
}

function settingLines(recipe: Recipe, settings: GameFacts['settings']): Text[] {
  if (Array.isArray(settings)) return settings
  return describeSettings(recipe, settings).map(
    ({ label, text }) => msg`${{ setting: label }}: ${{ value: text }}`,
  )
}

function describeGame(catalogue: Catalogue, game: GameFacts, people: Named[]): GameRecord<Text> {
  const recipe = storedRecipe(catalogue, game)

  const nameOf = (id: string): Text => catalogue.variants.find((each) => each.id === id)?.name ?? id
  return {
    id: game.id,
    position: game.position,
    game: game.game,
    name: recipe.about.name,
    status: game.status,
    verdict: gameVerdict(recipe, game, people),
    settings: settingLines(recipe, game.settings),
    cards: game.cards.map(({ id, points }) => ({ id, name: nameOf(id), points })),
    party: game.party.map((id) => ({ id, name: nameOf(id) })),
    placings: game.placings.map((placing) =>
      placing.isTeam ? { ...placing, id: teamName(recipe, placing.id) } : placing,
    ),
    rounds: game.rounds.map((round) => describeRound(recipe, round, people)),
  }
}

export function describeNight(catalogue: Catalogue, night: NightFacts): NightRecord<Text> {
  const games = night.games.map((game) => describeGame(catalogue, game, night.people))
  const people = night.people.map(({ id, name, avatar }) => ({ id, name, avatar }))
  return { ...night, people: withAvatars(people), games }
}
