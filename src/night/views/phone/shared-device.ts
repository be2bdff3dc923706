import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { allSeats } from '../../../engine/seats'
import { GO_ON } from '../../../kit/steps/definition'
import { tableBadge } from '../../../model/game/tables'
import type { Phone } from '../../../model/phones/state'
import type { SharedDeviceView, StopsView } from '../../../model/phones/view'
import { primary, type HostAction } from '../../../model/screens/controls'
import type { Look } from '../../../model/screens/look'
import type { Text } from '../../../model/text/message'
import { passedTasks, stepControls } from '../../devices/laptop'
import { sharedDeviceAt } from '../../devices/phones'
import { reasonToRedeal, sightingWarning } from '../../sightings'
import type { NightPlay, NightTable } from '../../table'
import type { AppContext } from '../../world'
import { offeredTo, openEntry } from '../actions'
import { pausedControls, waysOnUnquoted } from '../console/paused-controls'
import { roundTools } from '../console/toolbar'
import { displayAt } from '../display'
import { sideActionViews } from '../side-actions'
import { passedHandover, showsPictures } from '../slip'
import { smallStage } from './small-stage'

// A table's shared device lies in front of everyone, so it has only what the whole table may see and do.

type SharedControls = Pick<
  SharedDeviceView<Text>,
  'hint' | 'actions' | 'tools' | 'ask' | 'sheet' | 'pad' | 'sideActions'
>

const NO_CONTROLS: SharedControls = {
  hint: null,
  actions: [],
  tools: [],
  ask: null,
  sheet: null,
  sideActions: [],
}

/** A night at one table uses the first table's device, and the others only watch. */
export function roundServedBy(table: NightTable, phone: Phone): NightPlay | null {
  return sharedDeviceAt(table.night, table.state)?.key === phone.key ? roundInPlay(table) : null
}

function waysOn(play: NightPlay): HostAction[] {
  const { pause, result } = play.round
  const { actions } = pausedControls(play)
  const redeals = actions.filter(({ command }) => command.type === 'redeal')
  // Whoever has seen too much must not be the one who waves it through.
  if (sightingWarning(play)) return redeals
  if (reasonToRedeal(play)) return actions
  if (pause !== 'veto') return [primary(GO_ON, { type: 'resume' })]
  return play.recipe.dealing.material?.replacement && !result
    ? actions
    : [...waysOnUnquoted(play), ...redeals]
}

export function sharedControls(play: NightPlay): SharedControls {
  const { table, round } = play
  if (round.pause === 'room' || passedTasks(play).length > 0 || table.night.old) return NO_CONTROLS
  if (round.pause) {
    const hint = reasonToRedeal(play) ?? (round.pause === 'veto' ? msg`Ask no questions.` : null)
    return { ...NO_CONTROLS, hint, actions: offeredTo('table', waysOn(play)) }
  }
  const controls = stepControls(play)
  const tools = roundTools(play).filter(
    ({ shortcut, unavailable }) => (shortcut === 'undo' || shortcut === 'remind') && !unavailable,
  )
  return {
    hint: null,
    actions: offeredTo('table', controls.actions),
    tools: offeredTo('table', tools),
    ...openEntry(play, controls),
    pad: controls.pad,
    sideActions: sideActionViews(table),
  }
}

export function stopsOf(
  { table, round }: NightPlay,
  { isAtTable }: { isAtTable: boolean },
): StopsView {
  const asks = table.night.pausesByRequest || !isAtTable
  const request = table.state.pauseAsked ? 'asked' : 'by-request'
  return {
    pause: round.pause ? 'paused' : asks ? request : 'at-once',
    canVeto: isAtTable && round.pause !== 'veto',
  }
}

export function sharedDeviceView(
  table: NightTable,
  phone: Phone,
  look: Look,
  app: AppContext,
): SharedDeviceView<Text> {
  const play = roundServedBy(table, phone)
  const display = { ...displayAt(table, phone.table ?? 0, look, app), testCard: false, join: null }
  return {
    kind: 'table',
    badge: tableBadge(phone.table ?? 0),
    stepVersion: table.state.stepVersion,
    round: play?.round.id ?? null,
    display: { ...display, blank: false },
    stage: smallStage(table, display, { hasReference: false }),
    hasPictures: play !== null && showsPictures(play, allSeats(play)),
    task: play && passedHandover(play),
    ...(play ? sharedControls(play) : NO_CONTROLS),
    stops: play && stopsOf(play, { isAtTable: true }),
  }
}
