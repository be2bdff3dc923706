import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import {
  isLine,
  lineId,
  MAX_LINE_POINTS,
  pointsOf,
  type Drawing,
  type DrawnLine,
  type Pad,
} from '../model/game/drawing'
import type { Clue, Round } from '../model/game/state'
import { count } from '../model/util/lists'
import { isBeingDecided } from './answers'
import { isBeingSpoken, isDrawn, isGiven } from './clue-log'
import { allSeats, avatarAt, nameAt } from './seats'
import type { Play } from './types'

// A drawn line is a clue, so it is kept in the clue log, where a veto and an undo treat it as any other.

const TOO_LATE = msg`That line came too late, so it was not added.`

/** The line of the turn at hand. */
function openLine(play: Play): Clue | undefined {
  return play.round.log.find((clue) => isDrawn(clue) && isBeingSpoken(play, clue))
}

function linesOf({ id: round, log }: Round, open?: Clue): DrawnLine[] {
  return log.flatMap(({ key, seat, points = '' }): DrawnLine[] => {
    if (seat === null) return []
    if (key === open?.key) return [{ seat, points, id: lineId({ round, key }) }]
    return points ? [{ seat, points }] : []
  })
}

/** What a result keeps. Undefined for a round that is not drawn. */
export function finishedLines(round: Round): DrawnLine[] | undefined {
  return round.log.some(isDrawn) ? linesOf(round) : undefined
}

/** Undefined until the first turn of a round that is drawn, and while a veto may be about it. */
export function drawingOf(play: Play): Drawing | undefined {
  const { round } = play
  if (!round.log.some(isDrawn) || round.pause === 'veto') return undefined
  return {
    lines: linesOf(round, openLine(play)),
    artists: allSeats(play).map((seat) => ({
      name: nameAt(play, seat),
      avatar: avatarAt(play, seat),
    })),
  }
}

export function padOf(play: Play): Pad | undefined {
  const open = openLine(play)
  const drawing = open && drawingOf(play)
  return drawing && { round: play.round.id, key: open.key, drawing }
}

function checkLine(points: string): void {
  if (!isLine(points)) refuse(msg`That is not a line on the paper.`)
  if (pointsOf(points).length > MAX_LINE_POINTS)
    refuse(msg`That line is too long, so it was not added. Draw a shorter one.`)
}

function continues({ points: kept }: Clue, points: string): boolean {
  return Boolean(kept) && points.startsWith(`${kept} `)
}

/** A turn can end with the finger still down, or the phone cut off. The rest of its line is taken in the next. */
function mayFinishLate(play: Play, clue: Clue, points: string): boolean {
  const since = play.round.log.slice(play.round.log.indexOf(clue) + 1)
  if (isBeingDecided(play)) return false
  if (!isGiven(clue)) return clue.status === 'spoken' && since.length <= 1
  return continues(clue, points) && count(since, isGiven) <= 1
}

export function drawLine(play: Play, key: string, points: string): void {
  const { log, pause } = play.round
  const clue = log.find((each) => each.key === key && isDrawn(each)) ?? refuse(TOO_LATE, 'stale')
  checkLine(points)
  if (points === clue.points) return
  // The host may yet keep a line that a veto broke into. Once it is removed, only a new touch starts another.
  const isVetoed =
    pause === 'veto'
      ? !continues(clue, points)
      : clue.status === 'struck' && pointsOf(points).length > 1
  if (isVetoed) refuse(msg`There has been a veto, so that line was not added.`, 'stale')
  if (clue !== openLine(play) && !mayFinishLate(play, clue, points)) refuse(TOO_LATE, 'stale')
  Object.assign(clue, { points, status: 'spoken' })
}

export function checkTrace(play: Play, key: string, points: string): void {
  if (play.round.pause || openLine(play)?.key !== key) refuse(TOO_LATE, 'stale')
  checkLine(points.trimStart())
}
