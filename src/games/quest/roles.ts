import { msg } from '@lingui/core/macro'
import { playsBy } from '../../engine/context'
import type { Dealing, GameContext, Play, Role, Slip, Variant } from '../../engine/types'
import { allSeats, namesAt } from '../../engine/seats'
import { shuffledSlips } from '../../kit/deal'
import { dealSecretSeed } from '../../kit/draws'
import { defineRoles } from '../../kit/roles'
import { repeat } from '../../model/util/lists'
import { listOf, sentences, type Message, type Text } from '../../model/text/message'
import { seerOption } from './options'
import { fullSides, guardianAndMimic, hiddenHand, huntTheSeer, mischiefMeets } from './party'

function mischiefRole(
  name: Message,
  more?: Message,
): Omit<Role, 'side' | 'hidden'> & { side: 'mischief' } {
  return {
    side: 'mischief',
    name,
    note: (play) =>
      sentences(
        haveMet(play)
          ? msg`Fail three quests. MISCHIEF: ${{ names: mischiefNames(play) }}.`
          : msg`Fail three quests. You may play either slip.`,
        more,
      ),
    written: (play) => (haveMet(play) ? msg`MISCHIEF: ${{ names: mischiefNames(play) }}` : null),
  }
}

export const questRoles = defineRoles({
  sides: { good: 'plain', mischief: 'hidden' },
  roles: {
    good: { side: 'good', name: msg`Good`, note: msg`Win three quests. You always play SUCCESS.` },
    seer: {
      side: 'good',
      name: msg`Seer`,
      note: (play): Text =>
        sentences(
          msg`You are GOOD. MISCHIEF: ${{ names: seenNames(play) }}.`,
          questRoles.holders(play, 'hidden-hand').length > 0 && msg`One more is hidden from you.`,
        ),
      written: (play): Message => msg`MISCHIEF: ${{ names: seenNames(play) }}`,
    },
    guardian: {
      side: 'good',
      name: msg`Guardian`,
      picture: 'shield',
      note: (play): Text => sentences(msg`You are GOOD.`, seerOrMimic(play)),
      written: seerOrMimic,
    },
    mischief: mischiefRole(msg`Mischief`),
    mimic: {
      ...mischiefRole(msg`Mimic`, msg`The Guardian cannot tell you from the Seer.`),
      picture: 'mirror',
    },
    'hidden-hand': {
      ...mischiefRole(msg`Hidden hand`, msg`The Seer is not told of you.`),
      picture: 'gloves',
    },
  },
})

const FEWEST_FOR_FULL_SIDES = 5

/** A table that has shrunk since the game began plays by the book. */
export function hasFullSides(context: GameContext, players: number): boolean {
  return playsBy(context, fullSides) && players >= FEWEST_FOR_FULL_SIDES
}

function haveMet(play: Play): boolean {
  return playsBy(play, mischiefMeets) || hasFullSides(play, play.round.seats.length)
}

function mischiefNames(play: Play): Text {
  return listOf(namesAt(play, questRoles.onSide(play, 'mischief')))
}

function seenNames(play: Play): Text {
  const unseen = questRoles.holders(play, 'hidden-hand')
  const seen = questRoles.onSide(play, 'mischief').filter((seat) => !unseen.includes(seat))
  return listOf(namesAt(play, seen))
}

/** In seat order, which does not say which is which. */
function seerOrMimic(play: Play): Message {
  const seats = allSeats(play).filter((seat) =>
    ['seer', 'mimic'].includes(questRoles.idAt(play, seat)),
  )
  return msg`One is the Seer, and one MISCHIEF: ${{ names: listOf(namesAt(play, seats)) }}.`
}

export function mischiefCount(context: GameContext, players: number): number {
  if (hasFullSides(context, players)) return 2 + Number(players >= 7) + Number(players >= 10)
  return players <= 6 ? 1 : 2
}

export const dealQuestRoles: Dealing['deal'] = (context, { seats }, { secret }) => {
  const mischief = mischiefCount(context, seats.length)
  const dealtBy = (rule: Variant, role: 'guardian' | 'mimic' | 'hidden-hand'): Slip[] =>
    playsBy(context, rule) && mischief > 1 ? [questRoles.slip(role)] : []
  const named = [...dealtBy(guardianAndMimic, 'mimic'), ...dealtBy(hiddenHand, 'hidden-hand')]
  const special = [
    ...named,
    ...repeat(questRoles.slip('mischief'), mischief - named.length),
    ...(seerOption.value(context) === 'yes' ? [questRoles.slip('seer')] : []),
    ...dealtBy(guardianAndMimic, 'guardian'),
  ]
  const slips = shuffledSlips(special, questRoles.slip('good'), seats.length, secret)
  return { slips, answer: null, ...(playsBy(context, huntTheSeer) && dealSecretSeed(secret)) }
}
