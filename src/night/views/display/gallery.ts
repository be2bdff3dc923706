import { playOf } from '../../../engine/context'
import { drawingOf } from '../../../engine/drawing'
import type { GameContext, Text } from '../../../engine/types'
import type { NightRecord } from '../../../model/history/records'
import { drawingIn } from '../../../model/history/round-record'
import type { Exhibit } from '../../../model/screens/moment'
import { answerOf } from '../../../model/text/terms'
import { range } from '../../../model/util/lists'

const ON_A_PAGE = 4

/** One page, of the latest drawings, so that the standings do not have to wait long. */
export function gameGallery({ table, game }: GameContext): Exhibit<Text>[][] {
  const exhibits = game.rounds.flatMap((round) => {
    const drawing = round.result?.voided === false && drawingOf(playOf(table, game, round))
    return drawing && drawing.lines.length > 0 ? { drawing, title: answerOf(round.deal) } : []
  })
  return exhibits.length > 0 ? [exhibits.slice(-ON_A_PAGE)] : []
}

export function nightGallery({ games, people }: NightRecord<Text>): Exhibit<Text>[][] {
  const exhibits = games
    .flatMap(({ rounds }) => rounds)
    .flatMap((round) => {
      const drawing = !round.voided && drawingIn(round, people)
      return drawing ? { drawing, title: round.answer ?? '' } : []
    })
  return range(Math.ceil(exhibits.length / ON_A_PAGE)).map((page) =>
    exhibits.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE),
  )
}
