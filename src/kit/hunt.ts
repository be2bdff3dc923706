import { msg, plural } from '@lingui/core/macro'
import type { Message, Play, Scene, Seat, Step, Text } from '../engine/types'
import { allSeats, namesAt } from '../engine/seats'
import { shortList } from '../model/text/short-list'
import { hiddenSeats } from './roles'
import { varied } from './steps/definition'
import type { BallotChanges } from './votes/ballot'
import { ballotsOf, namedBallots, votesFor } from './votes/count'
import { secretBallot, tally } from './votes/tally'
import type { BallotInstructions } from './votes/voters'

/** How a game speaks of the hidden player whom its vote is for. */
export interface Hunt {
  instructions: BallotInstructions
  /** The banner of the unmasking. */
  unmask: (name: Text) => Message
  caught: (name: Text) => Message
  escaped: (name: Text) => Message
  /** Gives away the round's word, in a game that has one. */
  answer?: (word: Text) => Message
}

/** Each hidden player is judged alone: a catch needs more than half of the valid named ballots. */
export function caughtSeats(play: Play): Seat[] {
  const ballots = ballotsOf(play)
  return hiddenSeats(play).filter((seat) => votesFor(ballots, seat) * 2 > namedBallots(play))
}

function whereTheFingersPoint(play: Play): Pick<Scene, 'say' | 'notes'> {
  const vary = varied(play)
  const ballots = ballotsOf(play)
  const named = namedBallots(play)
  if (named === 0) {
    return {
      say: vary(
        msg`Not one accusation. What a polite table.`,
        msg`Nobody names anybody. Someone is very relieved.`,
      ),
    }
  }
  const most = Math.max(...allSeats(play).map((seat) => votesFor(ballots, seat)))
  const needed = Math.floor(named / 2) + 1
  // With two names to a ballot, two people can each have a majority.
  const accused = allSeats(play).filter((seat) => votesFor(ballots, seat) >= Math.min(most, needed))
  const name = shortList(namesAt(play, accused))
  const say =
    accused.length === 1 || most >= needed
      ? vary(
          msg`The fingers point at ${name}…`,
          msg`All eyes on ${name}…`,
          msg`Oh dear, ${name}. Anything to tell us?`,
        )
      : vary(
          msg`The table is torn between ${{ names: name }}…`,
          msg`A split vote! Somebody must be smiling…`,
        )
  return {
    say,
    notes: [msg`A catch needs ${needed} of ${plural(named, { one: '# vote', other: '# votes' })}`],
  }
}

/** The vote for a hidden player, up to the moment before the slips are turned. */
export function catchVote({ instructions }: Hunt, changes: BallotChanges = {}): Step[] {
  return [secretBallot(instructions, changes), tally(whereTheFingersPoint)]
}
