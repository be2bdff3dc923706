import { msg } from '@lingui/core/macro'
import type { Play } from '../../engine/context'
import { nameAt } from '../../engine/seats'
import type { Overlay, TurnsStep } from '../../engine/steps/step'
import { eachSeat, turns } from '../../kit/steps'
import { varied } from '../../kit/voice'
import { at } from '../../model/lists'
import type { Message } from '../../model/message'
import type { Seat } from '../../model/state'
import { spyBoard } from './board'

function neighbourOf(play: Play, asker: Seat): Seat {
  return (asker + 1) % play.round.seats.length
}

export function questionOverlay(play: Play, asker: Seat, answerer: Seat | null): Overlay {
  return {
    board: spyBoard(play, [asker, answerer]),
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
    overlay: (play, speakers) =>
      questionOverlay(play, at(speakers, 0), neighbourOf(play, at(speakers, 0))),
  })
}
