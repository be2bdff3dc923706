import { cardsOf } from '../../../engine/catalogue'
import { findRound, revealedRounds } from '../../../engine/context'
import { entriesOf } from '../../../engine/corrections'
import { describeAnswer, picksOf } from '../../../engine/questions'
import { describeResult } from '../../../engine/results'
import type { Recipe, Round } from '../../../engine/types'
import { tableName } from '../../../model/game/tables'
import type { CorrectionView, HostView } from '../../../model/screens/host-view'
import { dotSeparated, type Text } from '../../../model/text/message'
import { gameInView, type NightTable } from '../../table'
import { roundTitle } from '../round-titles'

function titleWithTable(recipe: Recipe, round: Round): Text {
  return dotSeparated([
    roundTitle(recipe, round),
    round.table !== undefined && tableName(round.table),
  ])
}

export function correctionView(table: NightTable): CorrectionView<Text> | null {
  const { correcting } = table.night.devices.console
  const play = correcting === null ? null : findRound(table, correcting)
  if (!play?.round.result) return null
  return {
    round: play.round.id,
    title: titleWithTable(play.recipe, play.round),
    summary: describeResult(play.recipe, play.round.result, table.night.people).summary,
    entries: entriesOf(play).map(({ id, label, question, value }) => ({
      id,
      label,
      entered: describeAnswer(question, value),
      question: question.kind === 'pick' ? { ...question, preset: picksOf(value) } : question,
    })),
  }
}

export function correctableRounds(table: NightTable): HostView<Text>['correctable'] {
  const context = gameInView(table)
  if (!context) return []
  return revealedRounds(context).flatMap((round) =>
    round.result && !round.result.voided
      ? { id: round.id, title: titleWithTable(context.recipe, round) }
      : [],
  )
}

export function keptCards(table: NightTable): HostView<Text>['keptCards'] {
  const game = gameInView(table)?.game
  if (game?.status !== 'finished') return []
  return cardsOf(table.catalogue, game.settings).map(({ id, name }) => ({
    id,
    name,
    kept: !game.unkeptCards.includes(id),
  }))
}
