import { msg, plural } from '@lingui/core/macro'
import { drawingOf } from '../engine/drawing'
import type { Revealed } from '../engine/parts'
import type { Play, Scene, Seat, Step } from '../engine/types'
import { describeResult, withNames } from '../engine/results'
import { allSeats, namesAt, personAt } from '../engine/seats'
import { totalPoints } from '../engine/standings'
import { at, unique } from '../model/util/lists'
import { sentences, type Message, type Text } from '../model/text/message'
import type { Unmasking } from '../model/screens/moment'
import { shortList } from '../model/text/short-list'
import { answerOf, termOf } from '../model/text/terms'
import { heldSlipText, slipHolders } from './blind-deal'
import { hiddenNames } from './scoring'
import { dealtBlind, slipKinds } from './slips'
import { choice, eachSeat, forTheTable, GO_ON, show, varied } from './steps'
import { pilesOf, votesOverlay } from './votes/tally'

const nameTheHolders = choice(slipHolders, {
  tags: ['holders'],
  when: dealtBlind,
  discloses: true,
  by: forTheTable,
  closesGuessing: true,
  turnCount: (play) => slipKinds(play).length - 1,
  scene: (play) => ({
    ...votesOverlay(play),
    headline: msg`Slips up`,
    say: msg`The moment of truth. Everyone, unfold your slip and hold it up!`,
    hidesLog: true,
  }),
  correctable: (play, turn) => msg`Who held “${{ slip: heldSlipText(play, turn) }}”`,
})

function pointsFor({ round, recipe }: Play, person: string | null): number {
  return totalPoints(round.result?.awards ?? [], [person], recipe.scoring.ranked)
}

function pointsAt(play: Play, seat: Seat): number {
  return pointsFor(play, personAt(play, seat))
}

function pointsSentence(play: Play, scorers: Seat[]): Message {
  const names = shortList(namesAt(play, scorers))
  const amounts = unique(scorers.map((seat) => pointsAt(play, seat)))
  if (amounts.length > 1) return msg`Points for ${names}.`
  const points = at(amounts, 0)
  return scorers.length > 1
    ? msg`${plural(points, { one: '# point', other: '# points' })} each for ${names}.`
    : msg`${plural(points, { one: '# point', other: '# points' })} for ${names}.`
}

function whoScored(play: Play): Text {
  if (play.round.kind === 'teaching') return msg`A teaching round scores nothing.`
  const shared = pointsFor(play, null)
  if (shared > 0) {
    return msg`${plural(shared, { one: 'One point for the table.', other: '# points for the table.' })}`
  }
  const scorers = allSeats(play).filter((seat) => pointsAt(play, seat) > 0)
  if (scorers.length === 0) return msg`Nobody scores this time.`
  return sentences(
    pointsSentence(play, scorers),
    play.round.kind === 'playoff' && msg`Playoff points only break the tie.`,
  )
}

function unmasking(play: Play, round: Revealed): Unmasking<Text> | undefined {
  const { recipe } = play
  const seats = round.seats.flatMap(({ hidden }, seat) => (hidden ? seat : []))
  const banner =
    seats.length > 0 && recipe.scoring.unmask?.(shortList(hiddenNames(round)), seats.length)
  if (!banner) return undefined
  const accusers = pilesOf(play).flatMap(({ seat, voters }) =>
    seat !== null && seats.includes(seat) ? voters : [],
  )
  return {
    kind: 'unmasking',
    seats,
    accusers: unique(accusers),
    escaped: round.escaped,
    caught: seats.filter((seat) => round.seats[seat]?.escaped === false),
    banner,
    answer: round.answer && answerOf(round),
    picture: termOf(round, round.answer)?.picture,
    drawing: drawingOf(play),
  }
}

export function revealScene(play: Play): Scene {
  const {
    recipe,
    table,
    round: { result },
  } = play
  const scene = { ...votesOverlay(play), cue: 'reveal', hidesLog: true } as const
  if (!result) return { ...scene, headline: '', say: '' }
  const { verdict, summary } = describeResult(recipe, result, table.night.people)
  const revealed = withNames(result, table.night.people)
  // A result of format 1 has only the sentence that was stored with it.
  const say = result.outcome === null ? summary : recipe.scoring.announce(revealed, varied(play))
  return { ...scene, headline: verdict, say, moment: unmasking(play, revealed) }
}

export function pointsScene(play: Play): Scene {
  const scene = revealScene(play)
  const seats = eachSeat(allSeats(play), (seat) => ({
    ...scene.seats?.[seat],
    points: pointsAt(play, seat),
  }))
  return { ...scene, seats, notes: [whoScored(play)] }
}

export const showPoints = show({
  id: 'points',
  tags: ['points'],
  settles: true,
  scene: pointsScene,
  nextLabel: GO_ON,
})

/** The slips are turned and the points given. */
export function reveal(): Step[] {
  return [nameTheHolders, showPoints]
}
