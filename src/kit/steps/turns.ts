import { msg } from '@lingui/core/macro'
import { startClock } from '../../engine/clock'
import { clueKey, openClue } from '../../engine/clue-log'
import { padOf } from '../../engine/drawing'
import type { Move, Overlay, Scene } from '../../engine/scene'
import { activeSeats, nameAt, namesAt, stillInClockwise } from '../../engine/seats'
import type { Play, Step } from '../../engine/types'
import type { Clue, Seat } from '../../model/game/state'
import { action, nextAction, type Controls, type HostAction } from '../../model/screens/controls'
import { listOf, type Message, type Text } from '../../model/text/message'
import { at, count } from '../../model/util/lists'
import { advanceOption, turnOption } from '../common-options'
import { eachSeat, GO_ON_SOON, refuseMove, varied, type StepDefinition } from './definition'

interface TurnRules {
  title: Message
  /** Who speaks in each turn: two at once in a game with corners. */
  order: (play: Play) => Seat[][]
  prompt: (play: Play, speakers: Seat[]) => Message
  overlay?: (play: Play, speakers: Seat[]) => Overlay
  logged: boolean
  /** Rules to keep on show. */
  reminders: Message[]
  /** Null for untimed turns. */
  turnMs: (play: Play) => number | null
  /** Overrules the host's pace: one window, split equally, that never stretches. */
  windowMs?: number
  oneWord?: boolean
}

/** Its methods read its rules through `this`, so that a variant can change them in a copy. */
export interface TurnsStep extends Step, TurnRules {}

export type TurnChanges = Partial<StepDefinition & TurnRules>

export function isTurns(step: Step): step is TurnsStep {
  return 'order' in step
}

export function turnSeconds(play: Play): number | null {
  const length = turnOption.value(play)
  return length === 'untimed' ? null : Number(length)
}

/** A prompt that is said to whoever has the turn, by name. Several take turns. */
export function addressing(
  prompt: (name: Text, play: Play) => Message | Message[],
): TurnsStep['prompt'] {
  return (play, speakers) => varied(play)(...[prompt(listOf(namesAt(play, speakers)), play)].flat())
}

function isDrawing({ tags }: TurnsStep): boolean {
  return tags.includes('drawing')
}

function speakersOf(play: Play, step: TurnsStep): Seat[] {
  return at(step.order(play), play.round.turn)
}

function stillSpeaking(play: Play, step: TurnsStep): Seat[] {
  return speakersOf(play, step).filter((seat) => !play.round.done.includes(seat))
}

function lengthOfTurn(play: Play, step: TurnsStep): number | null {
  const { windowMs } = step
  if (windowMs === undefined) return step.turnMs(play)
  // Cutting at whole milliseconds makes the shares add up to the window exactly.
  const cut = (turn: number): number => Math.floor((windowMs * turn) / step.order(play).length)
  return cut(play.round.turn + 1) - cut(play.round.turn)
}

function setStatus(play: Play, step: TurnsStep, seats: Seat[], status: Clue['status']): void {
  for (const seat of step.logged ? seats : []) {
    const key = clueKey(play, step.id, seat)
    const line = { key, step: step.id, seat, oneWord: !!step.oneWord }
    openClue(play.round, isDrawing(step) ? { ...line, points: '' } : line).status = status
  }
}

function act(this: TurnsStep, play: Play, move: Move): ReturnType<Step['act']> {
  switch (move.type) {
    case 'next':
      return 'next-turn'
    case 'end-turn':
      if (move.passed) setStatus(play, this, [move.seat], 'passed')
      play.round.done.push(move.seat)
      // Where two speak at once, the turn goes on until both have finished.
      return stillSpeaking(play, this).length > 0 ? 'stay' : 'next-turn'
    case 'pass':
      setStatus(play, this, stillSpeaking(play, this), 'passed')
      return 'next-turn'
    case 'skip-clue':
      if (!this.oneWord) refuseMove()
      setStatus(play, this, stillSpeaking(play, this), 'skipped')
      return 'next-turn'
    case 'pass-rest':
      setStatus(
        play,
        this,
        this.order(play)
          .slice(play.round.turn + 1)
          .flat(),
        'passed',
      )
      return 'next-step'
    default:
      return refuseMove()
  }
}

function scene(this: TurnsStep, play: Play): Scene {
  const speakers = speakersOf(play, this)
  const overlay = this.overlay?.(play, speakers)
  return {
    ...overlay,
    headline: speakers.length === 1 ? nameAt(play, at(speakers, 0)) : this.title,
    say: this.prompt(play, speakers),
    cue: 'turn',
    notes: [this.title, ...this.reminders, ...(overlay?.notes ?? [])],
    seats: {
      ...eachSeat(this.order(play)[play.round.turn + 1] ?? [], { mark: msg`Up next` }),
      ...eachSeat(speakers, { lit: true, mark: isDrawing(this) ? msg`Drawing` : msg`Speaking` }),
      ...overlay?.seats,
    },
  }
}

function controls(this: TurnsStep, play: Play): Controls<Text> {
  const lastTurn = play.round.turn === this.order(play).length - 1
  const together = speakersOf(play, this).length > 1
  const onward = isDrawing(this) ? msg`Next artist` : msg`Next speaker`
  const last = isDrawing(this) ? msg`Done` : msg`End this pass`
  const actions: HostAction[] = [
    nextAction(lastTurn ? last : onward),
    { label: together ? msg`Both pass` : msg`Pass`, command: { type: 'pass' }, shortcut: 'pass' },
    { label: msg`Everyone else passes`, command: { type: 'pass-rest' }, shortcut: 'pass-rest' },
  ]
  if (play.round.clock && this.windowMs === undefined) {
    actions.push({ label: msg`More time`, command: { type: 'more-time' }, shortcut: 'more-time' })
  }
  if (this.oneWord) actions.push(action(msg`Too long: skip it`, { type: 'skip-clue' }))
  return { actions, pad: padOf(play) }
}

/** Once round the table, at the pace that the host chose, unless it says otherwise. With the tag `drawing`, each draws a line. */
export function turns(
  definition: Pick<TurnsStep, 'id' | 'title' | 'prompt'> & TurnChanges,
): TurnsStep {
  return {
    tags: ['talk'],
    order: (play) => stillInClockwise(play).map((seat) => [seat]),
    turnMs: (play) => (turnSeconds(play) ?? 0) * 1000 || null,
    logged: true,
    reminders: [],
    ...definition,
    act,
    scene,
    controls,
    isOnlyTalk: true,
    clockFace: 'dial',
    defaultMs({ seats, turnMs }) {
      return this.windowMs ?? seats * turnMs
    },
    turnCount(play) {
      return this.order(play).length
    },
    open(play) {
      play.round.done = []
      const length = lengthOfTurn(play, this)
      play.round.clock = length === null ? null : startClock(length, play.table.now)
      setStatus(play, this, speakersOf(play, this), 'spoken')
    },
    afterExit(play, before) {
      const stays = (speakers: Seat[]): boolean =>
        speakers.some((seat) => activeSeats(play).includes(seat))
      const hasSpeaker = stays(speakersOf(before, this))
      play.round.turn = count(this.order(before).slice(0, play.round.turn), stays)
      if (hasSpeaker) return 'stay'
      return play.round.turn < this.order(play).length ? 'same-turn' : 'next-step'
    },
    atZero(play) {
      return this.windowMs !== undefined || advanceOption.value(play) === 'auto' ? 'move' : null
    },
    whyNoMoreTime() {
      return this.windowMs === undefined ? null : msg`This window is fixed by a rule card.`
    },
    speakers(play) {
      return speakersOf(play, this)
    },
    calledOn(play) {
      return stillSpeaking(play, this)
    },
    logTitle() {
      return this.title
    },
    isBeingSpoken(play, line) {
      return speakersOf(play, this).some((seat) => clueKey(play, this.id, seat) === line.key)
    },
    needs(play) {
      return play.round.clock ? GO_ON_SOON : { seats: stillSpeaking(play, this) }
    },
  }
}
