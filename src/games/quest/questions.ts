import { msg } from '@lingui/core/macro'
import { playsBy } from '../../engine/context'
import type { Play, Seat } from '../../engine/types'
import { askNumber, askOneOf, askSeats } from '../../kit/ask'
import { defineFlow } from '../../kit/phases'
import { at, count } from '../../model/util/lists'
import { growingTeams } from './party'
import { hasFullSides, mischiefCount } from './roles'

export const questFlow = defineFlow<'start' | 'propose' | 'quest' | 'stalled' | 'hunt' | 'end'>()

/** With Full sides: each quest's team with 5, 6 and 7 players, and with more. */
const FULL_TEAMS = [
  [2, 3, 2, 3, 3],
  [2, 3, 4, 3, 4],
  [2, 3, 3, 4, 4],
  [3, 4, 4, 5, 5],
]

/** The quest at hand, counted from 0. After the fifth, it stays the fifth. */
function questIndex(play: Play): number {
  const earlier = questFlow.path(play).slice(0, -1)
  return Math.min(
    4,
    count(earlier, (phase) => phase === 'quest' || phase === 'stalled'),
  )
}

export function teamSizeOf(play: Play, quest: number): number {
  const players = play.round.seats.length
  if (hasFullSides(play, players)) return at(at(FULL_TEAMS, Math.min(players, 8) - 5), quest)
  const hasGrown = playsBy(play, growingTeams) && quest >= 2
  return (players <= 7 ? 2 : 3) + (hasGrown ? 1 : 0)
}

export function teamSize(play: Play): number {
  return teamSizeOf(play, questIndex(play))
}

/** How many FAILs sink a quest: the one at hand, unless another is named. */
export function failsNeeded(play: Play, quest = questIndex(play)): number {
  const players = play.round.seats.length
  return quest === 3 && players >= 7 && hasFullSides(play, players) ? 2 : 1
}

export const proposedTeam = askSeats('team', {
  prompt: (play) => msg`The team of ${{ size: teamSize(play) }}`,
  min: teamSize,
  max: teamSize,
  preset: currentTeam,
})

/** The team being voted on, or the one that is on its quest. */
export function currentTeam(play: Play): Seat[] {
  const phase = questFlow.current(play)
  if (phase === 'propose') return proposedTeam.now(play) ?? []
  return phase === 'quest' ? proposedTeam.picked(play) : []
}

export const approvalTotal = askNumber('approvals', {
  prompt: msg`How many approve?`,
  max: (play) => play.round.seats.length,
})

export const ownApproval = askOneOf('approve', {
  prompt: msg`Approve?`,
  choices: {
    approve: { label: msg`Approve`, key: 'Y' },
    reject: { label: msg`Reject`, key: 'N' },
  },
})

export const failTotal = askNumber('fails', {
  prompt: msg`Shuffle them and look. How many say FAIL?`,
  // GOOD must play SUCCESS.
  max: (play) => Math.min(teamSize(play), mischiefCount(play, play.round.seats.length)),
})

export const playedSlip = askOneOf('play', {
  prompt: msg`Play your slip`,
  choices: {
    success: { label: msg`SUCCESS`, key: 'S' },
    fail: { label: msg`FAIL`, key: 'F' },
  },
})
