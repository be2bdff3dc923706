import { msg, plural } from '@lingui/core/macro'
import { cardsFirst, cardsOf } from '../../../engine/catalogue'
import { roundInPlay } from '../../../engine/context'
import { labelOfValue, tickedIds, toggled, type Option } from '../../../engine/option'
import { fewestPlayers } from '../../../engine/variants'
import type { Catalogue, Game, Recipe, Settings, Table } from '../../../engine/types'
import { playerCount, tooFew } from '../../../engine/seating'
import { gameOptions, optionsFor, resolveSettings } from '../../../engine/settings'
import { presentPeople } from '../../../engine/table'
import { dealOption } from '../../../kit/common-options'
import type { GameCard, OptionView, SetupView } from '../../../model/game/setup-view'
import type { OptionValue } from '../../../model/game/option'
import { sentences, type Message, type Text } from '../../../model/text/message'
import { shortList } from '../../../model/text/short-list'
import { unwrap } from '../../../model/util/opaque'
import type { Preferences } from '../../../model/night/state'
import { needsRedeal } from '../../commands/setup'
import { lengthInWords } from '../../programme/estimate'
import { expectedMs } from '../../programme/forecast'
import type { PastTiming } from '../../programme/pace'
import { gameInView, type NightTable } from '../../table'
import { redealQuestion } from '../actions'
import { cardSetViews, equalShareView, partySet, variantViews } from './variants'

function caution({ seating: { max, best, fixedRoster } }: Recipe, here: number): Text | null {
  if (fixedRoster && here > max) return sentences(fixedRoster.reason, msg`The bench sits it out.`)
  return best && here > best ? msg`It is best with up to ${best}.` : null
}

/** With the present options, and those of the cards and party rules that would stay. */
function lengthOf(table: NightTable, past: PastTiming[], game: string): Message {
  const { catalogue, night } = table
  const variants = catalogue.thatJoin(game, cardsFirst(catalogue, night.setup))
  return lengthInWords(expectedMs(table, past, { ...night.setup, game, variants }))
}

function gameCard(table: NightTable, past: PastTiming[], recipe: Recipe): GameCard<Text> {
  const here = presentPeople(table).length
  const { name, tagline, family, forBeginners = false, needs } = recipe.about
  const { max } = recipe.seating
  const min = Math.max(fewestPlayers(table, recipe.id), Math.min(here, recipe.seating.min))
  return {
    id: recipe.id,
    name,
    tagline,
    duration: lengthOf(table, past, recipe.id),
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

function favouriteSummary(catalogue: Catalogue, saved: Settings): Message {
  const game = catalogue.game(saved.game).about.name
  return msg`${game}, ${plural({ cards: cardsOf(catalogue, saved).length }, { one: '# card', other: '# cards' })}`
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
    variants: variantViews(table, settings),
    cardSets: cardSetViews(table, table.night.setup),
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

function describeMix(option: Option, value: OptionValue): Partial<OptionView<Text>> {
  const { several, choices } = option
  if (!several) return {}
  const ids = tickedIds(value)
  return {
    choices: choices.map((choice) => ({ ...choice, detail: several.detail([choice.id]) })),
    mix: {
      summary: shortList(
        ids.map((id) => labelOfValue(option, id)),
        2,
      ),
      detail: several.detail(ids),
      ticks: choices.map((choice) => ({
        ticked: ids.includes(choice.id),
        gives: toggled(option, value, choice),
      })),
    },
  }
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
    const { id, label, hosting = false, counts } = option
    const instead = option.overruledBy?.(playerCount(table, game), settings)
    const detail = instead && msg`In this game: ${{ value: labelOfValue(option, instead) }}.`
    const choices = option.choices.map((choice) => ({
      ...choice,
      ...(detail && { detail }),
      ...(question && needsRedeal(play, id, choice.id) && { confirm: question }),
    }))
    const value = unwrap(settings.options)[id] ?? ''
    const pinned = id === dealOption.id && value !== option.default
    return { id, label, hosting, pinned, choices, counts, value, ...describeMix(option, value) }
  })
}
