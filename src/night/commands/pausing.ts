import { msg } from '@lingui/core/macro'
import { resumeClock, stopClock } from '../../engine/clock'
import { needRound } from '../../engine/context'
import { redeal } from '../../engine/game-flow'
import type { Message, Play, Round, Seat } from '../../engine/types'
import { bumpStepVersion } from '../../engine/table'
import { dealStep, dealtTasks, isFreshDeal, isStillDealing, ownerOf } from '../../engine/tasks'
import { dealtOnPaper } from '../../kit/slips'
import { forLaptop, needsScreenCheck } from '../devices/laptop'
import type { NightPlay } from '../table'
import type { CommandPlay, CommandTable } from './handler'

export function pauseRound({ table, round }: CommandPlay, why: NonNullable<Round['pause']>): void {
  if (why === 'veto' || (round.pause !== 'veto' && round.pause !== 'room')) round.pause = why
  table.state.pauseAsked = false
  round.clock &&= stopClock(round.clock, table.now)
  table.state.laptop.unveiled = false
}

/** To be called after every change. A table that has dealt with a veto or a redeal waits with the others. */
export function keepHostsPause(table: CommandTable): void {
  const { pausedByHost, round } = table.state
  if (pausedByHost && round && !round.pause) pauseRound(needRound(table), 'room')
}

/** A clock stands still while the game is paused, and while the screen check hides the step. */
export function updateClock(play: CommandPlay): void {
  const { table, round } = play
  if (!round.clock) return
  const held = round.pause !== null || needsScreenCheck(play)
  round.clock = held ? stopClock(round.clock, table.now) : resumeClock(round.clock, table.now)
}

export function whyNoReminder(play: Play): Message | null {
  if (!dealStep(play)) return msg`This game has no slips to reread.`
  if (play.round.result || play.round.kind === 'teaching') return msg`The slips are face up.`
  return isStillDealing(play) ? msg`The slips are still being dealt.` : null
}

/** Everyone rereads, so that whoever forgot does not stand out. Paper and phones need only the pause. */
export function rereaders(play: NightPlay): Seat[] {
  if (dealtOnPaper(play) || whyNoReminder(play)) return []
  return forLaptop(play, dealtTasks(play)).map(ownerOf)
}

export function startReread(play: NightPlay): void {
  if (dealtOnPaper(play) || whyNoReminder(play)) return
  play.table.state.laptop.warned = false
  play.round.rereading = rereaders(play)
}

/** A fresh deal is replaced at once. Once play has begun, the host decides. */
export function honourNewWord(play: CommandPlay): void {
  if (isFreshDeal(play)) return redeal(play)
  play.round.newWordAsked = 'with-host'
  pauseRound(play, 'pause')
  bumpStepVersion(play.table)
}
