import { msg } from '@lingui/core/macro'
import { rotatesBench } from '../../../engine/bench'
import { hostIsPlaying, roundInPlay } from '../../../engine/context'
import { hasPlayedAllRounds } from '../../../engine/game-flow'
import { whyNotHurry } from '../../../engine/moves'
import { isSplit } from '../../../engine/table'
import { NOTHING_TO_UNDO } from '../../../engine/undo'
import { GO_ON } from '../../../kit/steps/definition'
import type { Night } from '../../../model/night/state'
import { action, type HostAction, type Shortcut } from '../../../model/screens/controls'
import { sentences } from '../../../model/text/message'
import { whyNoReminder } from '../../commands/pausing'
import { slipIsOpen, whyNoRoleMap } from '../../devices/laptop'
import { whyNotLast } from '../../round-count'
import { sightingWarning } from '../../sightings'
import {
  atTable,
  gameInView,
  isOverview,
  isRoomPaused,
  type NightPlay,
  type NightTable,
} from '../../table'
import { redealAction } from '../actions'
import { GO_ON_EVERYWHERE } from './paused-controls'

function rolesTool(play: NightPlay): HostAction {
  const { screenChecked } = play.table.night.devices.console
  if (play.table.state.laptop.unveiled)
    return action(msg`Hide roles`, { type: 'unveil', shown: false })
  const checkWasPutOff = !screenChecked && !play.round.pause && !slipIsOpen(play.table)
  if (checkWasPutOff && !hostIsPlaying(play)) {
    return action(msg`Check this screen, to show roles`, { type: 'check-screen' })
  }
  return action(msg`Show roles`, { type: 'unveil', shown: true }, whyNoRoleMap(play))
}

export function roundTools(play: NightPlay): HostAction[] {
  const { pause, undo } = play.round
  const warning = sightingWarning(play)
  const goOn = {
    ...action(GO_ON, { type: 'resume' }),
    ...(warning && {
      confirm: sentences(warning, msg`Go on with this deal all the same?`),
      risky: true,
    }),
  }
  const tools: [Shortcut, HostAction][] = [
    ['pause', pause ? goOn : action(msg`Pause`, { type: 'pause' })],
    ['veto', action(msg`Veto`, { type: 'veto' })],
    ['undo', action(msg`Undo`, { type: 'undo' }, undo.length === 0 ? NOTHING_TO_UNDO : null)],
    ['remind', action(msg`Remind us`, { type: 'remind' }, whyNoReminder(play))],
    ['redeal', redealAction(play, msg`Redeal`)],
    ['unveil', rolesTool(play)],
  ]
  const keyed = tools.map(([shortcut, tool]) => ({ ...tool, shortcut }))
  return play.round.table === undefined ? keyed : tableTools(play, keyed)
}

/** For one of several tables. The key for a pause is the whole room's, and there are no roles to show. */
function tableTools(play: NightPlay, tools: HostAction[]): HostAction[] {
  const { id, pause } = play.round
  const confirm = msg`Void this table’s round? It scores nothing, and they wait for the next.`
  return [
    ...(pause ? [] : [action(msg`Pause this table`, { type: 'pause' })]),
    ...tools.filter(({ shortcut }) => shortcut !== 'pause' && shortcut !== 'unveil'),
    action(msg`Hurry to the vote`, { type: 'hurry-table' }, whyNotHurry(play)),
    { ...action(msg`Void its round`, { type: 'void-table', round: id }), confirm, risky: true },
  ]
}

function roomPause(night: Night): HostAction {
  const tool = isRoomPaused(night)
    ? action(GO_ON_EVERYWHERE, { type: 'resume-all' })
    : action(msg`Pause every table`, { type: 'pause', all: true })
  return { ...tool, shortcut: 'pause' }
}

export function toolbarOf(table: NightTable): HostAction[] {
  const play = roundInPlay(table)
  const { blank } = table.night.devices.display
  const { rulesShown } = table.state
  const blanking = action(blank ? msg`Unblank` : msg`Blank`, { type: 'blank', blank: !blank })
  const tools = [
    ...(isSplit(table.night) ? [roomPause(table.night)] : []),
    ...(play ? roundTools(play) : []),
    { ...blanking, shortcut: 'blank' } as const,
  ]
  const context = gameInView(atTable(table, null))
  if (context?.game.status !== 'playing') return tools

  const rules = rulesShown ? msg`Back to the game` : msg`How to play`
  const confirm = hasPlayedAllRounds(context)
    ? msg`End this game now? All its rounds have been played, so its result stands.`
    : msg`Stop this game? Its finished rounds are kept, but it will have no winner.`
  return [
    ...tools,
    ...(isOverview(table) ? [] : [action(rules, { type: 'show-rules', shown: !rulesShown })]),
    {
      ...action(msg`Make the next round the last`, { type: 'make-last' }, whyNotLast(context)),
      confirm: sentences(
        msg`The game then ends after its next round, with a winner.`,
        rotatesBench(table, context.game.settings) &&
          msg`Some on the bench will have played less than others, or not at all.`,
      ),
    },
    { ...action(msg`Stop game`, { type: 'stop-game' }), confirm, risky: true },
  ]
}
