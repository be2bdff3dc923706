import { msg, plural } from '@lingui/core/macro'
import type { Play, Seat } from '../../engine/types'
import { dayFacts } from '../../kit/going-out/ending'
import { survivors, whenDecided } from '../../kit/going-out/state'
import { award, defineScoring, hiddenNames, namesInRound } from '../../kit/scoring'
import { listOf, sentences, type Message, type Text } from '../../model/text/message'
import { count } from '../../model/util/lists'
import { detailsSchema, loversOf, type Village } from './facts'
import { roles } from './roles'
import { storyOf, type Stored } from './story'
import { days, winnerOf, type Winner } from './village'

function winningSeats(play: Play, village: Village, winner: Winner): Seat[] {
  if (winner === 'nobody') return []
  if (winner === 'fool') return roles.holders(play, 'fool')
  if (winner === 'lovers') return loversOf(village)
  const stillIn = survivors(play, village)
  const loners = roles.holders(play, 'own-alone').filter((seat) => stillIn.includes(seat))
  return [...roles.onSide(play, winner), ...loners]
}

/** The wolves have won by waiting, and not by their numbers. */
function isStalled({ seats, details: { exits } }: Stored): boolean {
  const stillIn = seats.filter((_facts, seat) => exits.every((exit) => exit.seat !== seat))
  return count(stillIn, ({ hidden }) => hidden) * 2 < stillIn.length
}

function howItEnded(round: Stored & { outcome: Winner }): Message {
  const namesOf = (seats: Seat[]): Text => listOf(namesInRound(round, seats))
  switch (round.outcome) {
    case 'village':
      return msg`The last wolf is out, and the village can sleep soundly.`
    case 'wolves':
      return isStalled(round)
        ? msg`Three days and nights have put nobody out, so the wolves have the village.`
        : msg`The wolves are as many as the rest, and the village is theirs.`
    case 'lovers':
      return msg`Only ${{ names: namesOf(round.details.nights[0]?.lovers ?? []) }} are left, and love wins.`
    case 'fool':
      return msg`${{ name: namesOf(roles.heldIn(round, 'fool')) }} was the Fool, and wanted to be voted out.`
    case 'nobody':
      return msg`The village stands empty.`
  }
}

export const scoring = defineScoring({
  basis: 'other',
  details: detailsSchema,
  verdicts: {
    village: msg`The village wins!`,
    wolves: msg`The wolves win!`,
    lovers: msg`The lovers win!`,
    fool: msg`The Fool wins!`,
    nobody: msg`Nobody wins`,
  },
  score(play) {
    const village = whenDecided(days.now(play))
    // A correction that would leave the round undecided is refused before it is scored.
    const id = winnerOf(play, village) ?? 'nobody'
    return {
      id,
      awards: award(play, winningSeats(play, village, id), 'side-win'),
      escaped: id === 'village' || id === 'wolves' ? id === 'wolves' : undefined,
      details: { nights: village.nights, days: dayFacts(play, village), exits: village.exits },
    }
  },
  summary: (round) =>
    sentences(howItEnded(round), msg`The wolves: ${{ names: listOf(hiddenNames(round)) }}.`),
  announce: howItEnded,
  story: storyOf,
  unmask: (names, count) =>
    msg`${plural(count, { one: `${names} was the wolf`, other: `${names} were the wolves` })}`,
})
