import { msg } from '@lingui/core/macro'
import {
  audienceQuestion,
  ghostsQuestion,
  guessOf,
  isGhost,
  isInAudience,
} from '../../../engine/audience'
import { clueTitle, isBeingSpoken, isDrawn } from '../../../engine/clue-log'
import { currentStep, needRound, roundInPlay } from '../../../engine/context'
import { usesGuestWords } from '../../../engine/packs'
import { describeAnswer } from '../../../engine/questions'
import { nextChanges } from '../../../engine/seating'
import { isStillIn } from '../../../engine/seats'
import { resolveSettings } from '../../../engine/settings'
import {
  allTables,
  chosenReading,
  isAnyRoundOn,
  isSplit,
  personAvatar,
  personName,
  presentPeople,
  tableNumberOf,
} from '../../../engine/table'
import { dealtTasks } from '../../../engine/tasks'
import type { Message, Play, Seat, Text } from '../../../engine/types'
import { dealtBlind } from '../../../kit/slips'
import { tableBadge } from '../../../model/game/tables'
import type { Avatar } from '../../../model/people/avatar'
import type { TurnedAway } from '../../../model/phones/state'
import type { OwnGuess, PhoneView, SeatedView } from '../../../model/phones/view'
import type { SmallStage } from '../../../model/screens/display-view'
import type { SlipContent } from '../../../model/screens/slip-view'
import type { State } from '../../../model/night/state'
import { memoizeWeakly } from '../../../model/util/memoize'
import { isAtTable } from '../../admit/permissions'
import {
  admittedPhone,
  holdsRemote,
  isShared,
  phoneName,
  phoneTasks,
  tablesWithoutDevice,
} from '../../devices/phones'
import { getsATable, interludeOf } from '../../interlude'
import { phoneLanguage } from '../../languages'
import {
  gameInView,
  isOverview,
  tableIndexOfPhone,
  tableOf,
  type NightPlay,
  type NightTable,
} from '../../table'
import type { AppContext } from '../../world'
import { tableDisplay } from '../display'
import { ownSideActions } from '../side-actions'
import { contentFor, handoverOf, holdersLanguage, showsPictures, stageOf } from '../slip'
import { WAITING_FOR_TABLES } from '../waiting'
import { ownMove } from './own-move'
import { farewellViews, ownResult } from './own-result'
import { referenceOf } from './reference'
import { remoteView } from './remote'
import { roundServedBy, sharedDeviceView, stopsOf } from './shared-device'
import { smallStage } from './small-stage'

const reasons: Record<TurnedAway['why'], Message> = {
  refused: msg`The host did not let this phone in. Check the name, and ask again.`,
  dropped: msg`The host took this phone off its seat. You can ask again.`,
  replaced: msg`Another phone was let in for your seat. If that is not yours, tell the host.`,
  left: msg`Your name was taken off tonight’s list. You can ask to join again.`,
}

// These are worked out once for all the phones of a table.
const playAt = memoizeWeakly((table: NightTable) => roundInPlay(table))
const tasksAt = memoizeWeakly((table: NightTable) => {
  const play = needRound(table)
  return { dealt: dealtBlind(play) ? [] : dealtTasks(play), waiting: phoneTasks(play) }
})

function ownSlip(play: NightPlay, seat: Seat): SlipContent<Text> | null {
  const content = tasksAt(play.table).dealt.find((task) => task.seats.includes(seat))?.content
  return content ? contentFor(play, [seat], content) : null
}

/** The line being spoken, or else the seat's last one, so that a slow typist is not cut off. */
function ownLine(play: Play, seat: Seat): SeatedView<Text>['clue'] {
  const { log, id } = play.round
  const own = log.findLast((clue) =>
    clue.seat === null ? isBeingSpoken(play, clue) : clue.seat === seat,
  )
  const talking = currentStep(play).logTitle && !play.round.result
  const empty = own?.text === '' && own.status === 'spoken' && !isDrawn(own)
  return talking && empty && play.round.pause !== 'veto'
    ? { round: id, key: own.key, step: own.step, title: clueTitle(play, own) }
    : null
}

const questionAt = memoizeWeakly((table: NightTable) => {
  const play = roundInPlay(table)
  return play && { bench: audienceQuestion(play), ghosts: ghostsQuestion(play) }
})

const comingNext = memoizeWeakly((table: NightTable) => {
  const context = gameInView(table)
  const round = table.state.round
  const isLast = round?.last || round?.kind === 'playoff'
  return context?.game.status === 'playing' && !isLast ? nextChanges(context).coming : []
})

function ownGuess(play: Play<NightTable>, person: string): OwnGuess<Text> | null {
  const asked = questionAt(play.table)
  const question = isGhost(play, person)
    ? asked?.ghosts
    : isInAudience(play, person) && asked?.bench
  if (!question) return null
  const given = guessOf(play, person)
  return { round: play.round.id, question, given: given ? describeAnswer(question, given) : null }
}

function callToTheTable(table: NightTable, person: string): Message | null {
  return comingNext(table).includes(person) ? msg`You play the next round. Stay close!` : null
}

function benchStatus(play: Play<NightTable>, person: string): Message {
  const isWatching = play.recipe.audience && isInAudience(play, person)
  const sittingOut = isWatching
    ? msg`You are in the audience.`
    : msg`You are sitting this round out.`
  return callToTheTable(play.table, person) ?? sittingOut
}

function seatStatus(play: Play, person: string): Message {
  if (isStillIn(play, person)) return msg`The game is in the room.`
  return isGhost(play, person)
    ? msg`You are a ghost. Give nothing away: you can still win with your side.`
    : msg`You are out for this round.`
}

function otherAvatars({ night }: NightTable, person: string): Avatar[] {
  return night.people.filter(({ id }) => id !== person).map(({ avatar }) => avatar)
}

const wantsGuestWords = memoizeWeakly((table: NightTable) => {
  const { stage, setup } = table.night
  const settings =
    stage === 'setup' ? resolveSettings(table, setup) : gameInView(table)?.game.settings
  return settings !== undefined && usesGuestWords(settings)
})

/** Never the words themselves, which whoever next took this seat's phone would be sent. */
function ownWords(table: NightTable, person: string): SeatedView['ownWords'] {
  const count = table.night.people.find(({ id }) => id === person)?.words?.length ?? 0
  return { count, areUsed: wantsGuestWords(table) }
}

function ownTable(table: NightTable, person: string): SeatedView<Text>['table'] {
  const context = gameInView(table)
  const number = context?.game.status === 'playing' ? tableNumberOf(table.night, person) : null
  if (!context || number === null || table.state.round?.kind === 'playoff') return null
  const interlude = interludeOf(context)
  // Before the seats are shown, they may yet be mixed.
  const isKnown = interlude === null || interlude === 'seating'
  return isKnown ? { badge: tableBadge(number), isCalled: interlude === 'seating' } : null
}

function idleStatus(table: NightTable, person: string): Message {
  if (isOverview(table)) {
    return getsATable(table, person)
      ? msg`You join a table at the next round.`
      : msg`You are sitting this round out.`
  }
  return isAnyRoundOn(table.night)
    ? WAITING_FOR_TABLES
    : msg`Nothing to do yet. Watch the big screen.`
}

function seatedView(
  table: NightTable,
  person: string,
  tableStage: SmallStage<Text> | null,
): SeatedView<Text> {
  const offered = ownSideActions(table, person)
  const play = playAt(table)
  const idle = {
    kind: 'seated',
    name: personName(table, person),
    person,
    avatar: personAvatar(table, person),
    reading: chosenReading(table, person),
    otherAvatars: isAnyRoundOn(table.night) ? null : otherAvatars(table, person),
    ownWords: isAnyRoundOn(table.night) ? null : ownWords(table, person),
    round: play?.round.id ?? null,
    isPlaying: false,
    hasPictures: false,
    slip: null,
    task: null,
    stage: null,
    clue: null,
    table: ownTable(table, person),
    tableStage,
    stops: play && stopsOf(play, { isAtTable: isAtTable(play, person) }),
    vetoed: play?.round.pause === 'veto',
    move: ownMove(table, person),
    sideActions: offered.length > 0 ? { stepVersion: table.state.stepVersion, offered } : null,
    reference: referenceOf(table),
    result: ownResult(table, person),
    guess: play && ownGuess(play, person),
  } as const
  if (!play) {
    const isAskedForWords = idle.ownWords?.areUsed && idle.ownWords.count === 0
    const waiting =
      idle.move || isAskedForWords || idle.table?.isCalled ? '' : idleStatus(table, person)
    const status = callToTheTable(table, person) ?? waiting
    return { ...idle, status, canPause: false }
  }
  const canPause = play.round.pause === null
  const seat = play.round.seats.indexOf(person)
  if (seat < 0) return { ...idle, status: benchStatus(play, person), canPause }
  const task = tasksAt(table).waiting.find(({ seats }) => seats.includes(seat))
  return {
    ...idle,
    status: canPause ? seatStatus(play, person) : msg`Paused.`,
    isPlaying: true,
    hasPictures: showsPictures(play, [seat]),
    slip: ownSlip(play, seat),
    task: task ? handoverOf(play, task, [seat]) : null,
    stage: task ? null : stageOf(play, [seat]),
    clue: ownLine(play, seat),
    canPause,
  }
}

function joinView(table: NightTable, key: string, { network }: AppContext): PhoneView<Text> {
  const { night } = table
  const waiting = night.room.phones.find((phone) => phone.key === key)
  if (waiting) return { kind: 'waiting', name: phoneName(waiting), salt: waiting.salt }
  const why = night.room.turnedAway.find((phone) => phone.key === key)?.why
  const names = presentPeople(table).map(({ name }) => name)
  const freeTables = tablesWithoutDevice(night, network).map(tableBadge)
  return { kind: 'join', names, freeTables, ...(why && { reason: reasons[why] }) }
}

/** Builds any number of phones' views of one state, which share what they have in common. */
export function phoneViews(state: State, app: AppContext): (key: string) => PhoneView<Text> {
  const { night, preferences } = state
  if (night.stage === 'ended') return farewellViews(night, app)
  const room = tableOf(night, app, null)
  const tables = isSplit(night) ? allTables(room) : []
  const stageAt = memoizeWeakly((table: NightTable) =>
    table === room
      ? null
      : smallStage(table, tableDisplay(table, preferences.look, app), { hasReference: true }),
  )

  /** At one table, it holds nothing of others' private moves, not even how many are done. */
  function ownView(key: string): PhoneView<Text> {
    const phone = admittedPhone(night, key)
    const table = tables[tableIndexOfPhone(night, key) ?? -1] ?? room
    if (phone?.person) return seatedView(table, phone.person, stageAt(table))
    return phone ? sharedDeviceView(table, phone, preferences.look, app) : joinView(table, key, app)
  }

  return (key) => {
    const view = ownView(key)
    if (holdsRemote(night, key)) return { ...view, remote: remoteView(state, app) }
    return night.room.pairing && view.kind !== 'table' ? { ...view, canPair: true } : view
  }
}

/** A shared device is in the language of whoever is to hold it. */
export function deviceLanguage({ night }: State, app: AppContext, key: string): string {
  const phone = admittedPhone(night, key)
  const play =
    phone && isShared(phone) ? roundServedBy(tableOf(night, app, phone.table), phone) : null
  return holdersLanguage(play) ?? phoneLanguage(night, app, key)
}
