import { pickOne } from '../engine/questions'
import type { AudienceGuess } from '../engine/types'
import { seatChoices } from '../engine/seats'
import type { Message } from '../model/text/message'
import { hiddenSeats } from './roles'

/** The audience names one suspect, and is right if that is anyone on the hidden side. */
export function guessTheHidden(prompt: Message): AudienceGuess {
  return {
    question: (play) => pickOne(prompt, seatChoices(play)),
    isRight: (play, [seat]) => hiddenSeats(play).includes(Number(seat)),
  }
}
