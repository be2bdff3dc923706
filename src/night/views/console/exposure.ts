import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { ballotsOption } from '../../../kit/common-options'
import { BALLOT_IS_IN } from '../../../kit/votes/ballot-view'
import type { Controls, HostAction } from '../../../model/screens/controls'
import type { Text } from '../../../model/text/message'
import type { Night } from '../../../model/night/state'
import { isExposed, isUnattended } from '../../devices/devices'
import type { NightTable } from '../../table'

const WARNING = msg`Parlour sees only one screen, so the room may see this too. Show the secrets anyway?`

export function withExposureWarning(night: Night, offered: HostAction): HostAction {
  const unveils = offered.command.type === 'unveil' && offered.command.shown
  return unveils && isExposed(night) ? { ...offered, confirm: WARNING, risky: true } : offered
}

/** With nobody at the laptop, anyone may walk past it. */
function mayBeWatched(night: Night): boolean {
  return isExposed(night) || isUnattended(night) || !night.devices.console.screenChecked
}

/** Where the room may be watching the console, ballots that are still secret stay off it. */
export function withoutExposedSecrets(table: NightTable, controls: Controls<Text>): Controls<Text> {
  const play = roundInPlay(table)
  if (!play || !mayBeWatched(table.night)) return controls
  const actions = controls.actions
    .filter(({ command }) => command.type !== 'take-back')
    .map((each) => withExposureWarning(table.night, each))
  const folded = ballotsOption.value(play) === 'paper'
  const voters = controls.sheet?.voters.map((voter) =>
    folded && voter.entered ? { ...voter, entered: BALLOT_IS_IN } : voter,
  )
  // Printing shows the slips, so it waits behind the same warning.
  const printable = controls.printable && controls.secrets !== undefined
  return { ...controls, actions, printable, counts: undefined, sheet: voters && { voters } }
}
