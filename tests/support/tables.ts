import { pick } from '../../src/engine/random'
import { isSplit } from '../../src/engine/table'
import { range } from '../../src/model/util/lists'
import { tableIndexOfPhone } from '../../src/night/table'
import { anyAnswer, Bot, drawOn, isBlank, setRounds } from './bot'
import { crowdOf } from './crowd'
import { setUp } from './session'

export const tablesOf = (session) => session.state.night.tables
export const openTable = (session, table) => session.do({ type: 'open-table', table })

/** Who sits where, by name. */
export const seatingOf = (session) =>
  session.game.split.tables.map(({ members }) => members.map((id) => session.nameOf(id)))

/** The phones and the shared device of a table. */
export const devicesAt = (session, table) =>
  [...session.phones, ...session.sharedDevices].filter(
    ({ phone }) => tableIndexOfPhone(session.state.night, phone) === table,
  )

/** A crowd at the set-up. Everyone has a phone, unless there are shared devices. */
export function crowdAtSetUp(game, { people = 12, rounds = 2, ...settings } = {}) {
  const names = crowdOf(people)
  const phones = settings.shared ? [] : names
  return setRounds(setUp(game, { names, phones, ...settings }), rounds)
}

/** Goes on as far as the deal, from the set-up or from between two rounds. */
export function dealNext(session) {
  while (!isSplit(session.state.night)) session.do(session.host.controls.actions[0].command)
  return session
}

export const atTables = (game, settings) => dealNext(crowdAtSetUp(game, settings))

const primaryOf = (actions) => actions.find(({ shortcut }) => shortcut === 'next')

/** Plays at several tables, each from its own devices, in whatever order the dice say. */
export class RoomBot extends Bot {
  /** What a table had to be helped with from the console. */
  hostPresses = []

  /** False if nobody at the table has anything to do. */
  moveAt(table) {
    const { session } = this
    const devices = devicesAt(session, table).map((device) => [device, session.phoneView(device)])
    const [holder, { task } = {}] = devices.find(([, view]) => view.task) ?? []
    if (task) return this.useSlip(task, holder)
    const hasLaptop = session.state.night.devices.console.table === table
    if (hasLaptop && session.slip.kind !== 'closed') return this.useSlip(session.slip)
    return devices.some(([device, view]) =>
      this.press(device, view.kind === 'table' ? view : view.move),
    )
  }

  press(device, controls) {
    if (!controls) return false
    const { session, open } = this
    if (isBlank(controls.pad)) return drawOn(session, controls.pad, open, device)
    const asked = controls.sheet?.voters.find(({ entered }) => entered === null) ?? controls.ask
    const command = asked
      ? { type: 'answer', seat: asked.seat, value: anyAnswer(asked.question, open) }
      : primaryOf(controls.actions)?.command
    return command !== undefined && session.do(command, device)
  }

  /** One move at a table, by its own people if they can, or else by waiting, or else by the host. */
  playAt(table) {
    const { session } = this
    if (this.moveAt(table)) return
    const wait = session.runtime.untilDeadline()
    if (wait !== null) return session.wait(Math.max(1, wait))
    this.hostPresses.push(tablesOf(session)[table].round.step)
    if (session.state.night.devices.console.table === table) this.host()
    else if (session.slip.kind === 'closed') openTable(session, table)
    else this.useSlip(session.slip)
  }

  /** Stops at that step, or when the table is done. */
  playTableTo(table, step) {
    for (let moves = 0; ; moves += 1) {
      const round = isSplit(this.session.state.night) && tablesOf(this.session)[table].round
      if (!round || round.step === step) return this.session
      if (moves > 3000) throw new Error(`Stuck at ${round.step}`)
      this.playAt(table)
    }
  }

  playRound() {
    for (const table of range(tablesOf(this.session).length)) this.playTableTo(table)
    return this.session
  }

  move() {
    const { session, open } = this
    if (!isSplit(session.state.night)) {
      // A playoff is at one table, which has the first table's device.
      const [device] = session.sharedDevices
      const task = device && session.phoneView(device).task
      return task ? this.useSlip(task, device) : super.move()
    }
    const playing = tablesOf(session).filter(({ round }) => round)
    session.wait(open(300))
    const table = pick(playing, open).number
    if (tablesOf(session)[table]?.round) this.playAt(table)
  }
}

export const tidyBot = (session) => new RoomBot(session, { unruly: false })
