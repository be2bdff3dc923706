import type { Play, Seat } from '../../engine/types'
import type { Ballot } from '../../model/history/facts'
import { repeat } from '../../model/util/lists'
import { ballotsNow, mostNamed, PASS, seatsNamed, votesFor } from '../votes/count'

export const VOTE_STEP = 'vote'
export const HANDS_STEP = 'hands'

/** Those of the visit at hand. Where hands are counted, everyone who points at nobody has passed. */
export function dayBallots(play: Play, voters: number): Ballot[] {
  const cast = [VOTE_STEP, HANDS_STEP].flatMap((id) => ballotsNow(play, { id }))
  return [...cast, ...repeat({ voter: null, choice: PASS }, voters - cast.length)]
}

/** The most named goes out, if more named them than passed. Several such are `tied`. */
export function verdictOf(ballots: Ballot[]): { out: Seat | null; tied: Seat[] } {
  const leaders = mostNamed(seatsNamed(ballots)).filter(
    (seat) => votesFor(ballots, seat) > votesFor(ballots, PASS),
  )
  return leaders.length > 1 ? { out: null, tied: leaders } : { out: leaders[0] ?? null, tied: [] }
}
