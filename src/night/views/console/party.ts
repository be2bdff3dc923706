import { msg, plural } from '@lingui/core/macro'
import { EVEN_TABLES, tablesOption } from '../../../engine/bench'
import type { PartyRule } from '../../../engine/catalogue'
import { ruleThatSeats, tooFewFor } from '../../../engine/party'
import { presentPeople, type Table } from '../../../engine/table'
import type { CardView, SetupView } from '../../../model/host-view'
import { unique } from '../../../model/lists'
import { sentences, type Text } from '../../../model/message'
import { wrap } from '../../../model/opaque'
import type { Settings } from '../../../model/state'
import { equalShare } from '../../equal-share'
import { action } from '../actions'

// The set-up's party rules, and its advice for a crowd.

function whyNot(table: Table, settings: Settings, rule: PartyRule): Text | null {
  const { game, cards, party } = settings
  if (rule === ruleThatSeats(table, settings)) return msg`It is on, because of how many you are.`
  const conflict = table.catalogue.conflict(game, cards, unique([...party, rule.id]))
  if (!conflict) return tooFewFor(table, settings, rule)
  return sentences(msg`Not with ${{ other: conflict.other }}.`, conflict.reason)
}

export function partyViews(table: Table, settings: Settings): CardView<Text>[] {
  return table.catalogue.partyRules.map((rule) => ({
    id: rule.id,
    name: rule.name,
    line: rule.effect,
    chosen: settings.party.includes(rule.id),
    builtIn: false,
    unavailable: whyNot(table, settings, rule),
  }))
}

export function partySet(table: Table, settings: Settings): SetupView<Text>['partySet'] {
  const { catalogue } = table
  const suggested = catalogue.partyRules
    .filter((rule) => rule.isSuggested && !tooFewFor(table, settings, rule))
    .map(({ id }) => id)
  const rules = catalogue.partyRulesThatJoin(settings, suggested)
  return { rules, unavailable: rules.length === 0 ? msg`No party set suits this game.` : null }
}

/** Party rules that were chosen, and that there are now too few for. */
export function partyNotices(table: Table, wanted: Settings): Text[] {
  return wanted.party.flatMap((id) => {
    const shortage = tooFewFor(table, wanted, table.catalogue.partyRule(id))
    return shortage ? sentences(shortage, msg`It is left out.`) : []
  })
}

export function equalShareView(table: Table, settings: Settings): SetupView<Text>['equalShare'] {
  const share = equalShare(table, settings)
  if (!share) return null
  const { rounds, each, isSet } = share
  const people = presentPeople(table).length
  const even = { ...settings, options: wrap({ [tablesOption.id]: EVEN_TABLES }) }
  const costs = settings.party.map((id) => tooFewFor(table, even, table.catalogue.partyRule(id)))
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
