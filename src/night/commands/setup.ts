import { msg } from '@lingui/core/macro'
import { isBeingDecided } from '../../engine/answers'
import { TABLES_OPTION } from '../../engine/split'
import type { Play, Settings, Table } from '../../engine/types'
import { EVEN_TABLES } from '../../engine/bench'
import { cardsFirst, chosenByHost, describeConflict, isCard } from '../../engine/catalogue'
import { currentStep, hostIsPlaying, playAt, roundsInPlay } from '../../engine/context'
import { copySettings, optionsToCarryOver, withOption } from '../../engine/copy-settings'
import { redeal } from '../../engine/game-flow'
import { schemaOf, whyNotValue, type Option } from '../../engine/option'
import { lacksItsPack, optionsFor, resolveSettings } from '../../engine/settings'
import { bumpStepVersion } from '../../engine/table'
import { optionConflict } from '../../engine/variants'
import { ballotsOption, dealOption, roundsOption } from '../../kit/common-options'
import { dealtOnPaper, isPaperMethod } from '../../kit/slips'
import type { OptionValue } from '../../model/game/option'
import { unique } from '../../model/util/lists'
import { sentences } from '../../model/text/message'
import { unwrap, wrap } from '../../model/util/opaque'
import { refuse } from '../../model/connection/refusal'
import type { Night } from '../../model/night/state'
import { lengthOf, nameKey, tidy } from '../../model/text/text'
import { equalShare } from '../round-count'
import { checkedName } from '../names'
import { expectedTable } from '../programme/company'
import { needUpcoming, planOf, withUsualHosting } from '../programme/items'
import { gameInView } from '../table'

import { NOT_ON_OFFER, type CommandPlay, type CommandTable, type Handlers } from './handler'

const TEXT_OPTION_LIMIT = 30

function needSetup(night: Night): void {
  if (night.stage !== 'setup') refuse(msg`That can only be changed while a game is being set up.`)
}

/** The settings in set-up, or those of a game on the programme. */
function settingsToChange(night: Night, id?: string): Settings {
  if (id === undefined) {
    needSetup(night)
    return night.setup
  }
  const plan = planOf(night, needUpcoming(night, id))
  return plan.kind === 'game' ? plan.settings : refuse(msg`That is a break, and not a game.`)
}

export function needFavourite({ draft }: CommandTable, name: string): Settings {
  const saved = draft.preferences.favourites.find((favourite) => favourite.name === name)
  return saved?.settings ?? refuse(msg`That favourite is gone.`)
}

function needOption(table: Table, settings: Settings, id: string): Option {
  const option = optionsFor(table, settings).find((candidate) => candidate.id === id)
  return option ?? refuse(msg`This game has no such setting.`)
}

function setPlannedOption(table: CommandTable, item: string, id: string, typed: OptionValue): void {
  const planned = settingsToChange(table.night, item)
  const company = expectedTable(table)
  const settings = resolveSettings(company, withUsualHosting(table, planned))
  unwrap(planned.options)[id] = checkedValue(needOption(company, settings, id), typed)
}

function checkedValue(option: Option, given: OptionValue): OptionValue {
  const setting = option.label
  const value =
    schemaOf(option).safeParse(given).data ??
    refuse(msg`That is not one of the choices for “${setting}”.`)
  const unavailable = whyNotValue(option, value)
  if (unavailable) refuse(unavailable)
  if (option.choices.length > 0 || typeof value !== 'string') return value
  if (lengthOf(value) > TEXT_OPTION_LIMIT) {
    refuse(msg`${setting}: keep it to ${{ limit: TEXT_OPTION_LIMIT }} characters.`)
  }
  return tidy(value)
}

/** Whether a step would have more turns, or fewer, under other settings. */
function changesTurnCount(play: Play, step: string, settings: Settings): boolean {
  const [before, after] = [play.round.settings, settings].map((either) => {
    const supposed = { ...play, round: { ...play.round, step, settings: either } }
    return currentStep(supposed).turnCount?.(supposed)
  })
  return before !== after
}

/** Slips that are already out cannot be dealt another way. */
export function needsRedeal(play: Play, id: string, value: OptionValue): boolean {
  const changed = id === dealOption.id && dealOption.value(play) !== value
  return changed && (dealtOnPaper(play) || isPaperMethod(value))
}

function changeMidRound(play: CommandPlay, id: string, value: OptionValue): void {
  const { round } = play
  if (round.result || unwrap(round.settings.options)[id] === value) return
  const changesBallots = id === ballotsOption.id
  const secretBallots = hostIsPlaying(play) || play.recipe.secrecy.anonymous
  if (changesBallots && isBeingDecided(play) && secretBallots) {
    refuse(msg`Some secret ballots are in already, so this vote must finish as it began.`)
  }
  if (needsRedeal(play, id, value)) return redeal(play)

  const settings = withOption(round.settings, id, value)
  if (changesTurnCount(play, round.step, settings)) {
    refuse(msg`That would change how many turns these are. It can be changed once they are over.`)
  }
  // Undo must not go back into a step that would now run differently.
  const lastUnsafe = round.undo.findLastIndex(
    ({ visits, step }) =>
      changesBallots || changesTurnCount(playAt(play, visits - 1), step, settings),
  )
  round.undo.splice(0, lastUnsafe + 1)
  round.settings = settings
  bumpStepVersion(play.table)
}

function changeVariants(
  { night, catalogue }: CommandTable,
  item: string | undefined,
  change: (chosen: string[]) => string[],
): void {
  const settings = settingsToChange(night, item)
  const variants = chosenByHost(catalogue, unique(change(settings.variants)))
  const conflict = catalogue.conflict(settings.game, variants)
  if (conflict) refuse(describeConflict(conflict))
  for (const id of variants.filter((each) => !settings.variants.includes(each))) {
    const reason = optionConflict(settings, catalogue.variant(id))
    if (reason) refuse(reason)
  }
  settings.variants = variants
  night.notice = null
}

export const setupHandlers = {
  'choose-game'({ night, catalogue }, command) {
    const settings = settingsToChange(night, command.item)
    const { id } = catalogue.game(command.game)
    const variants = catalogue.thatJoin(id, cardsFirst(catalogue, settings))
    const dropped = settings.variants
      .filter((each) => !variants.includes(each))
      .map(catalogue.variant)
    const notices = [
      dropped.some(isCard) && msg`The cards that cannot join this game were put back.`,
      !dropped.every(isCard) && msg`The party rules that do not suit this game are off.`,
    ]
    night.notice = notices.some(Boolean) ? sentences(...notices) : null
    if (id !== settings.game) {
      settings.options = wrap(Object.fromEntries(optionsToCarryOver(catalogue, settings)))
    }
    Object.assign(settings, { game: id, variants })
  },

  'set-variants': (table, { add = [], remove = [], item }) =>
    changeVariants(table, item, (chosen) => [
      ...chosen.filter((id) => !remove.includes(id)),
      ...add,
    ]),

  'toggle-variant': (table, { variant, item }) =>
    changeVariants(table, item, (chosen) =>
      chosen.includes(variant) ? chosen.filter((id) => id !== variant) : [...chosen, variant],
    ),

  'share-equally'(table) {
    const { night } = table
    needSetup(night)
    const share = equalShare(table, resolveSettings(table, night.setup)) ?? refuse(NOT_ON_OFFER)
    const options = unwrap(night.setup.options)
    options[roundsOption.id] = `${share.rounds}`
    options[TABLES_OPTION] = EVEN_TABLES
  },

  'set-option'(table, { option: id, value: typed, item }) {
    if (item !== undefined) return setPlannedOption(table, item, id, typed)
    const { night } = table
    const game = gameInView(table)?.game
    const settings = game?.settings ?? resolveSettings(table, night.setup)
    const option = needOption(table, settings, id)
    if (game && !option.hosting) {
      refuse(msg`“${{ setting: option.label }}” is fixed once a game has started.`)
    }
    const value = checkedValue(option, typed)
    unwrap(night.setup.options)[id] = value
    if (!game) return
    unwrap(game.settings.options)[id] = value
    for (const play of roundsInPlay(table)) changeMidRound(play, id, value)
  },

  'save-favourite'(table, command) {
    const { night } = table
    const { preferences } = table.draft
    needSetup(night)
    const name = checkedName(command.name)
    const { options } = resolveSettings(table, night.setup)
    const settings = { ...copySettings(night.setup), options }
    const others = preferences.favourites.filter((saved) => nameKey(saved.name) !== nameKey(name))
    preferences.favourites = [...others, { name, settings }]
  },

  'forget-favourite'({ draft: { preferences } }, { name }) {
    preferences.favourites = preferences.favourites.filter((saved) => saved.name !== name)
  },

  'load-favourite'(table, { name }) {
    const { night } = table
    needSetup(night)
    night.setup = copySettings(needFavourite(table, name))
    night.notice = lacksItsPack(table, night.setup)
      ? msg`“${name}” is set up, but its pack is gone, or no longer suits this game.`
      : null
  },
} satisfies Partial<Handlers>
