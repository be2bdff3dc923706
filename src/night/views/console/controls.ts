import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { planNextRound } from '../../../engine/dealing'
import { packIsGone } from '../../../engine/packs'
import { seatNextRound, shortageOf } from '../../../engine/seating'
import { resolveSettings, startProblem } from '../../../engine/settings'
import { playoffOffer } from '../../../engine/standings'
import { isAnyRoundOn } from '../../../engine/table'
import type { GameContext, Text } from '../../../engine/types'
import { action, primary, type Controls, type HostAction } from '../../../model/screens/controls'
import type { Night } from '../../../model/night/state'
import { EXTRA_BREAK_MINUTES } from '../../commands/programme'
import { seasonOnShow } from '../../devices/devices'
import { slipIsOpen, stepControls } from '../../devices/laptop'
import { interludeOf, nextInterlude } from '../../interlude'
import { itemName, nextItem, readyItem } from '../../programme/items'
import {
  gameInView,
  isOverview,
  isRoomPaused,
  tooFewForAnyGame,
  type NightPlay,
  type NightTable,
} from '../../table'
import { dealLabel } from '../round-titles'
import { WAITING_FOR_TABLES } from '../waiting'
import { GO_ON_EVERYWHERE, pausedControls } from './paused-controls'
import type { DisplayView } from '../../../model/screens/display-view'

function endNight({ kind }: Night): HostAction {
  if (kind === 'demo') return action(msg`End the demo`, { type: 'end-night' })
  const confirm =
    kind === 'guest'
      ? msg`End the night? A guest night is erased now. You can export it until you close Parlour or start another.`
      : msg`End the night? The scores are kept, and you can export them next.`
  return { ...action(msg`End the night`, { type: 'end-night' }), confirm }
}

function nextLabel(table: NightTable): Text | null {
  const next = nextItem(table.night)
  return next ? msg`Next: ${{ item: itemName(table, next) }}` : null
}

function afterTheProgramme(night: Night, others: HostAction[]): HostAction[] {
  const another = action(msg`One more game`, { type: 'open-setup' })
  return [{ ...endNight(night), shortcut: 'next' }, ...others, another]
}

function breakActions(table: NightTable): HostAction[] {
  const label = nextLabel(table)
  const longer = action(msg`${{ minutes: EXTRA_BREAK_MINUTES }} more minutes`, {
    type: 'extend-break',
  })
  if (label) return [primary(label, { type: 'open-setup' }), longer, ...waysOut(table.night)]
  return afterTheProgramme(table.night, [longer])
}

/** In set-up: a planned game can be skipped, and a break that is due can be taken. */
function programmeActions(table: NightTable): HostAction[] {
  const ready = readyItem(table.night)
  if (ready) return [action(msg`Skip this game`, { type: 'skip-item', item: ready.id })]
  const label = nextLabel(table)
  return label ? [action(label, { type: 'open-setup' })] : []
}

function roundControls(play: NightPlay): Controls<Text> {
  if (slipIsOpen(play.table)) return { actions: [] }
  return play.round.pause ? pausedControls(play) : stepControls(play)
}

function roomControls(night: Night): Controls<Text> {
  const isHeld = isRoomPaused(night) || night.tables.some(({ round }) => round?.pause === 'restart')
  return isHeld
    ? { actions: [primary(GO_ON_EVERYWHERE, { type: 'resume-all' })] }
    : { hint: msg`Open a table to pause, undo, hurry or void it.`, actions: [] }
}

function playAgain({ table, game }: GameContext<NightTable>): HostAction {
  const problem = startProblem(table, resolveSettings(table, table.night.setup))
  const again = action(msg`Play this again`, { type: 'start-game' }, problem)
  if (!packIsGone(table.packs, game.settings)) return again
  return { ...again, confirm: msg`Its pack has been deleted. Play it with the built-in packs?` }
}

const interludeLabels = {
  standings: msg`Show the ranking`,
  seating: msg`Show who goes where`,
}

function gameActions(context: GameContext<NightTable>): HostAction[] {
  const next = nextInterlude(context)
  if (next) return [primary(interludeLabels[next], { type: 'advance-room' })]
  const plan = context.game.status === 'playing' && planNextRound(context)
  if (plan) {
    const label = dealLabel(context.recipe, plan)
    const deal = primary(label, { type: 'deal' }, shortageOf(context, seatNextRound(context).seats))
    const isKept = context.game.split && interludeOf(context) !== 'seating'
    const seats = action(interludeLabels.seating, { type: 'advance-room', seats: true })
    return isKept ? [deal, seats] : [deal]
  }
  const offer = playoffOffer(context)
  const playoff = action(msg`Everyone tied wants a playoff`, { type: 'playoff' }, offer?.problem)
  const { table } = context
  const others = [...(offer ? [playoff] : []), playAgain(context)]
  const goOn = primary(nextLabel(table) ?? msg`Choose the next game`, { type: 'open-setup' })
  const isOver = table.night.programme.items.length > 0 && !nextItem(table.night)
  if (!isOver) return [goOn, ...others, endNight(table.night)]
  return afterTheProgramme(table.night, others)
}

function waysOut(night: Night): HostAction[] {
  return [
    ...(night.game ? [action(msg`Back to the results`, { type: 'open-results' })] : []),
    ...(night.begun || night.kind === 'demo' ? [endNight(night)] : []),
  ]
}

function rosterActions(table: NightTable): HostAction[] {
  const { night } = table
  const untouched = !night.begun && night.people.length === 0
  const tooFew = tooFewForAnyGame(table)
  return [
    primary(nextLabel(table) ?? msg`Choose a game`, { type: 'open-setup' }, tooFew),
    ...(tooFew ? [action(msg`Look through the games`, { type: 'browse-games' })] : []),
    ...waysOut(night),
    ...(untouched ? [action(msg`Rehearse with a demo night`, { type: 'start-demo' })] : []),
  ]
}

function setupActions(table: NightTable): HostAction[] {
  const settings = resolveSettings(table, table.night.setup)
  const label = table.catalogue.recipeFor(settings).setup.briefing ? msg`Start` : msg`Deal`
  return [
    primary(label, { type: 'start-game' }, startProblem(table, settings)),
    ...programmeActions(table),
    action(msg`Back to the names`, { type: 'open-roster' }),
    ...waysOut(table.night),
  ]
}

function finaleActions({ moment }: DisplayView<Text>): HostAction[] {
  const hasAwards = moment?.kind === 'podium' && moment.honours.length + moment.gallery.length > 0
  return [
    ...(hasAwards ? [primary(msg`Next award`, { type: 'hurry' })] : []),
    action(msg`Start a new night`, { type: 'new-night' }),
  ]
}

export function controlsOf(table: NightTable, display: DisplayView<Text>): Controls<Text> {
  const play = roundInPlay(table)
  if (play) return roundControls(play)
  if (isOverview(table)) return roomControls(table.night)
  if (isAnyRoundOn(table.night)) return { hint: WAITING_FOR_TABLES, actions: [] }
  if (seasonOnShow(table.night)) {
    return { actions: [primary(msg`Put the table away`, { type: 'hide-season' })] }
  }
  const context = gameInView(table)
  if (context) return { actions: gameActions(context) }
  const { stage } = table.night
  if (stage === 'break') return { actions: breakActions(table) }
  if (stage === 'ended') return { actions: finaleActions(display) }
  return { actions: stage === 'roster' ? rosterActions(table) : setupActions(table) }
}
