import { msg } from '@lingui/core/macro'
import { EVEN_TABLES } from '../../engine/bench'
import { copySettings, optionsToCarryOver } from '../../engine/copy-settings'
import { TABLES_OPTION } from '../../engine/split'
import type { Settings, Text } from '../../engine/types'
import type { Plan, ProgrammeItem } from '../../model/programme/state'
import { unwrap, wrap } from '../../model/util/opaque'
import { refuse } from '../../model/connection/refusal'
import type { Night } from '../../model/night/state'
import type { NightTable } from '../table'

/** Those that have yet to be dealt, with a break that is on. */
export function upcoming({ programme }: Night): ProgrammeItem[] {
  return programme.items.filter(({ status }) => status !== 'started')
}

export function readyItem(night: Night): ProgrammeItem | undefined {
  return night.programme.items.find(({ status }) => status === 'ready')
}

/** What comes after whatever is on now. */
export function nextItem(night: Night): ProgrammeItem | undefined {
  return night.programme.items.find(({ status }) => status === 'waiting')
}

export function needUpcoming(night: Night, id: string): ProgrammeItem {
  return (
    upcoming(night).find((item) => item.id === id) ??
    refuse(msg`That has been played, or is no longer on the programme.`)
  )
}

/** The settings of a game that is in set-up are the set-up's. */
export function planOf(night: Night, { plan, status }: ProgrammeItem): Plan {
  return status === 'ready' && plan.kind === 'game' ? { ...plan, settings: night.setup } : plan
}

export function copyPlan(plan: Plan): Plan {
  return plan.kind === 'game' ? { ...plan, settings: copySettings(plan.settings) } : { ...plan }
}

/** A planned game is hosted as the last one was, where its plan does not say otherwise. */
export function withUsualHosting({ night, catalogue }: NightTable, planned: Settings): Settings {
  const hosting = catalogue.games.flatMap(({ setup }) =>
    setup.options.filter((option) => option.hosting).map(({ id }) => id),
  )
  // Even turns go with a number of rounds, so they belong to their game.
  const usual = optionsToCarryOver(catalogue, night.setup).filter(
    ([id, value]) => hosting.includes(id) || (id === TABLES_OPTION && value !== EVEN_TABLES),
  )
  const options = wrap({ ...Object.fromEntries(usual), ...unwrap(planned.options) })
  return { ...copySettings(planned), options }
}

export function itemName({ night, catalogue }: NightTable, item: ProgrammeItem): Text {
  const plan = planOf(night, item)
  return plan.kind === 'game'
    ? catalogue.game(plan.settings.game).about.name
    : msg`A break of ${{ minutes: plan.minutes }} min`
}
