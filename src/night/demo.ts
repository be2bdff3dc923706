import { isBeingSpoken, isDrawn, isGiven } from '../engine/clue-log'
import { roundInPlay } from '../engine/context'
import { pick, sample, type Random } from '../engine/random'
import { INVALID } from '../kit/votes/count'
import type { Command, Sender } from '../model/connection/commands'
import { PAPER_SIZE } from '../model/game/drawing'
import type { Text } from '../model/text/message'
import type { Answer, Question } from '../model/game/question'
import type { State } from '../model/night/state'
import { range } from '../model/util/lists'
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

/** A part of a circle, somewhere on the paper. */
export function anyLine(random: Random): string {
  const radius = 60 + random(180)
  const centre = (): number => radius + random(PAPER_SIZE - 2 * radius)
  const [x, y, start] = [centre(), centre(), random(60)]
  const points = range(15 + random(45)).map((step) => {
    const angle = (start + step) / 10
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)].map(Math.round)
  })
  return points.join(' ')
}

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

  const line = play.round.log.find(
    (clue) => clue.seat && !isGiven(clue) && isBeingSpoken(play, clue),
  )
  if (line) {
    const turn = { round: play.round.id, key: line.key }
    // After a veto only a new touch is taken, which is one point.
    const points = (): string => (line.status === 'struck' ? '500,500' : anyLine(random))
    const command: Command = isDrawn(line)
      ? { type: 'draw', ...turn, points: points() }
      : { type: 'clue', ...turn, text: pick(CLUES, random) }
    return { from: 'main', command }
  }

  const voter = stepControls(play).sheet?.voters.find(({ entered }) => entered === null)
  if (!voter || voter.seat === 0) return null
  const valid = voter.question.choices.filter(({ id }) => id !== INVALID && id !== `${voter.seat}`)
  const value = [pick(valid, random).id]
  return { from: 'main', command: { type: 'answer', seat: voter.seat, value } }
}
