import { msg, plural } from '@lingui/core/macro'
import { cardsFirst, cardsOf } from '../../../engine/catalogue'
import { roundInPlay } from '../../../engine/context'
import { chosenPacks, namedPack, PACK_OPTION, packIsGone, poolOf } from '../../../engine/material'
import { labelOfValue, type Option } from '../../../engine/option'
import { isPictured } from '../../../engine/shared-packs'
import { fewestPlayers } from '../../../engine/variants'
import type { Catalogue, Game, Recipe, Settings, Table } from '../../../engine/types'
import { playerCount, tooFew } from '../../../engine/seating'
import { gameOptions, optionsFor, resolveSettings } from '../../../engine/settings'
import { presentPeople } from '../../../engine/table'
import { dealOption } from '../../../kit/common-options'
import type { GameCard, OptionView, SetupView } from '../../../model/game/setup-view'
import { readingOf } from '../../../model/people/reading'
import { sentences, type Message, type Text } from '../../../model/text/message'
import { shortList } from '../../../model/text/short-list'
import type { Reading } from '../../../model/text/text-schemas'
import { unwrap } from '../../../model/util/opaque'
import type { Preferences } from '../../../model/night/state'
import { needsRedeal } from '../../commands/setup'
import { lengthInWords } from '../../programme/estimate'
import { expectedMs } from '../../programme/forecast'
import type { PastTiming } from '../../programme/pace'
import { gameInView, type NightTable } from '../../table'
import { redealQuestion } from '../actions'
import { cardSetViews, equalShareView, partyNotices, partySet, variantViews } from './variants'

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
    return { id, label, hosting, pinned, choices, counts, value }
  })
}

/** Says who would not get the chosen material in their own language, or as a picture. */
function readerNotices(table: Table, settings: Settings): Text[] {
  const { material, unpictured: whatHasNone } = table.catalogue.recipeFor(settings).dealing
  if (!presentPeople(table).some(({ reading }) => reading)) return []
  const pool = material ? poolOf(material, chosenPacks(table.packs, settings), settings) : []
  const namesOf = (test: (reading: Reading) => boolean): string[] =>
    presentPeople(table).flatMap((person) => (test(readingOf(person)) ? person.name : []))

  const hasColumn = (language: string): boolean =>
    pool.some(({ terms }) => terms?.some(({ wordings }) => wordings[language]))
  const untranslated =
    material && namedPack(table.packs, settings)?.own
      ? namesOf(
          ({ language }) =>
            language !== null && language !== table.language && !hasColumn(language),
        )
      : []
  const withPictures = namesOf(({ pictures }) => pictures)
  const unpictured = pool.every(isPictured) ? [] : withPictures
  const inWords = withPictures.length > 0 && unpictured.length === 0 && whatHasNone?.(settings)
  return [
    untranslated.length > 0 &&
      msg`This pack has no translation for ${{ names: shortList(untranslated) }}. Its words are dealt as they are written.`,
    unpictured.length > 0 &&
      msg`There are no pictures for ${{ names: shortList(unpictured) }} in this pack. Its slips have words alone.`,
    inWords &&
      sentences(
        inWords,
        msg`${{ names: shortList(withPictures) }} may need help with the reading.`,
      ),
  ].flatMap((notice) => notice || [])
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
