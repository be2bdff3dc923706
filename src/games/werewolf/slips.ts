import { msg } from '@lingui/core/macro'
import type { PrivateTask } from '../../engine/scene'
import { avatarAt, nameAt, namesAt, roleOf, slipAt } from '../../engine/seats'
import { ownerOf } from '../../engine/tasks'
import type { Play, Seat } from '../../engine/types'
import { roleNameAt } from '../../kit/cast'
import { lookTasks } from '../../kit/deal'
import { pictureOfRole } from '../../kit/slips'
import type { SlipContent } from '../../model/screens/slip-view'
import {
  commaSeparated,
  listOf,
  sentences,
  upperCase,
  type Message,
  type Text,
} from '../../model/text/message'
import { lastProtected, loversOf, potionsOf, type Village } from './facts'
import { actsIn, BEATS, hasVictim, picked, powersTonight } from './night'
import { isWolf, packLine, POWERS, roles, wolvesOf } from './roles'
import { days } from './village'

// What each seat reads in private. Every one of these shows only while it is held.

type Words = Pick<SlipContent<Text>, 'main' | 'note'> & Partial<SlipContent<Text>>

export function powerAt(play: Play, seat: Seat): Text {
  const { job } = slipAt(play, seat)
  const role = roles.idAt(play, seat)
  return POWERS[role] ?? job ?? ''
}

function slipFor(play: Play, seat: Seat, words: Words): SlipContent<Text> {
  const badge = pictureOfRole(roleOf(play, slipAt(play, seat)))
  return { label: upperCase(roleNameAt(play, seat)), picture: badge, badge, ...words }
}

function sweetheartOf(village: Village, seat: Seat): Seat | undefined {
  const lovers = loversOf(village)
  return lovers.includes(seat) ? lovers.find((other) => other !== seat) : undefined
}

/** The slip that is dealt, which a phone keeps for a second look. A lover's says so from the first dawn on. */
export function dealTasks(play: Play): PrivateTask[] {
  const village = days.now(play)
  return lookTasks(play).map((task) => {
    const seat = ownerOf(task)
    const sweetheart = sweetheartOf(village, seat)
    const note = sentences(
      powerAt(play, seat),
      isWolf(play, seat) && packLine(play),
      sweetheart !== undefined && msg`You love ${{ name: nameAt(play, sweetheart) }}.`,
    )
    const words = { label: msg`You are`, main: upperCase(roleNameAt(play, seat)), note }
    return { ...task, content: slipFor(play, seat, words) }
  })
}

function packsPicks(play: Play): Message | false {
  const picks = wolvesOf(play).flatMap((wolf) =>
    picked(play, BEATS[0], wolf).map(
      (seat) => msg`${{ wolf: nameAt(play, wolf) }} picked ${{ name: nameAt(play, seat) }}`,
    ),
  )
  return picks.length > 0 && msg`So far: ${{ picks: commaSeparated(picks) }}.`
}

const FOR_THE_STORY = msg`It changes nothing, but it goes into the story.`

function firstBeatWords(play: Play, village: Village, seat: Seat): Words {
  if (!actsIn(play, village, seat, 0))
    return { main: msg`Whom do you suspect?`, note: FOR_THE_STORY }
  if (isWolf(play, seat)) {
    return hasVictim(play, village)
      ? { main: msg`Pick the victim`, note: packsPicks(play) || packLine(play) }
      : { main: msg`No victim tonight`, note: msg`Pick anyone, so that you look busy.` }
  }
  const role = roles.idAt(play, seat)
  if (role === 'seer')
    return { main: msg`Whom do you look at?`, note: msg`You will learn whether they are a wolf.` }
  if (role === 'cupid') return { main: msg`Pick the first lover`, note: msg`It may be you.` }
  const last = lastProtected(village)
  const note =
    last === null ? msg`It may be you.` : msg`Anyone but ${{ name: nameAt(play, last) }}.`
  return { main: msg`Whom do you protect?`, note }
}

function seersAnswer(play: Play, seen: Seat): Words {
  const isFound = isWolf(play, seen)
  return {
    label: nameAt(play, seen),
    main: isFound ? msg`A wolf!` : msg`Not a wolf`,
    picture: isFound ? 'wolf' : 'thumbs-up',
    note: '',
  }
}

function witchsWords(play: Play, village: Village): Words {
  const { hasCure, hasPoison } = potionsOf(village)
  const keep = msg`Pick Nobody to do nothing.`
  const victim = hasCure ? powersTonight(play, village).victim : null
  if (victim === null) {
    const main = hasCure ? msg`No victim tonight` : msg`Your cure is used up`
    return { main, note: sentences(hasPoison && msg`Whoever you pick is poisoned.`, keep) }
  }
  return {
    label: msg`The wolves’ victim`,
    main: nameAt(play, victim),
    picture: avatarAt(play, victim).face,
    note: sentences(msg`Pick them to cure them.`, hasPoison && msg`Pick another to poison.`, keep),
  }
}

function secondBeatWords(play: Play, village: Village, seat: Seat): Words {
  const role = roles.idAt(play, seat)
  if (actsIn(play, village, seat, 1)) {
    return role === 'witch'
      ? witchsWords(play, village)
      : { main: msg`Pick the second lover`, note: msg`Any that you leave out is drawn.` }
  }
  const [seen] = role === 'seer' ? picked(play, BEATS[0], seat) : []
  if (seen !== undefined)
    return { ...seersAnswer(play, seen), note: msg`Now pick someone whom you trust.` }
  const picks = isWolf(play, seat) && hasVictim(play, village) && packsPicks(play)
  return { main: msg`Whom do you trust?`, note: picks || FOR_THE_STORY }
}

export function beatSlip(play: Play, village: Village, seat: Seat, beat: 0 | 1): SlipContent<Text> {
  return slipFor(play, seat, (beat === 0 ? firstBeatWords : secondBeatWords)(play, village, seat))
}

/** It says nothing of who has gone out, which the news tells everyone at once. */
export function dawnNote(play: Play, village: Village, seat: Seat): SlipContent<Text> {
  const { seen = null, lovers = [] } = village.nights.at(-1) ?? {}
  const sweetheart = lovers.length > 0 ? sweetheartOf(village, seat) : undefined
  const role = roles.idAt(play, seat)
  if (sweetheart !== undefined) {
    return slipFor(play, seat, {
      label: msg`You are in love with`,
      main: nameAt(play, sweetheart),
      picture: avatarAt(play, sweetheart).face,
      badge: 'heart-with-arrow',
      note: msg`When one of you goes out, so does the other.`,
    })
  }
  const note = msg`Keep a straight face.`
  if (role === 'seer' && seen !== null)
    return slipFor(play, seat, { ...seersAnswer(play, seen), note })
  const match = role === 'cupid' && lovers.length > 0
  return slipFor(play, seat, {
    main: msg`Good morning`,
    picture: 'sun',
    note: match
      ? msg`The lovers: ${{ names: listOf(namesAt(play, lovers)) }}.`
      : sentences(msg`No news for you.`, note),
  })
}
