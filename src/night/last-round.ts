import { msg } from '@lingui/core/macro'
import { countedRounds, roundsPlayed } from '../engine/context'
import { playerCount } from '../engine/seating'
import { gameOptions } from '../engine/settings'
import type { GameContext } from '../engine/types'
import { roundsOption } from '../kit/common-options'
import type { Message } from '../model/text/message'

/** How many rounds the game would have if the next to be dealt were its last. */
export function roundsWithNextAsLast({ table, game }: GameContext): number {
  const dealt = [...countedRounds(game), ...table.night.tables.flatMap(({ round }) => round ?? [])]
  return roundsPlayed({ ...game, rounds: dealt }) + 1
}

export function whyNotLast(context: GameContext): Message | null {
  const { table, game, recipe } = context
  const option = gameOptions(table, game.settings).find(({ id }) => id === roundsOption.id)
  if (!option || option.overruledBy?.(playerCount(table, game), game.settings)) {
    return msg`This game’s rules fix how many rounds it has. It can only be stopped.`
  }
  const isShorter = roundsWithNextAsLast(context) < recipe.schedule.totalRounds(context)
  const isOn = game.status === 'playing' && table.state.round?.kind !== 'playoff'
  return isOn && isShorter ? null : msg`It will be over by then anyway.`
}
