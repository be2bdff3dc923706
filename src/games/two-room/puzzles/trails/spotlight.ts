import { msg } from '@lingui/core/macro'
import { commaSeparated } from '../../../../model/text/message'
import { at } from '../../../../model/util/lists'
import { anyMistake, groupsOf, type Trail } from './trail'

const COLOURS = [msg`blue`, msg`green`, msg`grey`, msg`purple`]

/** A tinted spotlight turns one colour into another. */
export const spotlight: Trail = {
  id: 'lamp',
  lay({ culprit: who }, parts, secret) {
    const unused = secret(COLOURS.length)
    const colours = COLOURS.filter((_, index) => index !== unused)
    const mistake = anyMistake(secret)
    const [seen, real] = [at(colours, mistake.seen), at(colours, mistake.real)]
    const { groups, people } = groupsOf(parts, mistake)
    const outfits = groups.map((names, index) => msg`${names} in ${{ colour: at(colours, index) }}`)
    return {
      facts: msg`The five suspects wore one colour each: ${{ outfits: commaSeparated(outfits) }}.`,
      clue: msg`Under a spotlight, ${who} seemed to be in ${seen}.`,
      correction: msg`The only spotlight is tinted: what looks ${seen} is really ${real}.`,
      flaw: msg`the light was tinted`,
      people,
      things: [unused, mistake.seen, mistake.real],
    }
  },
}
