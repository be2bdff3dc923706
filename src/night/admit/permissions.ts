import { currentStep, roundInPlay } from '../../engine/context'
import { calledOn } from '../../engine/moves'
import { belongsHere } from '../../engine/table'
import type { Command, PhoneCommand } from '../../model/connection/commands'
import type { Seat } from '../../model/game/state'
import { memoizeWeakly } from '../../model/util/memoize'
import { isHandsFree, slipIsOpen } from '../devices/laptop'
import { holdsRemote, personOfPhone } from '../devices/phones'
import { readyCheckOf } from '../ready-check'
import { reasonToRedeal, sightingWarning } from '../sightings'
import type { NightPlay, NightTable } from '../table'

/** What one person may do from their phone in front of everyone. Their view offers nothing else. */
export interface Permissions {
  /** The seat whose speaking turn they may end. */
  endTurn: Seat | null
  /** Make the step's move for the table. */
  move: boolean
  resume: boolean
  redeal: boolean
  /** Say yes to the ready check, or take that back. */
  agree: boolean
}

const NONE: Permissions = { endTurn: null, move: false, resume: false, redeal: false, agree: false }

// With sixty phones, what they share is worked out once. No command changes the table of a view.
export const sharedReadyCheck = memoizeWeakly(readyCheckOf)
const isWithLaptop = memoizeWeakly(
  (table: NightTable) => slipIsOpen(table) || Boolean(table.state.round?.rereading.length),
)

/** Whether a person is at the table, with a seat or without, and not on the bench. */
export function isAtTable(play: NightPlay, person: string): boolean {
  const { table, game, round, recipe } = play
  if (round.table !== undefined) return belongsHere(table, person)
  const isHelping = recipe.seating.sitsOut?.(play, person) ?? false
  return round.seats.includes(person) || (!game.split && game.players.includes(person)) || isHelping
}

/** Whether a pause from that device waits for the host to grant it. */
export function asksForPauses(play: NightPlay, key: string): boolean {
  const { night } = play.table
  const person = personOfPhone(night, key)
  if (holdsRemote(night, key)) return false
  return night.pausesByRequest || (person !== null && !isAtTable(play, person))
}

/** Anyone at the table can end a plain pause. What follows a veto is the host's call, unless Parlour is the host. */
function whilePaused(play: NightPlay, agree: boolean): Partial<Permissions> {
  const { pause, result } = play.round
  const isInDoubt = reasonToRedeal(play) !== null
  if (pause === 'room') return {}
  if (pause !== 'veto' && !isInDoubt) return { resume: true }
  if (!isHandsFree(play.table)) return {}
  // Whoever has seen too much must not be the one who waves it through.
  if (sightingWarning(play)) return { redeal: true }
  const replacesAtOnce = isInDoubt || (play.recipe.dealing.material?.replacement && !result)
  return replacesAtOnce ? { resume: true, redeal: true } : { resume: true, agree }
}

export function permissionsOf(table: NightTable, person: string): Permissions {
  if (isWithLaptop(table) || table.night.old) return NONE
  const play = roundInPlay(table)
  const agree = sharedReadyCheck(table)?.people.includes(person) ?? false
  if (!play) return { ...NONE, agree }
  if (!isAtTable(play, person)) return NONE
  if (play.round.pause) return { ...NONE, ...whilePaused(play, agree) }
  const seat = play.round.seats.indexOf(person)
  if (!calledOn(play).includes(seat)) return NONE
  return currentStep(play).speakers ? { ...NONE, endTurn: seat } : { ...NONE, move: true }
}

export function permits(may: Permissions, command: Command): command is PhoneCommand {
  switch (command.type) {
    case 'end-turn':
      return command.seat === may.endTurn
    case 'next':
    case 'answer':
      return may.move
    case 'resume':
      // Only the host can say whose phone it was.
      return may.resume && !command.ownPhone
    case 'redeal':
    case 'agree':
      return may[command.type]
    default:
      return false
  }
}
