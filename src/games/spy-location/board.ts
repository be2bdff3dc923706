import type { GameContext } from '../../engine/context'
import type { Text } from '../../model/message'
import { termOf, worded } from '../../model/terms'
import type { SpyBoard } from './board-view'

/** A place of the host's own gets the picture of the built-in one with that name. */
function pictureOf({ table, game }: GameContext, place: string): string {
  const namesake = (): string | undefined =>
    table.wholePacks
      .flatMap(({ own, locations }) => (own ? [] : locations))
      .filter(({ text }) => text.toLowerCase() === place.toLowerCase())
      .map((entry) => termOf(entry, entry.text)?.picture)[0]
  return termOf(game, place)?.picture ?? namesake() ?? 'round-pushpin'
}

export function spyBoard(context: GameContext, question: SpyBoard['question']): SpyBoard<Text> {
  const { board } = context.game
  return {
    places: board.map((place) => worded(context.game, place)),
    pictures: board.map((place) => pictureOf(context, place)),
    question,
  }
}
