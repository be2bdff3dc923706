import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { keyOf, pickSome } from '../../engine/questions'
import type { PrivateTask, Scene } from '../../engine/scene'
import { clockwise, nameAt, personAt } from '../../engine/seats'
import { personReading } from '../../engine/table'
import type { Play, Seat, Step } from '../../engine/types'
import { askOneOf, askText, defineAsk } from '../../kit/ask'
import { defineDealData, KEEP_IT_PRIVATE } from '../../kit/deal'
import { defineOption } from '../../kit/options'
import { revealScene } from '../../kit/reveal'
import { wordOnSlip } from '../../kit/slips'
import { GO_ON, show, varied } from '../../kit/steps'
import { inPrivate, type PrivateDefinition } from '../../kit/steps/private'
import type { DictionaryName } from '../../model/text/dictionary'
import { at } from '../../model/util/lists'
import { sentences, type Message, type Text } from '../../model/text/message'
import type { PickQuestion } from '../../model/game/question'
import type { SlipContent } from '../../model/screens/slip-view'
import { termOf, wordingIn } from '../../model/text/terms'
import { proposeCancellations } from './clues/cancellations'
import { languageOf } from './clues/languages'

export const cluesOption = defineOption('clues', {
  label: msg`Clues`,
  choices: {
    paper: { label: msg`On paper`, detail: msg`The laptop shows the prompt; you cancel by hand.` },
    typed: {
      label: msg`Typed`,
      detail: msg`Each types in private; Parlour proposes cancellations.`,
    },
  },
  default: 'paper',
  defaultIfRemote: 'typed',
})

export const banNamesOption = defineOption('names', {
  label: msg`Proper names`,
  choices: {
    no: { label: msg`Allowed` },
    yes: { label: msg`Not allowed`, announcement: msg`No proper names` },
  },
  default: 'no',
})

export const promptTranslation = defineDealData(z.string().optional())

interface WrittenClue {
  /** By which it is cancelled. A first clue's is its seat. */
  id: number
  seat: Seat
  text: string
}

const isTyped = (play: Play): boolean => cluesOption.value(play) === 'typed'
const bansNames = (play: Play): boolean => banNamesOption.value(play) === 'yes'
const guesserName = (play: Play): string => nameAt(play, play.round.opener)
const clueGivers = (play: Play): Seat[] => clockwise(play).slice(1)

/** The prompt in the language of the table, which the clues are taken to be in. */
function promptOf({ table, round: { deal } }: Play): string {
  return wordingIn(table.language, deal, deal.answer ?? '')
}

/** The clue givers answer as one group, which goes by its first seat. */
const byTheGroup = (play: Play): Seat => at(clueGivers(play), 0)

const ownClue = askText('write', {
  prompt: msg`Your clue`,
  maxLength: 40,
  none: msg`No clue from me`,
})

const secondClue = askText('write-again', {
  prompt: msg`Your second clue`,
  maxLength: 40,
  none: msg`No second clue`,
})

const writesTwo = (play: Play): boolean => clueGivers(play).length === 2

function writtenClues(play: Play): WrittenClue[] {
  const seats = play.round.seats.length
  return clueGivers(play)
    .flatMap((seat) => [
      { id: seat, seat, text: ownClue.answer(play, seat) ?? '' },
      { id: seat + seats, seat, text: secondClue.answer(play, seat) ?? '' },
    ])
    .filter(({ text }) => text !== '')
}

/** Those of the table's language and of each player's own, where typed clues will be checked. */
export function dictionariesNeeded(play: Play): DictionaryName[] {
  if (!isTyped(play)) return []
  const own = play.round.seats.map((person) => personReading(play.table, person).language)
  return [play.table.language, ...own].flatMap((code) => languageOf(code).dictionaries)
}

function cancelQuestion(play: Play): PickQuestion<Text> {
  const clues = writtenClues(play)
  const texts = clues.map(({ text }) => text)
  const { deal } = play.round
  const translation = promptTranslation.of(play)
  const proposals = proposeCancellations(promptOf(play), texts, {
    banProperNames: bansNames(play),
    language: play.table.language,
    writers: clues.map(({ seat }) => personReading(play.table, personAt(play, seat)).language),
    // A pack may give a translation without saying what language it is in.
    wordings: {
      ...termOf(deal, deal.answer)?.wordings,
      ...(translation && { other: translation }),
    },
  })
  const choices = clues.map(({ id, text }, index) => ({
    id: `${id}`,
    label: text,
    key: keyOf(index + 1),
    detail: proposals[index]?.reason,
  }))
  return pickSome(msg`Ticked clues are cancelled. You have the last word.`, choices, {
    preset: choices.filter((_, index) => proposals[index]?.ticked).map((choice) => choice.id),
    none: msg`Keep them all`,
  })
}

const cancelled = defineAsk('cancel', cancelQuestion, (ids) => ids.map(Number))

const judgement = askOneOf('guess', {
  prompt: (play) => msg`${{ guesser: guesserName(play) }}’s guess`,
  choices: {
    right: { label: msg`Right`, key: 'R' },
    wrong: { label: msg`Wrong`, key: 'W' },
    pass: { label: msg({ message: 'Pass', context: 'what the guesser did' }), key: 'P' },
    none: { label: msg`No clue was left`, key: 'X', when: (play) => !isTyped(play) },
  },
})

export function guessOf(play: Play): 'right' | 'wrong' | 'pass' | 'none' {
  return judgement.answer(play, byTheGroup(play)) ?? 'none'
}

export function survivingClues(play: Play): WrittenClue[] {
  const gone = cancelled.answer(play, byTheGroup(play)) ?? []
  return writtenClues(play).filter(({ id }) => !gone.includes(id))
}

export function isGuessing({ round }: Play): boolean {
  return round.step === judgement.id
}

export function cluesOnShow(play: Play): WrittenClue[] {
  return isGuessing(play) || play.round.result ? survivingClues(play) : []
}

function promptSlip(play: Play): SlipContent<Text> {
  return {
    label: msg`The prompt`,
    ...wordOnSlip(play, play.round.deal.answer),
    translation: promptTranslation.of(play),
    note: sentences(
      writesTwo(play) ? msg`Two clues each, of one real word.` : msg`One real word each.`,
      bansNames(play) && msg`No proper names.`,
    ),
  }
}

/** Those who may know judge together, so the organiser can be the guesser. */
function groupTask(play: Play, task: Partial<PrivateTask>): PrivateTask[] {
  const guesser = guesserName(play)
  const groupName = msg`Everyone but ${guesser}`
  const intro = msg`Turn the screen away from ${guesser}.`
  return [{ seats: clueGivers(play), groupName, intro, content: promptSlip(play), ...task }]
}

function writing(
  clue: typeof ownClue,
  say: (play: Play) => Message,
): Pick<PrivateDefinition, 'id' | 'scene' | 'tasks'> {
  return {
    id: clue.id,
    scene: (play) => ({ headline: msg`${{ guesser: guesserName(play) }} guesses`, say: say(play) }),
    tasks: (play) =>
      clueGivers(play).map((seat) => ({
        seats: [seat],
        intro: KEEP_IT_PRIVATE,
        content: promptSlip(play),
        question: clue.question(play),
        offersNewWord: true,
      })),
  }
}

const write = inPrivate({
  ...writing(ownClue, (play) =>
    writesTwo(play)
      ? msg`Two clues each. The first one, please.`
      : msg`One word each. Be helpful, but not obvious.`,
  ),
  usualMs: ({ seats, onPhones }) => (onPhones ? 30_000 : 20_000 + seats * 5000),
  when: isTyped,
})

const writeAgain = inPrivate({
  ...writing(secondClue, () => msg`And one more word each.`),
  usualMs: ({ seats }) => (seats === 3 ? 25_000 : 0),
  when: (play) => isTyped(play) && writesTwo(play),
})

const cancel = inPrivate({
  id: cancelled.id,
  usualMs: () => 10_000,
  when: (play) => isTyped(play) && writtenClues(play).length > 0,
  scene: (play) => ({
    headline: msg`${{ guesser: guesserName(play) }}, look away`,
    say: msg`Who thought alike? Compare your clues, and cancel any that match or break the rules.`,
  }),
  tasks: (play) => groupTask(play, { question: cancelled.question(play) }),
})

function guessScene(play: Play): Scene {
  const guesser = guesserName(play)
  const headline = msg`${guesser} guesses`
  if (!isTyped(play)) {
    const say = writesTwo(play)
      ? msg`Eyes shut, ${guesser}! You two: two words each, lose the matches, and show what is left.`
      : msg`Eyes shut, ${guesser}! The rest: one word each, lose the matches, and show what is left.`
    return { headline, say }
  }
  return {
    headline,
    say: varied(play)(
      msg`What do you make of that, ${guesser}? One guess, or pass.`,
      msg`Eyes open, ${guesser}! One guess, or pass.`,
    ),
  }
}

const guess = inPrivate({
  id: judgement.id,
  usualMs: () => 25_000,
  when: (play) => !isTyped(play) || survivingClues(play).length > 0,
  scene: guessScene,
  tasks: (play) => groupTask(play, { question: judgement.question(play), offersNewWord: true }),
  correctable: msg`The guess`,
})

const result = show({
  id: 'result',
  tags: ['points'],
  settles: true,
  scene: revealScene,
  nextLabel: GO_ON,
})

export const promptSteps: Step[] = [write, writeAgain, cancel, guess, result]
