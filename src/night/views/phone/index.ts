import { msg } from '@lingui/core/macro'
import { audienceQuestion, guessOf, isInAudience } from '../../../engine/audience'
import { clueTitle, isBeingSpoken } from '../../../engine/clue-log'
import { currentStep, roundInPlay } from '../../../engine/context'
import { usesGuestWords } from '../../../engine/packs'
import { describeAnswer } from '../../../engine/questions'
import { nextChanges } from '../../../engine/seating'
import { isStillIn } from '../../../engine/seats'
import { resolveSettings } from '../../../engine/settings'
import {
  allTables,
  chosenReading,
  isAnyRoundOn,
  personAvatar,
  personName,
  presentPeople,
} from '../../../engine/table'
import { dealtTasks } from '../../../engine/tasks'
import type { Message, Play, Seat, Text } from '../../../engine/types'
import { dealtBlind } from '../../../kit/slips'
import type { Avatar } from '../../../model/people/avatar'
import type { TurnedAway } from '../../../model/phones/state'
import type { OwnGuess, PhoneView, SeatedView } from '../../../model/phones/view'
import type { SlipContent } from '../../../model/screens/slip-view'
import type { State } from '../../../model/night/state'
import { at } from '../../../model/util/lists'
import { memoizeWeakly } from '../../../model/util/memoize'
import { holdsRemote, personOfPhone, phoneTask } from '../../devices/phones'
import { gameInView, tableIndexOfPhone, tableOf, type NightTable } from '../../table'
import type { AppContext } from '../../world'
import { ownSideActions } from '../side-actions'
import { contentFor, handoverOf, showsPictures, stageOf } from '../slip'
import { ownMove } from './own-move'
import { farewellViews, ownResult } from './own-result'
import { referenceOf } from './reference'
import { remoteView } from './remote'

const reasons: Record<TurnedAway['why'], Message> = {
  refused: msg`The host did not let this phone in. Check the name, and ask again.`,
  dropped: msg`The host took this phone off its seat. You can ask again.`,
  replaced: msg`Another phone was let in for your seat. If that is not yours, tell the host.`,
  left: msg`Your name was taken off tonight’s list. You can ask to join again.`,
}

function ownSlip(play: Play, seat: Seat): SlipContent<Text> | null {
  if (dealtBlind(play)) return null
  const content = dealtTasks(play).find((task) => task.seats.includes(seat))?.content
  return content ? contentFor(play, [seat], content) : null
}

/** The line being spoken, or else the seat's last one, so that a slow typist is not cut off. */
function ownLine(play: Play, seat: Seat): SeatedView<Text>['clue'] {
  const { log, id } = play.round
  const own = log.findLast((clue) =>
    clue.seat === null ? isBeingSpoken(play, clue) : clue.seat === seat,
  )
  const talking = currentStep(play).logTitle && !play.round.result
  const empty = own?.text === '' && own.status === 'spoken'
  return talking && empty && play.round.pause !== 'veto'
    ? { round: id, key: own.key, step: own.step, title: clueTitle(play, own) }
    : null
}

const questionAt = memoizeWeakly((table: NightTable) => {
  const play = roundInPlay(table)
  return play && audienceQuestion(play)
})

const comingNext = memoizeWeakly((table: NightTable) => {
  const context = gameInView(table)
  const round = table.state.round
  const isLast = round?.last || round?.kind === 'playoff'
  return context?.game.status === 'playing' && !isLast ? nextChanges(context).coming : []
})

function ownGuess(play: Play<NightTable>, person: string): OwnGuess<Text> | null {
  const question = isInAudience(play, person) && questionAt(play.table)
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

function seatedView(table: NightTable, person: string): SeatedView<Text> {
  const offered = ownSideActions(table, person)
  const play = roundInPlay(table)
  const idle = {
    kind: 'seated',
    name: personName(table, person),
    person,
    avatar: personAvatar(table, person),
    reading: chosenReading(table, person),
    otherAvatars: play ? null : otherAvatars(table, person),
    ownWords: isAnyRoundOn(table.night) ? null : ownWords(table, person),
    round: play?.round.id ?? null,
    isPlaying: false,
    hasPictures: false,
    slip: null,
    task: null,
    stage: null,
    clue: null,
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
      idle.move || isAskedForWords ? '' : msg`Nothing to do yet. Watch the big screen.`
    const status = callToTheTable(table, person) ?? waiting
    return { ...idle, status, canPause: false }
  }
  const canPause = play.round.pause === null
  const seat = play.round.seats.indexOf(person)
  if (seat < 0) return { ...idle, status: benchStatus(play, person), canPause }
  const task = phoneTask(play, seat)
  const status = isStillIn(play, person)
    ? msg`The game is in the room.`
    : msg`You are out for this round.`
  return {
    ...idle,
    status: canPause ? status : msg`Paused.`,
    isPlaying: true,
    hasPictures: showsPictures(play, [seat]),
    slip: ownSlip(play, seat),
    task: task ? handoverOf(play, task, [seat]) : null,
    stage: task ? null : stageOf(play, [seat]),
    clue: ownLine(play, seat),
    canPause,
  }
}

/** It holds nothing of others' private moves, not even how many are done. */
function seatState(table: NightTable, key: string): PhoneView<Text> {
  const { night } = table
  const person = personOfPhone(night, key)
  if (person) return seatedView(table, person)
  const waiting = night.room.phones.find((phone) => phone.key === key)
  if (waiting) return { kind: 'waiting', name: waiting.name, salt: waiting.salt }
  const why = night.room.turnedAway.find((phone) => phone.key === key)?.why
  const names = presentPeople(table).map(({ name }) => name)
  return why ? { kind: 'join', names, reason: reasons[why] } : { kind: 'join', names }
}

/** Builds any number of phones' views of one state, which share what they have in common. */
export function phoneViews(state: State, app: AppContext): (key: string) => PhoneView<Text> {
  const { night } = state
  const tables = allTables(tableOf(night, app))
  if (night.stage === 'ended') return farewellViews(night, app)
  return (key) => {
    const index = tableIndexOfPhone(night, key)
    const view = seatState(at(tables, index), key)
    if (holdsRemote(night, key)) return { ...view, remote: remoteView(state, app, index) }
    return night.room.pairing ? { ...view, canPair: true } : view
  }
}
