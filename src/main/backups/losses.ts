import { msg, plural } from '@lingui/core/macro'
import type { GameFacts, LoggedClue, RoundFacts } from '../../model/history/facts'
import { count } from '../../model/util/lists'
import { dotSeparated, type Text } from '../../model/text/message'
import type { Night } from '../../model/night/state'
import { gameName, parseFacts } from '../history/games'
import { groupName } from '../history/groups'
import { CHOSEN_COLUMNS, namesakeOf, storedPerson } from '../history/people'
import type { HistoryStore } from '../history/store'
import { formatDay } from '../language'
import type { Steps } from '../steps'

type Row = Record<string, string | number | null> & { id: string }
type Losses = Record<'goes' | 'reverts', Text[]>

const dateOf = (day: string): string => formatDay(day, 'medium')

export function gameOnDay(history: HistoryStore, game: string, day: string): Text {
  return msg`${{ game: gameName(history, game) }} on ${{ date: dateOf(day) }}`
}

function rowsOf(history: HistoryStore, table: string): Map<string, Row> {
  return new Map(history.all<Row>(`SELECT * FROM ${table}`).map((row) => [row.id, row]))
}

/** Whether a text is an earlier one with “…” in place of some of its parts. */
function isBlanked(now: string, then: string): boolean {
  const [first = '', ...rest] = now.split('…')
  let end = then.startsWith(first) ? first.length : -1
  for (const part of rest) {
    const start = end < 0 ? -1 : then.indexOf(part, end + 1)
    end = start < 0 ? -1 : start + part.length
  }
  return rest.length > 0 && end > first.length && then.endsWith(rest.at(-1) ?? '')
}

/** A text that an erasure has changed is no loss: the restore changes it in the backup too. */
function differs(now: unknown, then: unknown): boolean {
  const isErased = typeof now === 'string' && typeof then === 'string' && isBlanked(now, then)
  return !isErased && JSON.stringify(now || null) !== JSON.stringify(then || null)
}

function differsIn(now: Row, then: Row, columns: string[]): boolean {
  return columns.some((column) => differs(now[column], then[column]))
}

/** People are left out, since a merge gives them other ids and is listed by itself. */
function isRoundChanged(now: RoundFacts, then: RoundFacts): boolean {
  const figures = ({ voided, corrected, awards, seats }: RoundFacts): unknown => [
    voided,
    corrected,
    awards.map(({ reason, points }) => [reason, points]),
    seats.map(({ votes }) => votes),
  ]
  const clues = ({ seats }: RoundFacts): LoggedClue[] => seats.flatMap((seat) => seat.clues)
  const earlier = clues(then)
  return (
    differs(figures(now), figures(then)) ||
    clues(now).some((clue, index) => differs(clue, earlier[index]))
  )
}

function compareGames(
  now: GameFacts,
  then: GameFacts,
  game: Text,
  { goes, reverts }: Losses,
): void {
  const earlier = new Map(then.rounds.map((round) => [round.id, round]))
  const rounds = count(now.rounds, ({ id }) => !earlier.has(id))
  if (rounds > 0)
    goes.push(msg`${plural(rounds, { one: '# later round', other: '# later rounds' })} of ${game}`)
  if (now.status === 'finished' && then.status !== 'finished') goes.push(msg`The result of ${game}`)
  const isCorrected = now.rounds.some((round) =>
    isRoundChanged(round, earlier.get(round.id) ?? round),
  )
  if (isCorrected || (now.status === then.status && differs(now.cards, then.cards))) {
    reverts.push(msg`Corrections to ${game}`)
  }
}

function* compareNights(
  history: HistoryStore,
  backup: HistoryStore,
  open: Night | null,
  losses: Losses,
): Steps {
  const earlierNights = rowsOf(backup, 'nights')
  const nights = history.all<Row & { day: string; title: string }>(
    'SELECT * FROM nights WHERE id IN (SELECT night FROM games) ORDER BY started_at DESC',
  )
  for (const night of nights.filter(({ id }) => id !== open?.id)) {
    yield
    const name = dotSeparated([dateOf(night.day), night.title])
    const sql = 'SELECT id, game, facts FROM games WHERE night = ? ORDER BY position'
    const gamesIn = (store: HistoryStore): Record<'id' | 'game' | 'facts', string>[] =>
      store.all(sql, night.id)
    const [then, games] = [earlierNights.get(night.id), gamesIn(history)]
    if (!then) {
      losses.goes.push(
        msg`The night of ${name}, with ${plural({ games: games.length }, { one: '# game', other: '# games' })}`,
      )
      continue
    }
    if (differsIn(night, then, ['title', 'friendly']))
      losses.reverts.push(msg`The title or the kind of the night of ${name}`)
    if (night.deleted !== then.deleted) {
      losses.reverts.push(
        then.deleted
          ? msg`The night of ${name} goes into the bin`
          : msg`The night of ${name} comes out of the bin`,
      )
    }
    const earlierGames = gamesIn(backup)
    for (const { id, game, facts } of games) {
      const earlier = earlierGames.find((each) => each.id === id)?.facts
      const described = gameOnDay(history, game, night.day)
      if (earlier === undefined) losses.goes.push(described)
      else if (earlier !== facts)
        compareGames(parseFacts(facts), parseFacts(earlier), described, losses)
    }
  }
}

function comparePeople(
  history: HistoryStore,
  backup: HistoryStore,
  open: Night | null,
  { goes, reverts }: Losses,
): void {
  const earlier = rowsOf(backup, 'people')
  for (const now of rowsOf(history, 'people').values()) {
    const then = earlier.get(now.id)
    if (now.state === 'erased' || open?.people.some(({ id }) => id === now.id)) continue
    const [name, oldName] = [String(now.name), String(then?.name)]
    if (now.state === 'merged') {
      const isUndone =
        then &&
        then.state !== 'merged' &&
        storedPerson(history, String(now.merged_into))?.state !== 'erased'
      if (isUndone) reverts.push(msg`${{ name: oldName }} is a separate person again`)
    } else if (!then || then.state === 'merged' || then.state === 'erased') {
      const namesake = namesakeOf(backup, String(now.group), { id: now.id, name })
      if (!namesake || storedPerson(history, namesake.id)?.state === 'erased')
        goes.push(msg`The player ${name}`)
    } else {
      if (name !== oldName) reverts.push(msg`${name} is called ${oldName} again`)
      if (now.state !== then.state) {
        reverts.push(
          then.state === 'deleted'
            ? msg`${name} goes into the bin`
            : msg`${name} comes out of the bin`,
        )
      }
      if (differsIn(now, then, [...CHOSEN_COLUMNS]))
        reverts.push(msg`The face or the language of ${name}`)
    }
  }
}

function compareLeagues(
  history: HistoryStore,
  backup: HistoryStore,
  tonight: Night,
  { goes, reverts }: Losses,
): void {
  const [groups, seasons] = [rowsOf(backup, 'groups'), rowsOf(backup, 'seasons')]
  for (const now of rowsOf(history, 'groups').values()) {
    const [then, name] = [groups.get(now.id), groupName(history, now.id)]
    if (!then && now.id !== tonight.group) goes.push(msg`The group “${name}”`)
    if (then && differsIn(now, then, ['name', 'placing_points'])) {
      reverts.push(msg`The name or the placing points of the group “${name}”`)
    }
  }
  for (const now of rowsOf(history, 'seasons').values()) {
    const [then, name] = [seasons.get(now.id), String(now.name)]
    // A backup with no final table is given the present one.
    const columns = ['name', 'first_day', 'last_day', 'finished', ...(then?.final ? ['final'] : [])]
    if (!then) goes.push(msg`The season “${name}”`)
    else if (now.finished && !then.finished) goes.push(msg`The final table of the season “${name}”`)
    else if (differsIn(now, then, columns)) reverts.push(msg`Changes to the season “${name}”`)
  }
}

/** All that a restore would take away or put back. The open night and its people are carried over. */
export function* lossesOf(
  history: HistoryStore,
  backup: HistoryStore,
  tonight: Night,
): Steps<Losses> {
  const open = tonight.stage === 'ended' ? null : tonight
  const losses: Losses = { goes: [], reverts: [] }
  compareLeagues(history, backup, tonight, losses)
  yield* compareNights(history, backup, open, losses)
  comparePeople(history, backup, open, losses)
  return losses
}
