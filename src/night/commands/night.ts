import { msg } from '@lingui/core/macro'
import { stopGame } from '../../engine/game-flow'
import { bumpStepVersion } from '../../engine/table'
import { withAvatars } from '../../model/people/avatar'
import { refuse } from '../../model/connection/refusal'
import type { Night } from '../../model/night/state'
import { noRoundsYet } from '../../model/people/person'
import { ALREADY_ANSWERED } from '../admit'
import { DEMO_PLAYERS } from '../demo'
import { newNight } from '../new-night'
import { copyPlan, upcoming } from '../programme/items'
import { handOnPlan } from '../programme/old-night'
import { callUpNext, leaveReadyItem, returnToGame } from '../programme/running-order'
import { leavesNoTrace } from '../records/facts'
import { atTable, needGame, tooFewForAnyGame } from '../table'
import { FINISH_THE_GAME, putGameAway } from './game'
import { needOpenNight, type CommandTable, type Handlers } from './handler'
import { regroupTables } from './tables'

function goTo(table: CommandTable, stage: Night['stage']): void {
  const { night } = table
  needOpenNight(night)
  if (night.game?.status === 'playing') refuse(FINISH_THE_GAME)
  // A finished game stays within reach, for a playoff or a correction, until another starts.
  if (stage === 'ended') putGameAway(night)
  if (stage === 'game') returnToGame(table)
  else leaveReadyItem(night, night.stage === 'break' ? 'started' : 'waiting')
  night.stage = stage
  night.notice = null
  night.devices.console.correcting = null
  table.state.rulesShown = false
  bumpStepVersion(table)
}

function goOn(table: CommandTable): void {
  goTo(table, 'setup')
  callUpNext(table)
}

function endNight(table: CommandTable): void {
  const { night } = table
  handOnPlan(night)
  goTo(table, 'ended')
  night.old = false
  const seated = leavesNoTrace(night) ? [] : night.room.phones.filter(({ approved }) => approved)
  const farewells = seated.flatMap(({ key, person }) => (person ? { key, person } : []))
  // Every phone loses its seat, and the remote ends. The listener stays, so that a TV shows the recap and the next night.
  Object.assign(night.room, { phones: [], farewells, remote: null, pairing: null })
  for (const person of night.people) delete person.words
  night.pins = []
  if (leavesNoTrace(night)) Object.assign(night, { people: [], organiser: null })
  if (night.kind === 'guest') night.title = ''
  night.devices.console.planning = null
}

export const nightHandlers = {
  'open-roster': (table) => goTo(table, 'roster'),

  'open-results'(table) {
    if (!table.night.game) refuse(msg`No game has been played.`)
    goTo(table, 'game')
  },

  'open-setup'(table) {
    const problem = table.night.stage === 'roster' && tooFewForAnyGame(table)
    if (problem) refuse(problem)
    goOn(table)
  },

  'browse-games'(table) {
    goTo(table, 'setup')
    if (upcoming(table.night)[0]?.plan.kind === 'game') callUpNext(table)
  },

  'end-night': endNight,

  'answer-old-night'(table, { carryOn }) {
    const { night } = table
    if (!night.old) refuse(ALREADY_ANSWERED, 'stale')
    night.old = false
    if (carryOn) {
      night.planAsLeft = undefined
      return
    }
    if (night.stage === 'game') stopGame(needGame(atTable(table, null)))
    regroupTables(table)
    endNight(atTable(table, null))
  },

  'start-demo'(table) {
    const { night } = table
    if (night.begun || night.people.length > 0) {
      refuse(msg`A demo night starts from an empty list of names.`)
    }
    night.kind = 'demo'
    const items = night.programme.items.map((item) => ({ ...item, plan: copyPlan(item.plan) }))
    if (items.length > 0) night.rehearsed = { ...night.programme, items }
    night.people = withAvatars(
      DEMO_PLAYERS.map((name) => ({ id: table.newId(), name, ...noRoundsYet() })),
    )
    goOn(table)
  },

  'new-night'({ night, draft, world }) {
    if (night.stage !== 'ended') refuse(msg`End this night first.`)
    draft.night = newNight(world, night)
  },
} satisfies Partial<Handlers>
