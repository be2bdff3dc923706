import { msg } from '@lingui/core/macro'
import { playAt } from '../../engine/context'
import { pick } from '../../engine/random'
import { nameAt, namesAt, seatChoices } from '../../engine/seats'
import type { Play, Seat, Step } from '../../engine/types'
import { secretDraws } from '../../kit/draws'
import { hourglass, show } from '../../kit/steps'
import { ballot } from '../../kit/votes/ballot'
import { ballotsNow, mostNamed, seatsNamed } from '../../kit/votes/count'
import { listOf, sentences } from '../../model/text/message'
import type { Hunt } from './board-view'
import { resultsOption } from './options'
import { questFlow } from './questions'
import { questRoles } from './roles'

// After the third success, MISCHIEF are shown and name one GOOD player.

const CONFERRING_MS = 60_000
const SUSPENSE_MS = 6000

const hunters = (play: Play): Seat[] => questRoles.onSide(play, 'mischief')

const confer = hourglass({
  id: 'confer',
  discloses: true,
  closesGuessing: true,
  durationMs: () => CONFERRING_MS,
  defaultMs: () => CONFERRING_MS,
  scene: (play) => ({
    headline: msg`Hunt the seer`,
    say: msg`Three successes, but it is not over! ${{ names: listOf(namesAt(play, hunters(play))) }}, step forward: who knew too much?`,
    notes: [msg`GOOD stay silent`],
    cue: 'reveal',
  }),
  stopLabel: msg`Go to the vote`,
  by: hunters,
})

const naming = ballot({
  id: 'hunt',
  closesGuessing: true,
  title: msg`Who is the Seer?`,
  instructions: {
    hands: msg`MISCHIEF, fingers ready: each of you names one GOOD player.`,
    private: msg`MISCHIEF, each of you names one GOOD player, in secret.`,
  },
  method: (play) => (resultsOption.value(play) === 'laptop' ? 'private' : 'hands'),
  voters: hunters,
  choices: (play) => seatChoices(play, questRoles.onSide(play, 'good')),
})

function mostHunted(play: Play): Seat[] {
  return mostNamed(seatsNamed(ballotsNow(play, naming)))
}

/** Whom the hunt has named. Null in a match that had none. */
export function huntedSeat(play: Play): Seat | null {
  const visit = questFlow.path(play).indexOf('hunt')
  if (visit < 0) return null
  const then = playAt(play, visit)
  const top = mostHunted(then)
  return top.length > 1 ? pick(top, secretDraws(then)) : (top[0] ?? null)
}

const named = show({
  id: 'hunted',
  discloses: true,
  closesGuessing: true,
  scene(play) {
    const name = nameAt(play, huntedSeat(play) ?? 0)
    return {
      headline: msg`Who is the Seer?`,
      say: sentences(
        mostHunted(play).length > 1 && msg`They cannot agree, so it is drawn.`,
        msg`MISCHIEF name ${name}…`,
      ),
      suspense: true,
    }
  },
  nextLabel: msg`Turn the slips`,
  lingerMs: () => SUSPENSE_MS,
})

export const huntSteps: Step[] = [confer, naming, named]

export function huntOnShow(play: Play): Hunt | null {
  if (questFlow.current(play) !== 'hunt') return null
  return { hunters: hunters(play), named: play.round.step === named.id ? huntedSeat(play) : null }
}
