import { mayPlay, MIN_SEATS, present } from '../engine/seating'
import { settledRounds } from '../engine/standings'
import { notesOn, personName, type GameContext } from '../play'
import { pickOne } from '../questions'
import type { GameAside } from '../recipe'
import type { Overlay } from '../steps/step'
import { adding, type Card } from './card'

const JOBS = ['Timer', 'Clue reader', 'Scorer']
const SEAT = 'helper-seat'

/** The latest note on a person stands; one without a job brings them back. */
function jobOf({ game }: GameContext, person: string): string | undefined {
  return notesOn(game, SEAT).findLast(([who]) => who?.[0] === person)?.[1]?.[0]
}

function helpers(context: GameContext): { id: string; label: string }[] {
  return present(context.night)
    .filter(({ id }) => jobOf(context, id))
    .map(({ id, name }) => ({ id, label: name }))
}

function afterAReveal({ game }: GameContext): boolean {
  const revealed = game.rounds.length + settledRounds(game).length > 0
  return game.status === 'playing' && revealed
}

const becomeHelper: GameAside = {
  id: SEAT,
  label: 'Take a helper seat',
  help: ['From the next deal: no slip, no vote and no secrets. They may come back.'],
  questions(context) {
    const players = mayPlay(context)
    if (!afterAReveal(context) || players.length <= MIN_SEATS) return null
    const people = players.map(({ id, name }) => ({ id, label: name }))
    const jobs = JOBS.map((id) => ({ id, label: id }))
    return [pickOne('Who would like to help?', people), pickOne('As what?', jobs)]
  },
}

const comeBack: GameAside = {
  id: 'helper-returns',
  keptAs: SEAT,
  label: 'A helper comes back',
  questions: (context) =>
    helpers(context).length > 0 ? [pickOne('Who plays again?', helpers(context))] : null,
}

function helpersOverlay(context: GameContext): Overlay {
  const rows = helpers(context).map(({ id }) => ({
    label: jobOf(context, id),
    text: personName(context, id),
  }))
  return { panels: [{ title: 'Helping', style: 'lines', rows }] }
}

export const helperSeat: Card = {
  number: 3,
  id: SEAT,
  name: 'No Elimination Helper Seat',
  home: 'word-imposter',
  line: 'After a reveal, anyone may sit out as timer, clue reader or scorer.',
  stage: 'schedule',
  apply(recipe) {
    if (recipe.fixedRoster) return 'its roster is fixed before the first deal'
    return adding(
      { ...recipe, sitsOut: (context, person) => jobOf(context, person) !== undefined },
      {
        gameAsides: [becomeHelper, comeBack],
        roundOverlays: [helpersOverlay],
        gameOverlays: [helpersOverlay],
      },
    )
  },
}
