import { msg } from '@lingui/core/macro'
import { commaSeparated } from '../../../../model/text/message'
import { at } from '../../../../model/util/lists'
import { anyMistake, groupsOf, type Trail } from './trail'

const COLOURS = [msg`blue`, msg`green`, msg`grey`, msg`purple`]

/** A tinted lamp turns one colour into another. */
export const lamp: Trail = {
  id: 'lamp',
  lay({ culprit: who }, parts, open) {
    const unused = open(COLOURS.length)
    const colours = COLOURS.filter((_, index) => index !== unused)
    const mistake = anyMistake(open)
    const [seen, real] = [at(colours, mistake.seen), at(colours, mistake.real)]
    const { groups, people } = groupsOf(parts, mistake)
    const outfits = groups.map((names, index) => msg`${names} in ${{ colour: at(colours, index) }}`)
    return {
      facts: msg`The five suspects each dressed in one colour: ${{ outfits: commaSeparated(outfits) }}.`,
      clue: msg`By lamplight, ${who} seemed to be in ${seen}.`,
      correction: msg`The lamp is tinted: what looks ${seen} in its light is really ${real}.`,
      flaw: msg`the lamp was tinted`,
      people,
      things: [unused, mistake.seen, mistake.real],
    }
  },
}
