import { msg } from '@lingui/core/macro'
import { presentPeople } from '../../engine/table'
import type { Message, Table } from '../../engine/types'
import { ballotsOption, dealOptionWith, roundsOption } from '../../kit/common-options'
import { defineGame } from '../../kit/define-game'
import { singlePhase } from '../../kit/phases'
import { guessTheHidden } from '../../kit/roles'
import { count } from '../../model/util/lists'
import { MAX_DIGITS, strikeAnswer } from './answers'
import { answersInWords, answersOnSlips, oddBoard } from './board'
import type { NumberPad } from './board-view'
import { MOST_AT_THE_LAPTOP } from './deadline'
import { companyOption, dealQuestions, QUESTION_PAIRS, roles } from './deal'
import { scoring } from './score'
import { answerNotes, argumentOption, steps } from './steps'

function tooFewPhones(table: Table): Message | null {
  const without = count(presentPeople(table), ({ id }) => !table.isRemote(id))
  if (without <= MOST_AT_THE_LAPTOP) return null
  return msg`At most ${{ limit: MOST_AT_THE_LAPTOP }} can answer on the laptop, and ${without} have no phone. Connect theirs under Phones.`
}

export const oddQuestion = defineGame({
  id: 'odd-question',
  about: {
    name: msg`Odd Question`,
    tagline: msg`Everyone answers. Not everyone was asked the same thing.`,
    howTo: [
      msg`Answer a question in secret. A few get a different one, and are not told.`,
      msg`See the real question and all the answers. Argue!`,
      msg`Name someone odd for 1 point. Be odd, and not accused, for 2.`,
    ],
    pictures: ['red-question-mark', 'speech-balloon', 'ballot-box-with-ballot'],
    set: { hue: 292, pattern: 'dots', emblem: 'thinking-face' },
    family: 'together',
    needs: msg`Phones, for 12 or more`,
  },
  seating: {
    max: 60,
    staysTogether: true,
    waitsForAtMost: MOST_AT_THE_LAPTOP,
    whyOneTable: msg`The whole room plays Odd Question together.`,
  },
  setup: {
    options: [
      { ...roundsOption, default: '5' },
      companyOption,
      argumentOption,
      dealOptionWith('laptop', 'call'),
      ballotsOption,
    ],
    problem: tooFewPhones,
  },
  dealing: { roles, material: QUESTION_PAIRS, deal: dealQuestions },
  audience: guessTheHidden(msg`Who had a different question?`),
  phases: singlePhase(steps),
  scoring,
  secrecy: { unaware: true },
  publicView: oddBoard,
  boardInWords: answersInWords,
  seatView: (): NumberPad => ({ maxDigits: MAX_DIGITS }),
  extras: { roundActions: [strikeAnswer], roundOverlays: [answerNotes, answersOnSlips] },
})
