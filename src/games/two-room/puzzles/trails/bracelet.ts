import { msg } from '@lingui/core/macro'
import { pick } from '../../../../engine/random'
import { at } from '../../../../model/util/lists'
import { groupsOf, type Trail } from './trail'

const [LEFT, RIGHT, NONE] = [0, 1, 2]

/** A snapshot shows a bracelet on the wrong wrist, or where there was none. */
export const bracelet: Trail = {
  id: 'wrist',
  lay({ culprit: who }, parts, secret) {
    const seen = pick([LEFT, RIGHT], secret)
    const real = pick([seen === LEFT ? RIGHT : LEFT, NONE], secret)
    const { groups, people } = groupsOf(parts, { seen, real })
    const [left, right, none] = [at(groups, LEFT), at(groups, RIGHT), at(groups, NONE)]
    return {
      facts: msg`Of the five suspects, ${left} wore a bracelet on the left, ${right} on the right, ${none} none.`,
      clue:
        seen === LEFT
          ? msg`In a snapshot, ${who} seems to wear it on the left.`
          : msg`In a snapshot, ${who} seems to wear it on the right.`,
      correction:
        real === NONE
          ? msg`A bracelet in the only snapshot is just a smudge: the wrists were bare.`
          : msg`The only snapshot, of a bracelet, was taken in a mirror.`,
      flaw: real === NONE ? msg`the bracelet was a smudge` : msg`the snapshot was mirrored`,
      people,
      things: [seen, real],
    }
  },
}
