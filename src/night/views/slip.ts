import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { chosenPacks } from '../../engine/packs'
import type { PrivateTask } from '../../engine/scene'
import { avatarAt, personAt } from '../../engine/seats'
import { hasSharedDevice, personReading } from '../../engine/table'
import type { Play, Seat } from '../../engine/types'
import {
  isAnswered,
  offersNewWord,
  ownerOf,
  taskName,
  ticksTogether,
  withTicks,
} from '../../engine/tasks'
import { asOnTheBoard, languagesAt } from '../../kit/readers'
import type { Question } from '../../model/game/question'
import { inLanguage, type Text } from '../../model/text/message'
import type { Handover, SeatStageView, SlipContent, SlipView } from '../../model/screens/slip-view'
import type { State } from '../../model/night/state'
import { at } from '../../model/util/lists'
import { isExposed } from '../devices/devices'
import { needsScreenCheck, passedTasks } from '../devices/laptop'
import { tableOf, type NightPlay } from '../table'
import type { AppContext } from '../world'

/** This rests on public facts alone, so that every role's slip has a picture or none has. */
export function showsPictures(play: Play, readers: Seat[]): boolean {
  const { table, round } = play
  if (!round.deal.pictured) return false
  if (chosenPacks(table.packs, round.settings).every(({ ofPictures }) => ofPictures)) return true
  return readers.some((seat) => personReading(table, personAt(play, seat)).pictures)
}

/** Where any slip may have a definition, all have its place filled, so that none is put down sooner. */
function definitionOn({ round, recipe }: Play, content: SlipContent<Text>): Text | undefined {
  if (!round.deal.definitions || recipe.secrecy.unaware) return undefined
  return (
    content.definition ??
    msg`This slip has no definition. Others may, so take a moment over it, as if you were reading one.`
  )
}

/** A slip's content as those seats get it: with its pictures only if they play with them. */
export function contentFor(
  play: Play,
  readers: Seat[],
  content: SlipContent<Text>,
): SlipContent<Text> {
  const { label, main, isSentence, note, category, picture, badge } = content
  const translation = content.translation ?? asOnTheBoard(play, readers, main)
  const pictures = showsPictures(play, readers) && { picture, badge }
  const definition = definitionOn(play, content)
  return { label, main, isSentence, translation, note, category, definition, ...pictures }
}

export function contentIn(language: string, content: SlipContent<Text>): SlipContent<Text> {
  const { label, main, note, category, definition } = content
  return {
    ...content,
    label: inLanguage(language, label),
    main: inLanguage(language, main),
    note: inLanguage(language, note),
    category: category && inLanguage(language, category),
    definition: definition && inLanguage(language, definition),
  }
}

/** A seat's view is not shown to a group. A custom question needs the stage all the same. */
export function stageOf(
  play: Play,
  seats: Seat[],
  question?: Question<Text>,
): SeatStageView | null {
  const view = (seats.length === 1 && play.recipe.seatView?.(play, at(seats, 0))) || null
  return view || question?.kind === 'custom' ? { game: play.recipe.id, view } : null
}

/** `readers` are those of the task's seats who look at this screen. */
export function handoverOf(
  play: Play,
  task: PrivateTask,
  readers: Seat[],
  next?: PrivateTask,
): Handover<Text> {
  const { question } = task
  const answered = isAnswered(play, task)
  const content = (answered ? task.reply?.() : undefined) ?? task.content
  return {
    kind: 'handover',
    stepVersion: play.table.state.stepVersion,
    seat: ownerOf(task),
    name: taskName(play, task),
    avatar: task.groupName ? null : avatarAt(play, ownerOf(task)),
    intro: task.intro,
    staysUp: task.groupName !== undefined || task.staysUp === true,
    content: content ? contentFor(play, readers, content) : null,
    stage: stageOf(play, task.seats, question),
    question: answered ? null : (question ?? null),
    ...(question?.kind === 'pick' &&
      ticksTogether(task) && { ticked: withTicks(play, question.preset) }),
    newWord: offersNewWord(play, task) ? play.recipe.dealing.newWord : null,
    nextName: next ? taskName(play, next) : null,
  }
}

/** The laptop or the shared device is sent one task at a time: that of whoever is to hold it. */
export function passedHandover(play: NightPlay): Handover<Text> | null {
  const [task, next] = passedTasks(play)
  if (!task) return null
  const handover = handoverOf(play, task, task.seats, next)
  const { content } = handover
  const [, ...others] = languagesAt(play, task.seats)
  if (!content || others.length === 0) return handover
  const otherLanguages = others.map((language) => ({
    language,
    content: contentIn(language, content),
  }))
  return { ...handover, otherLanguages }
}

export function slipView({ night }: State, app: AppContext): SlipView<Text> {
  const play = roundInPlay(tableOf(night, app))
  if (play && needsScreenCheck(play)) {
    return {
      kind: 'screen-check',
      stepVersion: play.table.state.stepVersion,
      oneScreen: isExposed(night),
    }
  }
  return (play && !hasSharedDevice(play.table) && passedHandover(play)) || { kind: 'closed' }
}

/** That of whoever is to hold the laptop or the shared device, if anyone is. */
export function holdersLanguage(play: NightPlay | null): string | undefined {
  const [task] = play ? passedTasks(play) : []
  return play && task ? languagesAt(play, task.seats)[0] : undefined
}

/** Before the laptop leaves the host, it is the console's. */
export function slipLanguage({ night }: State, app: AppContext): string {
  const play = roundInPlay(tableOf(night, app))
  const isPassed = play && !needsScreenCheck(play) && !hasSharedDevice(play.table)
  return holdersLanguage(isPassed ? play : null) ?? app.consoleLanguage
}
