import { msg } from '@lingui/core/macro'
import { sample, shuffle, type Random } from '../../../../engine/random'
import { at, range } from '../../../../model/util/lists'
import { listOf, sentences, type Message } from '../../../../model/text/message'
import { conclusion, oneThingEach, type Draft, type Mystery, type Shape } from './shape'

/** One "did not have" settles an either-or, which settles the next, like dominoes. */
export const eitherOr: Shape = { id: 'either', fewestCandidates: 3, build }

function build({ setting, cast, answer }: Mystery, secret: Random): Draft {
  const chain = shuffle(cast, secret)
  const props = sample(setting.props, cast.length, secret)
  const held = (link: number): Message => at(props, link)
  // Each person's false option is what the person before them holds, round in a ring.
  const notHeld = (link: number): Message => held((link + props.length - 1) % props.length)
  // Names and things come in a fixed order, so that the reading order is no hint.
  const inOrder = (some: Message[]): Message[] =>
    setting.props.filter((prop) => some.includes(prop))

  // The last person needs no sentence: they have whatever is left.
  const options = cast
    .filter((name) => name !== chain.at(-1))
    .map((name) => {
      const pair = inOrder([held(chain.indexOf(name)), notHeld(chain.indexOf(name))])
      return msg`${name} had ${{ thing: at(pair, 0) }} or ${{ otherThing: at(pair, 1) }}.`
    })

  const name = at(chain, 0)
  const position = chain.indexOf(answer)
  const fact = msg`${{ who: setting.culprit }} had ${{ thing: held(position) }}`
  const knockOn = range(position + 1)
    .slice(1)
    .map((link) => msg`${{ thing: held(link) }} for ${{ name: at(chain, link) }}`)

  return {
    packets: [
      [
        msg`They had one thing each: ${{ things: listOf(inOrder(props)) }}.`,
        msg`${name} did not have ${{ thing: notHeld(0) }}.`,
        setting.sources[0](fact),
      ],
      [oneThingEach, ...options],
    ],
    reasoning: sentences(
      msg`${name} had ${{ thing: held(0) }}, and not ${{ otherThing: notHeld(0) }}.`,
      knockOn.length > 0 && msg`That leaves ${{ thingsForNames: listOf(knockOn) }}.`,
      conclusion(fact, answer),
    ),
    people: chain,
    things: props.map((prop) => setting.props.indexOf(prop)),
  }
}
