import type { Command, HostCommand } from '../connection/commands'
import type { Pad } from '../game/drawing'
import type { PickQuestion, Question } from '../game/question'
import type { Avatar } from '../people/avatar'
import type { Text } from '../text/message'

export type Shortcut =
  | 'next'
  | 'pass'
  | 'pass-rest'
  | 'more-time'
  | 'pause'
  | 'veto'
  | 'undo'
  | 'blank'
  | 'remind'
  | 'redeal'
  | 'unveil'

export interface Action<Words = string, Sent extends Command = HostCommand> {
  label: Words
  command: Sent
  shortcut?: Shortcut
  /** Why it cannot be used now. */
  unavailable?: Words
  /** A question to put before sending it. */
  confirm?: Words
  /** A press made from habit must cancel that question, not agree to it. */
  risky?: boolean
}

export interface SecretLine<Words = string> {
  avatar?: Avatar
  /** The role that the table is looking for. */
  hidden?: boolean
  label: Words
  text: Words
}

export interface BallotSheet<Words = string> {
  voters: {
    seat: number
    name: string
    entered: Words | null
    question: PickQuestion<Words>
    /** They cast it themself, unless the host does it for them. */
    onPhone?: boolean
  }[]
}

/** What the host can do in the step at hand. */
export interface Controls<Words = string> {
  /** For the host's eyes, not to be read out. */
  hint?: Words
  /** The hint is about something that has gone wrong. */
  warns?: boolean
  actions: Action<Words>[]
  /** The step will move on by itself. */
  passing?: boolean
  ask?: { seat: number | null; question: Question<Words> }
  sheet?: BallotSheet<Words>
  pad?: Pad
  counts?: { label: Words; count: number }[]
  /** How many ballots `counts` is of, since one may name two people. */
  ballotsIn?: number
  secrets?: SecretLine<Words>[]
  printable?: boolean
}

export type HostAction = Action<Text>

export function action(label: Text, command: HostCommand, problem?: Text | null): HostAction {
  return problem ? { label, command, unavailable: problem } : { label, command }
}

/** The one obvious next action, which Space presses. */
export function primary(label: Text, command: HostCommand, problem?: Text | null): HostAction {
  return { ...action(label, command, problem), shortcut: 'next' }
}

export function nextAction(label: Text): HostAction {
  return primary(label, { type: 'next' })
}
