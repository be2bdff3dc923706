import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { fewestPlayers } from '../../../engine/party'
import { tooFew } from '../../../engine/seating'
import { resolveSettings } from '../../../engine/settings'
import { presentPeople } from '../../../engine/table'
import type { Controls } from '../../../model/host-view'
import { listOf, sentences, type Text } from '../../../model/message'
import type { PhoneAction, RemoteView } from '../../../model/phone-view'
import type { State } from '../../../model/state'
import { needsHostsEyes, slipIsOpen } from '../../devices/laptop'
import { phoneCode, undisputedPhones, waitingPhones } from '../../devices/phones'
import { isOpenToRemote, whyNotFromRemote } from '../../devices/remote'
import { tableOf, type NightTable } from '../../table'
import type { Library } from '../../world'
import { action, forPhone, type HostAction } from '../actions'
import { controlsOf } from '../console/controls'
import { equalShareView, partySet } from '../console/party'
import { reasonToRedeal } from '../console/paused-controls'
import { letEveryoneIn, withWaitingPhonesWarning } from '../console/room'
import { optionViews } from '../console/setup'
import { toolbarOf } from '../console/toolbar'
import { displayView } from '../display'
import { sideActionViews } from '../side-actions'
import { BALLOT_IS_IN } from '../steps/ballot'
import { waitingFor } from '../waiting'

function arrivals(table: NightTable): PhoneAction<Text>[] {
  const { night } = table
  const each = waitingPhones(night).map((phone) =>
    action(
      msg`Let ${{ name: phone.name }} in (code ${{ code: phoneCode(phone) }})`,
      { type: 'approve-phone', phone: phone.key },
      whyNotFromRemote(table, phone),
    ),
  )
  const all = letEveryoneIn(undisputedPhones(night).filter((one) => !whyNotFromRemote(table, one)))
  return forPhone('remote', all ? [all, ...each] : each)
}

function games(table: NightTable): RemoteView<Text>['games'] {
  const { stage, setup } = table.night
  const offered = stage === 'setup' ? table.catalogue.games : []
  return offered.map(({ id, about }) => ({
    label: about.name,
    command: { type: 'choose-game', game: id },
    unavailable: tooFew(presentPeople(table).length, fewestPlayers(table, id)) ?? undefined,
    chosen: id === setup.game,
  }))
}

const MAX_CARDS_NAMED = 3

/** Cards stay chosen from game to game, and the remote has no list of them to untick. */
function withoutCards({ night, catalogue }: NightTable): PhoneAction<Text>[] {
  const names = night.setup.cards.map((id) => catalogue.card(id).name)
  if (night.stage !== 'setup' || names.length === 0) return []
  const label =
    names.length > MAX_CARDS_NAMED
      ? msg`Put all ${{ count: names.length }} rule cards back`
      : msg`Put the rule cards back: ${{ cards: listOf(names) }}`
  return [{ label, command: { type: 'set-cards', cards: [] } }]
}

/** The party set, or back to the book, and an equal share for a crowd. */
function setupChoices(table: NightTable): PhoneAction<Text>[] {
  const { stage, setup } = table.night
  if (stage !== 'setup') return []
  const settings = resolveSettings(table, setup)
  const { rules } = partySet(table, settings)
  const offers = [
    setup.party.length > 0
      ? action(msg`Play by the book`, { type: 'set-party', rules: [] })
      : rules.length > 0 && action(msg`Use the party rules`, { type: 'set-party', rules }),
    equalShareView(table, settings)?.action,
  ]
  return forPhone(
    'remote',
    offers.flatMap((offer) => offer || []),
  )
}

/** Only the laptop can take this back, so the remote asks first. */
function withLaptopWarning(offered: PhoneAction<Text>): PhoneAction<Text> {
  const confirm = msg`Whoever has yet to finish is then called to the laptop.`
  return offered.command.type === 'use-laptop' ? { ...offered, confirm } : offered
}

function withoutBallots({ voters }: NonNullable<Controls<Text>['sheet']>): Controls<Text>['sheet'] {
  return { voters: voters.map((voter) => ({ ...voter, entered: voter.entered && BALLOT_IS_IN })) }
}

/** The remote cannot end the night, so it says where to once that is the next thing to do. */
function wayToTheFinale(actions: HostAction[]): Text | null {
  const next = actions.find(({ shortcut }) => shortcut === 'next')
  return next?.command.type === 'end-night'
    ? msg`That was the last game. For the finale, end the night at the laptop.`
    : null
}

/** The remote has no list of options, so it says when a game would not be dealt in the usual way. */
function wayOfDealing(table: NightTable): Text | null {
  const option = table.night.stage === 'setup' && optionViews(table).find(({ pinned }) => pinned)
  const choice = option && option.choices.find(({ id }) => id === option.value)
  return choice ? msg`${{ setting: option.label }}: ${{ value: choice.label }}` : null
}

/** Each field is picked by name, so that nothing reaches it by being added to the console. */
export function remoteView(state: State, library: Library): RemoteView<Text> {
  const { night } = state
  const table = tableOf(night, library)
  const play = roundInPlay(table)
  const display = displayView(state, library)
  const { actions, ask, sheet } = controlsOf(table, display)
  const isOpen = play !== null && isOpenToRemote(play)
  const needsLaptop = play && !play.round.pause && !slipIsOpen(table) && needsHostsEyes(play)
  const awaited =
    (play && reasonToRedeal(play)) ??
    waitingFor(table, library) ??
    wayToTheFinale(actions) ??
    wayOfDealing(table)
  return {
    opening: night.opening,
    headline: display.headline,
    say: display.say,
    moment: display.moment?.kind ?? null,
    waitingFor: needsLaptop ? sentences(awaited, msg`This step is done at the laptop.`) : awaited,
    actions: [...forPhone('remote', actions), ...setupChoices(table), ...withoutCards(table)]
      .map((each) => withWaitingPhonesWarning(night, each))
      .map(withLaptopWarning),
    tools: forPhone('remote', toolbarOf(table)).filter(
      ({ command: { type }, unavailable }) =>
        type !== 'redeal' && type !== 'resume' && !(type === 'make-last' && unavailable),
    ),
    ask: (isOpen && ask) || null,
    sheet: (isOpen && sheet && withoutBallots(sheet)) || null,
    asides: slipIsOpen(table) ? [] : sideActionViews(table),
    arrivals: arrivals(table),
    games: games(table),
    handsFree: night.handsFree,
  }
}
