import { msg } from '@lingui/core/macro'
import { rostersOf } from '../../../engine/seating'
import type { GameContext, Message, Recipe, Text } from '../../../engine/types'
import { isCooperative, sharedPoints, standings } from '../../../engine/standings'
import { personAvatar } from '../../../engine/table'
import { tableName } from '../../../model/game/tables'
import type { Column, Placing } from '../../../model/history/facts'
import { dotSeparated } from '../../../model/text/message'
import { range, sum, unique } from '../../../model/util/lists'
import type { Panel, Row } from '../../../model/screens/display-view'
import { wonTheGame } from '../../../model/history/winners'
import { placingName } from '../../records/describe'
import { cardPoints } from '../../records/facts'

type ShownColumn = Column | 'score' | 'playoff' | 'rounds'

const headings: Record<ShownColumn, Message> = {
  points: msg`Points`,
  reasoning: msg`Reasoning`,
  process: msg`Process`,
  score: msg`Total`,
  playoff: msg`Playoff`,
  rounds: msg`Played`,
}

function shownColumns(recipe: Recipe, placings: Placing[]): ShownColumn[] {
  const { columns, ranked } = recipe.scoring
  const together = isCooperative(recipe)
  const shown: ShownColumn[] = columns.filter((column) => !together || column !== 'points')
  if (ranked.length > 1 && !together) shown.push('score')
  if (placings.some(({ playoff }) => playoff !== null)) shown.push('playoff')
  const uneven = unique(placings.map(({ rounds }) => rounds)).length > 1
  if (uneven && shown.length > 0) shown.push('rounds')
  return shown
}

export function standingsPanel(context: GameContext): Panel<Text> {
  const { table, recipe, game } = context
  const placings = standings(context)
  const shown = shownColumns(recipe, placings)
  const latest = game.rounds.at(-1)
  const rounds = game.rounds.filter(
    ({ kind, number }) => kind !== latest?.kind || number !== latest.number,
  )
  const before = standings({ ...context, game: { ...game, rounds } })
  // After the first round there is no earlier order but that of the seats.
  const order = (before.length > 0 ? before : table.night.people).map(({ id }) => id)
  const earlier = [...placings].sort(
    (left, right) => order.indexOf(left.id) - order.indexOf(right.id),
  )
  const rows = placings.map((placing) => ({
    previousIndex: earlier.indexOf(placing),
    avatar: placing.isTeam ? undefined : personAvatar(table, placing.id),
    label: placing.place === null ? undefined : `${placing.place}`,
    text: placingName(recipe, placing, table.night.people),
    shape: recipe.finish.teams?.[placing.id]?.shape,
    values: shown.map((column) => `${placing[column] ?? '–'}`),
    strong: wonTheGame(placing) && game.status === 'finished',
  }))
  const columns = shown.map((column) => headings[column])
  return {
    title: msg`Standings`,
    topic: 'standings',
    style: 'scores',
    columns,
    rows: shown.length > 0 ? rows : [],
  }
}

/** Points that belong to the whole table, and rank nobody. */
export function sharedPanel(context: GameContext): Panel<Text> {
  const { game, recipe } = context
  const rows: Row<Text>[] = []
  const add = (text: Text, points: number): void => void rows.push({ text, values: [`${points}`] })
  const cards = cardPoints(context)
  const ofTable = (number: number, alone: Message, kind?: Message): Text =>
    game.split ? dotSeparated([tableName(number), kind]) : alone
  // A table that has closed keeps its score.
  const tables = Math.max(rostersOf(game).length, ...game.rounds.map(({ table = 0 }) => table + 1))
  const totals = (column: Column): number[] =>
    range(tables).map((number) => sharedPoints(context, column, game.split ? number : null))
  if (isCooperative(recipe)) {
    for (const [number, points] of totals('points').entries())
      add(ofTable(number, msg`Points together`), points)
  }
  for (const [number, points] of totals('process').entries())
    if (points > 0) add(ofTable(number, msg`Process points`, msg`Process points`), points)
  if (cards.length > 0 && game.status === 'finished') {
    add(msg`Card points`, sum(cards.map((card) => card.points)))
  }
  return { title: msg`Shared by the table`, style: 'scores', rows }
}
