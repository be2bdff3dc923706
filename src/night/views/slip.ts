import { roundInPlay, type Play } from '../../engine/context'
import { avatarAt } from '../../engine/seats'
import { ownerOf } from '../../engine/steps/private'
import type { PrivateTask } from '../../engine/steps/step'
import { isAnswered, offersNewWord, taskName, ticksTogether, withTicks } from '../../engine/tasks'
import { languagesAt } from '../../kit/readers'
import type { Text } from '../../model/message'
import type { Handover, SlipView } from '../../model/slip-view'
import type { Seat, State } from '../../model/state'
import { isExposed } from '../devices/devices'
import { laptopTasks, needsScreenCheck } from '../devices/laptop'
import { tableOf } from '../table'
import type { Library } from '../world'
import { faceFor, faceIn } from './faces'

/** `readers` are those of the task's seats who look at this screen. */
export function handoverOf(
  play: Play,
  task: PrivateTask,
  readers: Seat[],
  next?: PrivateTask,
): Handover<Text> {
  const { question } = task
  const answered = isAnswered(play, task)
  const face = (answered ? task.reply?.() : undefined) ?? task.face
  return {
    kind: 'handover',
    opening: play.table.state.opening,
    seat: ownerOf(task),
    name: taskName(play, task),
    avatar: task.groupName ? null : avatarAt(play, ownerOf(task)),
    intro: task.intro,
    staysUp: task.groupName !== undefined || task.staysUp === true,
    face: face ? faceFor(play, readers, face) : null,
    question: answered ? null : (question ?? null),
    ...(question?.kind === 'pick' &&
      ticksTogether(task) && { ticked: withTicks(play, question.preset) }),
    newWord: offersNewWord(play, task) ? play.recipe.dealing.newWord : null,
    nextName: next ? taskName(play, next) : null,
  }
}

/** The passed laptop is sent one task at a time: that of whoever holds it. */
export function slipView({ night }: State, library: Library): SlipView<Text> {
  const play = roundInPlay(tableOf(night, library))
  if (!play) return { kind: 'closed' }
  if (needsScreenCheck(play)) {
    return { kind: 'screen-check', opening: night.opening, oneScreen: isExposed(night) }
  }
  const [task, next] = laptopTasks(play)
  if (!task) return { kind: 'closed' }
  const handover = handoverOf(play, task, task.seats, next)
  const { face } = handover
  const [, ...others] = languagesAt(play, task.seats)
  if (!face || others.length === 0) return handover
  const otherFaces = others.map((language) => ({ language, face: faceIn(language, face) }))
  return { ...handover, otherFaces }
}

/** That of whoever holds the laptop. Before it leaves the host, it is the console's. */
export function slipLanguage({ night }: State, library: Library): string {
  const play = roundInPlay(tableOf(night, library))
  const [task] = play && !needsScreenCheck(play) ? laptopTasks(play) : []
  return (play && task && languagesAt(play, task.seats)[0]) ?? library.consoleLanguage
}
