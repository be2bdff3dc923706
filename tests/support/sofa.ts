import { playersFor } from './catalogue'
import { LETTERS, setUp } from './session'
import { SofaBot } from './sofa-bot'

export const phoneOf = (name) => ({ phone: `key-of-${name}` })
export const moveOf = (session, name) => session.phoneView(phoneOf(name)).move

/** A first deal, by default with a phone each and hands-free. */
export function onSofa(game, { pace = 'steady', ...settings } = {}) {
  const phones = LETTERS.slice(0, settings.players ?? playersFor(game, 5))
  const session = setUp(game, { phones, handsFree: true, ...settings })
  session.do({ type: 'set-hands-free', on: session.host.handsFree.on, pace }).do('start-game')
  return session.round ? session : session.do('deal')
}

/** Plays on until that step has just opened. */
export function sofaTo(session, step) {
  const bot = new SofaBot(session, { unruly: false })
  // Nobody lets a clock run out, and no time passes but what hands-free takes.
  for (let moves = 0; session.round?.step !== step; moves += 1) {
    if (moves > 500) throw new Error(`Stuck at: ${session.display.say}`)
    const phone = session.phones.find((each) => session.phoneView(each).task)
    const wait = session.runtime.untilDeadline()
    if (session.slip.kind !== 'closed') bot.useSlip(session.slip)
    else if (phone) bot.useSlip(session.phoneView(phone).task, phone)
    else if (bot.ownMove()) continue
    else if (wait !== null && session.host.handsFree.on) session.wait(wait)
    else session.do('next')
  }
  return session
}

/** Taps the button with that label on somebody's phone. */
export function act(session, name, label) {
  const action = moveOf(session, name)?.actions.find((each) => each.label === label)
  if (!action) throw new Error(`${name}’s phone does not offer “${label}”`)
  return session.do(action.command, phoneOf(name))
}
