import { clueText, loggedClue, visitOfClue } from '../../engine/clue-log'
import { playAt } from '../../engine/context'
import { allSeats } from '../../engine/seats'
import { isDealing } from '../../engine/tasks'
import type { Overlay, Play, Seat } from '../../engine/types'
import { castInWords, castOf } from '../../kit/cast'
import { faceUpGhosts, ghostsOverlay } from '../../kit/going-out/ghosts'
import type { Text } from '../../model/text/message'
import { memoize } from '../../model/util/memoize'
import type { UndercoverBoard } from './board-view'
import { caughtBlank, days } from './days'

/** A Blank who is given a guess is known by that, whatever the host chose. */
export function faceUp(play: Play): Seat[] {
  return faceUpGhosts(play, days, caughtBlank(play, days.now(play)))
}

export function undercoverBoard(play: Play): UndercoverBoard<Text> | null {
  if (isDealing(play)) return null
  const dayOf = memoize((visit) => days.now(playAt(play, Number(visit))).day)
  const clues = allSeats(play).map((): UndercoverBoard<Text>['clues'][number] => [])
  for (const clue of play.round.log) {
    const [logged, visit] = [loggedClue(clue), visitOfClue(clue)]
    // An undo keeps what was typed for a day that has yet to come round again.
    if (!logged || clue.seat === null || visit >= play.round.path.length) continue
    clues[clue.seat]?.push({ day: dayOf(`${visit}`), text: clueText(logged) })
  }
  return { day: days.now(play).day, cast: castOf(play, faceUp(play)), clues }
}

export function undercoverOverlay(play: Play): Overlay {
  if (isDealing(play)) return { notes: [castInWords(castOf(play))] }
  return ghostsOverlay(play, days, faceUp(play))
}
