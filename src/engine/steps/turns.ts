import { at } from '../../model/lists'
import type { Clue, Seat } from '../../model/state'
import { startClock } from '../clock'
import { clueKey, openClue } from '../clue-log'
import type { Play } from '../context'
import { refuseMove, type StepKind, type TurnsStep } from './step'

export function speakersOf(play: Play, step: TurnsStep): Seat[] {
  return at(step.order(play), play.round.turn)
}

function stillSpeaking(play: Play, step: TurnsStep): Seat[] {
  return speakersOf(play, step).filter((seat) => !play.round.done.includes(seat))
}

export function movesOnByItself(play: Play, step: TurnsStep): boolean {
  return step.windowMs !== undefined || step.autoAdvances(play)
}

function lengthOfTurn(play: Play, step: TurnsStep): number | null {
  const { windowMs } = step
  if (windowMs === undefined) return step.turnMs(play)
  // Cutting at whole milliseconds makes the shares add up to the window exactly.
  const cut = (turn: number): number => Math.floor((windowMs * turn) / step.order(play).length)
  return cut(play.round.turn + 1) - cut(play.round.turn)
}

function setStatus(play: Play, step: TurnsStep, seats: Seat[], status: Clue['status']): void {
  if (!step.logged) return
  for (const seat of seats) {
    const key = clueKey(play, step.id, seat)
    const clue = openClue(play.round, { key, step: step.id, seat, oneWord: !!step.oneWord })
    clue.status = status
  }
}

/** Ends one speaker's part. Where two speak at once, the turn goes on until both have finished. */
export function finishSpeaking(
  play: Play,
  step: TurnsStep,
  { seat, passed }: { seat: Seat; passed: boolean },
): 'stay' | 'next-turn' {
  if (passed) setStatus(play, step, [seat], 'passed')
  play.round.done.push(seat)
  return stillSpeaking(play, step).length > 0 ? 'stay' : 'next-turn'
}

export const turnsKind: StepKind<TurnsStep> = {
  turnCount: (play, step) => step.order(play).length,
  calledOn: stillSpeaking,

  open(play, step) {
    play.round.done = []
    const length = lengthOfTurn(play, step)
    play.round.clock = length === null ? null : startClock(length, play.table.now)
    setStatus(play, step, speakersOf(play, step), 'spoken')
  },

  act(play, step, move) {
    const speakers = stillSpeaking(play, step)
    switch (move.type) {
      case 'next':
        return 'next-turn'
      case 'pass':
        setStatus(play, step, speakers, 'passed')
        return 'next-turn'
      case 'skip-clue':
        if (!step.oneWord) refuseMove()
        setStatus(play, step, speakers, 'skipped')
        return 'next-turn'
      case 'pass-rest': {
        const waiting = step.order(play).slice(play.round.turn + 1)
        setStatus(play, step, waiting.flat(), 'passed')
        return 'next-step'
      }
      default:
        return refuseMove()
    }
  },
}
