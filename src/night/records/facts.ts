import type { Catalogue, GameContext, Round } from '../../engine/types'
import { cardsOf, partyRulesOf } from '../../engine/catalogue'
import { contextOf, revealedRounds, stepsOf } from '../../engine/context'
import { playerCount } from '../../engine/seating'
import { settingFacts } from '../../engine/settings'
import { standings } from '../../engine/standings'
import { roundsAtTables } from '../../engine/table'
import type { GameFacts, NightFacts, RoundFacts } from '../../model/history/facts'
import type { Night } from '../../model/night/state'
import { sameMembers } from '../../model/util/lists'
import { timingOf } from '../programme/pace'
import { atTable, sameBesidesTables, type NightTable } from '../table'

/** Such a night never enters the history, and is erased when it ends. */
export function leavesNoTrace({ kind }: Night): boolean {
  return kind === 'guest' || kind === 'demo'
}

export function cardPoints({ table, game }: GameContext): GameFacts['cards'] {
  const { status, settings, unkeptCards, rounds } = game
  return cardsOf(table.catalogue, settings).map(({ id }) => ({
    id,
    points: status === 'finished' && rounds.length > 0 && !unkeptCards.includes(id) ? 1 : 0,
  }))
}

/** Only revealed rounds, so that the history never holds a secret that is still in play. */
function roundFacts(context: GameContext): RoundFacts[] {
  return revealedRounds(context).flatMap(({ id, kind, number, table, result }) =>
    result ? { id, kind, number, table, ...result } : [],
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
    cards: cardPoints(context),
    party: partyRulesOf(table.catalogue, game.settings).map(({ id }) => id),
    timing: timingOf(context),
    placings: standings(context),
    rounds: roundFacts(context),
  }
}

/** What the history should hold for tonight's people and the present game. Null if nothing is due. */
export function nightFacts(table: NightTable): NightFacts | null {
  const { night } = table
  const context = night.game && contextOf(atTable(table, null), night.game)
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
    games: context && revealedRounds(context).length > 0 ? [gameFacts(context)] : [],
  }
}

/** A quick test, which most moves pass: nothing has changed but rounds that are yet to be revealed. */
export function haveSameFacts(one: Night, other: Night): boolean {
  const revealed = ({ tables }: Night): Round[] =>
    roundsAtTables(tables).filter(({ result }) => result)
  return sameBesidesTables(one, other) && sameMembers(revealed(one), revealed(other))
}

/** The rounds that still link voters to their choices in an anonymous vote. */
export function roundsWithAnonymousVoters({ tables }: Night, catalogue: Catalogue): string[] {
  return tables.flatMap(({ round }) => {
    const recipe = round && catalogue.recipeFor(round.settings)
    if (!round || !recipe?.secrecy.anonymous) return []
    const votes = stepsOf(recipe).flatMap(({ id, forget }) => (forget ? id : []))
    return round.answers.some(({ step, seat }) => votes.includes(step) && seat !== null)
      ? round.id
      : []
  })
}
