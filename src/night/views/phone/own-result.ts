import { msg, plural, selectOrdinal } from '@lingui/core/macro'
import { countedRounds } from '../../../engine/context'
import { isCooperative, sharedPoints, standings, totalPoints } from '../../../engine/standings'
import { isAnyRoundOn, tableNumberOf } from '../../../engine/table'
import type { GameContext } from '../../../engine/types'
import { sharpestEyes, watchersOf, type Watcher } from '../../../model/history/audience'
import type { Placing } from '../../../model/history/facts'
import { count } from '../../../model/util/lists'
import { sentences, type Message, type Text } from '../../../model/text/message'
import type { OwnResult, PhoneView } from '../../../model/phones/view'
import type { Night } from '../../../model/night/state'
import { nobodyScored } from '../../../model/history/winners'
import { memoizeWeakly } from '../../../model/util/memoize'
import { interludeOf } from '../../interlude'
import { gameInView, type NightTable } from '../../table'
import type { AppContext } from '../../world'
import { tonightsPlacings } from '../display/league'

function lastRound({ game, recipe }: GameContext, person: string): Message | null {
  const latest = countedRounds(game).at(-1)?.number
  const round = countedRounds(game).find(
    ({ number, seats }) => number === latest && seats.includes(person),
  )
  if (!round || isCooperative(recipe)) return null
  const points = totalPoints(round.result?.awards ?? [], [person], recipe.scoring.ranked)
  return points === 0
    ? msg`No point for you last time.`
    : msg`You scored ${plural(points, { one: '# point', other: '# points' })} last time.`
}

function ordinal(place: number): Message {
  return msg`${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })}`
}

function placeAmong(place: number, all: { place: number | null }[]): Message {
  const rank = ordinal(place)
  return count(all, (other) => other.place === place) > 1 ? msg`Joint ${rank}` : rank
}

function placeOf({ place, isTeam }: Placing, placings: Placing[]): Text {
  if (place === null) return msg`No places this time`
  if (nobodyScored(placings)) return msg`Nobody has scored`
  if (!isTeam) return placeAmong(place, placings)
  const isLevel = placings.every((other) => other.place === place)
  return isLevel ? msg`The teams are level` : msg`Your team is ${{ rank: ordinal(place) }}`
}

function fromTheBench(watchers: Watcher[], person: string): Message | null {
  const own = watchers.find((watcher) => watcher.person === person)
  if (!own) return null
  const { right, guesses } = own
  return msg`From the bench: ${right} of ${plural(guesses, { one: '# guess', other: '# guesses' })} right.`
}

const tablesAt = memoizeWeakly((table: NightTable) => {
  const context = gameInView(table)
  if (!context || isAnyRoundOn(table.night) || interludeOf(context) === 'reveal') return null
  const watchers = sharpestEyes(context.game.rounds.flatMap(({ result }) => result ?? []))
  return { context, placings: standings(context), watchers }
})

/** Never during a round, where it would give the reveal away before the display does. */
export function ownResult(table: NightTable, person: string): OwnResult<Text> | null {
  const tables = tablesAt(table)
  if (!tables) return null
  const { context, placings, watchers } = tables
  const { game, recipe } = context
  const id = game.teams.find(({ members }) => members.includes(person))?.id ?? person
  const own = placings.find((placing) => placing.id === id)
  const guessed = fromTheBench(watchers, person)
  if (!own || own.rounds === 0)
    return guessed && { headline: msg`In the audience`, detail: guessed }
  const points = isCooperative(recipe)
    ? sharedPoints(context, 'points', tableNumberOf(table.night, person))
    : own.score
  const total = msg`${plural(points, { one: '# point', other: '# points' })}`
  if (isCooperative(recipe)) {
    return { headline: total, detail: sentences(msg`Scored by all of you together.`, guessed) }
  }
  return {
    headline: placeOf(own, placings),
    detail: sentences(msg`${total} in all.`, own.rounds > 1 && lastRound(context, person), guessed),
  }
}

/** Once the night has ended, each phone that had a seat shows its owner's place in it. */
export function farewellViews(
  { room }: Night,
  { tonight, groups }: AppContext,
): (key: string) => PhoneView<Text> {
  const placings = tonight ? tonightsPlacings(tonight, groups) : []
  const watchers = tonight ? watchersOf(tonight) : []
  return (key) => {
    const person = room.farewells.find((phone) => phone.key === key)?.person
    const own = placings.find(({ id }) => id === person)
    const guessed = person ? fromTheBench(watchers, person) : null
    if (!own) {
      return {
        kind: 'over',
        ...(guessed && { result: { headline: msg`In the audience`, detail: guessed } }),
      }
    }
    const detail = sentences(
      msg`${plural({ points: own.points }, { one: '# placing point', other: '# placing points' })} tonight.`,
      guessed,
    )
    return { kind: 'over', result: { headline: placeAmong(own.place, placings), detail } }
  }
}
