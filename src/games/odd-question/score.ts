import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import type { Revealed } from '../../engine/parts'
import { allSeats } from '../../engine/seats'
import type { Play, Seat, Text } from '../../engine/types'
import { hiddenSeats } from '../../kit/roles'
import { award, CORRECT_READ, defineScoring, namesInRound } from '../../kit/scoring'
import { ballotsOf, votersFor, votesFor } from '../../kit/votes/count'
import type { LoggedClue } from '../../model/history/facts'
import { listOf, sentences } from '../../model/text/message'
import { answerOf, localizeTerm } from '../../model/text/terms'
import { at } from '../../model/util/lists'
import { answerAt, answersGiven } from './answers'
import { oddCount } from './deal'

const ESCAPE_POINTS = 2

/** As many of the most named as there are odd players. Nobody who ties with the next in line is among them. */
export function accusedSeats(play: Play): Seat[] {
  const ballots = ballotsOf(play)
  const votes = allSeats(play).map((seat) => votesFor(ballots, seat))
  const nextInLine = at(
    votes.toSorted((one, two) => two - one),
    oddCount(votes.length),
  )
  return allSeats(play).filter((seat) => at(votes, seat) > nextInLine)
}

type Stored = Pick<Revealed, 'seats' | 'terms'>

export function otherQuestion(round: Stored): Text {
  return localizeTerm(round, round.seats.find(({ hidden }) => hidden)?.word ?? '')
}

function oddSeats({ seats }: Stored): Seat[] {
  return seats.flatMap(({ hidden }, seat) => (hidden ? seat : []))
}

/** An answer that names someone is kept as their seat, so that it follows a change of their name. */
const details = z.object({
  accused: z.array(z.number()),
  named: z.array(z.number().nullable()).optional(),
})

function cluesOf(play: Play, seat: Seat): LoggedClue[] {
  const given = answerAt(play, seat)
  if (given.kind === 'number') return [`${given.value}`]
  if (given.kind === 'words') return [given.text]
  return given.kind === 'person' ? [] : [{ status: given.kind === 'none' ? 'passed' : 'struck' }]
}

export const scoring = defineScoring({
  basis: 'accuracy',
  details,
  verdicts: { caught: msg`Caught!`, escaped: msg`Escaped!`, split: msg`Some got away!` },
  score(play) {
    const [odd, accused, ballots] = [hiddenSeats(play), accusedSeats(play), ballotsOf(play)]
    const caught = odd.filter((seat) => accused.includes(seat))
    const escaped = odd.filter((seat) => !accused.includes(seat))
    const named = answersGiven(play).map((given) => (given.kind === 'person' ? given.seat : null))
    return {
      id: escaped.length === 0 ? 'caught' : caught.length === 0 ? 'escaped' : 'split',
      escaped: escaped.length > 0,
      caught,
      details: { accused, ...(named.some((seat) => seat !== null) && { named }) },
      awards: [
        ...award(
          play,
          odd.flatMap((seat) => votersFor(ballots, seat)),
          CORRECT_READ,
        ),
        ...award(play, escaped, 'escape').map((each) => ({ ...each, points: ESCAPE_POINTS })),
      ],
    }
  },
  summary(round) {
    const [odd, { accused }] = [oddSeats(round), round.details]
    const names = listOf(namesInRound(round, odd))
    const [question, other] = [answerOf(round), otherQuestion(round)]
    return sentences(
      msg`The question was “${question}”`,
      msg`${plural({ count: odd.length }, { one: `${names} was asked “${other}”`, other: `${names} were asked “${other}”` })}`,
      accused.length > 0
        ? msg`Accused: ${{ names: listOf(namesInRound(round, accused)) }}.`
        : msg`Nobody was accused.`,
    )
  },
  announce: (round) => msg`No wonder! The other question was “${{ other: otherQuestion(round) }}”`,
  unmask: (names, count) =>
    msg`${plural(count, { one: `${names} was the odd one out`, other: `${names} were the odd ones out` })}`,
  cluesOf,
  describeClues(round) {
    const { named = [] } = details.parse(round.details)
    return named.map((seat) => namesInRound(round, seat === null ? [] : [seat]))
  },
})
