import type { Vary } from '../engine/parts'
import type { GameContext, Play } from '../engine/types'
import { at } from '../model/util/lists'

/**
 * Takes the lines in turn, from a start that was drawn openly at the deal. So a line is the same on
 * every screen and after an undo, the next speaker gets another, and no secret has a say in it.
 */
export function varied(context: GameContext | Play): Vary {
  const round = 'round' in context ? context.round : context.game.rounds.at(-1)
  const roll = round ? round.shuffleSeed + round.path.length + round.turn : 0
  return (...lines) => at(lines, roll % lines.length)
}
