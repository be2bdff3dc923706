import { pick, sample } from '../../src/engine/random'

const SINGLE_ROLES = ['seer', 'doctor', 'hunter', 'witch', 'cupid', 'fool']

/** Werewolf's options for any cast that so many players can have, sometimes with a role of the host's own. */
export function randomCast(players, random) {
  const wolves = 1 + random(Math.ceil(players / 3) - 1)
  const side = pick([null, null, null, 'village', 'wolves', 'alone'], random)
  const own = side ? [{ name: 'Mayor', side, line: 'Send someone home.' }] : []
  const werewolf = wolves - Number(side === 'wolves')
  const dealt = sample(
    SINGLE_ROLES,
    Math.min(2 + random(5), players - werewolf - own.length),
    random,
  )
  const others = Object.fromEntries(
    SINGLE_ROLES.map((role) => [role, Number(dealt.includes(role))]),
  )
  return { cast: { werewolf, ...others }, 'own-roles': own }
}
