import { currentAnswer } from '../../engine/answers'
import { picksOf, readChoice } from '../../engine/questions'
import { pick, sample } from '../../engine/random'
import { allSeats } from '../../engine/seats'
import type { Play, Seat } from '../../engine/types'
import { secretDraws } from '../../kit/draws'
import { survivors, withExits } from '../../kit/going-out/state'
import { mostNamed } from '../../kit/votes/count'
import { potionsOf, type NightFacts, type Village } from './facts'
import { isModerated } from './options'
import { holderOf, roles, wolvesOf } from './roles'

// What a night's picks come to, whether they were made on phones or entered by the host.

/** The steps of a night on phones. The host's entries go under the name of the role that was called. */
export const BEATS = ['first-beat', 'second-beat'] as const
export const OWN_CALL = 'own-call'
const FEWEST_FOR_A_FIRST_VICTIM = 7

type Power = 'seer' | 'doctor' | 'witch' | 'cupid'

/** The seats in one answer of tonight. */
export function picked(play: Play, step: string, by: Seat | null | undefined): Seat[] {
  if (by === undefined) return []
  const choices = picksOf(currentAnswer(play, step, by)?.value).map(readChoice)
  return choices.filter((choice) => typeof choice === 'number')
}

export function hasVictim(play: Play, { nights }: Village): boolean {
  return nights.length > 0 || play.round.seats.length >= FEWEST_FOR_A_FIRST_VICTIM
}

function pickedBy(play: Play, role: Power, beat: 0 | 1): Seat[] {
  return isModerated(play)
    ? picked(play, role, null)
    : picked(play, BEATS[beat], holderOf(play, role))
}

/** It is drawn among the picks as they were made, so that nobody's leaving changes whom the Witch was told of. */
function victimOf(play: Play, village: Village): Seat | null {
  const picks = isModerated(play)
    ? picked(play, 'werewolf', null)
    : wolvesOf(play).flatMap((wolf) => picked(play, BEATS[0], wolf))
  const top = hasVictim(play, village) ? mostNamed(picks) : []
  return top.length > 1 ? pick(top, secretDraws(play)) : (top[0] ?? null)
}

/** On phones, any lover that Cupid has not picked is drawn. With a moderator, a match is off if one has left. */
function loversOfFirstNight(play: Play, stillIn: Seat[]): Seat[] {
  if (isModerated(play)) {
    const couple = pickedBy(play, 'cupid', 0)
    return couple.every((seat) => stillIn.includes(seat)) ? couple : []
  }
  if (!stillIn.some((seat) => seat === holderOf(play, 'cupid'))) return []
  const chosen = [...pickedBy(play, 'cupid', 0), ...pickedBy(play, 'cupid', 1)].filter((seat) =>
    stillIn.includes(seat),
  )
  const others = stillIn.filter((seat) => !chosen.includes(seat))
  return [...chosen, ...sample(others, 2 - chosen.length, secretDraws(play, 1))]
}

/** Whether a seat's pick in one beat is a power, and not only a suspicion or a show of trust. */
export function actsIn(play: Play, village: Village, seat: Seat, beat: 0 | 1): boolean {
  const role = roles.idAt(play, seat)
  if (role === 'cupid') return village.nights.length === 0
  if (beat === 0) return ['werewolf', 'own-wolves', 'seer', 'doctor'].includes(role)
  const { hasCure, hasPoison } = potionsOf(village)
  return role === 'witch' && (hasCure || hasPoison)
}

function favouriteOfTheIdle(play: Play, village: Village, beat: 0 | 1): Seat | null {
  const idle = allSeats(play).filter((seat) => !actsIn(play, village, seat, beat))
  const [favourite = null, rival] = mostNamed(
    idle.flatMap((seat) => picked(play, BEATS[beat], seat)),
  )
  return rival === undefined ? favourite : null
}

/** What the powers have come to so far tonight. A pick of somebody who has left since does nothing. */
export function powersTonight(
  play: Play,
  village: Village,
): Omit<NightFacts, 'suspected' | 'trusted'> {
  const stillIn = survivors(play, village)
  const ifIn = (seat: Seat | null = null): Seat | null =>
    seat !== null && stillIn.includes(seat) ? seat : null
  const victim = ifIn(victimOf(play, village))
  const { hasCure, hasPoison } = potionsOf(village)
  const bewitched = ifIn(pickedBy(play, 'witch', 1)[0])
  const isCured = hasCure && victim !== null && bewitched === victim
  return {
    victim,
    protected: pickedBy(play, 'doctor', 0)[0] ?? null,
    seen: pickedBy(play, 'seer', 0)[0] ?? null,
    isCured,
    poisoned: hasPoison && !isCured ? bewitched : null,
    lovers: village.nights.length === 0 ? loversOfFirstNight(play, stillIn) : [],
    marked: allSeats(play).flatMap((holder) => picked(play, OWN_CALL, holder)),
  }
}

export function afterNight(village: Village, play: Play): Village {
  const night = {
    ...powersTonight(play, village),
    suspected: favouriteOfTheIdle(play, village, 0),
    trusted: favouriteOfTheIdle(play, village, 1),
  }
  const isTaken = !night.isCured && night.victim !== night.protected
  // In seat order, so that the order of the news does not say who went out how.
  return allSeats(play).reduce<Village>(
    (state, seat) => {
      if (isTaken && seat === night.victim) return withExits(state, [seat], 'wolves')
      if (seat === night.poisoned) return withExits(state, [seat], 'poison')
      return night.marked.includes(seat) ? withExits(state, [seat], 'marked') : state
    },
    { ...village, nights: [...village.nights, night] },
  )
}
