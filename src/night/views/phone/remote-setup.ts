import { msg } from '@lingui/core/macro'
import { cardsOf, partyRulesOf } from '../../../engine/catalogue'
import { fewestPlayers, suggestedParty } from '../../../engine/variants'
import { tooFew } from '../../../engine/seating'
import { resolveSettings } from '../../../engine/settings'
import { presentPeople } from '../../../engine/table'
import type { OptionView } from '../../../model/game/setup-view'
import { action } from '../../../model/screens/controls'
import { listOf, type Text } from '../../../model/text/message'
import type { PhoneAction, RemoteView } from '../../../model/phones/view'
import type { NightTable } from '../../table'
import { offeredTo } from '../actions'
import { equalShareView } from '../console/variants'
import { optionViews } from '../console/setup'

// What the remote offers while a game is being chosen.

/** Not those that are typed, such as a word of the host's own, which may be a secret. */
export function remoteOptions(table: NightTable): OptionView<Text>[] {
  const options = table.night.stage === 'setup' ? optionViews(table) : []
  return options.filter(({ choices }) => choices.length > 0)
}

export function remoteSetup(table: NightTable): RemoteView<Text>['setup'] {
  const { stage, setup } = table.night
  if (stage !== 'setup') return null
  const choices = table.catalogue.games.map(({ id, about }) => ({
    id,
    label: about.name,
    unavailable: tooFew(presentPeople(table).length, fewestPlayers(table, id)) ?? undefined,
  }))
  return {
    game: { id: 'game', label: msg`Game`, value: setup.game, choices },
    options: remoteOptions(table),
  }
}

const MAX_CARDS_NAMED = 3

/** Cards stay chosen from game to game, and the remote has no list of them to untick. */
export function withoutCards({ night, catalogue }: NightTable): PhoneAction<Text>[] {
  const cards = cardsOf(catalogue, night.setup)
  const names = cards.map(({ name }) => name)
  if (night.stage !== 'setup' || names.length === 0) return []
  const label =
    names.length > MAX_CARDS_NAMED
      ? msg`Put all ${{ count: names.length }} rule cards back`
      : msg`Put the rule cards back: ${{ cards: listOf(names) }}`
  return [{ label, command: { type: 'set-variants', remove: cards.map(({ id }) => id) } }]
}

/** The party set, or back to the book, and an equal share for a crowd. */
export function setupChoices(table: NightTable): PhoneAction<Text>[] {
  const { stage, setup } = table.night
  if (stage !== 'setup') return []
  const settings = resolveSettings(table, setup)
  const add = suggestedParty(table, settings)
  const remove = partyRulesOf(table.catalogue, setup).map(({ id }) => id)
  const offers = [
    remove.length > 0
      ? action(msg`Play by the book`, { type: 'set-variants', remove })
      : add.length > 0 && action(msg`Use the party rules`, { type: 'set-variants', add }),
    equalShareView(table, settings)?.action,
  ]
  return offeredTo(
    'remote',
    offers.flatMap((offer) => offer || []),
  )
}

/** The remote keeps its options folded, so it says when a game would not be dealt in the usual way. */
export function wayOfDealing(table: NightTable): Text | null {
  const option = table.night.stage === 'setup' && optionViews(table).find(({ pinned }) => pinned)
  const choice = option && option.choices.find(({ id }) => id === option.value)
  return choice ? msg`${{ setting: option.label }}: ${{ value: choice.label }}` : null
}
