import { msg, plural } from '@lingui/core/macro'
import { smallestTable } from '../../../engine/bench'
import { cardsFirst, cardsOf } from '../../../engine/catalogue'
import { roundInPlay } from '../../../engine/context'
import { plainSettings } from '../../../engine/copy-settings'
import { labelOfValue, SUGGESTED, tickedIds, toggled, type Option } from '../../../engine/option'
import { FEWEST_TO_SPLIT, playsAtSeveral, tableCount } from '../../../engine/split'
import { mixingOptions } from '../../../engine/table-options'
import { fewestPlayers } from '../../../engine/variants'
import type { Catalogue, Game, Recipe, Settings, Table } from '../../../engine/types'
import { playerCount, tooFew } from '../../../engine/seating'
import { gameOptions, optionsFor, overruledValue, resolveSettings } from '../../../engine/settings'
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
import { crowdChoices } from './seating'
import { cardSetViews, equalShareView, partySet, variantViews } from './variants'

function caution(table: Table, settings: Settings): Text | null {
  const { max, best, fixedRoster } = table.catalogue.game(settings.game).seating
  const here = Math.ceil(presentPeople(table).length / tableCount(table, settings))
  if (fixedRoster && here > max) return sentences(fixedRoster.reason, msg`The bench sits it out.`)
  return best && here > best ? msg`It is best with up to ${best}.` : null
}

/** With the present options, and those of the cards and party rules that would stay. */
function asItWouldBe({ catalogue, night }: NightTable, game: string): Settings {
  const variants = catalogue.thatJoin(game, cardsFirst(catalogue, night.setup))
  return { ...night.setup, game, variants }
}

function gameCard(table: NightTable, past: PastTiming[], recipe: Recipe): GameCard<Text> {
  const here = presentPeople(table).length
  const { name, tagline, family, forBeginners = false, needs } = recipe.about
  const { max } = recipe.seating
  const min = Math.max(fewestPlayers(table, recipe.id), Math.min(here, recipe.seating.min))
  const wanted = asItWouldBe(table, recipe.id)
  const seated = here < FEWEST_TO_SPLIT ? plainSettings(recipe.id) : resolveSettings(table, wanted)
  return {
    id: recipe.id,
    name,
    tagline,
    duration: lengthInWords(expectedMs(table, past, wanted)),
    players: playsAtSeveral(seated) ? msg`${min}–${max} a table` : msg`${min}–${max} players`,
    seats: { min, max },
    organiser: recipe.secrecy.everyonePlays ? msg`Everyone plays` : msg`You can play`,
    unavailable: tooFew(here, min),
    caution: caution(table, seated),
    family,
    forBeginners,
    needs: playsAtSeveral(seated) ? msg`Phones, or a device for each table` : needs,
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
    crowd: crowdChoices(table, past, settings),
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
    ? [...gameOptions(table, settings), ...mixingOptions(table, settings)].filter(
        ({ hosting }) => hosting,
      )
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

/** Counts that go by the number of players are shown as they come out. */
function describeCounts(
  option: Option,
  settings: Settings,
  players: number,
): Partial<OptionView<Text>> {
  const { counts } = option
  if (!counts) return {}
  const value = option.overruledBy?.(players, settings)
  const suggested = option.default === SUGGESTED && !value ? SUGGESTED : undefined
  return { counts, suggested, detail: option.detail?.(players, settings), ...(value && { value }) }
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
    const { id, label, hosting = false, rows } = option
    const instead = overruledValue(table, settings, option, playerCount(table, game))
    const detail = instead && msg`In this game: ${{ value: labelOfValue(option, instead) }}.`
    const choices = option.choices.map((choice) => ({
      ...choice,
      ...(detail && { detail }),
      ...(question && needsRedeal(play, id, choice.id) && { confirm: question }),
    }))
    const value = unwrap(settings.options)[id] ?? ''
    const pinned = id === dealOption.id && value !== option.default
    const view = { id, label, hosting, pinned, choices, rows, value }
    const counts = describeCounts(option, settings, smallestTable(table, settings))
    return { ...view, ...counts, ...describeMix(option, value) }
  })
}
