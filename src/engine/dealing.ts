import { msg } from '@lingui/core/macro'
import { roundSchema, type Game, type Round } from '../model/game/state'
import { refuse } from '../model/connection/refusal'
import { contextOf, countedRounds, playOf, roundsPlayed } from './context'
import { openFrom } from './cursor'
import { dealerFor } from './material'
import { namedPacks, packIsGone } from './packs'
import { seatNextRound, shortageOf } from './seating'
import { withOrganiser } from './settings'
import type { Playoff } from './standings'
import type { GameContext, LiveTable, Message } from './types'

export type RoundPlan = Pick<Round, 'kind' | 'number' | 'of' | 'last'>

/** The round that is due, or null once the posted rounds are over. */
export function planNextRound(context: GameContext): RoundPlan | null {
  const { game } = context
  const { schedule } = context.recipe
  const of = schedule.totalRounds(context)
  if (roundsPlayed(game) >= of || schedule.endsEarly?.(context)) return null
  if (schedule.teaching && countedRounds(game, 'teaching').length === 0) {
    return { kind: 'teaching', number: 0, of, last: false }
  }
  const number = nextRoundNumber(game)
  return { kind: 'scored', number, of, last: number === of }
}

/** A voided round is played again under its own number, unless another table's still stands. */
export function nextRoundNumber(game: Game): number {
  const taken = countedRounds(game).map((round) => round.number)
  let number = 1
  while (taken.includes(number)) number += 1
  return number
}

function deletedPackNotice({ table: { packs }, game: { settings } }: GameContext): Message | null {
  if (!packIsGone(packs, settings)) return null
  return namedPacks(packs, settings).length > 0
    ? msg`One of this game’s packs has been deleted, so this deal is from the others.`
    : msg`This game’s pack has been deleted, so this deal is from the built-in packs.`
}

export function dealRound(
  context: GameContext<LiveTable>,
  playoff: Playoff | null = null,
  due = planNextRound(context),
): void {
  const { table, game } = context
  const plan = playoff
    ? ({ kind: 'playoff', number: 0, of: 0, last: false } as const)
    : (due ?? refuse(msg`The posted rounds have all been played.`))
  const lineUp = seatNextRound(context, playoff?.people)
  const shortage = shortageOf(context, lineUp.seats)
  if (shortage) refuse(shortage)

  table.notify('deal', table.state)
  // What one table's deal has to tell the host is not wiped by the next table's.
  table.night.notice =
    deletedPackNotice(context) ?? (table.state.number ? table.night.notice : null)
  const settings = withOrganiser(table, game.settings)
  // A playoff leaves the finished game's own settings, and so its card points, as they were.
  if (!playoff) game.settings = settings
  const asDealt = contextOf(table, { ...game, settings })
  const { dealer, drawn } = dealerFor(asDealt, lineUp)
  const deal = asDealt.recipe.dealing.deal(asDealt, lineUp, dealer)
  const { keys, notes } = drawn(deal)
  // The terms of what is on show come first, so that its wording cannot depend on the secret.
  const terms = [...(deal.terms ?? []), ...(notes.terms ?? [])]

  game.status = 'playing'
  game.dealt = true
  table.state.round = roundSchema.parse({
    id: table.newId(),
    ...plan,
    table: table.state.number ?? undefined,
    ...lineUp,
    settings,
    contenders: playoff?.contenders ?? [],
    deal: { ...deal, ...notes, terms },
    material: keys,
    shuffleSeed: table.open(2 ** 30),
  })
  openFrom(playOf(table, game, table.state.round), 0)
}
