import { msg } from '@lingui/core/macro'
import { shuffle, type Random } from '../../../../engine/random'
import { at } from '../../../../model/util/lists'
import { listOf, sentences, type Message } from '../../../../model/text/message'
import type { Draft, Mystery, Shape } from './shape'

/**
 * Onlookers guess, and only the number of right guesses is known. With three candidates, the
 * corner that holds one guess and that number could sometimes finish alone.
 */
export const guesses: Shape = { id: 'guess', fewestCandidates: 4, build }

function build({ setting: { onlookers }, cast, answer }: Mystery, secret: Random): Draft {
  // A person's place here is the number of guesses that are right if they did it.
  const ladder = shuffle(cast, secret)
  const total = ladder.length - 1
  const [lowest, highest] = [ladder.slice(0, 2).sort(), ladder.slice(-2).sort()]

  const introduction =
    total === 3
      ? msg`Three ${onlookers} each made a guess.`
      : msg`Four ${onlookers} each made a guess.`
  const heard = [
    introduction,
    msg`The first said it was ${{ name: at(ladder, total) }}.`,
    msg`The second said it was not ${{ name: at(ladder, 0) }}.`,
  ]
  if (total === 4) {
    heard.push(
      msg`The third said it was neither ${{ name: at(lowest, 0) }} nor ${{ other: at(lowest, 1) }}.`,
    )
  }
  const last = msg`The last of the ${onlookers} guessed ${{ name: at(highest, 0) }} or ${{ other: at(highest, 1) }}.`
  const verdict = describeTally(ladder.indexOf(answer), total)
  const tallies = cast.map((name) => msg`${{ rightGuesses: ladder.indexOf(name) }} for ${name}`)

  return {
    packets: [heard, [introduction, last, verdict]],
    reasoning: sentences(
      msg`Try each name and count the right guesses: ${{ tallies: listOf(tallies) }}.`,
      verdict,
      msg`So it was ${answer}.`,
    ),
    people: ladder,
    things: [],
  }
}

function describeTally(right: number, total: number): Message {
  if (right === 0) return msg`None of the ${total} guesses was right.`
  if (right === total) return msg`All ${total} guesses were right.`
  return right === 1
    ? msg`Exactly 1 of the ${total} guesses was right.`
    : msg`Exactly ${right} of the ${total} guesses were right.`
}
