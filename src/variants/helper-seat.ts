import { msg } from '@lingui/core/macro'
import { notesOn } from '../engine/context'
import { pickOne } from '../engine/questions'
import { settledRounds } from '../engine/standings'
import type { GameContext, GameSideAction, Overlay, Person, Text, Variant } from '../engine/types'
import { mayPlay } from '../engine/seating'
import { peopleAround } from '../engine/table'
import { addExtras, amend } from '../kit/amend'
import { personChoices } from '../kit/people'
import type { Choice } from '../model/game/question'

const ID = 'helper-seat'
const FEWEST_ACTIVE = 4

const jobs: Choice<Text>[] = [
  { id: 'timer', label: msg`Timer` },
  { id: 'clue-reader', label: msg`Clue reader` },
  { id: 'scorer', label: msg`Scorer` },
]

/** The latest note on a person stands; one without a job brings them back. */
function jobOf({ game }: GameContext, person: string): Text | undefined {
  const stored = notesOn(game, ID).findLast(([who]) => who?.[0] === person)?.[1]?.[0]
  return jobs.find((job) => job.id === stored)?.label
}

function helpers(context: GameContext): Person[] {
  return peopleAround(context.table).filter(({ id }) => jobOf(context, id))
}

function afterAReveal(context: GameContext): boolean {
  return (
    context.game.status === 'playing' &&
    context.game.rounds.length + settledRounds(context).length > 0
  )
}

const becomeHelper: GameSideAction = {
  id: ID,
  label: msg`Take a helper seat`,
  help: [msg`From the next deal: no slip, no vote and no secrets. They may come back.`],
  own: { label: msg`Take a helper seat` },
  questions(context) {
    const players = mayPlay(context)
    if (!afterAReveal(context) || players.length <= FEWEST_ACTIVE) return null
    return [
      pickOne(msg`Who would like to help?`, personChoices(players)),
      pickOne(msg`As what?`, jobs),
    ]
  },
}

const comeBack: GameSideAction = {
  id: 'helper-returns',
  sharesNotesWith: ID,
  label: msg`A helper comes back`,
  own: { label: msg`Play again from the next deal` },
  questions(context) {
    const choices = personChoices(helpers(context))
    return choices.length > 0 ? [pickOne(msg`Who plays again?`, choices)] : null
  },
}

function helpersOverlay(context: GameContext): Overlay {
  const rows = helpers(context).map(({ id, name }) => ({ label: jobOf(context, id), text: name }))
  return { panels: [{ title: msg`Helping`, style: 'lines', rows }] }
}

export const helperSeat: Variant = {
  number: 3,
  id: ID,
  name: msg`No Elimination Helper Seat`,
  home: 'word-imposter',
  effect: msg`After a reveal, anyone may sit out as timer, clue reader or scorer.`,
  stage: 'schedule',
  objection: ({ seating }) =>
    seating.fixedRoster ? msg`That game’s roster is fixed before the first deal.` : null,
  apply(recipe) {
    const seated = amend(recipe, {
      seating: { sitsOut: (context, person) => jobOf(context, person) !== undefined },
    })
    return addExtras(seated, {
      gameActions: [becomeHelper, comeBack],
      roundOverlays: [helpersOverlay],
      gameOverlays: [helpersOverlay],
    })
  },
}
