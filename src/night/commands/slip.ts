import { msg } from '@lingui/core/macro'
import { answerStep } from '../../engine/answers'
import { currentStep, needRound } from '../../engine/context'
import { moveOn } from '../../engine/moves'
import { accept, picksOf } from '../../engine/questions'
import type { PrivateTask } from '../../engine/scene'
import type { Play, Seat } from '../../engine/types'
import { bumpStepVersion } from '../../engine/table'
import {
  isAnswered,
  offersNewWord,
  ownerOf,
  ticksTogether,
  waitingTasks,
  withTicks,
} from '../../engine/tasks'
import { refuse } from '../../model/connection/refusal'
import { ALREADY_ANSWERED } from '../admit'
import type { CommandPlay, Handlers } from './handler'
import { honourNewWord, pauseRound, updateClock } from './pausing'

function taskFor(play: Play, seat: Seat): PrivateTask {
  const task = waitingTasks(play).find((candidate) => ownerOf(candidate) === seat)
  return task ?? refuse(ALREADY_ANSWERED, 'stale')
}

function finishTask(play: CommandPlay, seat: Seat): void {
  const { round } = play
  const rereading = round.rereading.length > 0
  if (rereading) {
    round.rereading = round.rereading.filter((waiting) => waiting !== seat)
    round.unseen = round.unseen.filter((waiting) => waiting !== seat)
  } else {
    round.done.push(seat)
    round.undo = []
  }
  if (waitingTasks(play).length > 0) return

  // Only once everyone is done, so that the timing does not say who asked.
  if (round.newWordAsked) return honourNewWord(play)
  if (!rereading && currentStep(play).endsWithTasks) moveOn(play, 'next-step')
}

export const slipHandlers = {
  'screen-is-private'(table, { allNight }) {
    const play = needRound(table)
    const { console } = table.night.devices
    console.screenChecked = true
    console.screenConfirmedPrivate ||= allNight === true
    table.state.laptop.warned = true
    updateClock(play)
  },

  'slip-answer'(table, { seat, value }, from) {
    const play = needRound(table)
    const task = taskFor(play, seat)
    if (!task.question) refuse(msg`There is nothing to answer on this slip.`)
    if (isAnswered(play, task)) refuse(ALREADY_ANSWERED, 'stale')
    // Whoever confirms may not have heard of another's last tick yet.
    const given = ticksTogether(task) ? withTicks(play, picksOf(value)) : value
    answerStep(play, seat, task.question, given, task.remoteOnly ? { tapped: true } : {})
    play.round.undo = []
    if (from === 'slip' && task.isBallot && !play.game.split) table.state.laptop.withVoter = true
    if (!task.reply) finishTask(play, seat)
  },

  'slip-tick'(table, { seat, choice, ticked }) {
    const play = needRound(table)
    const task = taskFor(play, seat)
    if (!task.question || !ticksTogether(task))
      refuse(msg`There is nothing to answer on this slip.`)
    accept(task.question, [choice])
    play.round.ticks[choice] = ticked
  },

  'slip-done'(table, { seat, newWord }) {
    const play = needRound(table)
    const task = taskFor(play, seat)
    const asks = newWord && offersNewWord(play, task)
    if (task.question && !isAnswered(play, task) && !asks) refuse(msg`Answer the question first.`)
    if (asks) play.round.newWordAsked = play.round.rereading.length > 0 ? 'reread' : 'step'
    finishTask(play, seat)
  },

  'hand-back'(table) {
    const play = needRound(table)
    pauseRound(play, 'pause')
    play.round.rereading = []
    bumpStepVersion(table)
  },

  'take-back'(table) {
    needRound(table)
    table.state.laptop.withVoter = false
  },
} satisfies Partial<Handlers>
