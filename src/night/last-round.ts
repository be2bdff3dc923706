import { msg } from '@lingui/core/macro'
import { countedRounds, type GameContext } from '../engine/context'
import { playerCount } from '../engine/seating'
import { gameOptions } from '../engine/settings'
import { roundsOption } from '../kit/common-options'
import type { Message } from '../model/message'

/** How many rounds the game would have if the next to be dealt were its last. */
export function roundsWithNextAsLast({ game }: GameContext): number {
  return countedRounds(game).length + (game.round?.kind === 'scored' ? 2 : 1)
}

export function whyNotLast(context: GameContext): Message | null {
  const { table, game, recipe } = context
  const option = gameOptions(table, game.settings).find(({ id }) => id === roundsOption.id)
  if (!option || option.overruledBy?.(playerCount(table, game), game.settings)) {
    return msg`This game’s rules fix how many rounds it has. It can only be stopped.`
  }
  const isShorter = roundsWithNextAsLast(context) < recipe.schedule.totalRounds(context)
  const isOn = game.status === 'playing' && game.round?.kind !== 'playoff'
  return isOn && isShorter ? null : msg`It will be over by then anyway.`
}
