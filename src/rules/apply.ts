import { produce } from 'immer'
import type { Command, Message } from '../protocol/commands'
import type { Handler, Handlers } from './commands/handler'
import { interruptionHandlers, pauseRound } from './commands/interruptions'
import { expire, moveHandlers } from './commands/moves'
import { nightHandlers } from './commands/night'
import { rosterHandlers } from './commands/roster'
import { setupHandlers } from './commands/setup'
import { slipHandlers } from './commands/slip'
import { roundInPlay } from './engine/context'
import { needsScreenCheck, slipIsOpen, waitingTasks } from './engine/handover'
import { newNight } from './fresh'
import { refuse } from './refusal'
import type { Night, State } from './state'
import { ownerOf } from './steps/shared'
import type { World } from './world'

const handlers: Handlers = {
  ...rosterHandlers,
  ...setupHandlers,
  ...nightHandlers,
  ...moveHandlers,
  ...interruptionHandlers,
  ...slipHandlers,
}

type Types = ReadonlySet<Command['type']>

/** These must get through at any moment, even while the laptop is going round. */
const alwaysHeard: Types = new Set([
  'pause',
  'veto',
  'blank',
  'set-look',
  'add-people',
  'clue',
] as const)

/** These mean the same whenever they arrive, so they need not name the present opening. */
const timeless: Types = new Set([
  ...alwaysHeard,
  ...(['take-last-roster', 'move-person', 'leave', 'set-organiser', 'choose-game'] as const),
  ...(['set-option', 'set-cards', 'save-favourite', 'forget-favourite', 'keep-card'] as const),
  ...(['open-correction', 'correct', 'show-rules'] as const),
])

function checkSlipTurn(night: Night, command: Command): void {
  const play = roundInPlay(night)
  if (!play || !slipIsOpen(night)) refuse('The laptop is back with the host.', 'stale')
  if (!('seat' in command)) return
  const [task] = needsScreenCheck(play) ? [] : waitingTasks(play)
  if (!task || ownerOf(task) !== command.seat) refuse('That slip has been put away.', 'stale')
}

function admit(night: Night, { opening, command }: Message): void {
  if (!timeless.has(command.type) && opening !== night.opening) {
    refuse('The game had already moved on, so that press was ignored.', 'stale')
  }
  if (command.type in slipHandlers) {
    checkSlipTurn(night, command)
  } else if (!alwaysHeard.has(command.type) && slipIsOpen(night)) {
    refuse('The laptop is going round. The host’s controls come back afterwards.')
  }
}

/** The state after a command. Throws a Refusal, and changes nothing, if it cannot be done. */
export function applyMessage(state: State, message: Message, world: World): State {
  admit(state.night, message)
  // The table of handlers pairs each type with its own command, which TypeScript cannot follow.
  const handler = handlers[message.command.type] as Handler<Command['type']>
  return produce(state, (draft) => {
    // A night is dated by its first name, not by when the app was last opened.
    if (draft.night.people.length === 0) draft.night.startedAt = world.date
    handler(draft, message.command, world)
  })
}

export function applyTime(state: State, world: World): State {
  return produce(state, (draft) => expire(draft, world))
}

/** After a crash, a sleep or a restart: the round is paused with the time last known to be left. */
export function applyInterruption(state: State, leftMs: number | null): State {
  return produce(state, ({ night }) => {
    const play = roundInPlay(night)
    if (!play) return
    const { round } = play
    if (round.clock)
      round.clock = { ...round.clock, leftMs: leftMs ?? round.clock.leftMs, since: null }
    round.rereading = []
    pauseRound(play, 'restart', 0)
    night.opening += 1
  })
}

/** What a stored state becomes when Parlour starts. */
export function applyLaunch(state: State, leftMs: number | null, world: World): State {
  const { night } = state
  if (night.stage === 'ended') return { ...state, night: newNight(world, night) }
  return applyInterruption({ ...state, night: { ...night, correcting: null } }, leftMs)
}
