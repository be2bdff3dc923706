import { msg } from '@lingui/core/macro'
import { commaSeparated } from '../../../../model/text/message'
import { at, range } from '../../../../model/util/lists'
import type { Trail } from './trail'

const MIDDLE = 2

/** With the places that each leaves, from 0. Every place but the middle is left equally often. */
const MISCOUNTS = [
  {
    leaves: [3, 4],
    text: msg`The only lookout counted the arrivals, but missed the first one or two.`,
  },
  {
    leaves: [0, 1],
    text: msg`The only lookout counted the arrivals, but started at two or three.`,
  },
  {
    leaves: [1, 3],
    text: msg`The only lookout counted the arrivals, but was out by one, up or down.`,
  },
  {
    leaves: [0, 4],
    text: msg`The only lookout counted the arrivals, but was out by two, up or down.`,
  },
]

/** Everyone arrived in a known order, and whoever counted them slipped. */
export const lookout: Trail = {
  id: 'count',
  lay({ culprit: who }, { decoy, pair, rest }, secret) {
    const miscount = secret(MISCOUNTS.length)
    const { leaves, text } = at(MISCOUNTS, miscount)
    const arrivals = [decoy, ...pair, ...rest]
    const taken = [MIDDLE, ...leaves]
    const places = [...taken, ...range(arrivals.length).filter((place) => !taken.includes(place))]
    const people = range(arrivals.length).map((place) => at(arrivals, places.indexOf(place)))
    return {
      facts: msg`The five suspects arrived in this order: ${{ names: commaSeparated(people) }}.`,
      clue: msg`By a lookout’s count, ${who} arrived third.`,
      correction: text,
      flaw: msg`the lookout miscounted`,
      people,
      things: [miscount],
    }
  },
}
