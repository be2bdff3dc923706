import { games } from '../../../src/rules/catalogue'
import { roundInPlay } from '../../../src/rules/engine/context'
import { currentStep } from '../../../src/rules/play'
import { setUp } from '../../support/session'
import { NAMES } from '../data'
import { plainestCommand } from '../host'

const SPARE_PRESSES = 5

/** One for each command, but a multiple choice takes its picks and then Enter. */
function pressesFor(command, { ask }) {
  const several = command.type === 'answer' && ask?.question.kind === 'pick' && ask.question.max > 1
  return several ? command.value.length + 1 : 1
}

/** The plainest move, but a quest's team is approved: else every one of its votes would fail. */
function nextCommand({ host, slip }, step) {
  const command = plainestCommand(host, slip)
  if (step?.id !== 'approvals') return command
  return { ...command, value: [host.controls.ask.question.choices.at(-1).id] }
}

/** From the press that starts the game to the one that closes its first round. */
function countRound({ id, name }) {
  const session = setUp(id, { names: NAMES }).do('start-game')
  const count = { presses: 1, turns: 0, ballots: 0, dealHandovers: 0, laterHandovers: 0 }
  const handoverSteps = new Set()
  const otherPresses = ['start-game']
  let [round, holder] = [undefined, null]
  while (!round || session.round?.id === round) {
    round ??= session.round?.id
    const { host, slip } = session
    const step = session.round && currentStep(roundInPlay(session.state.night))
    const command = nextCommand(session, step)
    if (slip.kind === 'handover') {
      // Someone who answers and then reads a reply has been handed the laptop once.
      const isNew = holder !== `${step.id} ${slip.seat}`
      const dealing = step.tags.includes('deal')
      if (isNew) count[dealing ? 'dealHandovers' : 'laterHandovers'] += 1
      if (!dealing) handoverSteps.add(step.id)
    } else {
      count.presses += pressesFor(command, host.controls)
      if (step?.kind === 'turns') count.turns += 1
      else if (host.controls.sheet && command.type === 'answer') count.ballots += 1
      else otherPresses.push(slip.kind === 'closed' ? (step?.id ?? command.type) : slip.kind)
    }
    holder = slip.kind === 'handover' ? `${step.id} ${slip.seat}` : null
    session.do(command, slip.kind === 'closed' ? 'console' : 'slip')
  }
  const aim = count.turns + count.ballots + SPARE_PRESSES
  return {
    game: name,
    ...count,
    aim,
    holds: count.presses <= aim,
    otherPresses,
    handoverSteps: [...handoverSteps],
  }
}

export const effort = () => games.map(countRound)
