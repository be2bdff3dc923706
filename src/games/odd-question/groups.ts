import type { Play, Seat, Text } from '../../engine/types'
import { at, count, sum } from '../../model/util/lists'
import { answersGiven, answerText, kindOf, seatsByAnswer, type Given } from './answers'
import type { AnswerGroup } from './board-view'

// How the answers are gathered for the display. It goes by the answers alone, so standing out says nothing of a role.

/** As many as the number line has room for. */
const MOST_MARKS = 11
const MOST_OUTLYING_MARKS = 5
/** A number stands out if it is this many times as far from the middle as is usual, and half as much again as it. */
const USUAL_DISTANCES = 3
const LEAST_DISTANCE = Math.log2(1.5)

type Group = AnswerGroup<Text>

/** The largest first. Someone who is alone stands out where most are not. */
function piles(play: Play, answers: Given[]): Group[] {
  const groups = [...seatsByAnswer(answers).values()].sort((one, two) => two.length - one.length)
  const alone = count(groups, ({ length }) => length === 1)
  return groups.map((seats) => {
    const given = at(answers, at(seats, 0))
    return {
      label: answerText(play, given),
      seats,
      ...(given.kind === 'person' && { named: given.seat }),
      standsOut: seats.length === 1 && alone * 2 <= groups.flat().length,
    }
  })
}

interface Mark {
  low: number
  high: number
  seats: Seat[]
  standsOut: boolean
}

/** People feel the step from 2 to 4 as that from 20 to 40. */
const position = (value: number): number => Math.log2(value + 1)

function median(values: number[]): number {
  const sorted = values.toSorted((one, two) => one - two)
  const middle = (sorted.length - 1) / 2
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2
}

/** The farthest from the middle, while they are no more than a third of the room. */
function outlyingValues(byValue: [number, Seat[]][]): number[] {
  const positions = byValue.flatMap(([value, seats]) => seats.map(() => position(value)))
  const middle = median(positions)
  const usual = median(positions.map((each) => Math.abs(each - middle)))
  const distance = (value: number): number => Math.abs(position(value) - middle)
  return byValue
    .filter(([value]) => distance(value) > Math.max(usual * USUAL_DISTANCES, LEAST_DISTANCE))
    .sort(([one], [two]) => distance(two) - distance(one))
    .slice(0, MOST_OUTLYING_MARKS)
    .filter((_, index, far) => {
      const people = sum(far.slice(0, index + 1).map(([, seats]) => seats.length))
      return people * 3 <= positions.length
    })
    .map(([value]) => value)
}

/** Joins the nearest neighbours into ranges, until the line has room. Those that stand out stay apart. */
function joinNearest(marks: Mark[]): Mark[] {
  if (marks.length <= MOST_MARKS) return marks
  const spans = marks.slice(1).map((next, index) => {
    const mark = at(marks, index)
    return mark.standsOut || next.standsOut ? Infinity : position(next.high) - position(mark.low)
  })
  const index = spans.indexOf(Math.min(...spans))
  const [mark, next] = [at(marks, index), at(marks, index + 1)]
  const joined = { ...mark, high: next.high, seats: [...mark.seats, ...next.seats] }
  return joinNearest(marks.toSpliced(index, 2, joined))
}

function numberLine(answers: Given[]): Group[] {
  const byValue = [...seatsByAnswer(answers)]
    .map(([value, seats]): [number, Seat[]] => [Number(value), seats])
    .sort(([one], [two]) => one - two)
  if (byValue.length === 0) return []
  const outlying = outlyingValues(byValue)
  const marks = joinNearest(
    byValue.map(([value, seats]) => ({
      low: value,
      high: value,
      seats,
      standsOut: outlying.includes(value),
    })),
  )
  return marks.map(({ low, high, seats, standsOut }, index) => ({
    label: low === high ? `${low}` : `${low}–${high}`,
    seats,
    gap: position(low) - position(marks[index - 1]?.high ?? low),
    standsOut,
  }))
}

export function answerGroups(play: Play): Group[] {
  const answers = answersGiven(play)
  return kindOf(play) === 'number' ? numberLine(answers) : piles(play, answers)
}
