import { picksOf } from '../../engine/questions'
import { roleOf, slipAt } from '../../engine/seats'
import type { Play, Seat } from '../../engine/types'
import { defineDays } from '../../kit/going-out/days'
import { BEFORE_THE_FIRST_DAY, exitOf, survivors, withExits } from '../../kit/going-out/state'
import { count, unique } from '../../model/util/lists'
import { loversOf, type Village } from './facts'
import { afterNight, picked } from './night'
import { holderOf, wolvesOf } from './roles'

export const SHOT_STEP = 'shot'
export const MARK_ACTION = 'mark'
/** Both count each day and each night. The village is warned after two of each. */
const LONGEST_QUIET = 6
export const WARN_AFTER = 4

export type Winner = 'fool' | 'nobody' | 'lovers' | 'village' | 'wolves'

function isFoolVotedOut(play: Play, village: Village): boolean {
  return exitOf(village, holderOf(play, 'fool'))?.cause === 'vote'
}

/** How many days and nights in a row, up to now, have put nobody out. */
export function quietSpell({ nights, votes, exits }: Village): number {
  const last = exits.at(-1)
  return nights.length + votes.length - (last ? last.day * 2 - Number(last.isNight) : 0)
}

export function winnerOf(play: Play, village: Village): Winner | null {
  if (isFoolVotedOut(play, village)) return 'fool'
  const stillIn = survivors(play, village)
  if (stillIn.length === 0) return 'nobody'
  const lovers = loversOf(village).filter((seat) => stillIn.includes(seat))
  const sides = unique(lovers.map((seat) => roleOf(play, slipAt(play, seat)).side))
  if (stillIn.length === 2 && sides.length === 2) return 'lovers'
  const wolves = count(wolvesOf(play), (seat) => stillIn.includes(seat))
  if (wolves === 0) return 'village'
  return wolves * 2 >= stillIn.length || quietSpell(village) >= LONGEST_QUIET ? 'wolves' : null
}

/** The Hunter, once out by any means but leaving. */
export function fallenHunter(play: Play, village: Village): Seat | undefined {
  const exit = exitOf(village, holderOf(play, 'hunter'))
  return exit?.cause === 'left' ? undefined : exit?.seat
}

function isShotOwed(play: Play, village: Village): boolean {
  const hunter = fallenHunter(play, village)
  if (hunter === undefined || village.shot === 'taken') return false
  if (village.shot === 'unused' && village.left.includes(hunter)) return false
  return !isFoolVotedOut(play, village) && survivors(play, village).length > 0
}

export const days = defineDays<Village, 'night' | 'dawn' | 'shot'>({
  initial: { ...BEFORE_THE_FIRST_DAY, isNight: true, nights: [], shot: 'unused' },
  withFollowers(village, play) {
    const lovers = loversOf(village)
    const isParted = lovers.some((seat) => exitOf(village, seat)) && !isFoolVotedOut(play, village)
    return isParted ? withExits(village, lovers, 'heartbreak') : village
  },
  withAnswer(village, { step, value }) {
    if (step === MARK_ACTION) return withExits(village, picksOf(value).map(Number), 'marked')
    return step === SHOT_STEP ? { ...village, shot: 'chosen' } : village
  },
  after: {
    night: afterNight,
    shot: (village, play) =>
      withExits({ ...village, shot: 'taken' }, picked(play, SHOT_STEP, null), 'hunter'),
  },
  due(village, play) {
    // Starting a night again would give the Seer a second answer, so a shot waits for its dawn.
    const isMidNight = village.isNight && village.nights.length < village.day
    if (isShotOwed(play, village)) return isMidNight ? 'night' : 'shot'
    if (winnerOf(play, village)) return 'end'
    return village.nights.length > village.votes.length ? null : 'night'
  },
})
