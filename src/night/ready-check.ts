import { isBeingDecided } from '../engine/answers'
import { isAnyRoundOn, tableNumberOf } from '../engine/table'
import type { Play } from '../engine/types'
import { firstTable } from '../engine/bench'
import { roundInPlay } from '../engine/context'
import { mayPlay, seatNextRound, shortageOf } from '../engine/seating'
import { lacksItsPack, resolveSettings, startProblem } from '../engine/settings'
import { playoffOffer } from '../engine/standings'
import { isHandsFree } from './devices/laptop'
import { isBetweenQuickRounds, nextInterlude } from './interlude'
import { readyItem } from './programme/items'
import { gameInView, type NightTable } from './table'

/** Something that happens once enough people have said yes on their phones. */
export interface ReadyCheck {
  type: 'deal' | 'playoff' | 'redeal' | 'start'
  /** Who is asked. */
  people: string[]
  needed: number
  agreed: string[]
}

/**
 * Anyone can have the round's word replaced, unnamed, while it is being talked about. Later, or with no
 * word, that would only let them call off a round that is going badly for them.
 */
function oneMayRedeal(play: Play): boolean {
  const hasWord = play.recipe.dealing.material !== null || play.round.deal.answer !== null
  return hasWord && play.round.path.length === 1 && !isBeingDecided(play)
}

/** Hands-free, the programme's later games start like any deal. The first is the host's to start. */
function startProposal(table: NightTable): Omit<ReadyCheck, 'agreed'> | null {
  const { night } = table
  const isDue = night.handsFree.on && night.begun && readyItem(night)?.plan.kind === 'game'
  if (!isDue) return null
  const settings = resolveSettings(table, night.setup)
  if (startProblem(table, settings) || lacksItsPack(table, night.setup)) return null
  const people = firstTable(table, settings)
  return { type: 'start', people, needed: people.length }
}

function proposal(table: NightTable): Omit<ReadyCheck, 'agreed'> | null {
  const play = roundInPlay(table)
  if (play) {
    const { pause, result, seats } = play.round
    const needed = oneMayRedeal(play) ? 1 : Math.floor(seats.length / 2) + 1
    const isOpen = isHandsFree(table) && pause === 'veto' && !result
    return isOpen ? { type: 'redeal', people: seats, needed } : null
  }
  const context = gameInView(table)
  if (!context) return startProposal(table)
  if (isAnyRoundOn(table.night) || nextInterlude(context) || isBetweenQuickRounds(table))
    return null
  if (context.game.status === 'playing') {
    const seats = context.game.split
      ? mayPlay(context).flatMap(({ id }) => (tableNumberOf(table.night, id) === null ? [] : id))
      : seatNextRound(context).seats
    return shortageOf(context, seats) ? null : { type: 'deal', people: seats, needed: seats.length }
  }
  const offer = playoffOffer(context)
  // Someone with no phone could never say yes, so then the host asks them all.
  if (!offer || offer.problem || !offer.people.every(table.isRemote)) return null
  return { type: 'playoff', people: offer.people, needed: offer.people.length }
}

/** What the table is being asked just now, if anything. */
export function readyCheckOf(table: NightTable): ReadyCheck | null {
  const { agreed, stepVersion } = table.state
  const asked = table.night.old ? null : proposal(table)
  const ready = agreed?.stepVersion === stepVersion ? agreed.people : []
  return asked && { ...asked, agreed: asked.people.filter((person) => ready.includes(person)) }
}
