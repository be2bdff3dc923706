import { msg } from '@lingui/core/macro'
import { currentStep } from '../engine/context'
import type { Message, Overlay, Play, RoundSideAction, Seat, Variant } from '../engine/types'
import { nameAt } from '../engine/seats'
import { addExtras, changeTurns, hasStep } from '../kit/amend'
import { askSeats } from '../kit/ask'
import { eachSeat, forTheTable } from '../kit/steps/definition'
import { at } from '../model/util/lists'

const accused = askSeats('accused', {
  prompt: msg`Who has been accused?`,
  preset: (play): Seat[] => accused.picked(play),
  none: msg`Nobody`,
})

/** A side action rather than a step, so that it never holds up a running window. */
const markAccused: RoundSideAction = {
  id: accused.id,
  label: msg`Mark who is accused`,
  by: forTheTable,
  outlastsTurn: true,
  question: (play) => (currentStep(play).tags.includes('talk') ? accused.question(play) : null),
}

function accusedMarks(play: Play): Overlay {
  return { seats: eachSeat(play.round.result ? [] : accused.picked(play), { mark: msg`Accused` }) }
}

function defencePrompt(play: Play, speakers: Seat[]): Message {
  const seat = at(speakers, 0)
  const name = nameAt(play, seat)
  const marked = accused.answer(play)
  if (!marked) return msg`${name}, one sentence: your defence if accused, else a last clue or PASS.`
  return marked.includes(seat)
    ? msg`${name}, one sentence in your defence. Nobody interrupts.`
    : msg`${name}, one sentence: a last clue, or PASS.`
}

export const finalDefence: Variant = {
  number: 12,
  id: 'final-defence',
  name: msg`Final Defense Sentence`,
  home: 'word-imposter',
  effect: msg`The final turn is one sentence: a defence if accused, else a last clue.`,
  stage: 'steps',
  objection: (recipe) =>
    hasStep(recipe, 'final') && hasStep(recipe, 'vote')
      ? null
      : msg`That game has no final turn before an accusation.`,
  apply(recipe) {
    const changed = changeTurns(recipe, 'final', (step) => ({
      ...step,
      title: msg`One sentence each`,
      reminders: [...step.reminders, msg`Nobody interrupts a defence`],
      prompt: defencePrompt,
    }))
    return addExtras(changed, { roundActions: [markAccused], roundOverlays: [accusedMarks] })
  },
}
