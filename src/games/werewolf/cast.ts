import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import { smallestTable } from '../../engine/bench'
import type { Dealing, Play, Settings, Slip, Table } from '../../engine/types'
import { shuffledSlips } from '../../kit/deal'
import { dealSecretSeed } from '../../kit/draws'
import { countsOption, rowsOption } from '../../kit/options'
import { sentences, type Message, type Text } from '../../model/text/message'
import { count, entries, repeat } from '../../model/util/lists'
import { nightOption } from './options'
import { roles } from './roles'

export const FEWEST = 5
export const MOST = 30

/** From each of these numbers of players there is one more wolf. */
const MORE_WOLVES_FROM = [7, 12, 16, 21, 26]

type Counts = Record<'werewolf' | 'seer' | 'doctor' | 'hunter' | 'witch' | 'cupid' | 'fool', number>

function suggestedCast(players: number): Counts {
  return {
    werewolf: 1 + count(MORE_WOLVES_FROM, (from) => players >= from),
    seer: 1,
    doctor: Number(players >= 7),
    hunter: Number(players >= 9),
    witch: Number(players >= 12),
    cupid: 0,
    fool: 0,
  }
}

function upTo(max: number, role: keyof Counts): { label: Message; min: number; max: number } {
  return { label: roles.byId[role].name, min: 0, max }
}

export const castOption = countsOption('cast', {
  label: msg`The cast`,
  counts: {
    werewolf: upTo(MOST / 2 - 1, 'werewolf'),
    seer: upTo(1, 'seer'),
    doctor: upTo(1, 'doctor'),
    hunter: upTo(1, 'hunter'),
    witch: upTo(1, 'witch'),
    cupid: upTo(1, 'cupid'),
    fool: upTo(1, 'fool'),
  },
  suggest: suggestedCast,
  detail(players, settings): Text {
    const villagers = Math.max(0, players - chosenSlips(settings, players).length)
    const hasNoCall =
      ownRolesOption.valueIn(settings).length > 0 && nightOption.valueIn(settings) === 'private'
    return sentences(
      msg`The rest: ${plural(villagers, { one: '# villager', other: '# villagers' })}.`,
      hasNoCall && msg`On phones, you can run your own roles only by day.`,
    )
  },
})

export const ownRolesOption = rowsOption('own-roles', {
  label: msg`Your own roles`,
  schema: z.object({
    name: z.string(),
    side: z.enum(['village', 'wolves', 'alone']),
    line: z.string(),
  }),
  rows: {
    add: msg`Add a role of your own`,
    max: 6,
    fields: [
      { id: 'name', label: msg`The role’s name`, maxLength: 24 },
      {
        id: 'side',
        label: msg`Its side`,
        choices: [
          { id: 'village', label: msg`The village` },
          { id: 'wolves', label: msg`The wolves` },
          { id: 'alone', label: msg`Alone: wins by staying in` },
        ],
      },
      { id: 'line', label: msg`What its slip says`, maxLength: 100 },
    ],
  },
})

function slipsOf(counts: Counts): Slip[] {
  return entries(counts).flatMap(([role, copies]) => repeat(roles.slip(role), copies))
}

/** All but the villagers'. */
function chosenSlips(settings: Settings, players: number): Slip[] {
  const own = ownRolesOption.valueIn(settings).map(({ name, side, line }) => ({
    ...roles.slip(`own-${side}`, { text: name }),
    job: line,
  }))
  return [...slipsOf(castOption.valueIn(settings, players)), ...own]
}

function whyNotCast(settings: Settings, players: number): Message | null {
  const slips = chosenSlips(settings, players)
  const wolves = count(slips, (slip) => roles.is(slip, 'werewolf') || roles.is(slip, 'own-wolves'))
  if (wolves === 0) return msg`The cast needs at least one wolf.`
  if (wolves * 2 >= players)
    return msg`The wolves must be fewer than half of the table, and they are ${wolves} of ${players}.`
  return slips.length > players
    ? msg`The cast has ${{ roles: slips.length }} roles, and the table only ${players} players.`
    : null
}

export function castProblem(table: Table, settings: Settings): Message | null {
  return whyNotCast(settings, smallestTable(table, settings))
}

/** People may have left since the cast was chosen. */
export function castWarning({ round }: Play): Text | null {
  const problem = round.path.length === 1 && whyNotCast(round.settings, round.seats.length)
  return problem ? sentences(problem, msg`So this round has the suggested cast.`) : null
}

export const dealCast: Dealing['deal'] = ({ game: { settings } }, { seats }, { secret }) => {
  const special = whyNotCast(settings, seats.length)
    ? slipsOf(suggestedCast(seats.length))
    : chosenSlips(settings, seats.length)
  const slips = shuffledSlips(special, roles.slip('villager'), seats.length, secret)
  return { slips, answer: null, ...dealSecretSeed(secret) }
}
