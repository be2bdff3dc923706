import type { Play, Seat } from '../../engine/types'
import { defineDays } from '../../kit/going-out/days'
import { BEFORE_THE_FIRST_DAY, exitOf, survivors, type Days } from '../../kit/going-out/state'
import { hiddenSeats } from '../../kit/roles'
import { count } from '../../model/util/lists'
import { blanksGuess, isTheTablesWord } from './guess'
import { roles } from './roles'

const MOST_DAYS_WITH_NOBODY_OUT = 3

export interface UndercoverDays extends Days<never> {
  /** Null until the Blank has guessed. */
  guessedRight: boolean | null
}

/** The Blank, once voted out. */
export function caughtBlank(play: Play, state: UndercoverDays): Seat | undefined {
  return roles.holders(play, 'blank').find((seat) => exitOf(state, seat)?.cause === 'vote')
}

/** How many more days may put nobody out before the infiltrators win. */
export function quietDaysLeft({ votes }: UndercoverDays): number {
  return MOST_DAYS_WITH_NOBODY_OUT - count(votes, ({ out }) => out === null)
}

export function winnerOf(
  play: Play,
  state: UndercoverDays,
): 'blank' | 'table' | 'infiltrators' | null {
  if (state.guessedRight) return 'blank'
  const [stillIn, hidden] = [survivors(play, state), hiddenSeats(play)]
  const infiltrators = count(stillIn, (seat) => hidden.includes(seat))
  if (infiltrators === 0) return 'table'
  const isStalled = quietDaysLeft(state) <= 0
  return infiltrators * 2 >= stillIn.length || isStalled ? 'infiltrators' : null
}

export const days = defineDays<UndercoverDays, 'guess' | 'judged'>({
  initial: { ...BEFORE_THE_FIRST_DAY, guessedRight: null },
  after: {
    guess: (state, play) => ({
      ...state,
      guessedRight: isTheTablesWord(play, blanksGuess.now(play, caughtBlank(play, state)) ?? ''),
    }),
  },
  due(state, play) {
    const blank = caughtBlank(play, state)
    if (blank !== undefined && state.guessedRight === null && !state.left.includes(blank))
      return 'guess'
    return winnerOf(play, state) ? 'end' : null
  },
})
