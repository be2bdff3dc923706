import { msg } from '@lingui/core/macro'
import { countedRounds } from '../../engine/context'
import { nextRoundNumber } from '../../engine/dealing'
import { mayPlay } from '../../engine/seating'
import type { GameContext, Overlay, Round, Settings } from '../../engine/types'
import { countOption } from '../../kit/options'
import { personRow } from '../../kit/people'
import { at } from '../../model/util/lists'

// With an odd roster, each round has one observer. A cycle gives everyone one turn at it.

export const cyclesOption = countOption('cycles', {
  label: msg`Cycles, if odd`,
  max: 3,
  default: 1,
  detail: msg`With an odd roster, a cycle has one round for each player to observe.`,
})

/** How many rounds the cycles take. Null for an even roster, which has none. */
export function roundsOfCycles(players: number, settings: Settings): number | null {
  return players % 2 === 1 ? players * Number(cyclesOption.valueIn(settings)) : null
}

const hasCycle = ({ game }: GameContext): boolean => game.players.length % 2 === 1

function observerOf({ game }: GameContext, roundNumber: number): string {
  return at(game.players, (roundNumber - 1) % game.players.length)
}

function keptCycle(context: GameContext, round: Round): boolean {
  const observer = observerOf(context, round.number)
  return context.game.players.every((id) => round.seats.includes(id) !== (id === observer))
}

/** Someone left in the middle of a cycle, so people have had unequal chances. */
export function cycleInterrupted(context: GameContext): boolean {
  if (!hasCycle(context)) return false
  const broken = countedRounds(context.game).find((round) => !keptCycle(context, round))
  return broken !== undefined && (broken.number - 1) % context.game.players.length !== 0
}

export function seatInPairs(context: GameContext, queue: string[], playoff: boolean): string[] {
  if (!playoff && hasCycle(context) && queue.length === context.game.players.length) {
    const observer = observerOf(context, nextRoundNumber(context.game))
    return queue.filter((id) => id !== observer)
  }
  return queue.slice(0, queue.length - (queue.length % 2))
}

export function observerCycle(context: GameContext): Overlay {
  const { table, game } = context
  if (!hasCycle(context) || game.status !== 'playing') return {}
  if (mayPlay(context).length < game.players.length) {
    const atItsStart = countedRounds(game).length % game.players.length === 0
    const note =
      cycleInterrupted(context) || !atItsStart
        ? msg`Someone has left, so the observer cycle is over, and nobody wins this game`
        : msg`Someone has left, so the observer cycle is over`
    return { notes: [note] }
  }
  const rows = game.players.map((id, index) => ({
    label: msg`Round ${{ number: index + 1 }}`,
    ...personRow(table, id),
  }))
  return {
    panels: [{ title: msg`Who observes`, style: 'lines', rows }],
    notes: game.rounds.length === 0 ? [msg`Agree to the whole cycle before the deal`] : [],
  }
}
