import { msg } from '@lingui/core/macro'
import { commaSeparated } from '../../../../model/text/message'
import { at } from '../../../../model/util/lists'
import { anyMistake, groupsOf, type Trail } from './trail'

/** A giggle seems to come from the wrong place. */
export const echo: Trail = {
  id: 'echo',
  lay({ culprit: who, places }, parts, secret) {
    const mistake = anyMistake(secret)
    const [seen, real] = [at(places, mistake.seen), at(places, mistake.real)]
    const { groups, people } = groupsOf(parts, mistake)
    const spots = groups.map((names, index) => msg`${names} ${{ place: at(places, index) }}`)
    return {
      facts: msg`The five suspects were in three places: ${{ spots: commaSeparated(spots) }}.`,
      clue: msg`To judge by a giggle, ${who} was ${seen}.`,
      correction: msg`There is an echo: whoever seems to giggle ${seen} is really ${real}.`,
      flaw: msg`the giggle was an echo`,
      people,
      things: [mistake.seen, mistake.real],
    }
  },
}
