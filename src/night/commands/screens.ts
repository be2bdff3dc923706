import { msg } from '@lingui/core/macro'
import { needRound, roundInPlay } from '../../engine/context'
import { refuse } from '../../model/refusal'
import { whyVeiled } from '../devices/console'
import { gameInView } from '../table'
import type { Handlers } from './handler'
import { pauseRound, updateClock } from './pausing'

export const screenHandlers = {
  unveil(table, { shown }) {
    const play = needRound(table)
    const problem = shown ? whyVeiled(play) : null
    if (problem) refuse(problem)
    table.night.devices.console.unveiled = shown
  },

  'check-screen'(table) {
    const play = needRound(table)
    table.night.devices.slip.checkAsked = true
    updateClock(play)
  },

  blank({ night }, { blank }) {
    night.devices.display.blank = blank
  },

  'test-card'({ night }, { shown }) {
    night.devices.display.testCard = shown
  },

  'count-screens'(table, { one, moved }) {
    const { console, slip } = table.night.devices
    if (console.oneScreen === one && !moved) return
    if (moved) console.screenChecked = false
    console.oneScreen = one
    console.vouched = false
    console.unveiled = false
    slip.warned = false
    const play = roundInPlay(table)
    if (play && moved) updateClock(play)
  },

  'show-rules'(table, { shown }) {
    if (!gameInView(table)) refuse(msg`The rules are on the display while a game is being set up.`)
    const play = roundInPlay(table)
    if (play && shown) pauseRound(play, 'pause')
    table.night.devices.display.rulesShown = shown
  },

  'show-season'({ night, world }, { group, season }) {
    if (night.game?.round) refuse(msg`The display is in use until this round is over.`)
    if (!world.groups.some(({ id }) => id === group)) refuse(msg`There is no such group.`)
    night.devices.display.season = { opening: night.opening, group, id: season }
  },

  'hide-season'({ night }) {
    night.devices.display.season = null
  },

  'set-look'({ draft }, { look }) {
    Object.assign(draft.preferences.look, look)
  },

  narrate(table, { speaking }) {
    const { display } = table.night.devices
    const wasWaiting = !speaking && display.narrated === table.night.opening
    display.narrated = speaking ? table.night.opening : null
    const play = roundInPlay(table)
    // A show whose time ran out while it waited now ends at the next tick.
    if (play && wasWaiting) updateClock(play)
  },

  hurry({ night }) {
    night.devices.display.hurried += 1
  },
} satisfies Partial<Handlers>
