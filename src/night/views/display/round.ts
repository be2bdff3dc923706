import { msg } from '@lingui/core/macro'
import { partyRulesOf } from '../../../engine/catalogue'
import { cluesOf, clueText } from '../../../engine/clue-log'
import { currentStep } from '../../../engine/context'
import { calledOn } from '../../../engine/moves'
import { nameAmong } from '../../../engine/results'
import { rulesInForce } from '../../../engine/variants'
import type { Overlay, Play, Recipe, Scene, Seat, Slip } from '../../../engine/types'
import { nextChanges } from '../../../engine/seating'
import {
  activeSeats,
  allSeats,
  avatarAt,
  isRemoteSeat,
  nameAt,
  roleOf,
  slipAt,
} from '../../../engine/seats'
import { personName } from '../../../engine/table'
import { isDealing, isDealingAfresh, waitingTasks } from '../../../engine/tasks'
import { dealtWord, namesRole, slipText } from '../../../kit/slips'
import { callUp } from '../../../kit/steps/private'
import { commaSeparated, dotSeparated, listOf, type Text } from '../../../model/text/message'
import { shortList } from '../../../model/text/short-list'
import type { ClockView } from '../../../model/screens/clock-view'
import type { SeatView } from '../../../model/screens/display-view'
import { needsScreenCheck, stepScene } from '../../devices/laptop'
import { readyCheckOf } from '../../ready-check'
import { sightingWarning } from '../../sightings'
import type { NightPlay } from '../../table'
import { titleInPlay } from '../round-titles'
import { audienceNotes, audiencePanel } from './audience'
import { benchPanel, howToPanel, logIsInUse, logPanel } from './panels'
import { withRows, type Picture } from './picture'

/** Letters in all, so that the names fit among the notes. */
const LONGEST_CALL = 140

const pauses = {
  pause: { headline: msg`Paused`, say: msg`Take your time. We will pick up right here.` },
  veto: { headline: msg`Veto`, say: msg`Consider it gone. No reason needed.` },
  room: { headline: msg`Paused`, say: msg`Every table is paused. Eyes to the front!` },
  restart: { headline: msg`Paused`, say: msg`And we are back. Nothing was lost.` },
}

export function sceneOf(play: NightPlay): Scene {
  if (needsScreenCheck(play)) {
    return {
      headline: msg`One moment`,
      say: msg`The host is checking that the secrets stay secret.`,
    }
  }
  const [rereader] = play.round.rereading.length > 0 ? waitingTasks(play) : []
  if (rereader) {
    const reminder = {
      headline: msg`A reminder`,
      say: msg`Everyone has another peek, so that nobody stands out.`,
    }
    return callUp(play, rereader, reminder)
  }
  const scene = stepScene(play)
  const { pause } = play.round
  if (pause) {
    const warning = pause !== 'veto' &&
      sightingWarning(play) && {
        say: msg`A slip may have gone to the wrong phone. If so, we deal again.`,
      }
    return { ...scene, ...pauses[pause], ...warning, cue: null }
  }
  if (!isDealingAfresh(play)) return scene
  return { ...scene, notes: [msg`A fresh deal: forget the last one`, ...(scene.notes ?? [])] }
}

/** Says whose phone has a question on it. A speaker, or the Master at the hourglass, needs no telling. */
function whoAnswers(play: Play): Text[] {
  const isAsked = currentStep(play).namesWhoAnswers && !play.round.pause && !play.round.result
  const seats = isAsked ? calledOn(play).filter((seat) => isRemoteSeat(play, seat)) : []
  const [first, second] = seats
  if (first === undefined) return []
  return second === undefined
    ? [msg`${{ name: nameAt(play, first) }} answers by phone`]
    : [msg`One of you answers by phone`]
}

function redealRequests({ table }: NightPlay): Text[] {
  const check = readyCheckOf(table)
  if (!check || check.agreed.length === 0) return []
  return [
    msg`A redeal? ${{ asked: check.agreed.length }} of the ${{ needed: check.needed }} needed have asked`,
  ]
}

function callUpList(names: string[]): Text {
  return names.join(', ').length <= LONGEST_CALL ? listOf(names) : shortList(names, 4)
}

function partyNotes(play: Play): Text[] {
  const names = partyRulesOf(play.table.catalogue, rulesInForce(play).settings).map(
    ({ name }) => name,
  )
  return names.length > 0 ? [msg`Party rules: ${{ rules: commaSeparated(names) }}`] : []
}

/** What the reveal adds about the word: what it means, and whose it was. */
function aboutTheWord(play: Play): Overlay {
  const { deal, result } = play.round
  if (!result) return {}
  const rows = (deal.definitions ?? []).map(({ word, text }) => ({
    label: dealtWord(play, word),
    text,
  }))
  const authors = deal.authors?.map((id) => nameAmong(play.table.night.people, id))
  return {
    panels: [{ title: msg`What it means`, style: 'lines', rows }],
    banner: authors && msg`This word came from ${{ names: shortList(authors) }}`,
  }
}

function faceUp(play: Play, seat: Seat): Slip | null {
  const { result, kind, deal } = play.round
  if (!result && kind !== 'teaching') return null
  const slip = slipAt(play, seat)
  // Where a public role knows the word, the table must find it, so even a teaching round hides it.
  const withheld = !result && deal.slips.some((each) => roleOf(play, each).open)
  return withheld ? { ...slip, word: null } : slip
}

function seatView(play: Play, seat: Seat, isIn: boolean, layers: Overlay[]): SeatView<Text> {
  const slip = faceUp(play, seat)
  const plain: SeatView<Text> = {
    number: seat + 1,
    name: nameAt(play, seat),
    avatar: avatarAt(play, seat),
    clues: logIsInUse(play) ? cluesOf(play.round, seat).map(clueText) : [],
    lit: false,
    out: !isIn,
    team: null,
    mark: null,
    token: null,
    votes: 0,
    slip: slip && { text: slipText(play, slip), hidden: roleOf(play, slip).hidden },
    repeatsSlip: false,
    points: 0,
  }
  const view = layers.reduce((built, layer) => ({ ...built, ...layer.seats?.[seat] }), plain)
  // A game that labels a seat with its role passes the role's own `name`, so this compares objects.
  const label = view.mark ?? view.team?.name
  const repeatsSlip = slip !== null && namesRole(play, slip) && label === roleOf(play, slip).name
  // A face in the spotlight beside “Veto” or “Paused” would be taken for the one who asked.
  const isHalted =
    ['pause', 'veto', 'room'].includes(play.round.pause ?? '') && play.round.rereading.length === 0
  return { ...view, repeatsSlip, lit: view.lit && !isHalted }
}

export function clockView(play: Play): ClockView | null {
  const { clock } = play.round
  const face = currentStep(play).clockFace
  if (!clock || !face) return null
  return {
    totalMs: clock.totalMs,
    leftMs: Math.round(clock.leftMs),
    running: clock.since !== null,
    face,
    ...(play.round.table !== undefined &&
      clock.since !== null && { startMs: Math.round(clock.since) }),
  }
}

function progressOf({ recipe, round }: Play): Text {
  return dotSeparated([titleInPlay(recipe, round), round.result?.corrected && msg`corrected`])
}

/** Only the table knows what was vetoed, so every clue and prompt leaves the display. */
function withoutMaterial(picture: Picture, recipe: Recipe): Picture {
  const seats = picture.seats.map((seat) => ({ ...seat, clues: [] }))
  return { ...picture, seats, banner: undefined, board: null, panels: [howToPanel(recipe)] }
}

export function roundPicture(play: NightPlay, scene = sceneOf(play)): Picture {
  const { recipe, round } = play
  const overlays = [aboutTheWord, ...recipe.extras.roundOverlays].map((overlay) => overlay(play))
  const layers = [...overlays, scene]
  const sceneFirst = [scene, ...overlays]
  // In a teaching round the coaching comes first.
  const panels = withRows([
    ...(round.kind === 'teaching' ? layers : sceneFirst).flatMap((layer) => layer.panels ?? []),
    audiencePanel(play),
    ...(scene.hidesLog ? [] : [logPanel(play)]),
  ])
  const notes = [
    ...sceneFirst.flatMap((layer) => layer.notes ?? []),
    ...whoAnswers(play),
    ...redealRequests(play),
    ...audienceNotes(play),
  ]

  const bench = benchPanel(play, 'coming')
  const callsBench = round.kind !== 'playoff' && !round.last && bench.rows.length > 0
  const board = recipe.publicView?.(play) ?? null
  if (panels.length === 0 && !board && isDealing(play)) {
    panels.push(howToPanel(rulesInForce(play).recipe), ...(callsBench ? [bench] : []))
    notes.push(...partyNotes(play))
  } else if (callsBench) {
    // As a panel it would push the game's own on to another page.
    const coming = nextChanges(play).coming.map((id) => personName(play.table, id))
    // A whole table is called by name once the voting starts, which gives them time to come over.
    const isSoon = currentStep(play).decides
    notes.push(msg`In next: ${{ names: isSoon ? callUpList(coming) : shortList(coming, 4) }}`)
  }

  const stillIn = activeSeats(play)
  const picture: Picture = {
    art: recipe.id,
    title: recipe.about.name,
    titled: true,
    progress: progressOf(play),
    banner: layers.findLast((layer) => layer.banner)?.banner,
    headline: scene.headline,
    say: scene.say,
    cue: scene.cue ?? null,
    seats: allSeats(play).map((seat) => seatView(play, seat, stillIn.includes(seat), layers)),
    clock: clockView(play),
    figure: layers.findLast((layer) => layer.figure)?.figure ?? null,
    panels,
    notes,
    set: layers.findLast((layer) => layer.set)?.set ?? recipe.about.set,
    moment: scene.moment ?? null,
    board,
    suspense: scene.suspense ?? false,
    paused: round.pause !== null,
  }
  return round.pause === 'veto' ? withoutMaterial(picture, rulesInForce(play).recipe) : picture
}
