import { msg } from '@lingui/core/macro'
import { sample } from '../../../../engine/random'
import { commaSeparated } from '../../../../model/text/message'
import { at, range } from '../../../../model/util/lists'
import type { Trail } from './trail'

/** An eyewitness cannot tell two things apart. */
export const eyewitness: Trail = {
  id: 'eye',
  keepsDecoy: true,
  lay({ culprit: who, props }, { decoy, pair, rest }, secret) {
    const confused = sample(range(props.length), 2, secret)
    const bystanders = range(props.length).filter((prop) => !confused.includes(prop))
    const holders = [decoy, ...pair.filter((name) => name !== decoy), ...rest]
    const people = props.map((_, prop) => at(holders, [...confused, ...bystanders].indexOf(prop)))
    const holdings = people.map((name, prop) => msg`${name} ${{ thing: at(props, prop) }}`)
    // In the list's order, which does not say which of them the eyewitness named.
    const alike = props.filter((_, prop) => confused.includes(prop))
    return {
      facts: msg`The five suspects had one thing each: ${{ holdings: commaSeparated(holdings) }}.`,
      clue: msg`An eyewitness thinks that ${who} had ${{ thing: at(props, at(confused, 0)) }}.`,
      correction: msg`The only eyewitness cannot tell ${{ thing: at(alike, 0) }} from ${{ otherThing: at(alike, 1) }}.`,
      flaw: msg`the eyewitness mixes two things up`,
      people,
      things: confused,
    }
  },
}
