import { msg } from '@lingui/core/macro'
import { pickOne, picksOf } from '../../engine/questions'
import { activeSeats, isRemoteSeat, nameAt, namesAt, roleOf, slipAt } from '../../engine/seats'
import type { Ghosts, Overlay, Play, Scene, Seat, Step } from '../../engine/types'
import type { Choice } from '../../model/game/question'
import { upperCase, type Message, type Text } from '../../model/text/message'
import { shortList } from '../../model/text/short-list'
import { roleNameAt } from '../cast'
import { defineOption } from '../options'
import { eachSeat, GO_ON, show } from '../steps'
import { NEWS_STEP, type DaysReader } from './days'
import { exitOf, type Days, type Exit } from './state'
import { choicesOf } from './vote'

// Those who have gone out: how the room is told, what it sees of them, and what they can still do.

const NOBODY = 'nobody'
export const nobodyChoice: Choice<Text> = { id: NOBODY, label: msg`Nobody`, key: '0' }

export const ghostRolesOption = defineOption('ghost-roles', {
  label: msg`Whoever goes out`,
  choices: {
    shown: { label: msg`Has their role shown` },
    hidden: {
      label: msg`Keeps their role secret`,
      announcement: msg`Roles stay secret until the end`,
    },
  },
  default: 'shown',
})

/** They guess how each day's vote will end. */
export function guessingGhosts(days: DaysReader): Ghosts {
  return {
    question(play) {
      if (!days.isDay(play)) return null
      const choices = [...choicesOf(play, activeSeats(play)), nobodyChoice]
      return pickOne(msg`Who will go out today?`, choices)
    },
  }
}

/** The ghosts who guessed one day's vote right, in seat order. */
export function rightGhosts({ round }: Play, { out, visit }: Days['votes'][number]): Seat[] {
  return round.guesses
    .filter((guess) => guess.visit === visit && picksOf(guess.value)[0] === `${out ?? NOBODY}`)
    .map(({ person }) => round.seats.indexOf(person))
    .sort((left, right) => left - right)
}

function ghostsTask(play: Play, ghosts: Seat[]): Message {
  return ghosts.some((seat) => isRemoteSeat(play, seat))
    ? msg`Ghosts: guess the vote on your phone`
    : msg`Ghosts: make a silent guess at who will go out`
}

/** The ghosts whose roles the room has seen. `known` has given theirs away, whatever the host chose. */
export function faceUpGhosts(play: Play, days: DaysReader, known: Seat | undefined): Seat[] {
  const isShown = ghostRolesOption.value(play) === 'shown'
  return days.ghosts(play).filter((seat) => isShown || seat === known)
}

export function ghostsOverlay(play: Play, days: DaysReader, faceUp: Seat[]): Overlay {
  if (play.round.result) return {}
  const { left, day, isNight, exits } = days.now(play)
  const here = days.ghosts(play).filter((seat) => !left.includes(seat))
  const leavers = exits.flatMap((exit) =>
    exit.cause === 'left' && exit.day === day && exit.isNight === isNight ? exit.seat : [],
  )
  return {
    seats: eachSeat(days.ghosts(play), (seat) => {
      if (!faceUp.includes(seat)) return { mark: msg`Ghost` }
      const { hidden } = roleOf(play, slipAt(play, seat))
      return { slip: { text: upperCase(roleNameAt(play, seat)), hidden } }
    }),
    notes: [
      ...(leavers.length > 0
        ? [msg`Out, after leaving: ${{ names: shortList(namesAt(play, leavers)) }}`]
        : []),
      ...(here.length > 0 && days.isDay(play) ? [ghostsTask(play, here)] : []),
    ],
  }
}

/** The one that the news is telling of just now. */
function exitInTheNews<State extends Days>(
  play: Play,
  days: DaysReader<State>,
): State['exits'][number] | undefined {
  const state = days.now(play)
  return play.round.step === NEWS_STEP ? exitOf(state, state.untold[play.round.turn]) : undefined
}

function ghostNotes(play: Play, days: DaysReader, exit: Exit | undefined): Text[] {
  const vote = days.now(play).votes.at(-1)
  const followsVote = play.round.path.at(-2) === 'count' && (exit?.cause ?? 'vote') === 'vote'
  const right = vote && followsVote ? namesAt(play, rightGhosts(play, vote)) : []
  return right.length > 0 ? [msg`Ghosts who saw it coming: ${{ names: shortList(right) }}`] : []
}

/** Tells of each who has gone out, one at a time. `say` is given no exit where nobody has. */
export function newsStep<State extends Days>(
  days: DaysReader<State>,
  say: (play: Play, exit: State['exits'][number] | undefined) => Text,
): Step {
  function scene(play: Play): Scene {
    const exit = exitInTheNews(play, days)
    return {
      headline: exit ? msg`${{ name: nameAt(play, exit.seat) }} goes out` : msg`Nobody goes out`,
      say: say(play, exit),
      notes: ghostNotes(play, days, exit),
      seats: exit && { [exit.seat]: { lit: true } },
      cue: 'reveal',
    }
  }
  return show({
    id: NEWS_STEP,
    discloses: true,
    turnCount: (play) => Math.max(1, days.now(play).untold.length),
    scene,
    nextLabel: GO_ON,
  })
}
