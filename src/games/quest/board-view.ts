import type { CastMember } from '../../model/screens/display-view'

export type Stop = 'won' | 'lost' | 'now' | 'ahead'

export interface Hunt {
  hunters: number[]
  /** Null until their ballots are locked. */
  named: number | null
}

export interface QuestBoard<Words = string> {
  stops: Stop[]
  /** With Full sides: each quest's team, and how many FAILs sink it. */
  plan: { team: number; fails: number }[] | null
  /** Where a party rule has changed it. */
  cast: CastMember<Words>[] | null
  hunt: Hunt | null
  /** The seats of the team that is proposed, or on its quest. */
  team: number[]
  teamSize: number
  /** How many more rejections fail this quest, of how many. Null once a team has set out. */
  rejections: { left: number; of: number } | null
  /** The vote that has just been taken. */
  vote: { approvals: number; rejections: number } | null
  /** While a quest's slips are being turned. One that is still face down is null. */
  slips: ({ text: Words; failed: boolean } | null)[] | null
}

export interface QuestSeat {
  stops: Stop[]
  isOnTeam: boolean
}
