import { msg } from '@lingui/core/macro'
import { extendClock, resumeClock } from '../../engine/clock'
import { lastTypedClue, latestClue, vetoedClue } from '../../engine/clue-log'
import { currentStep, needRound } from '../../engine/context'
import { redeal } from '../../engine/game-flow'
import { settleRound } from '../../engine/results'
import { bumpStepVersion } from '../../engine/table'
import { hasSkippedQuestion, reopenTasks } from '../../engine/tasks'
import type { Play } from '../../engine/types'
import { undo } from '../../engine/undo'
import { refuse } from '../../model/connection/refusal'
import type { Clue } from '../../model/game/state'
import type { CommandPlay, Handlers } from './handler'
import { honourNewWord, pauseRound, startReread, updateClock, whyNoReminder } from './pausing'
import { settleSightings } from './seen-slips'

const MORE_TIME_MS = 10_000

function strike(play: Play, clue: Clue): void {
  Object.assign(clue, { text: '', status: 'struck' })
  if (play.round.result) settleRound(play)
}

/** A reread that was cut short before a stand-in's seat goes on from there. False if none is owed. */
function resumeReread(play: CommandPlay): boolean {
  const { round } = play
  if (round.unseen.length === 0) return false
  startReread(play)
  const first = round.rereading.findIndex((seat) => round.unseen.includes(seat))
  round.rereading = first < 0 ? [] : round.rereading.slice(first)
  if (first >= 0) bumpStepVersion(play.table)
  return first >= 0
}

export const interruptionHandlers = {
  pause: (table) => pauseRound(needRound(table), 'pause'),

  veto(table, { unlogged }) {
    const play = needRound(table)
    const { round } = play
    if (unlogged) round.vetoed = null
    else if (round.pause !== 'veto') round.vetoed = latestClue(play)?.key ?? null
    pauseRound(play, 'veto')
  },

  resume(table, { keepClue, ownPhone = false }) {
    const { night } = table
    const play = needRound(table)
    const { round } = play
    if (!round.pause) refuse(msg`The game is not paused.`, 'stale')
    settleSightings(play, { ownPhone })
    if (resumeReread(play)) return
    // A reread that was cut short may have left a request for a new word, which still stands.
    if (round.newWordAsked === 'reread') return honourNewWord(play)
    if (round.newWordAsked === 'with-host') round.newWordAsked = null
    // Everyone is asked again, or the one who is would be known to have asked for the new word.
    if (hasSkippedQuestion(play)) reopenTasks(play)

    const vetoed = vetoedClue(play)
    if (vetoed && !keepClue) strike(play, vetoed)
    round.vetoed = null
    round.pause = null
    table.state.laptop.unveiled = false
    table.state.rulesShown = false
    night.notice = null
    table.state.agreed = null
    bumpStepVersion(table)
    updateClock(play)
  },

  'strike-clue'(table) {
    const play = needRound(table)
    strike(play, lastTypedClue(play) ?? refuse(msg`No clue has been typed.`))
    bumpStepVersion(table)
  },

  remind(table) {
    const play = needRound(table)
    const problem = whyNoReminder(play)
    if (problem) refuse(problem)
    pauseRound(play, 'pause')
    startReread(play)
    table.night.notice =
      play.round.rereading.length === 0 ? msg`Ask everyone to reread their own slip.` : null
    bumpStepVersion(table)
  },

  'more-time'(table) {
    const play = needRound(table)
    const { round } = play
    const step = currentStep(play)
    if (!step.whyNoMoreTime || !round.clock) {
      refuse(msg`Only a timed speaking turn can be stretched.`)
    }
    const problem = step.whyNoMoreTime()
    if (problem) refuse(problem)
    const longer = extendClock(round.clock, MORE_TIME_MS, table.now)
    round.clock = round.pause ? longer : resumeClock(longer, table.now)
  },

  redeal: (table) => redeal(needRound(table)),

  undo: (table) => undo(needRound(table)),
} satisfies Partial<Handlers>
