import { msg, plural } from '@lingui/core/macro'
import { Catalogue, describeConflict, type Card } from '../../../engine/catalogue'
import { roundInPlay } from '../../../engine/context'
import { PACK_OPTION, packIsGone } from '../../../engine/material'
import { labelOfValue, type Option } from '../../../engine/option'
import { fewestPlayers } from '../../../engine/party'
import type { Recipe } from '../../../engine/recipe'
import { playerCount, tooFew } from '../../../engine/seating'
import { gameOptions, optionsFor, resolveSettings } from '../../../engine/settings'
import { presentPeople, type Table } from '../../../engine/table'
import { dealOption } from '../../../kit/common-options'
import type { CardView, GameCard, OptionView, SetupView } from '../../../model/host-view'
import { unique } from '../../../model/lists'
import { sentences, type Message, type Text } from '../../../model/message'
import { unwrap } from '../../../model/opaque'
import type { Game, Preferences, Settings } from '../../../model/state'
import { needsRedeal } from '../../commands/setup'
import { lengthInWords } from '../../programme/estimate'
import { expectedMs } from '../../programme/forecast'
import type { PastTiming } from '../../programme/pace'
import { gameInView, type NightTable } from '../../table'
import { redealQuestion } from '../actions'
import { equalShareView, partyNotices, partySet, partyViews } from './party'
import { readerNotices } from './readers'

function caution({ seating: { max, best, fixedRoster } }: Recipe, here: number): Text | null {
  if (fixedRoster && here > max) return sentences(fixedRoster.reason, msg`The bench sits it out.`)
  return best && here > best ? msg`It is best with up to ${best}.` : null
}

/** With the present options, and those of the cards and party rules that would stay. */
function lengthOf(table: NightTable, past: PastTiming[], game: string): Message {
  const { catalogue, night } = table
  const cards = catalogue.cardsThatJoin(game, night.setup.cards)
  const party = catalogue.partyRulesThatJoin({ game, cards }, night.setup.party)
  return lengthInWords(expectedMs(table, past, { ...night.setup, game, cards, party }))
}

function gameCard(table: NightTable, past: PastTiming[], recipe: Recipe): GameCard<Text> {
  const here = presentPeople(table).length
  const { name, tagline, family, forBeginners = false, needs } = recipe.about
  const { max } = recipe.seating
  const min = Math.max(fewestPlayers(table, recipe.id), Math.min(here, recipe.seating.min))
  return {
    id: recipe.id,
    name,
    feel: tagline,
    length: lengthOf(table, past, recipe.id),
    players: msg`${min}–${max} players`,
    seats: { min, max },
    organiser: recipe.secrecy.everyonePlays ? msg`Everyone plays` : msg`You can play`,
    unavailable: tooFew(here, min),
    caution: caution(recipe, here),
    family,
    forBeginners,
    needs,
  }
}

function whyNotCard(
  catalogue: Catalogue,
  { game, cards, party }: Settings,
  card: Card,
): Text | null {
  if (card.followsOrganiser) return msg`This is the “I am playing too” switch, under People.`
  const conflict = catalogue.conflict(game, unique([...cards, card.id]), party)
  if (!conflict) return null
  const { other, reason } = conflict
  return conflict.card === card
    ? sentences(msg`Not with ${other}.`, reason)
    : describeConflict(conflict)
}

export function cardViews(catalogue: Catalogue, settings: Settings): CardView<Text>[] {
  return catalogue.cards.map((card) => ({
    id: card.id,
    name: card.name,
    line: card.effect,
    chosen: settings.cards.includes(card.id),
    builtIn: card.isBuiltInto?.(catalogue.game(settings.game)) ?? false,
    unavailable: whyNotCard(catalogue, settings, card),
  }))
}

function favouriteSummary(catalogue: Catalogue, saved: Settings): Message {
  const game = catalogue.game(saved.game).about.name
  return msg`${game}, ${plural({ cards: saved.cards.length }, { one: '# card', other: '# cards' })}`
}

export function setupView(
  table: NightTable,
  { favourites }: Preferences,
  past: PastTiming[],
): SetupView<Text> {
  const { catalogue } = table
  const settings = resolveSettings(table, table.night.setup)
  return {
    game: settings.game,
    games: catalogue.games.map((recipe) => gameCard(table, past, recipe)),
    cards: cardViews(catalogue, settings),
    sets: catalogue.cardSets.map(({ name, cards: wanted }) => {
      const cards = catalogue.cardsThatJoin(settings.game, wanted, table.night.setup.party)
      const unavailable = cards.length === 0 ? msg`None of its cards can join this game.` : null
      return { name, cards, unavailable }
    }),
    party: partyViews(table, settings),
    partySet: partySet(table, settings),
    equalShare: equalShareView(table, settings),
    favourites: favourites.map(({ name, settings: saved }) => ({
      name,
      summary: favouriteSummary(catalogue, saved),
    })),
  }
}

export function optionViews(table: NightTable): OptionView<Text>[] {
  const game = gameInView(table)?.game
  if (!game && table.night.stage !== 'setup') return []
  const settings = game?.settings ?? resolveSettings(table, table.night.setup)
  const options = game
    ? gameOptions(table, settings).filter((option) => option.hosting)
    : optionsFor(table, settings)
  return describeOptions(table, options, settings, game)
}

/** `game` is the one in play, if these are its options. */
export function describeOptions(
  table: Table,
  options: Option[],
  settings: Settings,
  game?: Game,
): OptionView<Text>[] {
  const play = game && roundInPlay(table)
  const question = play && redealQuestion(play)

  return options.map((option) => {
    const { id, label, hosting = false } = option
    const instead = option.overruledBy?.(playerCount(table, game), settings)
    const detail = instead && msg`In this game: ${{ value: labelOfValue(option, instead) }}.`
    const choices = option.choices.map((choice) => ({
      ...choice,
      ...(detail && { detail }),
      ...(question && needsRedeal(play, id, choice.id) && { confirm: question }),
    }))
    const value = unwrap(settings.options)[id] ?? ''
    const pinned = id === dealOption.id && value !== option.default
    return { id, label, hosting, pinned, choices, value }
  })
}

/** Says so when something that the host chose earlier cannot be had with this game. */
export function setupNotices(table: NightTable): Text[] {
  const { stage, setup } = table.night
  if (stage !== 'setup') return []
  const options = optionViews(table)
  const ruledOut = options.flatMap(
    ({ id, choices }) =>
      choices.find((choice) => choice.id === unwrap(setup.options)[id])?.unavailable ?? [],
  )
  const gone = packIsGone(table.packs, setup) && options.some(({ id }) => id === PACK_OPTION)
  const deleted = msg`The pack that was chosen has been deleted. Choose another, or play with the built-in ones.`
  const ofReaders = readerNotices(table, resolveSettings(table, setup))
  return [...ruledOut, ...partyNotices(table, setup), ...ofReaders, ...(gone ? [deleted] : [])]
}
