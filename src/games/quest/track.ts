import { visitOf } from '../../engine/context'
import type { Play, Seat } from '../../engine/types'
import { ballotsNow, votersFor } from '../../kit/votes/count'
import { count } from '../../model/util/lists'
import { approvalsOption } from './options'
import {
  approvalTotal,
  currentTeam,
  failsNeeded,
  failTotal,
  ownApproval,
  playedSlip,
  questFlow,
} from './questions'
import { questRoles } from './roles'

export const QUESTS_TO_WIN = 3

export interface Proposal {
  visit: number
  quest: number
  proposer: Seat
  team: Seat[]
  approvals: number
  /** Null where only a total was entered. */
  approvers: Seat[] | null
  approved: boolean
}

export interface Track {
  proposals: Proposal[]
  /** For each finished quest, whether it succeeded. */
  results: boolean[]
  /** The numbers of the quests that were lost to rejections. */
  stalled: number[]
  /** Rejections since the last quest ended. */
  rejections: number
}

export function nextProposer(play: Play, { proposals }: Track): Seat {
  return (play.round.opener + proposals.length) % play.round.seats.length
}

/** On the quest at hand. A GOOD player's FAIL counts as SUCCESS. */
export function failsPlayed(play: Play): number {
  const failed = (seat: Seat): boolean => playedSlip.now(play, seat) === 'fail'
  return failTotal.now(play) ?? count(questRoles.onSide(play, 'mischief'), failed)
}

export function hasFailed(play: Play): boolean {
  return failsPlayed(play) >= failsNeeded(play)
}

export const questTrack = questFlow.state<Track>(
  () => ({ proposals: [], results: [], stalled: [], rejections: 0 }),
  {
    propose(track, play) {
      const approvers =
        approvalsOption.value(play) === 'totals'
          ? null
          : votersFor(ballotsNow(play, ownApproval), 'approve')
      const approvals = approvers?.length ?? approvalTotal.now(play) ?? 0
      const approved = approvals * 2 > play.round.seats.length
      const proposal = {
        visit: visitOf(play),
        quest: track.results.length + 1,
        proposer: nextProposer(play, track),
        team: currentTeam(play),
        approvals,
        approvers,
        approved,
      }
      const rejections = track.rejections + (approved ? 0 : 1)
      return { ...track, proposals: [...track.proposals, proposal], rejections }
    },
    quest: (track, play) => ({
      ...track,
      results: [...track.results, !hasFailed(play)],
      rejections: 0,
    }),
    stalled: (track) => ({
      ...track,
      results: [...track.results, false],
      stalled: [...track.stalled, track.results.length + 1],
      rejections: 0,
    }),
  },
)

export function questTotals({ results }: Track): { successes: number; failures: number } {
  const successes = count(results, (succeeded) => succeeded)
  return { successes, failures: results.length - successes }
}

export function isWon(track: Track): boolean {
  const { successes, failures } = questTotals(track)
  return Math.max(successes, failures) >= QUESTS_TO_WIN
}
