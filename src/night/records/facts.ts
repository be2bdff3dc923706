import { VOTE_STEP } from '../../engine/ballots'
import { Catalogue } from '../../engine/catalogue'
import { contextOf, type GameContext } from '../../engine/context'
import { playerCount } from '../../engine/seating'
import { settingFacts } from '../../engine/settings'
import { standings } from '../../engine/standings'
import type { GameFacts, NightFacts, RoundFacts } from '../../model/facts'
import type { Game, Night } from '../../model/state'
import { timingOf } from '../programme/pace'
import type { NightTable } from '../table'

/** Such a night never enters the history, and is erased when it ends. */
export function leavesNoTrace({ kind }: Night): boolean {
  return kind === 'guest' || kind === 'demo'
}

export function cardPoints({ status, settings, unkeptCards, rounds }: Game): GameFacts['cards'] {
  return settings.cards.map((id) => ({
    id,
    points: status === 'finished' && rounds.length > 0 && !unkeptCards.includes(id) ? 1 : 0,
  }))
}

/** Only revealed rounds, so that the history never holds a secret that is still in play. */
function revealedRounds(game: Game): RoundFacts[] {
  return [...game.rounds, game.round].flatMap((round) =>
    round?.result ? { id: round.id, kind: round.kind, number: round.number, ...round.result } : [],
  )
}

export function gameFacts(context: GameContext<NightTable>): GameFacts {
  const { table, game, recipe } = context
  return {
    id: game.id,
    position: table.night.gamesPlayed,
    game: recipe.id,
    status: game.status,
    undecided: recipe.finish.noWinner?.applies(context) ? 'by-rule' : null,
    settings: settingFacts(table, game.settings, playerCount(table, game)),
    cards: cardPoints(game),
    party: game.settings.party,
    timing: timingOf(context),
    placings: standings(context),
    rounds: revealedRounds(game),
  }
}

/** What the history should hold for tonight's people and the present game. Null if nothing is due. */
export function nightFacts(table: NightTable): NightFacts | null {
  const { night } = table
  const { game } = night
  if (!night.begun || night.stage === 'ended') return null
  return {
    id: night.id,
    startedAt: night.startedAt,
    day: night.day,
    // A title that is typed while an old night is open may be meant for the next one.
    title: night.planAsLeft?.title ?? night.title,
    group: night.group,
    friendly: night.kind !== 'regular',
    ...((night.kind === 'guest' || night.kind === 'demo') && { kind: night.kind }),
    people: night.people.map(({ id, name, avatar, reading }) => ({ id, name, avatar, reading })),
    games: game && revealedRounds(game).length > 0 ? [gameFacts(contextOf(table, game))] : [],
  }
}

/** True while the state still links voters to choices in an anonymous vote. */
export function holdsAnonymousVoters(night: Night, catalogue: Catalogue): boolean {
  const round = night.game?.round
  if (!round || !catalogue.recipeFor(round.settings).secrecy.anonymous) return false
  return round.answers.some((answer) => answer.step === VOTE_STEP && answer.seat !== null)
}
