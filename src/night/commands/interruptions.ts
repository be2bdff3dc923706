import { msg } from '@lingui/core/macro'
import { extendClock, resumeClock } from '../../engine/clock'
import { lastGivenClue, latestClue, strikeClue, vetoedClue } from '../../engine/clue-log'
import { currentStep, needRound, roundsInPlay } from '../../engine/context'
import { redeal } from '../../engine/game-flow'
import { settleRound } from '../../engine/results'
import { bumpStepVersion, isSplit } from '../../engine/table'
import { hasSkippedQuestion, reopenTasks } from '../../engine/tasks'
import type { Play } from '../../engine/types'
import { undo } from '../../engine/undo'
import type { CommandOf } from '../../model/connection/commands'
import { refuse } from '../../model/connection/refusal'
import type { Clue } from '../../model/game/state'
import { asksForPauses } from '../admit/permissions'
import { holdsRemote } from '../devices/phones'
import { reasonToRedeal } from '../sightings'
import { atTable } from '../table'
import type { CommandPlay, Handlers } from './handler'
import { honourNewWord, pauseRound, startReread, updateClock, whyNoReminder } from './pausing'
import { settleSightings } from './seen-slips'

const MORE_TIME_MS = 10_000

function strike(play: Play, clue: Clue): void {
  strikeClue(clue)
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

function resume(
  play: CommandPlay,
  { keepClue, ownPhone = false }: Partial<CommandOf<'resume'>> = {},
): void {
  const { table, round } = play
  settleSightings(play, { ownPhone })
  if (resumeReread(play)) return
  // A reread that was cut short may have left a request for a new word, which still stands.
  if (round.newWordAsked === 'reread') return honourNewWord(play)
  if (round.newWordAsked === 'with-host') round.newWordAsked = null
  // Everyone is asked again, or the one who is would be known to have asked for the new word.
  if (hasSkippedQuestion(play)) reopenTasks(play)

  const vetoed = vetoedClue(play)
  if (vetoed && !keepClue) strike(play, vetoed)
  Object.assign(round, { vetoed: null, pause: null, rereading: [] })
  table.state.laptop.unveiled = false
  table.state.rulesShown = false
  table.night.notice = null
  table.state.agreed = null
  bumpStepVersion(table)
  updateClock(play)
}

export const interruptionHandlers = {
  pause(table, { all }, from) {
    if (all && isSplit(table.night)) {
      for (const play of roundsInPlay(table)) {
        play.table.state.pausedByHost = true
        pauseRound(play, 'room')
      }
      return
    }
    const play = needRound(table)
    const asks = typeof from === 'object' && asksForPauses(play, from.phone)
    if (!asks) pauseRound(play, 'pause')
    else if (!play.round.pause) table.state.pauseAsked = true
  },

  'answer-pause'(from, { table: index, granted }) {
    const table = atTable(from, index)
    if (granted && table.state.pauseAsked) pauseRound(needRound(table), 'pause')
    table.state.pauseAsked = false
  },

  veto(table, { unlogged }) {
    const play = needRound(table)
    const { round } = play
    if (unlogged) round.vetoed = null
    else if (round.pause !== 'veto') round.vetoed = latestClue(play)?.key ?? null
    pauseRound(play, 'veto')
  },

  resume(table, command, from) {
    const play = needRound(table)
    if (!play.round.pause) refuse(msg`The game is not paused.`, 'stale')
    const isHost = typeof from !== 'object' || holdsRemote(table.night, from.phone)
    if (isHost && play.round.pause === 'room') table.state.pausedByHost = false
    resume(play, command)
  },

  /** A table with a veto, or with a deal that is in doubt, has its own choice to make. */
  'resume-all'(table) {
    for (const play of roundsInPlay(table)) {
      const { round } = play
      play.table.state.pausedByHost = false
      if (round.pause !== 'room' && round.pause !== 'restart') continue
      if (reasonToRedeal(play) || round.rereading.length > 0) round.pause = 'pause'
      else resume(play)
    }
  },

  'strike-clue'(table) {
    const play = needRound(table)
    strike(play, lastGivenClue(play) ?? refuse(msg`No clue has been typed.`))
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
