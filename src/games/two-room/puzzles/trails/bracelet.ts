import { msg } from '@lingui/core/macro'
import { pick } from '../../../../engine/random'
import { at } from '../../../../model/util/lists'
import { groupsOf, type Trail } from './trail'

const [LEFT, RIGHT, NONE] = [0, 1, 2]

/** A snapshot shows a bracelet on the wrong wrist, or where there was none. */
export const bracelet: Trail = {
  id: 'wrist',
  lay({ culprit: who }, parts, open) {
    const seen = pick([LEFT, RIGHT], open)
    const real = pick([seen === LEFT ? RIGHT : LEFT, NONE], open)
    const { groups, people } = groupsOf(parts, { seen, real })
    const [left, right, none] = [at(groups, LEFT), at(groups, RIGHT), at(groups, NONE)]
    return {
      facts: msg`The five suspects differ in their bracelets: ${left} left wrist, ${right} right wrist, ${none} none.`,
      clue:
        seen === LEFT
          ? msg`In a snapshot, ${who} seems to wear one on the left.`
          : msg`In a snapshot, ${who} seems to wear one on the right.`,
      correction:
        real === NONE
          ? msg`A snapshot’s “bracelet” is just a scratch: both wrists were bare.`
          : msg`A snapshot of a bracelet was taken in a mirror.`,
      flaw: real === NONE ? msg`the bracelet was a scratch` : msg`the snapshot was mirrored`,
      people,
      things: [seen, real],
    }
  },
}
