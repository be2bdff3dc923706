import { roundsInPlay } from '../../engine/context'
import { tableOf } from '../../night/table'
import type { Runtime } from '../runtime/runtime'
import { closeDictionaries, openAhead } from './thread'

/** Has a game's dictionaries open from its first deal until its end. */
export function keepDictionariesReady(runtime: Runtime): void {
  function update(): void {
    const { night } = runtime.state
    if (night.game?.status !== 'playing') return closeDictionaries()
    for (const play of roundsInPlay(tableOf(night, runtime.app)))
      openAhead(play.recipe.dictionaries?.(play) ?? [])
  }
  runtime.observe(update)
  update()
}
