import { currentStep, roundInPlay } from '../../../src/engine/context'
import { setRounds } from '../../support/bot'
import { listedGames, playersFor } from '../../support/catalogue'
import { runUntil, start } from '../../support/script'
import { LETTERS, setUp } from '../../support/session'
import { SofaBot } from '../../support/sofa-bot'
import { NAMES } from '../data'
import { plainestCommand } from '../host'

const SPARE_PRESSES = 5
const SHOWS_OF_HANDS = ['approvals', 'judge']

/** One for each command, but a multiple choice takes its picks and then Enter. */
function pressesFor(command, { ask }) {
  const several = command.type === 'answer' && ask?.question.kind === 'pick' && ask.question.max > 1
  return several ? command.value.length + 1 : 1
}

/** The plainest move, but a quest's team is approved: else every one of its votes would fail. */
function nextCommand({ host, slip }, step) {
  const command = plainestCommand(host, slip)
  if (step.id !== 'approvals') return command
  return { ...command, value: [host.controls.ask.question.choices.at(-1).id] }
}

/** A show of hands is keyed in as one total, from none to everyone who voted. */
function ballotsIn(command, { sheet, ask }, step) {
  if (command.type !== 'answer') return 0
  if (sheet) return 1
  return SHOWS_OF_HANDS.includes(step.id) ? ask.question.choices.length - 1 : 0
}

/** Past what comes once a night or once a game: the screen check, a briefing, a teaching round. */
function dealScoredRound(game) {
  const session = start(game, { players: playersFor(game, NAMES.length) })
  return runUntil(session, () => session.round?.kind === 'scored')
}

/** Presses at the laptop after the start of a one-round game, with a phone at every seat. */
function pressesWithPhones(game, hosting) {
  const players = playersFor(game, NAMES.length)
  const session = setUp(game, { players, phones: LETTERS.slice(0, players), ...hosting })
  const bot = new SofaBot(setRounds(session, 1).do('start-game'), { unruly: false })
  while (session.host.stage !== 'finished') bot.move()
  return bot.laptopPresses.length
}

/** From the press that deals a round to the one that closes it. */
export function countRound({ id, name }) {
  const session = dealScoredRound(id)
  const count = { presses: 1, turns: 0, ballots: 0, dealHandovers: 0, laterHandovers: 0 }
  const handoverSteps = new Set()
  const otherPresses = ['deal']
  const round = session.round.id
  let holder = null
  while (session.round?.id === round) {
    const { host, slip } = session
    if (host.controls.passing) {
      session.wait(session.runtime.untilDeadline())
      continue
    }
    const step = currentStep(roundInPlay(session.table))
    const command = nextCommand(session, step)
    if (slip.kind === 'handover') {
      // Someone who answers and then reads a reply has been handed the laptop once.
      const isNew = holder !== `${step.id} ${slip.seat}`
      const dealing = step.tags.includes('deal')
      if (isNew) count[dealing ? 'dealHandovers' : 'laterHandovers'] += 1
      if (!dealing) handoverSteps.add(step.id)
    } else {
      const presses = pressesFor(command, host.controls)
      count.presses += presses
      const ballots = ballotsIn(command, host.controls, step)
      count.ballots += ballots
      if (step.speakers) count.turns += 1
      else if (ballots === 0) otherPresses.push(...Array(presses).fill(step.id))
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

export const effort = () =>
  listedGames.map((game) => ({
    ...countRound(game),
    withPhones: pressesWithPhones(game.id, {}),
    withRemote: pressesWithPhones(game.id, { remote: true }),
    handsFree: pressesWithPhones(game.id, { handsFree: true }),
  }))
