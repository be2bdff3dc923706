import { msg } from '@lingui/core/macro'
import { allSeats, nameAt, namesAt, slipAt } from '../../engine/seats'
import type { Play, Seat } from '../../engine/types'
import { survivors } from '../../kit/going-out/state'
import { listOf, sentences, type Message, type Text } from '../../model/text/message'
import { lastProtected, potionsOf, type Village } from './facts'
import { hasVictim, OWN_CALL, powersTonight } from './night'
import { isWolf, roles, wolvesOf } from './roles'

// What a moderator says and enters at night. The calls go by the cast alone, and never by who is in.

export interface Call {
  /** What is said to wake them, and what begins the next call. */
  say: Message
  sleep: Message | null
  /** For the host's eyes. */
  hint: Text
  isShort?: boolean
  entry?: {
    /** Where its answer is stored. */
    step: string
    seat?: Seat
    /** Those who hold the role and are in. With none, the host enters Nobody. */
    awake: Seat[]
    prompt: Message
    picks?: { min: number; max: number }
    whyNot?: (seat: Seat) => Message | false
  }
}

const OUT = msg`Its holder is out. Say the words all the same, and enter Nobody.`

function awakeHint(play: Play, awake: Seat[], more?: Text | false): Text {
  if (awake.length === 0) return OUT
  return sentences(msg`Awake: ${{ names: listOf(namesAt(play, awake)) }}.`, more)
}

interface Tonight {
  play: Play
  village: Village
  powers: ReturnType<typeof powersTonight>
}

function cupidsCalls({ play, powers: { lovers } }: Tonight, awake: Seat[]): Call[] {
  return [
    {
      say: msg`Cupid, open your eyes, and point at two lovers.`,
      sleep: msg`Cupid, close your eyes.`,
      hint: awakeHint(play, awake),
      entry: { step: 'cupid', awake, prompt: msg`The two lovers`, picks: { min: 2, max: 2 } },
    },
    {
      say: msg`If I touch your shoulder, you are in love. Open your eyes, and find each other.`,
      sleep: msg`Lovers, close your eyes.`,
      hint:
        lovers.length > 0
          ? msg`Walk all the way round, and touch ${{ names: listOf(namesAt(play, lovers)) }}.`
          : msg`Walk all the way round, and touch nobody.`,
    },
  ]
}

function wolvesCall({ play, village }: Tonight, awake: Seat[]): Call {
  const call = { sleep: msg`Wolves, close your eyes.`, hint: awakeHint(play, awake) }
  if (!hasVictim(play, village))
    return { ...call, say: msg`Wolves, open your eyes, and look around. No victim tonight.` }
  const whyNot = (seat: Seat): Message | false =>
    isWolf(play, seat) && msg`The victim cannot be a wolf.`
  return {
    ...call,
    say: msg`Wolves, open your eyes, and agree on a victim. Point, and make no sound.`,
    entry: { step: 'werewolf', awake, prompt: msg`Whom do most of them point at?`, whyNot },
  }
}

const WHOM = msg`Whom do they point at?`

function seersCalls({ play, powers: { seen } }: Tonight, awake: Seat[]): Call[] {
  const name = seen === null ? '' : nameAt(play, seen)
  const sign =
    seen !== null && isWolf(play, seen)
      ? msg`NOD: ${name} is a wolf.`
      : msg`SHAKE your head: ${name} is not a wolf.`
  const whyNot = (seat: Seat): Message | false =>
    awake.includes(seat) && msg`The Seer must look at somebody else.`
  return [
    {
      say: msg`Seer, open your eyes, and point at one player.`,
      sleep: null,
      hint: awakeHint(play, awake),
      entry: { step: 'seer', awake, prompt: WHOM, whyNot },
    },
    {
      say: msg`Here is your answer. I nod for a wolf.`,
      sleep: msg`Seer, close your eyes.`,
      hint: name ? sign : msg`There is no answer to give. Keep still.`,
      isShort: true,
    },
  ]
}

function doctorsCall({ play, village }: Tonight, awake: Seat[]): Call {
  const last = lastProtected(village)
  const notAgain =
    last !== null &&
    msg`The Doctor cannot protect ${{ name: nameAt(play, last) }} twice running. Shake your head, and they point again.`
  return {
    say: msg`Doctor, open your eyes, and point at whom you protect.`,
    sleep: msg`Doctor, close your eyes.`,
    hint: awakeHint(play, awake),
    entry: { step: 'doctor', awake, prompt: WHOM, whyNot: (seat) => seat === last && notAgain },
  }
}

function witchsCall({ play, village, powers }: Tonight, awake: Seat[]): Call {
  const { hasCure, hasPoison } = potionsOf(village)
  const victim = hasCure ? powers.victim : null
  const show =
    victim === null
      ? msg`You have no victim to show her.`
      : msg`Show her the victim: point at ${{ name: nameAt(play, victim) }}.`
  const noPoison = !hasPoison && msg`Her poison is used up.`
  const whyNot = (seat: Seat): Message | false =>
    seat !== victim && (noPoison || (awake.includes(seat) && msg`The Witch cannot poison herself.`))
  return {
    say: msg`Witch, open your eyes. If you have your cure, I show you the victim. Point at them to cure, at another to poison, or shake your head.`,
    sleep: msg`Witch, close your eyes.`,
    hint: awakeHint(play, awake, sentences(show, !hasCure && msg`Her cure is used up.`, noPoison)),
    entry: { step: 'witch', awake, prompt: WHOM, whyNot },
  }
}

/** In the order of their names, which says nothing of where they sit. */
function ownCalls({ play }: Tonight, stillIn: Seat[]): Call[] {
  return allSeats(play)
    .flatMap((seat) => {
      const { word: role, job } = slipAt(play, seat)
      return role === null ? [] : { seat, role, job }
    })
    .sort((left, right) => left.role.localeCompare(right.role, 'en'))
    .map(({ seat, role, job }) => {
      const awake = stillIn.filter((each) => each === seat)
      const picks = { min: 1, max: stillIn.length }
      return {
        say: msg`${role}, open your eyes, and do what your slip says.`,
        sleep: msg`${role}, close your eyes.`,
        hint: awakeHint(play, awake, job),
        entry: { step: OWN_CALL, seat, awake, prompt: msg`Who goes out at dawn by this?`, picks },
      }
    })
}

export function callsOf(play: Play, village: Village): Call[] {
  const tonight = { play, village, powers: powersTonight(play, village) }
  const stillIn = survivors(play, village)
  const inOf = (seats: Seat[]): Seat[] => seats.filter((seat) => stillIn.includes(seat))
  const called = (
    role: 'cupid' | 'seer' | 'doctor' | 'witch',
    calls: (tonight: Tonight, awake: Seat[]) => Call | Call[],
  ): Call[] => {
    const holders = roles.holders(play, role)
    return holders.length > 0 ? [calls(tonight, inOf(holders))].flat() : []
  }
  return [
    ...(village.nights.length === 0 ? called('cupid', cupidsCalls) : []),
    wolvesCall(tonight, inOf(wolvesOf(play))),
    ...called('seer', seersCalls),
    ...called('doctor', doctorsCall),
    ...called('witch', witchsCall),
    ...ownCalls(tonight, stillIn),
  ]
}
