import { msg, plural } from '@lingui/core/macro'
import { clueTitle, isBeingSpoken, isDrawn } from '../../../engine/clue-log'
import { playOf, roundInPlay } from '../../../engine/context'
import { seatsShort } from '../../../engine/seating'
import { nameAt } from '../../../engine/seats'
import { isAnyRoundOn, roundsAtTables } from '../../../engine/table'
import type { GameContext } from '../../../engine/types'
import { roleMap } from '../../../kit/deal'
import type { HostView } from '../../../model/screens/host-view'
import { inLanguage, type Text } from '../../../model/text/message'
import type { State } from '../../../model/night/state'
import { isUnsettled } from '../../commands/roster'
import { seasonOnShow } from '../../devices/devices'
import { slipIsOpen, whyNoRoleMap } from '../../devices/laptop'
import { gameInView, tableOf, type NightTable } from '../../table'
import type { AppContext } from '../../world'
import { displayView } from '../display'
import { standingsPanel } from '../display/scores'
import { sideActionViews } from '../side-actions'
import { pauseRequests, tableStatuses } from '../table-status'
import { waitingFor } from '../waiting'
import { controlsOf } from './controls'
import { withExposureWarning, withoutExposedSecrets } from './exposure'
import { peopleOf } from './people'
import { programmeView } from './programme'
import { correctableRounds, correctionView, keptCards } from './results'
import { roomView, withWaitingPhonesWarning } from './room'
import { pinViews, seatingNotices, seatingView } from './seating'
import { optionViews, setupView } from './setup'
import { setupNotices } from './setup-notices'
import { strangersOf } from './strangers'
import { toolbarOf } from './toolbar'
import { settledRounds } from '../../../engine/standings'

function stageOf({ night }: NightTable): HostView['stage'] {
  if (night.stage !== 'game') return night.stage
  if (isAnyRoundOn(night)) return 'round'
  if (night.game?.split?.interlude === 'reveal') return 'between'
  return night.game?.status === 'playing' ? 'between' : 'finished'
}

/** The log of the round in play, or else of the one just over, so that a typo can be fixed. */
function logView({ table, game }: GameContext): HostView<Text>['log'] {
  const round = table.state.round ?? (game.split ? null : game.rounds.at(-1))
  if (!round || round.log.some(isDrawn)) return null
  const play = playOf(table, game, round)
  const lines = round.log.map((clue) => ({
    key: clue.key,
    title: clueTitle(play, clue),
    name: clue.seat === null ? msg`Anyone` : nameAt(play, clue.seat),
    text: clue.text,
    inTurn: clue.seat !== null,
    passed: clue.status === 'passed',
    current: round === table.state.round && isBeingSpoken(play, clue),
  }))
  return { round: round.id, lines }
}

function seatShortage(context: GameContext): Text | null {
  const people = seatsShort(context)
  return people > 0
    ? msg`More have come than this game has seats left: ${plural(people, { one: '# person waits', other: '# people wait' })} for the next game.`
    : null
}

export function hostView(
  state: State,
  app: AppContext,
  ofRoom = displayView(state, app),
): HostView<Text> {
  const { night } = state
  const { knownPeople, lastNight, groups, recovery } = app
  const table = tableOf(night, app)
  const { number } = table.state
  const display = number === null ? ofRoom : displayView(state, app, number)
  const context = gameInView(table)
  const play = roundInPlay(table)
  const { oneScreen } = night.devices.console
  const controls = withoutExposedSecrets(table, controlsOf(table, display))
  const actions = controls.actions.map((each) => withWaitingPhonesWarning(night, each))
  const showsRoles = play && table.state.laptop.unveiled && !whyNoRoleMap(play) && !controls.secrets
  const warnings = play?.recipe.extras.warnings.map((warning) => warning(play)) ?? []
  const gathering = night.stage === 'roster'

  return {
    table: number,
    tables: tableStatuses(table, app),
    seating: seatingView(table),
    pins: pinViews(table),
    pauseRequests: pauseRequests(table),
    pausesByRequest: night.pausesByRequest,
    stepVersion: table.state.stepVersion,
    stage: stageOf(table),
    night: night.id,
    day: night.day,
    group: night.group,
    groups: groups.map(({ id, name }) => ({ id, name })),
    kind: night.kind,
    unsettled: isUnsettled(night),
    strangers: strangersOf(table, app),
    programme: programmeView(table, state.preferences, app),
    showsSeason: seasonOnShow(night) !== null,
    hasResults:
      night.gamesPlayed > 0 ||
      Boolean(night.game?.rounds.length) ||
      roundsAtTables(night.tables).some(({ result }) => result),
    gamesPlayed: night.gamesPlayed,
    oldNight: night.old ? night.startedAt : null,
    recovery,
    room: roomView(table, app),
    handsFree: night.handsFree,
    waitingFor: waitingFor(table, app),
    languages: {
      chosen: {
        console: state.preferences.language,
        night: night.language,
        second: night.secondLanguage,
      },
      system: app.systemLanguage,
      night: table.language,
    },
    display,
    roomDisplay:
      table.language === app.consoleLanguage && number === null
        ? null
        : inLanguage(table.language, ofRoom),
    standings:
      play && number === null && settledRounds(play).length > 0 ? standingsPanel(play) : null,
    slipOpen: slipIsOpen(table),
    vetoed: play?.round.pause === 'veto',
    oneScreen,
    controls: { ...controls, actions },
    toolbar: toolbarOf(table).map((tool) => withExposureWarning(night, tool)),
    notices: [
      night.notice,
      ...warnings,
      context && seatShortage(context),
      ...setupNotices(table),
      ...seatingNotices(table),
    ].filter((text) => text !== null),
    people: peopleOf(table, app),
    organiser: night.organiser,
    knownNames: gathering
      ? knownPeople.filter(({ group }) => group === night.group).map(({ name }) => name)
      : [],
    lastNight: gathering ? lastNight : null,
    setup: night.stage === 'setup' ? setupView(table, state.preferences, app.timings) : null,
    options: optionViews(table),
    sideActions: sideActionViews(table),
    log: context && logView(context),
    roles: showsRoles ? roleMap(play) : null,
    correctable: correctableRounds(table),
    correction: correctionView(table),
    keptCards: keptCards(table),
  }
}
