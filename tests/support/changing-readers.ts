import { pick } from '../../src/engine/random'
import { LANGUAGE_CODES } from '../../src/model/text/languages'
import { seeded } from './seeded'

/**
 * Changes somebody's language and pictures in mid-round, even while the laptop is going round. It
 * goes by open dice, so two runs that differ in their secrets alone are changed alike.
 */
export class ChangingReaders {
  constructor(session, seed) {
    Object.assign(this, { session, random: seeded(seed + 2424) })
  }

  /** True if it took this move in the bot's place. */
  move(bot) {
    const { session, random } = this
    if (!session.round || random(4) > 0) return false
    const { id, name } = pick(session.state.night.people, random)
    const reading = { language: pick([null, ...LANGUAGE_CODES], random), pictures: random(2) === 0 }
    const ownPhone = session.phones.find(({ phone }) => phone === `key-of-${name}`)
    session.do({ type: 'set-reading', person: id, reading }, ownPhone ?? 'console')
    bot.replies = []
    return true
  }
}
