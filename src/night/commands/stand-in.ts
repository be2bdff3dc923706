import { msg } from '@lingui/core/macro'
import { isDecided } from '../../engine/answers'
import { knowsNoSecret } from '../../engine/audience'
import { currentStep, visitOf } from '../../engine/context'
import type { PrivateTask } from '../../engine/scene'
import type { Person, Play, Seat } from '../../engine/types'
import { mayPlayAnywhere } from '../../engine/seating'
import { atOtherTables, belongsHere, bumpStepVersion, personName } from '../../engine/table'
import {
  dealtTasks,
  isDealing,
  isStillDealing,
  ownerOf,
  reopenTasks,
  stepTasks,
} from '../../engine/tasks'
import { dealtOnPaper } from '../../kit/slips'
import { refuse } from '../../model/connection/refusal'
import type { CommandPlay } from './handler'
import { pauseRound, rereaders, startReread } from './pausing'

/** Those who sat this round out and have seen none of its secrets. Whoever has played least is first. */
export function standInsFor(play: Play): Person[] {
  const { kind } = play.round
  // After the lock a stand-in could cast no ballot of their own.
  const locked = isDecided(play)
  if (kind === 'playoff' || play.recipe.seating.fixedRoster || locked) return []
  const elsewhere = atOtherTables(play.table)
  return mayPlayAnywhere(play)
    .filter(({ id }) => !elsewhere.has(id) && knowsNoSecret(play, id))
    .sort((left, right) => left.played - right.played || right.waited - left.waited)
}

/** The seat by which a seat's task goes, which for a group is its first. */
function ownerAmong(tasks: PrivateTask[], seat: Seat): Seat {
  const task = tasks.find(({ seats }) => seats.includes(seat))
  return task ? ownerOf(task) : seat
}

/** Takes back what a seat has done in the step at hand, so that its new holder is asked. */
function reopen(play: Play, seat: Seat): void {
  if (!currentStep(play).tasks) return
  // A finished deal is reread by everyone, so that nobody can tell who asks for a new word.
  if (isDealing(play) && !isStillDealing(play)) return
  reopenTasks(play, ownerAmong(stepTasks(play), seat))
}

/** Asks a seat's new holder afresh, and has the laptop show them the slip if no phone will. */
export function handSeatOver(play: CommandPlay, seat: Seat): void {
  const { round } = play
  round.undo = []
  reopen(play, seat)
  const owner = ownerAmong(dealtTasks(play), seat)
  if (rereaders(play).includes(owner)) round.unseen.push(owner)
}

export function takeOver(play: CommandPlay, leaver: string, standIn: string): void {
  if (!standInsFor(play).some((person) => person.id === standIn)) {
    refuse(
      msg`Only someone who sat this round out, and saw no secret, can take over a slip, and only until the ballots are locked.`,
    )
  }
  const { table, round } = play
  const seat = round.seats.indexOf(leaver)
  round.seats[seat] = standIn
  if (!belongsHere(table, standIn)) play.game.split?.tables[round.table ?? 0]?.members.push(standIn)
  round.departed.push(leaver)
  round.takeovers.push({ seat, from: leaver, visit: visitOf(play) })
  handSeatOver(play, seat)
  pauseRound(play, 'pause')
  startReread(play)
  if (dealtOnPaper(play) && round.kind !== 'teaching') {
    const [from, to] = [personName(table, leaver), personName(table, standIn)]
    table.night.notice = msg`Hand ${from}’s slip to ${to}, still folded, before you go on.`
  }
  bumpStepVersion(table)
}
