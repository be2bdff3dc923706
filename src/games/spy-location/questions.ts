import { msg } from '@lingui/core/macro'
import { currentStep, playsBy } from '../../engine/context'
import { nameAt } from '../../engine/seats'
import type { Message, Overlay, Play, Seat, Text } from '../../engine/types'
import { boardOf } from '../../kit/slips'
import { eachSeat, varied } from '../../kit/steps/definition'
import { turns, type TurnsStep } from '../../kit/steps/turns'
import { localizeTerm, termOf } from '../../model/text/terms'
import { at } from '../../model/util/lists'
import type { SpyBoard } from './board-view'

function neighbourOf(play: Play, asker: Seat): Seat {
  return (asker + 1) % play.round.seats.length
}

export const ASK_ANYONE = 'ask-anyone'

/** Null where the asker picks aloud. */
function answererOf(play: Play, asker: Seat): Seat | null {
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

/** A place of the host's own gets the picture of the built-in one with that name. */
function pictureOf(play: Play, place: string): string {
  const namesake = (): string | undefined =>
    play.table.wholePacks
      .flatMap(({ own, locations }) => (own ? [] : locations))
      .filter(({ text }) => text.toLowerCase() === place.toLowerCase())
      .map((entry) => termOf(entry, entry.text)?.picture)[0]
  return termOf(boardOf(play), place)?.picture ?? namesake() ?? 'round-pushpin'
}

export function spyBoard(play: Play): SpyBoard<Text> {
  const { board, terms } = boardOf(play)
  const [asker] = currentStep(play).tags.includes('question')
    ? (currentStep(play).speakers?.(play) ?? [])
    : []
  return {
    places: board.map((place) => localizeTerm({ terms }, place)),
    pictures: board.map((place) => pictureOf(play, place)),
    question: asker === undefined ? null : [asker, answererOf(play, asker)],
  }
}
