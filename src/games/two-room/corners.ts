import { msg } from '@lingui/core/macro'
import type { Message } from '../../engine/types'
import { defineRoles } from '../../kit/roles'
import { at } from '../../model/util/lists'

export const cornerRoles = defineRoles({
  sides: { a: 'plain', b: 'plain' },
  roles: {
    'corner-a': { side: 'a', name: msg`Corner A` },
    'corner-b': { side: 'b', name: msg`Corner B` },
  },
})

export const CORNERS = [
  { role: 'corner-a', shape: 'circle' },
  { role: 'corner-b', shape: 'triangle' },
] as const

export function cornerName(corner: number): Message {
  return cornerRoles.byId[at(CORNERS, corner).role].name
}
