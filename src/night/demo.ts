import { isBeingSpoken } from '../engine/clue-log'
import { roundInPlay } from '../engine/context'
import { pick, sample, type Random } from '../engine/random'
import { INVALID } from '../kit/votes/count'
import type { Command, Sender } from '../model/connection/commands'
import type { Text } from '../model/text/message'
import type { Answer, Question } from '../model/game/question'
import type { State } from '../model/night/state'
import { needsScreenCheck, stepControls } from './devices/laptop'
import { tableOf } from './table'
import { slipView } from './views/slip'
import type { AppContext } from './world'

export const DEMO_PLAYERS = [
  'Demo Host',
  'Demo Fox',
  'Demo Owl',
  'Demo Hare',
  'Demo Wren',
  'Demo Otter',
]

const CLUES = ['round', 'useful', 'indoors', 'bright', 'small', 'shiny', 'summer', 'heavy', 'quiet']

function anyAnswer(question: Question<Text>, random: Random): Answer {
  if (question.kind === 'custom') return question.example
  if (question.kind === 'text') return [pick(CLUES, random)]
  const size = Math.min(question.max, Math.max(1, question.min))
  return sample(question.choices, size, random).map((choice) => choice.id)
}

/** What the simulated players do next, if anything. The first seat, and hosting, are the user's. */
export function demoMove(
  state: State,
  app: AppContext,
  random: Random,
): { from: Sender; command: Command } | null {
  const play = state.night.kind === 'demo' ? roundInPlay(tableOf(state.night, app)) : null
  if (!play || needsScreenCheck(play)) return null

  const slip = slipView(state, app)
  if (slip.kind === 'handover') {
    const { seat, question, staysUp } = slip
    if (seat === 0 || staysUp) return null
    const command: Command = question
      ? { type: 'slip-answer', seat, value: anyAnswer(question, random) }
      : { type: 'slip-done', seat, newWord: false }
    return { from: 'slip', command }
  }
  if (play.round.pause) return null

  const line = play.round.log.find((clue) => clue.seat && !clue.text && isBeingSpoken(play, clue))
  if (line) {
    const text = pick(CLUES, random)
    return { from: 'main', command: { type: 'clue', round: play.round.id, key: line.key, text } }
  }

  const voter = stepControls(play).sheet?.voters.find(({ entered }) => entered === null)
  if (!voter || voter.seat === 0) return null
  const valid = voter.question.choices.filter(({ id }) => id !== INVALID && id !== `${voter.seat}`)
  const value = [pick(valid, random).id]
  return { from: 'main', command: { type: 'answer', seat: voter.seat, value } }
}
