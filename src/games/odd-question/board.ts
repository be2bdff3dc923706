import { currentStep } from '../../engine/context'
import { allSeats, avatarAt, nameAt } from '../../engine/seats'
import { isDealing } from '../../engine/tasks'
import type { Overlay, Play, Seat, Text } from '../../engine/types'
import { showPoints } from '../../kit/reveal'
import { hiddenSeats } from '../../kit/roles'
import { eachSeat } from '../../kit/steps'
import { ballotsOf, votesFor } from '../../kit/votes/count'
import type { Panel } from '../../model/screens/display-view'
import { answerOf } from '../../model/text/terms'
import { answerAt, answersGiven, answerText, kindOf } from './answers'
import type { OddBoard, Suspect } from './board-view'
import { answerGroups } from './groups'
import { accusedSeats, otherQuestion } from './score'
import { theAccused, theQuestion } from './steps'

/** There are never more than six accused, so this leaves room for those who came close. */
const MOST_SUSPECTS = 8

/** The most named first. */
function suspectsAt(play: Play, seats: Seat[]): Suspect<Text>[] {
  const [ballots, accused] = [ballotsOf(play), accusedSeats(play)]
  return seats
    .map((seat) => ({
      seat,
      answer: answerText(play, answerAt(play, seat)),
      votes: votesFor(ballots, seat),
      isAccused: accused.includes(seat),
    }))
    .sort((one, two) => two.votes - one.votes)
}

export function oddBoard(play: Play): OddBoard<Text> | null {
  if (isDealing(play)) return null
  const { deal, result } = play.round
  const question = answerOf(deal)
  const { id } = currentStep(play)
  if (result) {
    // A card may add steps after the points, which have the usual stage.
    if (id !== showPoints.id) return null
    const suspects = suspectsAt(play, hiddenSeats(play))
    return { shows: 'odd-ones', question, suspects, otherQuestion: otherQuestion(result) }
  }
  if (id === theQuestion.id) return { shows: 'question', question }
  if (id !== theAccused.id)
    return { shows: 'answers', question, kind: kindOf(play), groups: answerGroups(play) }
  const named = suspectsAt(play, allSeats(play)).filter(({ votes }) => votes > 0)
  return { shows: 'accused', question, suspects: named.slice(0, MOST_SUSPECTS) }
}

export function answersInWords(play: Play): Panel<Text>[] {
  if (currentStep(play).id === theQuestion.id) return []
  const rows = answersGiven(play).map((given, seat) => ({
    avatar: avatarAt(play, seat),
    label: nameAt(play, seat),
    text: answerText(play, given),
  }))
  return [{ title: answerOf(play.round.deal), style: 'lines', rows }]
}

/** A question is too long for a seat's slip, so that shows the answer. */
export function answersOnSlips(play: Play): Overlay {
  if (!play.round.result) return {}
  const odd = hiddenSeats(play)
  const seats = eachSeat(allSeats(play), (seat) => ({
    slip: { text: answerText(play, answerAt(play, seat)), hidden: odd.includes(seat) },
  }))
  return { seats }
}
