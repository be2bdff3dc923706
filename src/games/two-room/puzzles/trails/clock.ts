import { msg } from '@lingui/core/macro'
import { pick } from '../../../../engine/random'
import { capitalised, commaSeparated, type Message } from '../../../../model/text/message'
import { anyMistake, groupsOf, type Trail } from './trail'

/** Not 1, which several languages word differently. */
const FIRST_HOURS = [2, 3, 4, 5, 6, 7, 8, 9]

/** A break is timed by a clock that is wrong. */
export const clock: Trail = {
  id: 'clock',
  lay({ culprit: who }, parts, secret) {
    const start = pick(FIRST_HOURS, secret)
    const { seen, real } = anyMistake(secret)
    const { groups, people } = groupsOf(parts, { seen, real })
    const breaks = groups.map((names, later) => msg`${names} at ${{ hour: start + later }}`)
    return {
      facts: msg`The five suspects took one break each: ${{ breaks: commaSeparated(breaks) }}.`,
      clue: capitalised(msg`${who} took a break as a clock struck ${{ hour: start + seen }}.`),
      correction: describeLag(real - seen),
      flaw: real > seen ? msg`the clock was slow` : msg`the clock was fast`,
      people,
      things: [start, seen, real],
    }
  },
}

function describeLag(hours: number): Message {
  if (hours === 1) return msg`The only clock there is an hour slow.`
  if (hours === 2) return msg`The only clock there is two hours slow.`
  return hours === -1
    ? msg`The only clock there is an hour fast.`
    : msg`The only clock there is two hours fast.`
}
