import { msg } from '@lingui/core/macro'
import { playsBy } from '../../engine/context'
import type { Play, Seat } from '../../engine/types'
import { askNumber, askOneOf, askSeats } from '../../kit/ask'
import { defineFlow } from '../../kit/phases'
import { growingTeams } from './party'
import { mischiefCount } from './roles'

export const questFlow = defineFlow<'start' | 'propose' | 'quest' | 'stalled' | 'end'>()

export function teamSize(play: Play): number {
  const finished = questFlow
    .path(play)
    .slice(0, -1)
    .filter((phase) => phase === 'quest' || phase === 'stalled')
  const hasGrown = playsBy(play, growingTeams) && finished.length >= 2
  return (play.round.seats.length <= 7 ? 2 : 3) + (hasGrown ? 1 : 0)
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
  max: (play) => Math.min(teamSize(play), mischiefCount(play.round.seats.length)),
})

export const playedSlip = askOneOf('play', {
  prompt: msg`Play your slip`,
  choices: {
    success: { label: msg`SUCCESS`, key: 'S' },
    fail: { label: msg`FAIL`, key: 'F' },
  },
})
