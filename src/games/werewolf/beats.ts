import { msg } from '@lingui/core/macro'
import { pickOne } from '../../engine/questions'
import type { PrivateTask } from '../../engine/scene'
import { activeSeats } from '../../engine/seats'
import type { Play, Seat, Step } from '../../engine/types'
import { nobodyChoice } from '../../kit/going-out/ghosts'
import { choicesOf } from '../../kit/going-out/vote'
import { inPrivate } from '../../kit/steps'
import { inPrivateMs } from '../../kit/steps/private'
import type { Message } from '../../model/text/message'
import { once } from '../../model/util/memoize'
import { lastProtected, potionsOf, type Village } from './facts'
import { actsIn, BEATS, hasVictim, picked, powersTonight } from './night'
import { isModerated, nightOption } from './options'
import { roles, wolvesOf } from './roles'
import { beatSlip, dawnNote } from './slips'
import { nightTitle } from './story'
import { days } from './village'

// A night on phones. All that is in plain sight is the same for everyone: only the held slip differs.

const NOT_THAT_NAME = msg`You cannot pick that name just now.`

/** Those with nothing to do cannot pick themselves, so that a refusal does not mark out a power. */
function ruledOut(play: Play, village: Village, seat: Seat, beat: 0 | 1): (Seat | null)[] {
  if (!actsIn(play, village, seat, beat)) return [seat]
  switch (roles.idAt(play, seat)) {
    case 'doctor':
      return [lastProtected(village)]
    case 'cupid':
      return beat === 1 ? picked(play, BEATS[0], seat) : []
    case 'witch':
      return potionsOf(village).hasCure && powersTonight(play, village).victim === seat
        ? []
        : [seat]
    case 'seer':
      return [seat]
    default:
      return hasVictim(play, village) ? wolvesOf(play) : [seat]
  }
}

/** Most callers ask only who is still to pick, so a slip and a question are made when they are read. */
function beatTasks(play: Play, beat: 0 | 1, intro: Message): PrivateTask[] {
  const [village, seats] = [days.now(play), activeSeats(play)]
  const names = once(() => choicesOf(play, seats))
  return seats.map((seat) => ({
    seats: [seat],
    intro,
    get content() {
      return beatSlip(play, village, seat, beat)
    },
    get question() {
      const refused = ruledOut(play, village, seat, beat)
      const choices = names().map((choice, index) =>
        refused.includes(seats[index] ?? -1) ? { ...choice, refusal: NOT_THAT_NAME } : choice,
      )
      return pickOne(msg`Pick one name, or nobody`, [...choices, nobodyChoice])
    },
  }))
}

const onPhones: Pick<Step, 'when' | 'usualMs'> = {
  when: (play) => !isModerated(play),
  usualMs: (outline) =>
    nightOption.valueIn(outline.settings) === 'private' ? inPrivateMs(outline) : 0,
}

function beatStep(beat: 0 | 1, { intro, say }: Record<'intro' | 'say', Message>): Step {
  return inPrivate({
    id: BEATS[beat],
    ...onPhones,
    scene: (play) => ({ headline: nightTitle(days.now(play).day), say }),
    tasks: (play) => beatTasks(play, beat, intro),
  })
}

export const beats: Step[] = [
  beatStep(0, {
    intro: msg`The first pick of the night. Read your slip first.`,
    say: msg`Everyone has a pick to make. Not a word.`,
  }),
  beatStep(1, {
    intro: msg`The second pick of the night. Your slip has changed.`,
    say: msg`The night wears on. One more pick each.`,
  }),
]

export const dawnNotes = inPrivate({
  id: 'dawn-notes',
  ...onPhones,
  scene: (play) => ({
    headline: nightTitle(days.now(play).day),
    say: msg`A note slips under every door.`,
  }),
  tasks(play) {
    const village = days.now(play)
    return activeSeats(play).map((seat) => ({
      seats: [seat],
      intro: msg`A note for you, before the dawn.`,
      content: dawnNote(play, village, seat),
    }))
  },
})
