import { createEventHook } from '@vueuse/core'
import pLimit from 'p-limit'
import type { HostCommand } from '../../model/connection/commands'
import type { Action, Shortcut } from '../../model/screens/controls'
import type { HostView, LogLine } from '../../model/screens/host-view'
import { i18n } from '../ui/i18n'
import { holdBack } from './reveal-hold'
import { caughtUp, connection, host, view } from './store'

// Every key, click and typed clue goes through this queue, and is sent once the one before it has had
// its reply. On a busy laptop the view can be several presses behind, so a press that depends on
// earlier ones decides what to send when its turn comes.
const enqueue = pLimit(1)

/** How long typing waits for a late view. Long, because giving up costs the host a clue. */
const CLUE_PATIENCE_MS = 10_000

/** The keys that toggle something, each with the command for its safe state. */
const SAFE_COMMANDS: Partial<Record<Shortcut, HostCommand>> = {
  pause: { type: 'pause', all: true },
  blank: { type: 'blank', blank: true },
  unveil: { type: 'unveil', shown: false },
}

function isSafe(command: HostCommand | undefined): boolean {
  if (command?.type === 'blank') return command.blank
  return command?.type === 'unveil' ? !command.shown : command?.type === 'pause'
}

interface Press {
  key: Shortcut | 'clue'
  toSafety?: boolean
}

export interface Turn {
  round: string
  line: LogLine
}

/** The toggles and entered clues that the view does not show yet, oldest first. */
const unseen: Press[] = []

/** Fires before an action is queued, so that a half-typed clue can be queued ahead of it. */
export const beforeAction = createEventHook<[shortcut: Shortcut | undefined]>()

function noteUntilSeen(press: Press, sending: Promise<unknown>, patienceMs?: number): void {
  unseen.push(press)
  void sending
    .then(() => caughtUp(patienceMs))
    .finally(() => unseen.splice(unseen.indexOf(press), 1))
}

function post({ stepVersion, table }: HostView, command: HostCommand): Promise<boolean> {
  host.printable = null
  return connection.send(stepVersion, command, table)
}

async function postUnlessHeld(at: HostView, wanted: HostCommand | undefined): Promise<boolean> {
  const command = wanted && holdBack(wanted, at.stepVersion)
  return command ? post(at, command) : false
}

/** False if it was refused. A function is called once the view reflects every earlier press. */
export function send(wanted: HostCommand | (() => HostCommand | undefined)): Promise<boolean> {
  // Read now: a press is for the step that was on show, however long it waits.
  const shown = view.value
  return enqueue(async () =>
    postUnlessHeld(shown, typeof wanted === 'function' ? await caughtUp().then(wanted) : wanted),
  )
}

export function actionFor(key: Shortcut): Action | undefined {
  const { controls, toolbar } = view.value
  return [...controls.actions, ...toolbar].find(({ shortcut }) => shortcut === key)
}

/** The action's command, unless it is unavailable or must be confirmed first. */
function commandOf(action: Action | undefined): HostCommand | undefined {
  if (!action) return undefined
  const { label, confirm: question, risky, unavailable, command } = action
  if (unavailable) host.problem = unavailable
  else if (question) host.confirming = { label, question, risky, proceed: () => send(command) }
  return unavailable || question ? undefined : command
}

/** Does what a button offers. */
export function act(action: Action): void {
  void beforeAction.trigger(action.shortcut)
  const command = commandOf(action)
  if (command) void send(command)
}

/** Does what a key stands for. */
export function press(key: Shortcut): void {
  void beforeAction.trigger(key)
  const safe = SAFE_COMMANDS[key]
  if (safe) return toggle(key, safe)
  const followsClue = unseen.some((earlier) => earlier.key === 'clue')
  if (followsClue && (key === 'next' || key === 'pass')) return endNextTurn(key)
  const command = commandOf(actionFor(key))
  if (command) void send(command)
}

/**
 * Does what the key's button says, or else the opposite of a press of that key which the view does
 * not show yet. So a late view never turns “hide” into “show”.
 */
function toggle(key: Shortcut, safe: HostCommand): void {
  const offersSafety = (): boolean => isSafe(actionFor(key)?.command)
  const earlier = unseen.findLast((each) => each.key === key)
  const toSafety = earlier ? !earlier.toSafety : offersSafety()
  const leaveSafety = (): HostCommand | undefined =>
    offersSafety() ? undefined : commandOf(actionFor(key))
  noteUntilSeen({ key, toSafety }, send(toSafety ? safe : leaveSafety))
}

function currentLines(): LogLine[] {
  return view.value.log?.lines.filter((line) => line.current) ?? []
}

/** After a clue that the view does not show yet, “next” and “pass” are for the following speaker. */
function endNextTurn(key: Shortcut): void {
  const shown = view.value.stepVersion
  void enqueue(async () => {
    if (!(await caughtUp(CLUE_PATIENCE_MS))) return
    if (view.value.stepVersion === shown || currentLines().some((line) => line.inTurn))
      await postUnlessHeld(view.value, commandOf(actionFor(key)))
  })
}

/** The turn that a clue begun now belongs to. `position` says which box it is typed in. */
export function turnBeingTyped(position: number): Promise<Turn | null> {
  const shown = view.value.stepVersion
  return enqueue(async () => {
    if (!(await caughtUp(CLUE_PATIENCE_MS))) return null
    const { stepVersion, log } = view.value
    const lines = currentLines()
    // If the boxes on show were those of an earlier turn, they say nothing of who is meant.
    const line =
      stepVersion === shown ? lines[position] : (lines.find(({ text }) => text === '') ?? lines[0])
    return line && log ? { round: log.round, line } : null
  })
}

/** False if it was not logged. With `goesOn`, the last clue of a turn also ends that turn. */
export function logClue(
  typedFor: Promise<Turn | null>,
  text: string,
  goesOn: boolean,
): Promise<boolean> {
  const logging = enqueue(async () => {
    const turn = await typedFor
    if (!turn) {
      host.problem = i18n.t('“{text}” was not logged, because it was nobody’s turn.', { text })
      return false
    }
    const { round, line } = turn
    const shown = view.value
    const next = actionFor('next')?.command
    const endsTurn = goesOn && line.inTurn && currentLines().at(-1)?.key === line.key
    const isLogged = await post(shown, { type: 'clue', round, key: line.key, text, adds: true })
    if (isLogged && endsTurn && next?.type === 'next') await post(shown, next)
    return isLogged
  })
  if (goesOn) noteUntilSeen({ key: 'clue' }, logging, CLUE_PATIENCE_MS)
  return logging
}
