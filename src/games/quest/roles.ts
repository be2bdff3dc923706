import { msg } from '@lingui/core/macro'
import { playsBy } from '../../engine/context'
import type { Dealing, Play } from '../../engine/types'
import { namesAt } from '../../engine/seats'
import { shuffledSlips } from '../../kit/deal'
import { defineRoles } from '../../kit/roles'
import { repeat } from '../../model/util/lists'
import { listOf, type Message, type Text } from '../../model/text/message'
import { seerOption } from './options'
import { mischiefMeets } from './party'

export const questRoles = defineRoles({
  sides: { good: 'plain', mischief: 'hidden' },
  roles: {
    good: { side: 'good', name: msg`Good`, note: msg`Win three quests. You always play SUCCESS.` },
    seer: {
      side: 'good',
      name: msg`Seer`,
      note: (play): Message => msg`You are GOOD. MISCHIEF: ${{ names: mischiefNames(play) }}.`,
      written: (play): Message => msg`MISCHIEF: ${{ names: mischiefNames(play) }}`,
    },
    mischief: {
      side: 'mischief',
      name: msg`Mischief`,
      note: (play): Message =>
        haveMet(play)
          ? msg`Fail three quests. MISCHIEF: ${{ names: mischiefNames(play) }}.`
          : msg`Fail three quests. You may play either slip.`,
      written: (play): Message | null =>
        haveMet(play) ? msg`MISCHIEF: ${{ names: mischiefNames(play) }}` : null,
    },
  },
})

function haveMet(play: Play): boolean {
  return playsBy(play, mischiefMeets)
}

function mischiefNames(play: Play): Text {
  return listOf(namesAt(play, questRoles.onSide(play, 'mischief')))
}

export function mischiefCount(players: number): number {
  return players <= 6 ? 1 : 2
}

export const dealQuestRoles: Dealing['deal'] = (context, { seats }, { secret }) => {
  const mischief = repeat(questRoles.slip('mischief'), mischiefCount(seats.length))
  const seer = seerOption.value(context) === 'yes' ? [questRoles.slip('seer')] : []
  const slips = shuffledSlips([...mischief, ...seer], questRoles.slip('good'), seats.length, secret)
  return { slips, answer: null }
}
