import { msg } from '@lingui/core/macro'
import { countedRounds, notesOn } from '../engine/context'
import type { GameContext, GameSideAction, Overlay, Text, Variant } from '../engine/types'
import { clockwiseAfter, mayPlay } from '../engine/seating'
import { presentPeople } from '../engine/table'
import { addExtras, amend, hasStep } from '../kit/amend'
import { roundsOption } from '../kit/common-options'
import { hasOption, withoutOption } from '../kit/options'
import { at } from '../model/util/lists'

const DECLINE = 'decline-lead'

function haveLed({ game }: GameContext): string[] {
  return countedRounds(game).map((round) => at(round.seats, round.opener))
}

function declined({ game }: GameContext): string[] {
  return notesOn(game, DECLINE).flat(2)
}

function yetToLead(context: GameContext): string[] {
  const rounds = countedRounds(context.game)
  // Once the round announced as last is played, a latecomer does not add another.
  if (rounds.some((round) => round.last && round.number <= rounds.length)) return []
  const over = [...haveLed(context), ...declined(context)]
  const waiting = mayPlay(context).flatMap(({ id }) => (over.includes(id) ? [] : id))
  return clockwiseAfter(context.table, context.table.night.lastOpener, waiting)
}

const declineLead: GameSideAction = {
  id: DECLINE,
  label: msg`The next opener passes`,
  questions: (context) => (!context.table.state.round && yetToLead(context).length > 0 ? [] : null),
  by: (context) => yetToLead(context).slice(0, 1),
  store: (context) => [yetToLead(context).slice(0, 1)],
}

function leadRoster(context: GameContext): Overlay {
  const [next] = yetToLead(context)
  const statusOf = (id: string): Text => {
    if (haveLed(context).includes(id)) return msg`has led`
    if (declined(context).includes(id)) return msg`PASS`
    return id === next ? msg`leads next` : ''
  }
  const rows = presentPeople(context.table).map(({ id, name }) => ({
    label: name,
    text: statusOf(id),
    strong: id === next,
  }))
  return { panels: [{ title: msg`Openers`, style: 'lines', rows }] }
}

export const equalLeads: Variant = {
  number: 17,
  id: 'equal-leads',
  name: msg`Equal Lead Turns`,
  home: 'word-imposter',
  effect: msg`Everyone opens one round, which sets how many are played.`,
  stage: 'schedule',
  objection(recipe) {
    if (!hasStep(recipe, 'talk') && !hasStep(recipe, 'drawing'))
      return msg`That game has no opening speaker.`
    if (recipe.ghosts) return msg`That game has another opening speaker each day.`
    const posted = hasOption(recipe.setup.options, roundsOption) && !recipe.seating.choose
    return posted ? null : msg`That game sets its own round count.`
  },
  apply(recipe) {
    const rotating = amend(recipe, {
      setup: { options: withoutOption(recipe.setup.options, roundsOption), briefing: true },
      schedule: { totalRounds: (context) => haveLed(context).length + yetToLead(context).length },
      seating: {
        leader: (context) => yetToLead(context)[0] ?? null,
        whyOneTable: msg`Equal Lead Turns counts its rounds from the openers of one table.`,
      },
      finish: { stoppedEarly: msg`Stopped early: the lead rotation is incomplete` },
    })
    return addExtras(rotating, { gameActions: [declineLead], gameOverlays: [leadRoster] })
  },
}
