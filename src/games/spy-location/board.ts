import { currentStep } from '../../engine/position'
import type { GameContext, Play } from '../../engine/types'
import type { Text } from '../../model/text/message'
import { termOf, localizeTerm } from '../../model/text/terms'
import type { SpyBoard } from './board-view'
import { answererOf } from './questions'

/** A place of the host's own gets the picture of the built-in one with that name. */
function pictureOf({ table, game }: GameContext, place: string): string {
  const namesake = (): string | undefined =>
    table.wholePacks
      .flatMap(({ own, locations }) => (own ? [] : locations))
      .filter(({ text }) => text.toLowerCase() === place.toLowerCase())
      .map((entry) => termOf(entry, entry.text)?.picture)[0]
  return termOf(game, place)?.picture ?? namesake() ?? 'round-pushpin'
}

export function spyBoard(play: Play): SpyBoard<Text> {
  const { board } = play.game
  const [asker] = currentStep(play).tags.includes('question')
    ? (currentStep(play).speakers?.(play) ?? [])
    : []
  return {
    places: board.map((place) => localizeTerm(play.game, place)),
    pictures: board.map((place) => pictureOf(play, place)),
    question: asker === undefined ? null : [asker, answererOf(play, asker)],
  }
}
