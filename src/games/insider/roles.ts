import { msg } from '@lingui/core/macro'
import type { Dealing, GameContext, Play, Seat } from '../../engine/types'
import { shuffledSlips } from '../../kit/deal'
import { defineRoles } from '../../kit/roles'
import { at } from '../../model/util/lists'
import { isAdvanced, masterOption } from './options'

export const insiderRoles = defineRoles({
  sides: { commons: 'plain', insider: 'hidden' },
  roles: {
    master: {
      side: 'commons',
      name: msg`Master`,
      note: msg`Answer yes, no or “I don’t know”.`,
      picture: 'crown',
      open: true,
    },
    insider: {
      side: 'insider',
      name: msg`Insider`,
      note: msg`Lead them to it without being noticed.`,
    },
    common: {
      side: 'commons',
      name: msg`Common`,
      note: msg`Find the theme, then find the Insider.`,
    },
  },
})

export function masterOf(play: Play): Seat {
  return at(insiderRoles.holders(play, 'master'), 0)
}

export function fixedMaster(context: GameContext): string[] {
  const { organiser } = context.table.night
  return masterOption.value(context) === 'organiser' && organiser ? [organiser] : []
}

export const dealTiles: Dealing['deal'] = (context, { seats, opener }, { draw, open, secret }) => {
  const theme = draw()
  const fixed = seats.findIndex((id) => fixedMaster(context).includes(id))
  const drawn = masterOption.value(context) === 'rotate' ? opener : open(seats.length)
  const common = insiderRoles.slip('common')
  const slips = shuffledSlips(
    [insiderRoles.slip('insider', theme)],
    common,
    seats.length - 1,
    secret,
  )
  const setAside = isAdvanced(context) ? slips.splice(secret(slips.length), 1, common) : []
  slips.splice(fixed >= 0 ? fixed : drawn, 0, insiderRoles.slip('master', theme))
  return { slips: [...slips, ...setAside], answer: theme.text }
}
