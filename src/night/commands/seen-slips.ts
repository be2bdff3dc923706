import { needRound } from '../../engine/context'
import { bumpStepVersion } from '../../engine/table'
import type { Round } from '../../model/game/state'
import type { Phone } from '../../model/phones/state'
import { noteFormerSeat, slipsSentTo } from '../sightings'
import type { CommandPlay, CommandTable } from './handler'
import { pauseRound } from './pausing'
import { handSeatOver } from './stand-in'

/** Stops play until the host has chosen between a redeal and going on. */
function stopForHost(play: CommandPlay): void {
  pauseRound(play, 'pause')
  bumpStepVersion(play.table)
}

function newSighting(
  { night }: CommandTable,
  of: string,
  phone: string,
): Round['sightings'][number] {
  const ruledOut = night.room.phones.flatMap(({ key, approved, person }) =>
    approved && person !== null && key !== phone ? person : [],
  )
  return { of, phone, by: null, ruledOut, settled: false, handedBack: false }
}

/** To be called as a phone gives up its seat, or is taken off it. */
export function reportLostSeat(table: CommandTable, phone: Phone): void {
  const owner = noteFormerSeat(table, phone)
  if (owner === null) return
  const play = needRound(table)
  play.round.sightings.push(newSighting(table, owner, phone.key))
  stopForHost(play)
}

/** Now that the phone has a name, it is known who saw what it was sent before. */
export function identifyHolder(table: CommandTable, key: string, person: string): void {
  if (slipsSentTo(table, key, null).length === 0) return
  const play = needRound(table)
  const { round } = play
  round.sightings = round.sightings.filter(
    ({ phone, of, by }) => !(phone === key && of === person && by === null),
  )
  for (const owner of slipsSentTo(table, key, person)) {
    const earlier = round.sightings.filter(({ phone, of }) => phone === key && of === owner)
    const unnamed = earlier.filter(({ by }) => by === null)
    if (unnamed.length === 0 && earlier.some(({ by }) => by === person)) continue
    if (unnamed.length === 0)
      round.sightings.push({ ...newSighting(table, owner, key), by: person })
    for (const sighting of unnamed) Object.assign(sighting, { by: person, settled: false })
    stopForHost(play)
  }
}

/**
 * The host goes on with the deal. Each seat goes back to its owner, who is asked afresh, unless the host
 * vouches that a phone of unknown holder was the owner's own.
 */
export function settleSightings(play: CommandPlay, { ownPhone }: { ownPhone: boolean }): void {
  const { round } = play
  if (ownPhone)
    round.sightings = round.sightings.filter(({ by, settled }) => by !== null || settled)
  for (const sighting of round.sightings) {
    const seat = round.seats.indexOf(sighting.of)
    if (!sighting.handedBack && seat >= 0) handSeatOver(play, seat)
    Object.assign(sighting, { settled: true, handedBack: true })
  }
}
