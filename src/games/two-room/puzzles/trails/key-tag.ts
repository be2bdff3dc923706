import { msg } from '@lingui/core/macro'
import { pick } from '../../../../engine/random'
import { capitalised, commaSeparated } from '../../../../model/text/message'
import { at } from '../../../../model/util/lists'
import { groupsOf, type Trail } from './trail'

/** Each reads as the other upside down. The smaller comes first. */
const TURNED = [
  [16, 91],
  [18, 81],
  [19, 61],
  [66, 99],
  [68, 89],
  [86, 98],
]
/** Digits that are no digit upside down. */
const WORN_DIGITS = [3, 4, 7]
/** Where the number of three digits stands in the list. */
const LONG = 2

/** The number on a dropped key is misread. */
export const keyTag: Trail = {
  id: 'key',
  lay({ culprit: who }, parts, secret) {
    const row = secret(TURNED.length)
    const worn = pick(WORN_DIGITS, secret)
    const seen = secret(2)
    const real = pick([1 - seen, LONG], secret)
    const number = at(at(TURNED, row), seen)
    const numbers = [...at(TURNED, row), worn * 100 + number]
    const { groups, people } = groupsOf(parts, { seen, real })
    const keys = groups.map(
      (names, index) => msg`${names} number ${{ number: at(numbers, index) }}`,
    )
    return {
      facts: msg`The five suspects had room keys: ${{ keys: commaSeparated(keys) }}.`,
      clue: capitalised(msg`${who} dropped one, and its tag was read as ${number}.`),
      correction:
        real === LONG
          ? msg`A room key was found, with the first digit worn off its tag.`
          : msg`A room key was found, and its tag was read upside down.`,
      flaw: real === LONG ? msg`the tag had lost a digit` : msg`the tag was upside down`,
      people,
      things: [row, worn, seen, real],
    }
  },
}
