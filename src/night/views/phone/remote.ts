import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { sentences, type Text } from '../../../model/text/message'
import type { PhoneAction, RemoteView } from '../../../model/phones/view'
import type { State } from '../../../model/night/state'
import { needsHostsEyes, slipIsOpen } from '../../devices/laptop'
import { reasonToRedeal } from '../../sightings'
import { tableOf } from '../../table'
import type { AppContext } from '../../world'
import { offeredTo, openEntry } from '../actions'
import { controlsOf } from '../console/controls'
import { withWaitingPhonesWarning } from '../console/room'
import { seatingView } from '../console/seating'
import { toolbarOf } from '../console/toolbar'
import { displayView } from '../display'
import { sideActionViews } from '../side-actions'
import { pauseRequests, tableStatuses } from '../table-status'
import { waitingFor } from '../waiting'
import { remotePeople } from './remote-people'
import { remoteSetup, setupChoices, wayOfDealing, withoutCards } from './remote-setup'

/** Only the laptop can take this back, so the remote asks first. */
function withLaptopWarning(offered: PhoneAction<Text>): PhoneAction<Text> {
  const confirm = msg`Whoever has yet to finish is then called to the laptop.`
  return offered.command.type === 'use-laptop' ? { ...offered, confirm } : offered
}

/** Ending the night goes last, away from the thumb that is dealing, unless it is the next thing to do. */
function isWayOut({ command, shortcut }: PhoneAction<Text>): boolean {
  return command.type === 'end-night' && shortcut !== 'next'
}

/** Each field is picked by name, so that nothing reaches it by being added to the console. */
export function remoteView(state: State, app: AppContext): RemoteView<Text> {
  const { night } = state
  const index = night.devices.remote.table
  const table = tableOf(night, app, index)
  const play = roundInPlay(table)
  const display = displayView(state, app, index)
  const controls = controlsOf(table, display)
  const needsLaptop = play && !play.round.pause && !slipIsOpen(table) && needsHostsEyes(play)
  const awaited = (play && reasonToRedeal(play)) ?? waitingFor(table, app) ?? wayOfDealing(table)
  return {
    table: table.state.number,
    tables: tableStatuses(table, app),
    seating: seatingView(table),
    pauseRequests: pauseRequests(table),
    stepVersion: table.state.stepVersion,
    headline: display.headline,
    say: display.say,
    moment: display.moment?.kind ?? null,
    waitingFor: needsLaptop ? sentences(awaited, msg`This step is done at the laptop.`) : awaited,
    actions: [
      ...offeredTo('remote', controls.actions),
      ...setupChoices(table),
      ...withoutCards(table),
    ]
      .sort((left, right) => Number(isWayOut(left)) - Number(isWayOut(right)))
      .map((each) => withWaitingPhonesWarning(night, each))
      .map(withLaptopWarning),
    tools: offeredTo('remote', toolbarOf(table)).filter(
      ({ command: { type }, unavailable }) =>
        !['redeal', 'resume', 'resume-all'].includes(type) &&
        !(type === 'make-last' && unavailable),
    ),
    ...openEntry(play, controls),
    sideActions: slipIsOpen(table) ? [] : sideActionViews(table),
    ...remotePeople(table, app.network),
    setup: remoteSetup(table),
    handsFree: night.handsFree,
  }
}
