import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { latestAnswer } from '../engine/answers'
import type { Revealed, Vary } from '../engine/parts'
import { picksOf } from '../engine/questions'
import type { Play, Scoring, Seat } from '../engine/types'
import { seatsExcept } from '../engine/seats'
import type { Award } from '../model/history/facts'
import { at, entries } from '../model/util/lists'
import { listOf, sentences, type Message, type Text } from '../model/text/message'
import { answerOf } from '../model/text/terms'
import { caughtSeats, type Hunt } from './hunt'
import { hiddenSeats } from './roles'
import { award, CORRECT_READ, defineScoring } from './scoring'
import { ballotsOf, votersFor } from './votes/count'

/** The step of a last guess. Its answer holds the seat of each who guessed right. */
export const LAST_GUESS_STEP = 'last-guess'

interface Fates {
  caught: Seat[]
  escaped: Seat[]
  /** Those of the escaped who were caught, and then guessed the secret. */
  guessed: Seat[]
}

function fatesOf(play: Play): Fates {
  const right = picksOf(latestAnswer(play, LAST_GUESS_STEP)?.value)
  const guessed = caughtSeats(play).filter((seat) => right.includes(`${seat}`))
  const caught = caughtSeats(play).filter((seat) => !guessed.includes(seat))
  return { caught, guessed, escaped: hiddenSeats(play).filter((seat) => !caught.includes(seat)) }
}

function outcomeOf({
  caught,
  escaped,
  guessed,
}: Fates): 'caught' | 'escaped' | 'split' | 'guessed' {
  if (escaped.length === 0) return 'caught'
  if (caught.length > 0) return 'split'
  return guessed.length > 0 ? 'guessed' : 'escaped'
}

const huntDetails = z.object({ guessed: z.array(z.number()).optional() })

type HuntedRound = Pick<Revealed, 'seats' | 'names' | 'escaped' | 'answer' | 'terms'> & {
  details: z.infer<typeof huntDetails>
}

/** What became of each hidden player of a stored round. */
function storedFates({
  seats,
  names,
  escaped,
  details,
}: HuntedRound): { name: Text; fate: keyof Fates }[] {
  return seats.flatMap((facts, seat) => {
    if (!facts.hidden) return []
    const name = at(names, seat)
    if (details.guessed?.includes(seat)) return { name, fate: 'guessed' }
    return { name, fate: (facts.escaped ?? escaped) ? 'escaped' : 'caught' }
  })
}

function summaryOf(hunt: Hunt, round: HuntedRound): Text[] {
  const fates = storedFates(round)
  return fates.map(({ name, fate }) => {
    if (fate === 'guessed') return msg`${name} was caught, but got away with a right last guess.`
    if (fates.length === 1) return hunt[fate](name)
    return fate === 'caught' ? msg`${name} was caught.` : msg`${name} escaped.`
  })
}

function announcementOf(round: HuntedRound, vary: Vary): Text[] {
  const wasSuspected = round.seats.some(({ hidden, votes }) => hidden && votes)
  const lines = {
    caught: (name: Text) =>
      vary(
        msg`Got you, ${name}!`,
        msg`Nice try, ${name}. They saw right through you.`,
        msg`The game is up, ${name}!`,
      ),
    guessed: (name: Text) =>
      vary(msg`What a guess, ${name}!`, msg`You had ${name}, and you gave it away!`),
    escaped: (name: Text) =>
      vary(
        wasSuspected ? msg`${name} fooled enough of you!` : msg`${name} fooled the lot of you!`,
        msg`Take a bow, ${name}. You got clean away.`,
        msg`It was ${name}, right under your noses!`,
      ),
  }
  return entries(lines).flatMap(([fate, line]) => {
    const names = storedFates(round).flatMap((each) => (each.fate === fate ? each.name : []))
    return names.length > 0 ? line(listOf(names)) : []
  })
}

export function catchScoring(
  hunt: Hunt,
  basis: Scoring['basis'],
  awardsOf: (play: Play, fates: Fates) => Award[],
): Scoring {
  const answerLine = (round: HuntedRound): Message | undefined =>
    round.answer === null ? undefined : hunt.answer?.(answerOf(round))
  return defineScoring({
    basis,
    details: huntDetails,
    verdicts: {
      caught: msg`Caught!`,
      escaped: msg`Escaped!`,
      split: msg`One got away!`,
      guessed: msg`Guessed it!`,
    },
    score(play) {
      const fates = fatesOf(play)
      const { caught, escaped, guessed } = fates
      return {
        id: outcomeOf(fates),
        escaped: escaped.length > 0,
        caught,
        awards: awardsOf(play, fates),
        details: guessed.length > 0 ? { guessed } : {},
      }
    },
    summary: (round) => sentences(...summaryOf(hunt, round), answerLine(round)),
    announce: (round, vary) => sentences(...announcementOf(round, vary), answerLine(round)),
    unmask: hunt.unmask,
  })
}

/** Each catch is a point for everyone who is not hiding, and each escape a point for whoever made it. */
export function roleWin(hunt: Hunt): Scoring {
  return catchScoring(hunt, 'role-win', (play, { caught, escaped }) => [
    ...caught.flatMap(() => award(play, seatsExcept(play, ...hiddenSeats(play)), 'catch')),
    ...award(play, escaped, 'escape'),
  ])
}

/** A point for each hidden player that a ballot names, whatever the rest say. */
export function accuracy(hunt: Hunt): Scoring {
  return catchScoring(hunt, 'accuracy', (play) => {
    const right = hiddenSeats(play).flatMap((seat) => votersFor(ballotsOf(play), seat))
    return award(play, right, CORRECT_READ)
  })
}
