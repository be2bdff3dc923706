import { msg } from '@lingui/core/macro'
import { allSeats, nameAt, namesAt, seatChoices, seatsExcept } from '../../engine/seats'
import type { Overlay, Play, Recipe, Scene, Step } from '../../engine/types'
import type { Choice } from '../../model/game/question'
import type { Ballot } from '../../model/history/facts'
import type { Panel } from '../../model/screens/display-view'
import type { Pile } from '../../model/screens/moment'
import { listOf, type Text } from '../../model/text/message'
import { unique } from '../../model/util/lists'
import { ballotsOption } from '../common-options'
import { eachSeat } from '../steps/definition'
import { show } from '../steps/show'
import { ballot, type BallotChanges } from './ballot'
import { ballotsOf, INVALID, PASS, votersFor, votesFor } from './count'
import type { BallotInstructions, BallotMethod, BallotStep } from './voters'

/** Long enough for the votes to land, and for the host to read one sentence. */
export const TALLY_MS = 6000

export const TALLY_STEP = 'tally'

export const passChoice: Choice<Text> = { id: PASS, label: msg`PASS`, key: 'P' }

export function chosenMethod(play: Play): BallotMethod {
  const method = ballotsOption.value(play)
  return method === 'laptop' ? 'private' : method
}

/** A vote that decides, on who is in, taken as the host chose. `ballotsOf` reads the latest. */
export function secretBallot(
  instructions: BallotInstructions,
  changes: BallotChanges = {},
): BallotStep {
  return ballot({
    id: 'vote',
    tags: ['vote', 'role-vote'],
    decides: true,
    title: msg`The vote`,
    instructions,
    method: chosenMethod,
    choices: (play, voter) => [...seatChoices(play, seatsExcept(play, voter)), passChoice],
    canSpoil: true,
    ...changes,
  })
}

/** The label of a ballot that names no player. A puzzle's suspect has none, and is shown as stored. */
export function ballotName(recipe: Recipe, choice: string): Text {
  if (choice === PASS) return passChoice.label
  return choice === INVALID ? msg`Invalid` : (recipe.scoring.ballotNames?.[choice] ?? choice)
}

function choiceName(play: Play, choice: Ballot['choice']): Text {
  return typeof choice === 'number' ? nameAt(play, choice) : ballotName(play.recipe, choice)
}

/** In an order of their own, so that they say nothing of who voted first. */
export function pilesOf(play: Play, ballots = ballotsOf(play)): Pile<Text>[] {
  const others = unique(ballots.flatMap(({ choice }) => (typeof choice === 'number' ? [] : choice)))
  return [...allSeats(play), ...others.sort()]
    .map((choice) => ({
      label: choiceName(play, choice),
      seat: typeof choice === 'number' ? choice : null,
      blank: choice === PASS || choice === INVALID,
      count: votesFor(ballots, choice),
      voters: play.recipe.secrecy.anonymous ? [] : votersFor(ballots, choice),
    }))
    .filter(({ count }) => count > 0)
}

function ballotPanel(play: Play, ballots: Ballot[]): Panel<Text> {
  const choices = unique(ballots.map(({ choice }) => choice)).sort()
  if (!play.recipe.secrecy.anonymous) {
    const rows = choices.map((choice) => ({
      label: choiceName(play, choice),
      text: msg`from ${{ voters: listOf(namesAt(play, votersFor(ballots, choice))) }}`,
    }))
    return { title: msg`Ballots`, topic: 'ballots', style: 'lines', rows }
  }
  const rows = choices.map((choice) => ({
    text: choiceName(play, choice),
    values: [`${votesFor(ballots, choice)}`],
  }))
  return { title: msg`Totals`, topic: 'ballots', style: 'scores', rows }
}

/** The locked ballots, for the table to see. */
export function votesOverlay(play: Play): Overlay {
  const ballots = ballotsOf(play)
  if (ballots.length === 0) return {}
  return {
    seats: eachSeat(allSeats(play), (seat) => ({ votes: votesFor(ballots, seat) })),
    panels: [ballotPanel(play, ballots)],
  }
}

/** Shows the latest vote that decides. A phase with two needs an `id` for the second. */
export function tally(
  words: (play: Play) => Pick<Scene, 'say' | 'notes'>,
  { id = TALLY_STEP, nextLabel = msg`Turn the slips` } = {},
): Step {
  return show({
    id,
    discloses: true,
    scene: (play) => ({
      ...votesOverlay(play),
      headline: msg`The votes are in`,
      ...words(play),
      moment: { kind: 'votes', piles: pilesOf(play) },
      hidesLog: true,
    }),
    nextLabel,
    // A teaching round has its coaching to read.
    lingerMs: (play) => (play.round.kind === 'teaching' ? null : TALLY_MS),
  })
}
