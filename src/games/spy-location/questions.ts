import { msg } from '@lingui/core/macro'
import { playsBy } from '../../engine/context'
import type { Overlay } from '../../engine/scene'
import { nameAt } from '../../engine/seats'
import type { Play } from '../../engine/types'
import { eachSeat } from '../../kit/steps/definition'
import { turns, type TurnsStep } from '../../kit/steps/turns'
import { varied } from '../../kit/voice'
import type { Seat } from '../../model/game/state'
import { at } from '../../model/util/lists'
import type { Message } from '../../model/text/message'

function neighbourOf(play: Play, asker: Seat): Seat {
  return (asker + 1) % play.round.seats.length
}

export const ASK_ANYONE = 'ask-anyone'

/** Null where the asker picks aloud. */
export function answererOf(play: Play, asker: Seat): Seat | null {
  return playsBy(play, { id: ASK_ANYONE }) ? null : neighbourOf(play, asker)
}

function overlay(play: Play, [asker = 0]: Seat[]): Overlay {
  const answerer = answererOf(play, asker)
  return {
    seats: {
      [asker]: { lit: true, mark: msg`Asks` },
      ...eachSeat(answerer === null ? [] : [answerer], { lit: true, mark: msg`Answers` }),
    },
  }
}

export function questionPass(id: string, title: Message): TurnsStep {
  return turns({
    id,
    title,
    tags: ['talk', 'question'],
    prompt(play, speakers) {
      const name = nameAt(play, at(speakers, 0))
      const neighbour = nameAt(play, neighbourOf(play, at(speakers, 0)))
      return varied(play)(
        msg`${name}, ask ${neighbour} one question.`,
        msg`${name}, does ${neighbour} know where we are? One question.`,
        msg`Your witness, ${name}. One question for ${neighbour}.`,
      )
    },
    reminders: [
      msg`Answer yes, no or “sometimes”, and one short sentence`,
      msg`Never name the place`,
    ],
    overlay,
  })
}
