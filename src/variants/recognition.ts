import { msg } from '@lingui/core/macro'
import { nameAt, seatsExcept } from '../engine/seats'
import type { Play, Seat, Variant } from '../engine/types'
import { afterPoints } from '../kit/amend'
import { askSeats } from '../kit/ask'
import { choice, eachSeat, forTheTable, GO_ON, show } from '../kit/steps'
import { at } from '../model/util/lists'

const giver = askSeats('thanks-from', {
  prompt: msg`Who would like to?`,
  max: 1,
  none: msg`Not this time`,
})

const receiver = askSeats('thanks-to', {
  prompt: msg`Who is it for?`,
  among: (play) => seatsExcept(play, ...giver.picked(play)),
  max: 1,
  none: msg`They would rather not`,
})

const askWhoThanks = choice(giver, {
  by: forTheTable,
  scene: () => ({
    headline: msg`A kind word?`,
    say: msg`Would anyone like to thank a useful clue, a fair defence or a kind helper?`,
  }),
})

const askWhoIsThanked = choice(receiver, {
  when: (play) => giver.picked(play).length > 0,
  by: (play) => giver.picked(play),
  scene: () => ({ headline: msg`A kind word?`, say: msg`Who is it for? Anyone may decline.` }),
})

const bothSeats = (play: Play): Seat[] => [...giver.picked(play), ...receiver.picked(play)]

const thanks = show({
  id: 'thanks',
  when: (play) => bothSeats(play).length === 2,
  by: (play) => giver.picked(play),
  scene(play) {
    const from = nameAt(play, at(giver.picked(play), 0))
    const to = nameAt(play, at(receiver.picked(play), 0))
    return {
      headline: msg`Thank you`,
      say: msg`${from} has a kind word for ${to}.`,
      seats: eachSeat(bothSeats(play), { lit: true }),
    }
  },
  nextLabel: GO_ON,
})

export const recognition: Variant = {
  number: 25,
  id: 'recognition',
  name: msg`Recognition Moment`,
  home: 'word-imposter',
  effect: msg`After the score, room for one kind word. No points.`,
  stage: 'steps',
  apply: (recipe) => afterPoints(recipe, askWhoThanks, askWhoIsThanked, thanks),
}
