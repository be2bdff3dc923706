import { msg } from '@lingui/core/macro'
import type { z } from 'zod'
import type { Revealed } from '../../engine/parts'
import type { Seat } from '../../engine/types'
import {
  NOBODY_VOTED_OUT,
  votedOrLeft,
  type Naming,
  type StoryLine,
} from '../../kit/going-out/ending'
import { dayTitle } from '../../kit/going-out/vote'
import { namesInRound } from '../../kit/scoring'
import { mostNamed } from '../../kit/votes/count'
import type { Chapter } from '../../model/screens/display-view'
import type { PictureName } from '../../model/screens/pictures'
import { listOf, type Message, type Text } from '../../model/text/message'
import { shortList } from '../../model/text/short-list'
import { at, range } from '../../model/util/lists'
import type { detailsSchema, NightFacts, Village } from './facts'
import { roles } from './roles'

// What really happened, from a stored round alone.

export type Stored = Omit<Revealed, 'details'> & { details: z.infer<typeof detailsSchema> }

export function nightTitle(night: number): Message {
  return msg`Night ${night}`
}

/** No line where there is no seat for it to be about. */
function about(
  seat: Seat | null,
  picture: PictureName,
  text: (seat: Seat) => Message,
): StoryLine[] {
  return seat === null ? [] : [{ text: text(seat), picture, seats: [seat] }]
}

const puttingOut = (lines: StoryLine[], putsOut = true): StoryLine[] =>
  lines.map((line) => ({ ...line, putsOut }))

function nightLines(round: Stored, night: NightFacts, named: Naming): StoryLine[] {
  const name: Naming = (seat) => at(round.names, seat)
  const { victim, lovers, seen } = night
  const couple = listOf(lovers.map(named))
  const hunt: StoryLine[] =
    victim === null
      ? [{ text: msg`The wolves took nobody.`, picture: 'wolf', seats: [] }]
      : about(victim, 'wolf', (seat) => msg`The wolves came for ${{ name: named(seat) }}.`)
  return [
    ...(lovers.length > 0
      ? [
          {
            text: msg`Cupid joined ${{ names: couple }}.`,
            picture: 'heart-with-arrow',
            seats: lovers,
          } as const,
        ]
      : []),
    ...puttingOut(hunt, !night.isCured && victim !== night.protected),
    ...about(night.protected, 'stethoscope', (seat) =>
      seat === victim
        ? msg`The Doctor got there first, and protected ${{ name: name(seat) }}!`
        : msg`The Doctor watched over ${{ name: name(seat) }}.`,
    ),
    ...about(
      night.isCured ? victim : null,
      'test-tube',
      (seat) => msg`The Witch cured ${{ name: name(seat) }}.`,
    ),
    ...puttingOut(
      about(
        night.poisoned,
        'test-tube',
        (seat) => msg`The Witch poisoned ${{ name: named(seat) }}.`,
      ),
    ),
    ...about(seen, 'crystal-ball', (seat) =>
      at(round.seats, seat).hidden
        ? msg`The Seer looked at ${{ name: name(seat) }}, and saw a wolf!`
        : msg`The Seer looked at ${{ name: name(seat) }}, and saw no wolf.`,
    ),
    ...about(night.suspected, 'eyes', (seat) => msg`Most suspected: ${{ name: named(seat) }}.`),
    ...about(night.trusted, 'handshake', (seat) => msg`Most trusted: ${{ name: named(seat) }}.`),
  ]
}

/** The wolves and the poison have their lines among the night's. */
function exitLines(exit: Village['exits'][number], named: Naming): StoryLine[] {
  const name = named(exit.seat)
  switch (exit.cause) {
    case 'wolves':
    case 'poison':
      return []
    case 'heartbreak':
      return about(exit.seat, 'broken-heart', () => msg`${name} followed, for love.`)
    case 'hunter':
      return about(exit.seat, 'bow-and-arrow', () => msg`The Hunter took ${name} along.`)
    case 'marked':
      return about(exit.seat, 'star', () => msg`${name} went out by a role of the host’s own.`)
    default:
      return [votedOrLeft(exit, named)]
  }
}

function ghostsChapter(round: Stored): Chapter<Text> {
  const seats = mostNamed(round.details.days.flatMap(({ rightGhosts }) => rightGhosts))
  const text = msg`Best at guessing the vote: ${{ names: shortList(namesInRound(round, seats)) }}.`
  return {
    title: msg`The ghosts`,
    lines: seats.length > 0 ? [{ text, picture: 'ghost', seats }] : [],
  }
}

export function storyOf(round: Stored): Chapter<Text>[] {
  const { nights, days, exits } = round.details
  const named: Naming = (seat) => {
    const role = at(round.seats, seat).word ?? roles.nameIn(round, seat)
    return msg`${{ name: at(round.names, seat) }} (${role})`
  }
  const exitsIn = (day: number, isNight: boolean): StoryLine[] =>
    exits
      .filter((exit) => exit.day === day && exit.isNight === isNight)
      .flatMap((exit) => puttingOut(exitLines(exit, named)))
  const chapters = range(nights.length + 1).flatMap((index) => {
    const [day, night] = [index + 1, nights[index]]
    const powers = night ? nightLines(round, night, named) : []
    const noVerdict = days[index]?.out === null ? [NOBODY_VOTED_OUT] : []
    return [
      { title: nightTitle(day), lines: [...powers, ...exitsIn(day, true)] },
      { title: dayTitle(day), lines: [...exitsIn(day, false), ...noVerdict] },
    ]
  })
  return [...chapters, ghostsChapter(round)].filter(({ lines }) => lines.length > 0)
}
