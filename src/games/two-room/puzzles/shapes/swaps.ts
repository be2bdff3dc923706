import { msg } from '@lingui/core/macro'
import { sample, shuffle, type Random } from '../../../../engine/random'
import { at } from '../../../../model/util/lists'
import { commaSeparated, listOf, sentences, type Message } from '../../../../model/text/message'
import { conclusion, oneThingEach, type Draft, type Mystery, type Shape } from './shape'

/** One corner knows who began with what, and the other how things changed hands. */
export const swaps: Shape = { id: 'swap', fewestCandidates: 3, build }

function build({ setting, cast, answer }: Mystery, secret: Random): Draft {
  const props = sample(setting.props, cast.length, secret)
  const firstProp = (name: string): Message => at(props, cast.indexOf(name))
  const others = cast.slice(1).map((name) => msg`${name} ${{ thing: firstProp(name) }}`)
  const holdings = msg`At first, ${{ name: at(cast, 0) }} had ${{ thing: at(props, 0) }}, ${{ namesWithThings: listOf(others) }}.`

  // The first prop travels the whole chain, and every other moves one place back.
  const chain = shuffle(cast, secret)
  const position = chain.indexOf(answer)
  const owners = position === chain.length - 1 ? chain : [at(chain, position + 1), answer]
  const thing = firstProp(at(owners, 0))
  const fact = msg`${{ who: setting.culprit }} ended up with ${thing}`

  return {
    packets: [
      [holdings, msg`Then the swapping began.`],
      [oneThingEach, trades(chain), msg`Nothing else changed hands.`, setting.sources[1](fact)],
    ],
    reasoning: sentences(
      msg`Follow ${thing} from hand to hand: ${{ names: commaSeparated(owners) }}.`,
      conclusion(fact, answer),
    ),
    people: chain,
    things: props.map((each) => setting.props.indexOf(each)),
  }
}

function trades([first = '', second = '', third = '', fourth, fifth]: string[]): Message {
  if (!fourth) return msg`${first} swapped with ${second}, then ${second} with ${third}.`
  if (!fifth) {
    return msg`${first} swapped with ${second}, then ${second} with ${third}, then ${third} with ${fourth}.`
  }
  return msg`${first} swapped with ${second}, then ${second} with ${third}, then ${third} with ${fourth}, then ${fourth} with ${fifth}.`
}
