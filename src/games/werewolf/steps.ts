import { msg } from '@lingui/core/macro'
import { pickOne, pickSome } from '../../engine/questions'
import { activeSeats, nameAt, namesAt } from '../../engine/seats'
import type { Play, RoundSideAction, Seat, Step } from '../../engine/types'
import { defineAsk } from '../../kit/ask'
import { roleNameAt } from '../../kit/cast'
import { newsStep, nobodyChoice } from '../../kit/going-out/ghosts'
import { choicesOf, dayTitle, voteSteps } from '../../kit/going-out/vote'
import { choice, eachSeat, forTheTable, GO_ON, hourglass, show, varied } from '../../kit/steps'
import { listOf, sentences, type Message, type Text } from '../../model/text/message'
import { beats, dawnNotes } from './beats'
import { faceUp, heartbreakLine } from './board'
import type { Village } from './facts'
import { moderatedNight } from './moderator'
import { picked } from './night'
import { isModerated } from './options'
import { isWolf } from './roles'
import { days, fallenHunter, MARK_ACTION, quietSpell, SHOT_STEP, WARN_AFTER } from './village'

const TALK_MS = 3 * 60_000
const PAUSE_MS = 5000

const dusk = show({
  id: 'dusk',
  scene: (play) => ({
    headline: msg`Night falls`,
    say: isModerated(play)
      ? msg`Everyone, close your eyes. Ghosts too!`
      : varied(play)(
          msg`The lamps go out, one by one. Somewhere, something howls.`,
          msg`Bolt the doors, and keep your screen to yourself.`,
        ),
  }),
  nextLabel: (play) => (isModerated(play) ? msg`All eyes are closed` : GO_ON),
  lingerMs: (play) => (isModerated(play) ? null : PAUSE_MS),
})

export const nightSteps: Step[] = [dusk, moderatedNight, ...beats]

const sunrise = show({
  id: 'sunrise',
  discloses: true,
  scene: (play) => ({
    headline: msg`Dawn`,
    say: sentences(
      isModerated(play) && msg`Everyone, open your eyes.`,
      varied(play)(
        msg`The cock crows, and the shutters open. Is everybody here?`,
        msg`The sun creeps over the rooftops, and the village counts its heads…`,
      ),
    ),
    suspense: true,
  }),
  nextLabel: msg`Tell the news`,
  lingerMs: () => PAUSE_MS,
})

export const dawnSteps: Step[] = [dawnNotes, sunrise]

/** The night's causes all read alike. */
function howTheyWent(play: Play, { seat, cause }: Village['exits'][number]): Message {
  const name = nameAt(play, seat)
  if (cause === 'vote') return msg`The village sends ${name} on their way.`
  if (cause === 'hunter') return msg`The Hunter takes ${name} along.`
  if (cause === 'heartbreak') return heartbreakLine(name)
  return varied(play)(
    msg`One bed is empty this morning: ${name} is gone.`,
    msg`A door stands open, and there is no sign of ${name}.`,
  )
}

function whoTheyWere(play: Play, seat: Seat): Message {
  if (!faceUp(play).includes(seat)) return msg`Their role stays a secret.`
  const role = roleNameAt(play, seat)
  return isWolf(play, seat) ? msg`A wolf! The slip says: ${role}.` : msg`The slip says: ${role}.`
}

function nobodyWent(play: Play): Text {
  const village = days.now(play)
  if (play.round.path.at(-2) === 'shot') return msg`The Hunter goes alone.`
  return sentences(
    village.isNight ? msg`Every door opens. Everyone is still here!` : msg`Everyone stays in.`,
    quietSpell(village) >= WARN_AFTER &&
      msg`If three days and nights put nobody out, the wolves win.`,
  )
}

export const news = newsStep(days, (play, exit) =>
  exit ? sentences(howTheyWent(play, exit), whoTheyWere(play, exit.seat)) : nobodyWent(play),
)

const talk = hourglass({
  id: 'talk',
  durationMs: () => TALK_MS,
  defaultMs: () => TALK_MS * 0.8,
  scene: (play) => ({
    headline: dayTitle(days.now(play).day),
    say: varied(play)(
      msg`Talk it over. Who has been a little too quiet?`,
      msg`To the village square! Who has a tail to hide?`,
      msg`Say what you know, or what you would like them to think.`,
    ),
  }),
  stopLabel: msg`Go to the vote`,
  by: forTheTable,
})

export const daySteps: Step[] = [talk, ...voteSteps(days, 'vote')]

function theHunter(play: Play): Seat[] {
  const seat = fallenHunter(play, days.now(play))
  return seat === undefined ? [] : [seat]
}

const shot = defineAsk(
  SHOT_STEP,
  (play) =>
    pickOne(msg`Whom does the Hunter take along?`, [
      ...choicesOf(play, activeSeats(play)),
      nobodyChoice,
    ]),
  (stored) => stored,
)

export const shotSteps: Step[] = [
  choice(shot, {
    by: theHunter,
    scene: (play) => ({
      headline: msg`The Hunter`,
      say: msg`${{ name: listOf(namesAt(play, theHunter(play))) }}, you may take one player along. Who will it be?`,
      seats: eachSeat(theHunter(play), { lit: true }),
    }),
  }),
  // The last moment at which a slip of the finger can be undone.
  show({
    id: 'aim',
    scene: (play) => ({
      headline: msg`The Hunter`,
      say: msg`The Hunter has chosen: ${{ name: namesAt(play, picked(play, SHOT_STEP, null))[0] ?? nobodyChoice.label }}…`,
      suspense: true,
    }),
    nextLabel: GO_ON,
    lingerMs: () => PAUSE_MS,
  }),
]

/** How the host runs a role of their own by day. */
export const markOut: RoundSideAction = {
  id: MARK_ACTION,
  label: msg`Mark who goes out`,
  help: [msg`For a role of your own. They go out at once, and it cannot be undone.`],
  putsOut: true,
  question(play) {
    const hasOwnRole = play.round.deal.slips.some(({ word }) => word !== null)
    if (!hasOwnRole || play.round.step !== talk.id) return null
    return pickSome(msg`Who goes out?`, choicesOf(play, activeSeats(play)), { min: 1 })
  },
}
