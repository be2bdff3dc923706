import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { answerLog } from './answers'
import { resumeClock, stopClock } from './clock'
import { isGiven } from './clue-log'
import { currentStep } from './context'
import { openTurn } from './cursor'
import { settleRound } from './results'
import { bumpStepVersion } from './table'
import type { LiveTable, Play } from './types'

const UNDO_DEPTH = 60

export const NOTHING_TO_UNDO = msg`Nothing to undo: it never goes back past a deal, or anything that has been shown. After the reveal, “Correct a result” mends a mistyped entry.`

export function markUndo({ table, round }: Play<LiveTable>): void {
  round.undo.push({
    visits: round.path.length,
    step: round.step,
    turn: round.turn,
    answers: round.answers.length,
    clues: round.log.length,
    done: [...round.done],
    clock: round.clock && stopClock(round.clock, table.now),
  })
  if (round.undo.length > UNDO_DEPTH) round.undo.shift()
}

export function undo(play: Play<LiveTable>): void {
  const { table, round } = play
  const mark = round.undo.pop() ?? refuse(NOTHING_TO_UNDO)
  const sameTurn =
    mark.visits === round.path.length && mark.step === round.step && mark.turn === round.turn
  round.path.length = mark.visits
  round.answers = answerLog(round).slice(0, mark.answers)
  round.step = mark.step
  round.turn = mark.turn
  round.done = mark.done
  delete round.hurried
  // What was typed or drawn is kept, for when the turn comes round again.
  round.log = round.log.filter((clue, index) => index < mark.clues || isGiven(clue))

  if (sameTurn) {
    bumpStepVersion(table)
  } else {
    // A speaker gets their whole turn again, but an hourglass goes on from where it was.
    openTurn(play)
    if (currentStep(play).clockFace === 'hourglass' && mark.clock) {
      round.clock = resumeClock(mark.clock, table.now)
    }
    if (round.pause && round.clock) round.clock = stopClock(round.clock, table.now)
  }
  if (round.result) settleRound(play)
}
