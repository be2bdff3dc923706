import { msg } from '@lingui/core/macro'
import { countedRounds } from '../engine/context'
import { keyOf, pickSome } from '../engine/questions'
import { allSeats, personAt, seatsExcept } from '../engine/seats'
import type { Play, Variant } from '../engine/types'
import { afterPoints, hasStep } from '../kit/amend'
import { askSeats, defineAsk } from '../kit/ask'
import { sharedAward, withAwards } from '../kit/scoring'
import { slipKinds, slipText } from '../kit/slips'
import { choice, forTheTable } from '../kit/steps'
import { commaSeparated, type Message, type Text } from '../model/text/message'
import type { PickQuestion } from '../model/game/question'

const ID = 'clean-reset'

function checklist(play: Play): Message[] {
  const set = slipKinds(play).map(
    ({ slip, copies }) => msg`${copies} × ${{ slip: slipText(play, slip) }}`,
  )
  const slips =
    set.length <= 3
      ? msg`All slips are back: ${{ slips: commaSeparated(set) }}`
      : msg`All slips are back`
  return [slips, msg`Pencils and sheets are gathered`, msg`Ballots are out of view`]
}

/** Each of several tables can earn its own. */
function earnedBefore(play: Play): boolean {
  return countedRounds(play.game).some(
    ({ id, table, result }) =>
      id !== play.round.id &&
      table === play.round.table &&
      result?.awards.some(({ reason }) => reason === ID),
  )
}

function checklistQuestion(play: Play): PickQuestion<Text> {
  const items = checklist(play).map((label, index) => ({
    id: `${index}`,
    label,
    key: keyOf(index + 1),
  }))
  return pickSome(msg`Tick what is done`, items, { none: msg`Not this round` })
}

const itemsTicked = defineAsk('reset-list', checklistQuestion, (items) => items.length)

const confirmer = askSeats('reset-check', {
  prompt: msg`Who confirmed it?`,
  among: (play) =>
    allSeats(play).filter((seat) => personAt(play, seat) !== play.table.night.organiser),
  max: 1,
  none: msg`Nobody did`,
})

const allTicked = (play: Play): boolean => itemsTicked.answer(play) === checklist(play).length

const tidyUp = choice(itemsTicked, {
  when: (play) => play.round.kind === 'scored' && !earnedBefore(play),
  by: forTheTable,
  scene: (play) => ({
    headline: msg`Clean reset`,
    say: msg`Many hands! Tidy up together, and the table earns a point.`,
    panels: [
      {
        title: msg`The checklist`,
        style: 'steps',
        rows: checklist(play).map((text) => ({ text })),
      },
    ],
    hidesLog: true,
  }),
})

const secondCheck = choice(confirmer, {
  when: allTicked,
  by: (play) => seatsExcept(play, ...forTheTable(play)),
  scene: () => ({
    headline: msg`Clean reset`,
    say: msg`A second pair of eyes, please. Is it all there?`,
  }),
})

export const cleanReset: Variant = {
  number: 26,
  id: ID,
  name: msg`Clean Reset Credit`,
  home: 'word-imposter',
  effect: msg`A checked tidy-up earns one shared process point, once a game.`,
  stage: 'scoring',
  objection(recipe) {
    const hasSlips =
      hasStep(recipe, 'deal') && !recipe.dealing.material?.sections.includes('questions')
    return hasSlips ? null : msg`That game deals no slips to collect.`
  },
  apply: (recipe) => ({
    ...afterPoints(recipe, tidyUp, secondCheck),
    scoring: withAwards(recipe.scoring, (play, awards) => {
      const earned = allTicked(play) && confirmer.picked(play).length === 1
      return earned ? [...awards, sharedAward(ID, 'process')] : awards
    }),
  }),
}
