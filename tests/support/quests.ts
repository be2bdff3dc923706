import { answer, runTo, runUntil, seats, start } from './script'

/** The secret dice leave the slips unshuffled: MISCHIEF sit first, then the Seer, then the Guardian. */
export function questWith(party, players, settings = {}) {
  return start('quest', { party, players, secret: () => 0, ...settings })
}

/** Sends the first seats on the next quest, and stops at its last slip. Returns the size of its team. */
export function playQuest(session, fails) {
  const size = runTo(session, 'team').host.controls.ask.question.max
  answer(session, ...seats('ABCDE'.slice(0, size)))
  answer(runTo(session, 'approvals'), `${session.round.seats.length}`)
  answer(session, `${fails}`)
  runUntil(session, () => session.round.turn === size)
  return size
}
