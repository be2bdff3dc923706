import { msg } from '@lingui/core/macro'
import { needRound, roundInPlay } from '../../engine/context'
import { isAnyRoundOn } from '../../engine/table'
import { refuse } from '../../model/connection/refusal'
import { whyVeiled } from '../devices/laptop'
import { gameInView, isOverview } from '../table'
import { NOT_ON_OFFER, type Handlers } from './handler'
import { pauseRound, updateClock } from './pausing'

export const screenHandlers = {
  unveil(table, { shown }) {
    const play = needRound(table)
    const problem = shown ? whyVeiled(play) : null
    if (problem) refuse(problem)
    table.state.laptop.unveiled = shown
  },

  'check-screen'(table) {
    const play = needRound(table)
    table.state.laptop.checkAsked = true
    updateClock(play)
  },

  blank({ night }, { blank }) {
    night.devices.display.blank = blank
  },

  'test-card'({ night }, { shown }) {
    night.devices.display.testCard = shown
  },

  'count-screens'(table, { one, moved }) {
    const { console } = table.night.devices
    if (console.oneScreen === one && !moved) return
    if (moved) console.screenChecked = false
    console.oneScreen = one
    console.screenConfirmedPrivate = false
    Object.assign(table.state.laptop, { unveiled: false, warned: false })
    const play = roundInPlay(table)
    if (play && moved) updateClock(play)
  },

  'show-rules'(table, { shown }) {
    if (isOverview(table)) refuse(NOT_ON_OFFER)
    if (!gameInView(table)) refuse(msg`The rules are on the display while a game is being set up.`)
    const play = roundInPlay(table)
    if (play && shown) pauseRound(play, 'pause')
    table.state.rulesShown = shown
  },

  'show-season'({ night, state, world }, { group, season }) {
    if (isAnyRoundOn(night)) refuse(msg`The display is in use until this round is over.`)
    if (!world.groups.some(({ id }) => id === group)) refuse(msg`There is no such group.`)
    night.devices.display.season = { stepVersion: state.stepVersion, group, id: season }
  },

  'hide-season'({ night }) {
    night.devices.display.season = null
  },

  'set-look'({ draft }, { look }) {
    draft.preferences.look = look
  },

  narrate(table, { speaking }) {
    const { display } = table.night.devices
    const wasWaiting = !speaking && display.narrated === table.state.stepVersion
    display.narrated = speaking ? table.state.stepVersion : null
    const play = roundInPlay(table)
    // A show whose time ran out while it waited now ends at the next tick.
    if (play && wasWaiting) updateClock(play)
  },

  hurry({ night }) {
    night.devices.display.hurried += 1
  },
} satisfies Partial<Handlers>
