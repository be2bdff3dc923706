import { msg, plural } from '@lingui/core/macro'
import { contextOf, type GameContext, type Play } from '../engine/context'
import { fewestPlayers } from '../engine/party'
import { sharedPacks } from '../engine/shared-packs'
import { presentPeople, type Table } from '../engine/table'
import type { Message } from '../model/message'
import { refuse } from '../model/refusal'
import type { Night } from '../model/state'
import { hasPhone } from './devices/phones'
import { nightLanguage, readersOf } from './languages'
import type { Library } from './world'

/** The night's table, for code that needs the rest of the night too. */
export interface NightTable extends Table {
  night: Night
}

export type NightPlay = Play<NightTable>

export function tableOf(
  night: Night,
  library: Pick<Library, 'catalogue' | 'packs' | 'consoleLanguage'>,
): NightTable {
  return {
    night,
    state: night,
    catalogue: library.catalogue,
    packs: sharedPacks(library.packs, readersOf(night, library)),
    wholePacks: library.packs,
    language: nightLanguage(night, library),
    isRemote: (person) => hasPhone(night, person),
  }
}

/** The game that the screens are showing. A finished one may be kept behind the set-up. */
export function gameInView<At extends NightTable>(table: At): GameContext<At> | null {
  const { stage, game } = table.night
  return stage === 'game' && game ? contextOf(table, game) : null
}

export function needGame<At extends NightTable>(table: At): GameContext<At> {
  return gameInView(table) ?? refuse(msg`No game is being played.`)
}

/** Why no game at all can be played yet. */
export function tooFewForAnyGame(table: Table): Message | null {
  const min = Math.min(...table.catalogue.games.map(({ id }) => fewestPlayers(table, id)))
  const players = presentPeople(table).length
  if (players >= min) return null
  return msg`A game needs at least ${min} players, and ${plural(players, { one: '# person is', other: '# people are' })} ready to play.`
}
