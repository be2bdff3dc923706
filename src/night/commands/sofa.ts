import { msg } from '@lingui/core/macro'
import { range } from '../../model/util/lists'
import { refuse } from '../../model/connection/refusal'
import { needOpenNight, type Handlers } from './handler'

// Hosting from away from the laptop: hands-free, and the remote.

const CODE_DIGITS = 6
const CODE_LASTS_MS = 5 * 60_000
const MAX_MISSES = 5

export const sofaHandlers = {
  'set-hands-free'({ night }, { on, pace }) {
    needOpenNight(night)
    night.handsFree = { on, pace }
  },

  'set-pauses'({ night }, { byRequest }) {
    night.pausesByRequest = byRequest
  },

  'offer-remote'({ night, secret, world }, { shown }) {
    night.room.pairing = null
    if (!shown) return
    needOpenNight(night)
    if (!night.room.on) refuse(msg`Phones are switched off.`)
    const code = range(CODE_DIGITS)
      .map(() => secret(10))
      .join('')
    night.room.pairing = { code, shownAt: world.date, misses: 0 }
  },

  /** A wrong code is not refused here, because the miss has to be stored. See `refusalAfter`. */
  'pair-remote'({ night: { room }, world }, { code }, from) {
    const { pairing } = room
    const isLive = pairing && Date.parse(world.date) - Date.parse(pairing.shownAt) < CODE_LASTS_MS
    if (!isLive || typeof from !== 'object') {
      refuse(msg`That code has run out. Ask the console for a new one, under Phones.`)
    }
    const isRight = code.normalize('NFKC').replace(/\D/g, '') === pairing.code
    if (isRight) room.remote = from.phone
    else pairing.misses += 1
    if (isRight || pairing.misses >= MAX_MISSES) room.pairing = null
  },

  'unpair-remote'({ night }) {
    night.room.remote = null
  },
} satisfies Partial<Handlers>
