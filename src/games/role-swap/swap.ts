import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { hostIsPlaying } from '../../engine/context'
import { namesAt } from '../../engine/seats'
import type { Play, Slip } from '../../engine/types'
import { askOneOf } from '../../kit/ask'
import { defineDealData, lookTasks, roleMap } from '../../kit/deal'
import { defineFlow } from '../../kit/phases'
import { dealtOnPaper } from '../../kit/slips'
import { choice, inPrivate } from '../../kit/steps'
import { at } from '../../model/util/lists'
import { listOf } from '../../model/text/message'

export const roleSwapFlow = defineFlow<'start' | 'second'>()

export const storyDraw = defineDealData(
  z.object({
    /** The story's first sentence, where its pack has one. */
    opening: z.string().optional(),
    /** The two seats whose slips may be swapped. */
    pair: z.tuple([z.number(), z.number()]),
    /** Decides the swap when the app is the swapper: the organiser plays, or it is hands-free. */
    coin: z.boolean(),
  }),
)

const hostSwaps = askOneOf('swap', {
  prompt: msg`Swap their slips?`,
  choices: {
    swap: { label: msg`Swap them`, key: 'S' },
    leave: { label: msg`Leave them`, key: 'L' },
  },
})

export const isSwapped = roleSwapFlow.state(() => false, {
  start(_before, play) {
    const chosen = hostSwaps.now(play)
    return chosen ? chosen === 'swap' : storyDraw.of(play).coin
  },
})

export function swapSlips(play: Play, slips: Slip[]): Slip[] {
  if (!isSwapped.of(play)) return slips
  const [one, other] = storyDraw.of(play).pair
  const partner = { [one]: other, [other]: one }
  return slips.map((_slip, seat) => at(slips, partner[seat] ?? seat))
}

export const swapChoice = choice(hostSwaps, {
  when: (play) => !hostIsPlaying(play),
  byDefault: (play) => [storyDraw.of(play).coin ? 'swap' : 'leave'],
  scene: () => ({
    headline: msg`Eyes closed`,
    say: msg`Two slips may now be swapped. Or they may not.`,
  }),
  secrets: (play) => [
    { label: msg`The pair that was drawn`, text: listOf(namesAt(play, storyDraw.of(play).pair)) },
  ],
})

const rereadScene = {
  headline: msg`Read it again`,
  say: msg`Are you still who you think you are? Have another look.`,
}

export const rereadSlips = inPrivate({
  id: 'reread',
  discloses: true,
  when: (play) => play.round.kind !== 'teaching',
  scene: () => rereadScene,
  tasks: lookTasks,
  paper(play) {
    const hint = msg`Collect every slip, and hand them all back like this.`
    return dealtOnPaper(play)
      ? { scene: rereadScene, hint, lines: roleMap(play, { toWrite: true }) }
      : null
  },
  nextLabel: msg`Go on with the story`,
})
