import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { allSeats } from '../../engine/seats'
import type { Play, Scene, Step } from '../../engine/types'
import type { Chapter } from '../../model/screens/display-view'
import { type Text } from '../../model/text/message'
import { pointsScene, showPoints } from '../reveal'
import { eachSeat } from '../steps'
import { rightGhosts } from './ghosts'
import type { Days, Exit } from './state'

// How a game of days ends, and what its result keeps of each day.

export type StoryLine = Chapter<Text>['lines'][number]

export const dayFactsSchema = z.array(
  z.object({ out: z.number().nullable(), rightGhosts: z.array(z.number()) }),
)

export function dayFacts(play: Play, { votes }: Days): z.infer<typeof dayFactsSchema> {
  return votes.map((vote) => ({ out: vote.out, rightGhosts: rightGhosts(play, vote) }))
}

/** The last vote may be long past, so its ballots are left off. */
export function endingScene(play: Play): Scene {
  const { seats, moment, ...scene } = pointsScene(play)
  return {
    ...scene,
    panels: [],
    seats: eachSeat(allSeats(play), (seat) => ({ points: seats?.[seat]?.points })),
    moment: moment?.kind === 'unmasking' ? { ...moment, accusers: [] } : moment,
  }
}

export const showEnding: Step = { ...showPoints, scene: endingScene }

/** “Ada (Seer)”. */
export type Naming = (seat: number) => Text

export function votedOrLeft({ seat, cause }: Exit, named: Naming): StoryLine {
  const name = named(seat)
  return cause === 'vote'
    ? { text: msg`${name} was voted out.`, picture: 'ballot-box-with-ballot', seats: [seat] }
    : { text: msg`${name} had to leave.`, picture: 'door', seats: [seat] }
}

export const NOBODY_VOTED_OUT: StoryLine = {
  text: msg`The vote put nobody out.`,
  picture: 'ballot-box-with-ballot',
  seats: [],
}
