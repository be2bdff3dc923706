import { msg, plural } from '@lingui/core/macro'
import { currentStep } from '../../engine/context'
import type { PrivateTask, RoundOutline } from '../../engine/scene'
import { allSeats, namesAt, slipAt } from '../../engine/seats'
import { isDealingAfresh } from '../../engine/tasks'
import type { Message, Overlay, Play, Scene, Seat, Step, Text } from '../../engine/types'
import { seconds } from '../../kit/common-options'
import { KEEP_IT_PRIVATE } from '../../kit/deal'
import { defineOption } from '../../kit/options'
import { pointsScene, showPoints } from '../../kit/reveal'
import { dealtWord } from '../../kit/slips'
import { forTheTable, hourglass, inPrivate, show, varied } from '../../kit/steps'
import { PASS } from '../../kit/votes/count'
import { chosenMethod, secretBallot, TALLY_STEP } from '../../kit/votes/tally'
import type { AnswerKind } from '../../model/packs/packs'
import type { SlipContent } from '../../model/screens/slip-view'
import { listOf, sentences } from '../../model/text/message'
import { shortList } from '../../model/text/short-list'
import { answerOf } from '../../model/text/terms'
import { once } from '../../model/util/memoize'
import { ANSWER_STEP, answerQuestion, answersGiven, kindOf, noAnswer } from './answers'
import { AT_THE_LAPTOP_MS, isCrowd, MOST_AT_THE_LAPTOP, withDeadline } from './deadline'
import { oddCount } from './deal'
import { accusedSeats } from './score'

export const argumentOption = defineOption('odd-argument', {
  label: msg`Open argument`,
  choices: { '45': seconds(45), '90': seconds(90), '180': seconds(180) },
  default: '90',
  hosting: true,
})

const QUESTION_MS = 6000
const ACCUSED_MS = 7000
const ANSWERS_ON_PHONES_MS = 30_000
const VOTES_ON_PHONES_MS = 20_000
const VOTE_AT_THE_LAPTOP_MS = 12_000

const HOW_TO_ANSWER: Record<AnswerKind, Message> = {
  number: msg`Answer with a number.`,
  person: msg`Answer with someone in the room.`,
  words: msg`Answer in a few words.`,
}

/** It says nothing of a role, since nobody is told theirs. */
function questionFor(play: Play, seat: Seat): SlipContent<Text> {
  const main = dealtWord(play, slipAt(play, seat).word ?? '')
  return { label: msg`Your question`, main, isSentence: true, note: HOW_TO_ANSWER[kindOf(play)] }
}

function questionSlips(play: Play): PrivateTask[] {
  const intro = sentences(isDealingAfresh(play) && msg`This is a fresh deal.`, KEEP_IT_PRIVATE)
  return allSeats(play).map((seat) => ({
    seats: [seat],
    intro,
    get content() {
      return questionFor(play, seat)
    },
  }))
}

function answerTasks(play: Play): PrivateTask[] {
  const question = once(() => answerQuestion(play))
  // Made when it is read, since most callers ask only who is still to answer.
  return questionSlips(play).map((task) =>
    Object.defineProperty(task, 'question', { get: question, enumerable: true }),
  )
}

function howMany(play: Play): Message {
  const count = oddCount(play.round.seats.length)
  return msg`${plural(count, { one: 'One of you has a different question', other: '# of you have a different question' })}`
}

const answering = inPrivate({
  id: ANSWER_STEP,
  tags: ['deal'],
  defaultMs: ({ withoutPhones }) =>
    Math.max(ANSWERS_ON_PHONES_MS, withoutPhones * AT_THE_LAPTOP_MS),
  scene: (play) => ({
    headline: msg`Answer in secret`,
    say: HOW_TO_ANSWER[kindOf(play)],
    notes: [howMany(play)],
  }),
  tasks: answerTasks,
})

export const theQuestion = show({
  id: 'question',
  discloses: true,
  scene: (play) => ({
    headline: msg`The real question`,
    say: answerOf(play.round.deal),
    cue: 'turn',
    notes: [msg`Not what you were asked? Keep a straight face`],
  }),
  nextLabel: msg`Show the answers`,
  lingerMs: () => QUESTION_MS,
})

/** Whoever has no answer is named for as long as the rest are on show, or skipping would be a way to hide. */
export function answerNotes(play: Play): Overlay {
  if (![argument.id, vote.id].includes(currentStep(play).id)) return {}
  const answers = answersGiven(play)
  const missing = allSeats(play).filter((seat) =>
    ['none', 'struck'].includes(answers[seat]?.kind ?? ''),
  )
  const names = shortList(namesAt(play, missing), 4)
  return {
    notes: [howMany(play), ...(missing.length > 0 ? [msg`No answer on show: ${names}`] : [])],
  }
}

const argument = hourglass({
  id: 'argument',
  durationMs: (play) => Number(argumentOption.value(play)) * 1000,
  defaultMs: ({ settings }) => Number(argumentOption.valueIn(settings)) * 1000,
  scene: (play) => ({
    headline: msg`Argue it out`,
    say: varied(play)(
      msg`Whose answer needs some explaining?`,
      msg`Somebody has a story to tell. Ask them!`,
      msg`Really? Do tell us more.`,
    ),
  }),
  stopLabel: msg`We have heard enough`,
  // No one guest cuts it short for a whole crowd.
  by: (play) => (isCrowd(play) ? [] : forTheTable(play)),
})

const vote = secretBallot(
  {
    shown: msg`Who had a different question? Write a name, or PASS, and keep it hidden.`,
    paper: msg`Who had a different question? Write a name, or PASS, and fold it up for the host.`,
    private: msg`Who had a different question? Vote in secret, or PASS.`,
  },
  // No tags: the cards that change a vote count on a majority.
  { tags: [], method: (play) => (isCrowd(play) ? 'private' : chosenMethod(play)) },
)

function voteMs(outline: RoundOutline): number {
  return outline.seats > MOST_AT_THE_LAPTOP
    ? Math.max(VOTES_ON_PHONES_MS, outline.withoutPhones * VOTE_AT_THE_LAPTOP_MS)
    : vote.defaultMs(outline)
}

function accusation(play: Play): Text {
  const accused = accusedSeats(play)
  if (accused.length === 0) return msg`Nobody is accused. Someone is very relieved.`
  return msg`The room accuses ${{ names: listOf(namesAt(play, accused)) }}…`
}

export const theAccused = show({
  id: TALLY_STEP,
  discloses: true,
  scene: (play) => ({
    headline: msg`The votes are in`,
    say: accusation(play),
    moment: { kind: 'votes', piles: [], onOwnStage: true },
  }),
  nextLabel: msg`Show the other question`,
  lingerMs: () => ACCUSED_MS,
})

function unmaskingScene(play: Play): Scene {
  const { moment, ...scene } = pointsScene(play)
  return { ...scene, panels: [], moment: moment && { ...moment, onOwnStage: true } }
}

export const steps: Step[] = [
  withDeadline({ ...answering, handouts: questionSlips }, noAnswer),
  theQuestion,
  argument,
  withDeadline({ ...vote, usualMs: voteMs }, () => [PASS]),
  theAccused,
  { ...showPoints, scene: unmaskingScene },
]
