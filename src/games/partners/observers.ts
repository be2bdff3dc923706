import { msg } from '@lingui/core/macro'
import { countedRounds, roundsPlayed } from '../../engine/context'
import { nextRoundNumber } from '../../engine/dealing'
import { mayPlayAnywhere, rostersOf } from '../../engine/seating'
import { personName } from '../../engine/table'
import type { GameContext, Overlay, Round, Settings } from '../../engine/types'
import { countOption } from '../../kit/options'
import { personRow } from '../../kit/people'
import { listOf } from '../../model/text/message'
import { at, sameMembers } from '../../model/util/lists'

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

/** Several tables all have the same. */
export function rosterSize({ game }: GameContext): number {
  return at(rostersOf(game), 0).length
}

const hasCycle = (context: GameContext): boolean => rosterSize(context) % 2 === 1

function observerOf(roster: string[], roundNumber: number): string {
  return at(roster, (roundNumber - 1) % roster.length)
}

function keptCycle({ game }: GameContext, round: Round): boolean {
  const roster = at(rostersOf(game), round.table ?? 0)
  const observer = observerOf(roster, round.number)
  return roster.every((id) => round.seats.includes(id) !== (id === observer))
}

/** Someone left in the middle of a cycle, so people have had unequal chances. */
export function cycleInterrupted(context: GameContext): boolean {
  if (!hasCycle(context)) return false
  const { game } = context
  const rounds = countedRounds(game)
  const broken = rounds.find((round) => !keptCycle(context, round))
  // Where the other tables go on with their cycles, any round that is different or missing is unequal.
  if (game.split) return broken !== undefined || rounds.length % game.split.tables.length !== 0
  return broken !== undefined && (broken.number - 1) % rosterSize(context) !== 0
}

export function seatInPairs(context: GameContext, queue: string[], playoff: boolean): string[] {
  const roster = at(rostersOf(context.game), context.table.state.number ?? 0)
  if (!playoff && hasCycle(context) && sameMembers(queue, roster)) {
    const observer = observerOf(roster, nextRoundNumber(context.game))
    return queue.filter((id) => id !== observer)
  }
  return queue.slice(0, queue.length - (queue.length % 2))
}

export function observerCycle(context: GameContext): Overlay {
  const { table, game } = context
  if (!hasCycle(context) || game.status !== 'playing') return {}
  if (mayPlayAnywhere(context).length < game.players.length) {
    const atItsStart = !game.split && roundsPlayed(game) % rosterSize(context) === 0
    const note =
      cycleInterrupted(context) || !atItsStart
        ? msg`Someone has left, so the observer cycle is over, and nobody wins this game`
        : msg`Someone has left, so the observer cycle is over`
    return { notes: [note] }
  }
  const rows = at(rostersOf(game), 0).map((id, index) => ({
    label: msg`Round ${{ number: index + 1 }}`,
    ...(game.split
      ? { text: listOf(rostersOf(game).map((roster) => personName(table, at(roster, index)))) }
      : personRow(table, id)),
  }))
  return {
    panels: [{ title: msg`Who observes`, style: 'lines', rows }],
    notes: game.rounds.length === 0 ? [msg`Agree to the whole cycle before the deal`] : [],
  }
}
