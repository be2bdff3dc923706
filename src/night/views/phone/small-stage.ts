import { msg } from '@lingui/core/macro'
import { playOf } from '../../../engine/context'
import { drawingOf } from '../../../engine/drawing'
import type { Play, Text } from '../../../engine/types'
import { boardRows } from '../../../kit/slips'
import type { DisplayView, Panel, SmallStage } from '../../../model/screens/display-view'
import type { NightTable } from '../../table'
import { withRows } from '../display/picture'
import { boardTitle } from './reference'

/** The round that a table's picture is of. Nothing that may have been vetoed stays on show. */
function playOnShow(table: NightTable): Play | null {
  const [{ game }, round] = [table.night, table.state.round ?? table.state.finished]
  return game && round && round.pause !== 'veto' ? playOf(table, game, round) : null
}

/** While the room is finding its seats: who is to come to this table. */
function comingPanels({ moment, table }: DisplayView<Text>): Panel<Text>[] {
  const own = moment?.kind === 'seating' && table ? moment.tables[table.number] : undefined
  const rows = own?.people.map(({ name, avatar }) => ({ text: name, avatar })) ?? []
  return [{ title: msg`Who sits here`, style: 'chips', rows }]
}

/** `hasReference` is for a player's own phone, which keeps the rules, the log and the board one tap away. */
export function smallStage(
  table: NightTable,
  display: DisplayView<Text>,
  { hasReference }: { hasReference: boolean },
): SmallStage<Text> {
  const { banner, headline, say, seats, clock, figure, notes, call, moment } = display
  const play = playOnShow(table)
  const showsBoard = play && !hasReference && !play.round.result
  const leftOut = ['settings', 'word-board', 'clues', ...(hasReference ? ['how-to'] : [])]
  const panels = withRows([
    ...comingPanels(display),
    ...((display.board !== null && play?.recipe.boardInWords?.(play)) || []),
    ...(showsBoard
      ? [{ title: boardTitle(play), style: 'chips' as const, rows: boardRows(play) }]
      : []),
    ...display.panels.filter(({ topic = '' }) => !leftOut.includes(topic)),
  ])
  return {
    banner,
    headline,
    say,
    seats,
    clock,
    figure,
    panels,
    notes,
    call,
    moment: moment?.kind ?? null,
    drawing: play && !hasReference ? drawingOf(play) : undefined,
  }
}
