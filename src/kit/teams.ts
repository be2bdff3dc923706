import { msg } from '@lingui/core/macro'
import type { Play, Recipe } from '../engine/types'
import { allSeats, personAt } from '../engine/seats'
import type { Seat, Team } from '../model/game/state'
import type { Message, Text } from '../model/text/message'

/** A team that format 1 stored, or that the game does not know, goes by its id. */
export function teamName(recipe: Recipe, id: string): Text {
  return recipe.finish.teams?.[id]?.name ?? id
}

export function teamTitle(recipe: Recipe, id: string): Message {
  return msg`Team ${{ team: teamName(recipe, id) }}`
}

export function seatsOfTeam(play: Play, { members }: Team): Seat[] {
  return allSeats(play).filter((seat) => members.includes(personAt(play, seat)))
}
