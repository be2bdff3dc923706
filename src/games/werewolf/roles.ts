import { msg } from '@lingui/core/macro'
import { namesAt, roleOf, slipAt } from '../../engine/seats'
import type { Play, Seat } from '../../engine/types'
import { defineRoles } from '../../kit/roles'
import { listOf, type Message } from '../../model/text/message'

/** The small print on each slip, which is also what the table is told of that role. */
export const POWERS: Partial<Record<RoleId, Message>> = {
  werewolf: msg`Each night, the wolves pick a victim. By day, look innocent.`,
  seer: msg`Each night, learn whether one other player is a wolf.`,
  doctor: msg`Each night, protect one player from the wolves, but never the same one twice running.`,
  hunter: msg`On going out, you may take one player along.`,
  witch: msg`You have one cure and one poison, and may use one of them a night.`,
  cupid: msg`On the first night, join two lovers. When one goes out, so does the other.`,
  fool: msg`You win alone if the village votes you out.`,
  villager: msg`Find the wolves, and vote them out.`,
}

export function packLine(play: Play): Message {
  const pack = namesAt(play, wolvesOf(play))
  return pack.length > 1
    ? msg`The wolves: ${{ names: listOf(pack) }}.`
    : msg`You are the only wolf.`
}

const WEREWOLF = msg`Werewolf`
const VILLAGER = msg`Villager`

/** A role of the host's own has its name as its slip's word, and its line as the slip's job. */
export const roles = defineRoles({
  sides: { wolves: 'hidden', village: 'plain', alone: 'plain' },
  roles: {
    werewolf: { side: 'wolves', name: WEREWOLF, picture: 'wolf', written: packLine },
    'own-wolves': { side: 'wolves', name: WEREWOLF, picture: 'wolf', written: packLine },
    seer: { side: 'village', name: msg`Seer`, picture: 'crystal-ball' },
    doctor: { side: 'village', name: msg`Doctor`, picture: 'stethoscope' },
    hunter: { side: 'village', name: msg`Hunter`, picture: 'bow-and-arrow' },
    witch: { side: 'village', name: msg`Witch`, picture: 'test-tube' },
    cupid: { side: 'village', name: msg`Cupid`, picture: 'heart-with-arrow' },
    fool: { side: 'alone', name: msg`Fool`, picture: 'clown-face' },
    'own-village': { side: 'village', name: VILLAGER, picture: 'star' },
    'own-alone': { side: 'alone', name: msg`Loner`, picture: 'star' },
    villager: { side: 'village', name: VILLAGER, picture: 'house-with-garden' },
  },
})

export type RoleId = keyof typeof roles.byId

export function isWolf(play: Play, seat: Seat): boolean {
  return roleOf(play, slipAt(play, seat)).hidden
}

export function wolvesOf(play: Play): Seat[] {
  return roles.onSide(play, 'wolves')
}

/** The cast has at most one of each role but these two. */
export function holderOf(
  play: Play,
  role: Exclude<RoleId, 'werewolf' | 'villager'>,
): Seat | undefined {
  return roles.holders(play, role)[0]
}
