import { msg } from '@lingui/core/macro'
import { sample, shuffle, type Random } from '../../../../engine/random'
import { at, range } from '../../../../model/util/lists'
import { commaSeparated, sentences, type Message } from '../../../../model/text/message'
import type { Setting } from '../vocabulary'
import { conclusion, type Draft, type Mystery, type Shape } from './shape'

const RANKS = [msg`the first`, msg`the second`, msg`the third`, msg`the fourth`]

/** Scraps of "before" and "after" from both corners join into one order. */
export const lineUp: Shape = { id: 'line', fewestCandidates: 3, build }

function build({ setting, cast, answer }: Mystery, secret: Random): Draft {
  const order = shuffle(cast, secret)
  // Link 0 ties the first person to the second, and so on.
  const links = range(order.length - 1)
  const ours = sample(links, Math.floor(links.length / 2), secret).sort()
  const theirs = links.filter((link) => !ours.includes(link))

  const position = order.indexOf(answer)
  const rank = position === order.length - 1 ? msg`the last` : at(RANKS, position)
  const fact = setting.turn.ranked(setting.culprit, rank)

  return {
    packets: [
      [setting.turn.oneByOne, ...comparisons(setting, order, ours), setting.sources[0](fact)],
      [setting.turn.oneByOne, ...comparisons(setting, order, theirs)],
    ],
    reasoning: sentences(
      msg`Together, the clues give the order ${{ names: commaSeparated(order) }}.`,
      conclusion(fact, answer),
    ),
    people: order,
    things: ours,
  }
}

/** Worded and sorted by the alphabet, so that the reading order is no hint of the true one. */
function comparisons({ turn }: Setting, order: readonly string[], links: number[]): Message[] {
  return links
    .map((link) => order.slice(link, link + 2).sort())
    .sort()
    .map(([name = '', other = '']) =>
      order.indexOf(name) < order.indexOf(other)
        ? turn.before(name, other)
        : turn.after(name, other),
    )
}
