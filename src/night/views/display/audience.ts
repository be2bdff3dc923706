import { msg, plural } from '@lingui/core/macro'
import { audienceQuestion, isInAudience } from '../../../engine/audience'
import { presentPeople } from '../../../engine/table'
import type { Play, Text } from '../../../engine/types'
import { personRow } from '../../../kit/people'
import { ballotName } from '../../../kit/votes/tally'
import type { Watcher } from '../../../model/history/audience'
import { count, unique } from '../../../model/util/lists'
import type { Pictured } from '../../../model/history/records'
import type { Panel, Row } from '../../../model/screens/display-view'

const SUSPECTS_SHOWN = 3
const WATCHERS_SHOWN = 5

/** Invites the audience to guess, and after the reveal says how it did. */
export function audienceNotes(play: Play): Text[] {
  const guesses = play.round.result?.audience
  if (guesses) {
    const right = count(guesses, (guess) => guess.right)
    return [
      msg`The audience: ${right} of ${plural({ guesses: guesses.length }, { one: '# guess', other: '# guesses' })} right`,
    ]
  }
  const { table } = play
  const isWatched = presentPeople(table).some(
    ({ id }) => isInAudience(play, id) && table.isRemote(id),
  )
  return isWatched && audienceQuestion(play) ? [msg`On the bench? Guess on your phone`] : []
}

/** Its favourite guesses. It names no guesser. */
export function audiencePanel({ table, recipe, round }: Play): Panel<Text> {
  const guesses = round.result?.audience ?? []
  const named = guesses.flatMap((guess) => guess.named)
  const others = guesses.flatMap(({ other }) => other ?? [])
  const tally = (ids: string[], rowOf: (id: string) => Row<Text>): [Row<Text>, number][] =>
    unique(ids).map((id) => [rowOf(id), count(ids, (each) => each === id)])
  const rows = [
    ...tally(named, (id) => personRow(table, id)),
    ...tally(others, (id) => ({ text: ballotName(recipe, id) })),
  ]
    .sort(([, left], [, right]) => right - left)
    .slice(0, SUSPECTS_SHOWN)
    .map(([row, total]) => ({ ...row, values: [`${total}`] }))
  return { title: msg`The audience said`, topic: 'audience', style: 'scores', rows }
}

export function sharpestEyesPanel(watchers: Watcher[], people: Pictured[]): Panel<Text> {
  const rows = watchers
    .filter(({ right }) => right > 0)
    .slice(0, WATCHERS_SHOWN)
    .flatMap(({ person, place, right, guesses }) => {
      const { name, avatar } = people.find(({ id }) => id === person) ?? {}
      return name ? { label: `${place}`, text: name, avatar, values: [`${right}/${guesses}`] } : []
    })
  return { title: msg`Sharpest in the audience`, style: 'scores', rows }
}
