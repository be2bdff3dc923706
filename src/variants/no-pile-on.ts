import { msg } from '@lingui/core/macro'
import { answersTo } from '../engine/answers'
import { currentStep, visitOf } from '../engine/context'
import { pickOne, picksOf } from '../engine/questions'
import type { Message, Overlay, Play, RoundSideAction, Seat, Variant } from '../engine/types'
import { nameAt, seatChoices, seatsExcept } from '../engine/seats'
import { forTheTable } from '../kit/steps/definition'
import { addExtras, hasStep } from '../kit/amend'
import { at } from '../model/util/lists'

const ACCUSATION = 'accusation'
const NEUTRAL_PROMPT = msg`Which clue have we not talked about yet?`

function speaker(play: Play): Seat | null {
  const step = currentStep(play)
  return (step.tags.includes('talk') ? step.speakers?.(play)[0] : null) ?? null
}

function thisTurn(play: Play): string {
  return `${visitOf(play)}/${play.round.step}/${play.round.turn}`
}

/** One accusation for each turn that made one, oldest first. A later note on a turn stands. */
function accusations(play: Play): { accused: Seat; notedIn: string }[] {
  const noted = answersTo(play, ACCUSATION).map(({ value }) => picksOf(value))
  const byTurn = new Map(noted.map((value) => [at(value, 1), value]))
  return [...byTurn].map(([turn, [accused, , notedIn = turn]]) => ({
    accused: Number(accused),
    notedIn,
  }))
}

function isPileOn(play: Play): boolean {
  const [latest, before] = accusations(play).reverse()
  return latest?.notedIn === thisTurn(play) && latest.accused === before?.accused
}

const noteAccusation: RoundSideAction = {
  id: ACCUSATION,
  label: msg`Note an accusation`,
  help: [msg`A defence in one’s own turn is not an accusation.`],
  question(play) {
    const seat = speaker(play)
    if (seat === null) return null
    return pickOne(msg`Who is accused?`, seatChoices(play, seatsExcept(play, seat)))
  },
  by: forTheTable,
  outlastsTurn: true,
  // Who was accused, in which turn, and in which turn the host noted it.
  store: (whenAsked, value, whenAnswered) => [
    ...value,
    thisTurn(whenAsked),
    thisTurn(whenAnswered),
  ],
}

function lastAccused(play: Play): Overlay {
  const latest = accusations(play).at(-1)
  if (!latest || speaker(play) === null) return {}
  const advice = isPileOn(play) ? NEUTRAL_PROMPT : msg`Take another player or clue next.`
  const rows = [{ label: nameAt(play, latest.accused), text: advice }]
  return { panels: [{ title: msg`Last accused`, style: 'lines', rows }] }
}

function warning(play: Play): Message | null {
  if (!isPileOn(play)) return null
  return msg`That is the same player twice in a row. Try: “${{ question: NEUTRAL_PROMPT }}”`
}

export const noPileOn: Variant = {
  number: 11,
  id: 'no-pile-on',
  name: msg`No Pile-On Rotation`,
  home: 'word-imposter',
  effect: msg`After an accusation, the next speaker takes another player or clue.`,
  stage: 'steps',
  objection: (recipe) =>
    hasStep(recipe, 'talk') && hasStep(recipe, 'roles') && !hasStep(recipe, 'partner-vote')
      ? null
      : msg`That game has no speaking turns in which to accuse.`,
  apply: (recipe) =>
    addExtras(recipe, {
      roundActions: [noteAccusation],
      roundOverlays: [lastAccused],
      warnings: [warning],
    }),
}
