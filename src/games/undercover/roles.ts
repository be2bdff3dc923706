import { msg } from '@lingui/core/macro'
import type { Dealing } from '../../engine/types'
import { shuffledSlips } from '../../kit/deal'
import { drawEitherWayRound } from '../../kit/decoys'
import { defineOption } from '../../kit/options'
import { defineRoles } from '../../kit/roles'
import { count, repeat } from '../../model/util/lists'

export const roles = defineRoles({
  sides: { infiltrators: 'hidden', table: 'plain' },
  roles: {
    infiltrator: { side: 'infiltrators', name: msg`Infiltrator` },
    blank: {
      side: 'infiltrators',
      name: msg({ message: 'Blank', context: 'the infiltrator who has no word' }),
      picture: 'dotted-line-face',
      note: msg`You have no word. Listen, blend in, and work out theirs.`,
    },
    civilian: { side: 'table', name: msg`Civilian` },
  },
})

export const blankOption = defineOption('blank', {
  label: msg`From 7 players`,
  choices: {
    yes: { label: msg`One infiltrator has no word` },
    no: { label: msg`Every infiltrator has a word` },
  },
  default: 'yes',
})

/** From each of these numbers of players there is one more. */
const MORE_FROM = [7, 10, 15]

export function infiltratorCount(players: number): number {
  return 1 + count(MORE_FROM, (from) => players >= from)
}

export const dealWords: Dealing['deal'] = (context, { seats }, dealer) => {
  const { text, decoy } = drawEitherWayRound(dealer)
  const total = infiltratorCount(seats.length)
  const blanks = total > 1 && blankOption.value(context) === 'yes' ? 1 : 0
  const special = [
    ...repeat(roles.slip('infiltrator', { text: decoy }), total - blanks),
    ...repeat(roles.slip('blank'), blanks),
  ]
  const slips = shuffledSlips(
    special,
    roles.slip('civilian', { text }),
    seats.length,
    dealer.secret,
  )
  return { slips, answer: text }
}
