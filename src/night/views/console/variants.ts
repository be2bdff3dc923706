import { msg, plural } from '@lingui/core/macro'
import { EVEN_TABLES } from '../../../engine/bench'
import { describeConflict, isCard, partyRulesOf } from '../../../engine/catalogue'
import { TABLES_OPTION } from '../../../engine/split'
import { optionConflict, ruleThatSeats, suggestedParty, tooFewFor } from '../../../engine/variants'
import { presentPeople } from '../../../engine/table'
import type { Settings, Table, Variant } from '../../../engine/types'
import type { SetupView, VariantSet, VariantView } from '../../../model/game/setup-view'
import { action } from '../../../model/screens/controls'
import { unique } from '../../../model/util/lists'
import { sentences, type Text } from '../../../model/text/message'
import { wrap } from '../../../model/util/opaque'
import { equalShare } from '../../round-count'

// The set-up's rule cards and party rules, and its advice for a crowd.

function whyNot(table: Table, settings: Settings, variant: Variant): Text | null {
  if (variant.followsOrganiser) return msg`This is the “I am playing too” switch, under People.`
  if (variant === ruleThatSeats(table, settings)) return msg`It is on, because of how many you are.`
  const conflict = table.catalogue.conflict(
    settings.game,
    unique([...settings.variants, variant.id]),
  )
  if (!conflict) return tooFewFor(table, settings, variant) ?? optionConflict(settings, variant)
  const { other, reason } = conflict
  return conflict.variant === variant
    ? sentences(msg`Not with ${other}.`, reason)
    : describeConflict(conflict)
}

export function variantViews(table: Table, settings: Settings): VariantView<Text>[] {
  return table.catalogue.variants.map((variant) => ({
    id: variant.id,
    name: variant.name,
    effect: variant.effect,
    isCard: isCard(variant),
    chosen: settings.variants.includes(variant.id),
    builtIn: variant.isBuiltInto?.(table.catalogue.game(settings.game)) ?? false,
    unavailable: whyNot(table, settings, variant),
  }))
}

export function cardSetViews({ catalogue }: Table, wanted: Settings): VariantSet<Text>[] {
  const party = partyRulesOf(catalogue, wanted).map(({ id }) => id)
  return catalogue.cardSets.map((set) => {
    const variants = catalogue.thatJoin(wanted.game, set.variants, party)
    const unavailable = variants.length === 0 ? msg`None of its cards can join this game.` : null
    return { name: set.name, variants, unavailable }
  })
}

export function partySet(table: Table, settings: Settings): VariantSet<Text> {
  const variants = suggestedParty(table, settings)
  const unavailable = variants.length === 0 ? msg`No party set suits this game.` : null
  return { name: msg`The party set`, variants, unavailable }
}

/** Party rules that were chosen, and that there are now too few for. */
export function partyNotices(table: Table, wanted: Settings, resolved: Settings): Text[] {
  return wanted.variants.flatMap((id) => {
    const shortage = tooFewFor(table, resolved, table.catalogue.variant(id))
    return shortage ? sentences(shortage, msg`It is left out.`) : []
  })
}

export function equalShareView(table: Table, settings: Settings): SetupView<Text>['equalShare'] {
  const share = equalShare(table, settings)
  if (!share) return null
  const { rounds, each, isSet } = share
  const people = presentPeople(table).length
  const even = { ...settings, options: wrap({ [TABLES_OPTION]: EVEN_TABLES }) }
  const costs = settings.variants.map((id) => tooFewFor(table, even, table.catalogue.variant(id)))
  return {
    advice: sentences(
      msg`In ${rounds} rounds at even tables, all ${people} of you play ${plural(each, { one: 'once', 2: 'twice', other: '# times' })}.`,
      ...costs,
    ),
    action: isSet
      ? null
      : action(msg`Make it ${rounds} rounds, at even tables`, { type: 'share-equally' }),
  }
}
