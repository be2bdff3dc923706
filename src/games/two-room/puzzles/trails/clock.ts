import { msg } from '@lingui/core/macro'
import { pick } from '../../../../engine/random'
import { commaSeparated, type Message } from '../../../../model/text/message'
import { anyMistake, groupsOf, type Trail } from './trail'

/** Not 1, which several languages word differently. */
const FIRST_HOURS = [2, 3, 4, 5, 6, 7, 8, 9]

/** The deed is timed by a clock that is wrong. */
export const clock: Trail = {
  id: 'clock',
  lay({ culprit: who }, parts, open) {
    const start = pick(FIRST_HOURS, open)
    const { seen, real } = anyMistake(open)
    const { groups, people } = groupsOf(parts, { seen, real })
    const visits = groups.map((names, later) => msg`${names} at ${{ hour: start + later }}`)
    return {
      facts: msg`The five suspects came by once each: ${{ visits: commaSeparated(visits) }}.`,
      clue: msg`The old clock was striking ${{ hour: start + seen }} when ${who} came by.`,
      correction: describeLag(real - seen),
      flaw: real > seen ? msg`the clock was slow` : msg`the clock was fast`,
      people,
      things: [start, seen, real],
    }
  },
}

function describeLag(hours: number): Message {
  if (hours === 1) return msg`The old clock is an hour slow.`
  if (hours === 2) return msg`The old clock is two hours slow.`
  return hours === -1 ? msg`The old clock is an hour fast.` : msg`The old clock is two hours fast.`
}
