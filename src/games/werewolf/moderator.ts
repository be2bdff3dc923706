import { msg } from '@lingui/core/macro'
import { currentAnswer, storeAnswer } from '../../engine/answers'
import { startClock, timeLeft } from '../../engine/clock'
import { accept, picksOf, pickSome } from '../../engine/questions'
import { allSeats, avatarAt, nameAt, namesAt } from '../../engine/seats'
import type { Play, Step } from '../../engine/types'
import { roleNameAt } from '../../kit/cast'
import { nobodyChoice } from '../../kit/going-out/ghosts'
import { exitOf } from '../../kit/going-out/state'
import { everyChoice } from '../../kit/going-out/vote'
import { GO_ON, GO_ON_SOON, refuseMove, TURN_THE_SCREEN } from '../../kit/steps/definition'
import { refuse } from '../../model/connection/refusal'
import type { Answer, Choice, PickQuestion } from '../../model/game/question'
import { nextAction, primary, type Controls, type SecretLine } from '../../model/screens/controls'
import { dotSeparated, listOf, sentences, type Text } from '../../model/text/message'
import { loversOf } from './facts'
import { powersTonight } from './night'
import { isModerated, nightOption } from './options'
import { isWolf } from './roles'
import { callsOf, type Call } from './script'
import { nightTitle } from './story'
import { days } from './village'

// A night with closed eyes. Each call lasts a fixed time and takes one entry, whether or not its holder is
// in, so that neither the wait nor the click says who is left. A last turn lets the host check the marks.

const CALL_MS = 15_000
const SHORT_CALL_MS = 7000
const USUAL_CALLS = 4

type Entry = NonNullable<Call['entry']>

const callsAt = (play: Play): Call[] => callsOf(play, days.now(play))
const callAt = (play: Play): Call | undefined => callsAt(play)[play.round.turn]

/** For each seat: its role, and what has been done to it tonight. */
function marksOf(play: Play): Text[] {
  const village = days.now(play)
  const night = powersTonight(play, village)
  const lovers = [...loversOf(village), ...night.lovers]
  return allSeats(play).map((seat) =>
    dotSeparated([
      roleNameAt(play, seat),
      exitOf(village, seat) && msg`ghost`,
      lovers.includes(seat) && msg`lover`,
      seat === night.victim && msg`VICTIM`,
      seat === night.victim && night.isCured && msg`CURED`,
      seat === night.protected && msg`PROTECTED`,
      seat === night.poisoned && msg`POISONED`,
      night.marked.includes(seat) && msg`MARKED`,
    ]),
  )
}

function castSheet(play: Play): SecretLine<Text>[] {
  return marksOf(play).map((text, seat) => ({
    avatar: avatarAt(play, seat),
    hidden: isWolf(play, seat),
    label: nameAt(play, seat),
    text,
  }))
}

function answerTo(play: Play, { step, seat }: Entry): Answer | undefined {
  return currentAnswer(play, step, seat)?.value
}

/** Its choices are the whole cast, always in the same places. */
function questionOf(play: Play, entry: Entry): PickQuestion<Text> {
  const { awake, prompt, whyNot, picks = { min: 1, max: 1 } } = entry
  const [village, marks] = [days.now(play), marksOf(play)]
  const cast = everyChoice(play).map((choice, seat): Choice<Text> => {
    const isOut = exitOf(village, seat) !== undefined
    const refusal =
      (awake.length === 0 && msg`Nobody is awake, so enter Nobody.`) ||
      (isOut && msg`${{ name: choice.label }} is out already.`) ||
      whyNot?.(seat)
    const look = isOut ? 'out' : isWolf(play, seat) ? 'hidden' : undefined
    return { ...choice, detail: marks[seat], look, refusal: refusal || undefined }
  })
  const limits = awake.length > 0 ? picks : { min: 1, max: 1 }
  const nobody = limits.min === 1 ? [{ ...nobodyChoice, alone: true }] : []
  return pickSome(prompt, [...cast, ...nobody], {
    ...limits,
    preset: picksOf(answerTo(play, entry)),
  })
}

function isEntered(play: Play): boolean {
  const entry = callAt(play)?.entry
  return !entry || answerTo(play, entry) !== undefined
}

function checkControls(play: Play): Controls<Text> {
  const out = namesAt(play, days.after(play).untold)
  const hint = sentences(
    out.length > 0 ? msg`Out at dawn: ${{ names: listOf(out) }}.` : msg`Nobody is out at dawn.`,
    msg`If an entry was wrong, undo now: the dawn cannot be undone.`,
  )
  return { hint, secrets: castSheet(play), actions: [nextAction(msg`Wake the village`)] }
}

function callControls(play: Play, { entry, hint }: Call): Controls<Text> {
  const isRunning = Boolean(play.round.clock?.leftMs)
  const shown = entry
    ? { ask: { seat: null, question: questionOf(play, entry) } }
    : { secrets: castSheet(play) }
  if (!isEntered(play)) return { ...shown, hint, actions: [] }
  if (!isRunning) return { ...shown, hint, actions: [nextAction(GO_ON)] }
  const wait = msg`Wait: every call takes the same time, and the next comes by itself.`
  return { ...shown, hint: sentences(hint, wait), actions: [], passing: true }
}

export const moderatedNight: Step = {
  id: 'calls',
  tags: [],
  when: isModerated,
  usualMs: ({ settings }) =>
    nightOption.valueIn(settings) === 'moderated' ? USUAL_CALLS * CALL_MS : 0,
  defaultMs: () => CALL_MS,
  turnCount: (play) => callsAt(play).length + 1,
  open(play) {
    const call = callAt(play)
    if (call) play.round.clock = startClock(call.isShort ? SHORT_CALL_MS : CALL_MS, play.table.now)
  },
  act(play, move) {
    const { clock } = play.round
    const isTimeUp = !clock || timeLeft(clock, play.table.now) === 0
    if (move.type === 'next') {
      if (isTimeUp && isEntered(play)) return 'next-turn'
      refuse(msg`A call ends once it has its entry and its time is up.`)
    }
    const entry = callAt(play)?.entry
    if (move.type !== 'answer' || !entry) return refuseMove()
    const value = accept(questionOf(play, entry), move.value)
    storeAnswer(play, { step: entry.step, seat: entry.seat ?? null, value })
    return isTimeUp ? 'next-turn' : 'stay'
  },
  atZero: (play) => (isEntered(play) ? 'pass-by' : null),
  showsHostSecret: () => true,
  isAnsweredInSecret: () => true,
  scene(play) {
    const calls = callsAt(play)
    const { turn } = play.round
    return {
      headline: nightTitle(days.now(play).day),
      say: sentences(calls[turn - 1]?.sleep, calls[turn]?.say ?? msg`The night is nearly over.`),
    }
  },
  controls(play, { exposed, unveiled }) {
    if (exposed && !unveiled) {
      const unveil = primary(msg`Show my private choice`, { type: 'unveil', shown: true })
      return { hint: TURN_THE_SCREEN, actions: [unveil] }
    }
    const call = callAt(play)
    return call ? callControls(play, call) : checkControls(play)
  },
  needs: (play) => (callAt(play) && isEntered(play) ? GO_ON_SOON : null),
}
