import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../engine/context'
import { personName } from '../engine/table'
import { firstLook } from '../engine/tasks'
import type { Play } from '../engine/types'
import { dealtBlind } from '../kit/slips'
import type { Phone } from '../model/phones/state'
import { unique } from '../model/util/lists'
import { sentences, type Text } from '../model/text/message'
import { shortList } from '../model/text/short-list'
import type { NightTable } from './table'

// Follows a phone from one name to another within a deal, since whoever holds it has seen both slips.

const MAX_LINES = 2

/** It rests on the rules alone, and never on what the slip says. */
function isSentSecrets(play: Play, person: string): boolean {
  const { seats, result, kind } = play.round
  if (result || kind === 'teaching' || dealtBlind(play)) return false
  const tasks = firstLook(play)?.handouts?.(play) ?? []
  return tasks.some((task) => task.content && task.seats.includes(seats.indexOf(person)))
}

/** To be called as a phone loses its seat. Returns whose slip it had been sent, if anyone's. */
export function noteFormerSeat(table: NightTable, { key, person, approved }: Phone): string | null {
  const play = roundInPlay(table)
  if (!play || !approved || person === null || !isSentSecrets(play, person)) return null
  const { room, tables } = table.night
  const round = play.round.id
  room.formerSeats = [
    ...room.formerSeats.filter((former) => tables.some((each) => each.round?.id === former.round)),
    { key, round, person },
  ]
  return person
}

/** The people, other than its owner, whose slips of this deal a phone has been sent. */
export function slipsSentTo(table: NightTable, key: string, owner: string | null): string[] {
  const round = roundInPlay(table)?.round
  if (!round || round.result) return []
  const formerSeats = table.night.room.formerSeats.filter(
    (former) => former.key === key && former.round === round.id && former.person !== owner,
  )
  return unique(formerSeats.map(({ person }) => person))
}

/** What the host must hear before play goes on, if anything. */
export function sightingWarning({ table, round }: Play): Text | null {
  const open = round.sightings.filter(({ settled }) => !settled)
  if (open.length > MAX_LINES && open.every(({ by }) => by === null)) {
    const names = shortList(unique(open.map(({ of }) => personName(table, of))))
    return msg`The slips of ${names} were on phones that may be somebody else’s.`
  }
  const lines = open.map(({ of, by }) => {
    const owner = personName(table, of)
    return by === null
      ? msg`${owner}’s slip was on a phone that may be somebody else’s.`
      : msg`${{ name: personName(table, by) }}’s phone has had ${owner}’s slip.`
  })
  return lines.length > 0 ? sentences(...lines) : null
}

/** Whether the host is being asked about a phone that could have been its seat's owner's after all. */
export function mayBeOwnPhone({ round }: Play): boolean {
  return round.sightings.some(({ by, settled }) => by === null && !settled)
}

/** Why the host has to choose between a redeal and going on, if they do. */
export function reasonToRedeal(play: Play): Text | null {
  const request = play.recipe.dealing.newWord
  const isAsked = play.round.newWordAsked === 'with-host'
  return (
    sightingWarning(play) ?? (isAsked ? msg`Somebody asked: “${request}”. Do not ask who.` : null)
  )
}
