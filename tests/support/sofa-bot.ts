import { pick } from '../../src/engine/random'
import { anyAnswer, Bot } from './bot'

const primaryOf = (actions) => actions.find(({ shortcut }) => shortcut === 'next')

/** Leaves the laptop alone for as long as a phone, hands-free or the remote can go on. */
export class SofaBot extends Bot {
  /** The steps at which the laptop was needed. */
  laptopPresses = []

  useSlip(slip, from = 'slip') {
    if (from === 'slip') this.laptopPresses.push(this.session.round.step)
    return super.useSlip(slip, from)
  }

  /** False if no phone has a move that would go on. */
  ownMove() {
    const { session, open } = this
    for (const phone of session.phones) {
      const { move } = session.phoneView(phone)
      const primary = move && primaryOf(move.actions)
      if (move?.ask) {
        const { seat, question } = move.ask
        return session.do({ type: 'answer', seat, value: anyAnswer(question, open) }, phone)
      }
      if (primary)
        return session.do((move.called ? pick(move.actions, open) : primary).command, phone)
    }
    return false
  }

  /** False if the remote has nothing that would go on. */
  remoteMove() {
    const { session, open } = this
    const { ask, sheet, actions } = session.phoneView(session.remote).remote
    const asked = sheet?.voters.find(({ entered }) => entered === null) ?? ask
    const action = actions.find(({ command }) => command.type === 'playoff') ?? primaryOf(actions)
    const command = asked
      ? { type: 'answer', seat: asked.seat, value: anyAnswer(asked.question, open) }
      : action?.command
    // Folded ballots are keyed in at the laptop, and until then the lock is refused.
    return command !== undefined && session.try(command, session.remote).ok
  }

  host() {
    const { session } = this
    const wait = session.runtime.untilDeadline()
    const goesOnByItself =
      wait !== null && (session.host.handsFree.on || session.host.controls.passing)
    // Now and then a speaker, or the Master, lets the clock run out.
    if (goesOnByItself && this.open(5) === 0) return session.wait(wait)
    if (this.ownMove()) return
    if (goesOnByItself) return session.wait(wait)
    if (session.remote && this.remoteMove()) return
    this.laptopPresses.push(session.round?.step ?? session.host.stage)
    return super.host()
  }
}
