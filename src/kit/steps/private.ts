import { msg } from '@lingui/core/macro'
import type { Hosting, PrivateTask, RoundOutline, Scene } from '../../engine/scene'
import { hasSharedDevice } from '../../engine/table'
import { ownerOf, stepTasks, taskName, unfinishedTasks, waitingTasks } from '../../engine/tasks'
import type { Play, Step } from '../../engine/types'
import { refuse } from '../../model/connection/refusal'
import {
  action,
  nextAction,
  primary,
  type Controls,
  type SecretLine,
} from '../../model/screens/controls'
import { sentences, type Message, type Text } from '../../model/text/message'
import { dealOption } from '../common-options'
import {
  eachSeat,
  GO_ON,
  GO_ON_SOON,
  refuseMove,
  TURN_THE_SCREEN,
  varied,
  type StepDefinition,
} from './definition'

const LAPTOP_HANDOVER_MS = 12_000
const ON_PHONES_MS = 20_000

export interface PrivateDefinition extends StepDefinition, Pick<Step, 'printable'> {
  defaultMs?: Step['defaultMs']
  scene: (play: Play) => Scene
  tasks: (play: Play) => PrivateTask[]
  /** Set when the host does this step with paper instead. */
  paper?: (play: Play) => { scene: Scene; hint: Message; lines: SecretLine<Text>[] } | null
  /** What the host presses to go on. Without it, the step ends with its last task. */
  nextLabel?: Message
  /** How to name its answers in the list of corrections. */
  correctable?: Message
}

export function inPrivateMs({ seats, onPhones }: RoundOutline): number {
  return onPhones ? ON_PHONES_MS : seats * LAPTOP_HANDOVER_MS
}

/** While phones have yet to answer: how to go on without them. */
export function waitingForPhones(play: Play, { forLaptop }: Hosting): Controls<Text> {
  const isShared = hasSharedDevice(play.table)
  if (isShared && forLaptop(unfinishedTasks(play)).length > 0) return { actions: [] }
  const label = isShared
    ? msg`A phone is stuck: use the table’s device`
    : msg`A phone is stuck: use the laptop`
  return { hint: msg`Waiting for the phones.`, actions: [action(label, { type: 'use-laptop' })] }
}

function callTo(play: Play, task: PrivateTask): Message {
  const name = taskName(play, task)
  const group = task.groupName
  if (hasSharedDevice(play.table))
    return group ? msg`Pass the device to ${group}.` : msg`Pass the device to ${name}.`
  const come = group ? msg`${group}, come to the laptop.` : msg`${name}, come to the laptop.`
  const pass = group ? msg`Pass the laptop to ${group}.` : msg`Pass the laptop to ${name}.`
  return dealOption.value(play) === 'call' ? come : pass
}

/** Tells the room who the laptop, or the table's own device, is for. */
export function callUp(play: Play, task: PrivateTask, scene: Scene): Scene {
  return {
    ...scene,
    say: sentences(callTo(play, task), scene.say),
    seats: { ...scene.seats, ...eachSeat(task.seats, { lit: true }) },
  }
}

function progressScene(play: Play, scene: Scene, { forLaptop }: Hosting): Scene {
  const total = stepTasks(play).length
  const left = unfinishedTasks(play)
  if (left.length === 0) {
    const say = varied(play)(msg`All done? Poker faces on.`, msg`Everyone is ready. Here we go!`)
    return { ...scene, headline: msg`All set`, say }
  }
  const [task] = forLaptop(left)
  if (total === 1) return !task || task.groupName ? scene : callUp(play, task, scene)
  const done = total - left.length
  const figure = { kind: 'progress', done, total, label: msg`${done} of ${total} done` } as const
  if (task) return callUp(play, task, { figure, ...scene })
  return { figure, ...scene, say: sentences(msg`Phones out!`, scene.say) }
}

/** People look at something, or answer something, away from the rest. */
export function inPrivate({
  scene,
  tasks: handouts,
  paper,
  nextLabel,
  correctable: label,
  ...definition
}: PrivateDefinition): Step {
  const tasks = (play: Play): PrivateTask[] => (paper?.(play) ? [] : handouts(play))
  return {
    tags: [],
    defaultMs: inPrivateMs,
    ...definition,
    tasks,
    handouts,
    endsWithTasks: !nextLabel,
    act(play, move) {
      if (move.type !== 'next') refuseMove()
      if (unfinishedTasks(play).length > 0) refuse(msg`Not everyone has finished.`)
      return 'next-step'
    },
    corrections: (play) =>
      tasks(play).flatMap((task) =>
        label && task.question ? { seat: ownerOf(task), label, question: task.question } : [],
      ),
    showsHostSecret: (play) => Boolean(paper?.(play)),
    scene: (play, hosting) => paper?.(play)?.scene ?? progressScene(play, scene(play), hosting),
    controls(play, hosting) {
      if (unfinishedTasks(play).length > 0) return waitingForPhones(play, hosting)
      const onward = nextAction(nextLabel ?? GO_ON)
      const { hint, lines = [] } = paper?.(play) ?? {}
      const { printable } = definition
      if (lines.length === 0) return { hint, actions: [onward] }
      if (hosting.unveiled) return { hint, printable, secrets: lines, actions: [onward] }
      const unveil = primary(msg`Show me the slips`, { type: 'unveil', shown: true })
      return {
        hint: TURN_THE_SCREEN,
        printable,
        actions: [unveil, { ...onward, shortcut: undefined }],
      }
    },
    needs(play) {
      const seats = waitingTasks(play).flatMap((task) => task.seats)
      if (seats.length > 0) return { seats, inPrivate: true }
      return paper?.(play) ? null : GO_ON_SOON
    },
  }
}
