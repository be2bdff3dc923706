import { msg } from '@lingui/core/macro'
import { allSeats, nameAt } from '../../engine/seats'
import { isDealing } from '../../engine/tasks'
import type { Overlay, Play, Seat } from '../../engine/types'
import { castInWords, castOf, roleNameAt } from '../../kit/cast'
import { faceUpGhosts, ghostsOverlay } from '../../kit/going-out/ghosts'
import type { StageSet } from '../../model/screens/display-view'
import { sentences, type Message, type Text } from '../../model/text/message'
import { unique } from '../../model/util/lists'
import { memoizeWeakly } from '../../model/util/memoize'
import type { CastSheet, Sky, VillageBoard } from './board-view'
import { loversOf } from './facts'
import { pageOnShow } from './retelling'
import { powerAt } from './slips'
import { days, fallenHunter } from './village'

export const SETS: Record<Sky, StageSet> = {
  dusk: { hue: 290, pattern: 'rooftops-at-night', emblem: 'wolf' },
  night: { hue: 236, pattern: 'rooftops-at-night', emblem: 'wolf' },
  dawn: { hue: 24, pattern: 'rooftops', emblem: 'wolf' },
  day: { hue: 200, pattern: 'rooftops', emblem: 'wolf' },
}

/** A Hunter who may shoot is known by that, whatever the host chose. */
export function faceUp(play: Play): Seat[] {
  return faceUpGhosts(play, days, fallenHunter(play, days.now(play)))
}

function skyOf(play: Play): Sky {
  const { step, result } = play.round
  if (result || step === 'dusk') return 'dusk'
  if (!days.now(play).isNight) return 'day'
  return days.flow.current(play) === 'night' || step === 'dawn-notes' ? 'night' : 'dawn'
}

export function villageBoard(play: Play): VillageBoard<Text> | null {
  if (isDealing(play)) return null
  const page = pageOnShow(play)
  const ghosts = page?.ghosts ?? days.ghosts(play)
  return { sky: skyOf(play), cast: castOf(play, faceUp(play)), ghosts, page }
}

export function heartbreakLine(name: string): Message {
  return msg`${name} was in love, and will not stay behind.`
}

/** No news tells of a mark by day, or of a lover who follows one or a leaver. */
function suddenExits(play: Play): Message[] {
  const village = days.now(play)
  const lately = village.exits.filter(
    ({ day, isNight }) => day === village.day && isNight === village.isNight && !play.round.result,
  )
  const marked = lately.filter(({ cause, isNight }) => cause === 'marked' && !isNight)
  const isParted = [...marked, ...lately.filter(({ cause }) => cause === 'left')].some(({ seat }) =>
    loversOf(village).includes(seat),
  )
  const followers = isParted ? lately.filter(({ cause }) => cause === 'heartbreak') : []
  return [
    ...marked.map(({ seat }) => msg`${{ name: nameAt(play, seat) }} goes out`),
    ...followers.map(({ seat }) => heartbreakLine(nameAt(play, seat))),
  ]
}

export function villageOverlay(play: Play): Overlay {
  if (isDealing(play)) return { notes: [castInWords(castOf(play))] }
  const { seats, notes = [] } = ghostsOverlay(play, days, faceUp(play))
  return { seats, notes: [...suddenExits(play), ...notes], set: SETS[skyOf(play)] }
}

/** Two roles of the host's own may share a name, and then it lists what each does. */
export const castSheet = memoizeWeakly((play: Play): CastSheet<Text> => {
  const powersOf = (name: Text): Text[] =>
    unique(
      allSeats(play).flatMap((seat) =>
        roleNameAt(play, seat) === name ? powerAt(play, seat) : [],
      ),
    ).sort()
  return {
    roles: castOf(play).map(({ name, count }) => ({
      name,
      count,
      power: sentences(...powersOf(name)),
    })),
  }
})
