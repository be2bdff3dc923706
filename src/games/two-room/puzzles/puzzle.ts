import { msg } from '@lingui/core/macro'
import { sentences, type Text } from '../../../model/text/message'

export interface Puzzle {
  /**
   * Equal for puzzles with the same story, names and facts, whichever corner holds which packet.
   * It encodes the answer, so it is as secret as the answer is.
   */
  key: string
  /** Public. */
  question: Text
  /** Public, in display order. */
  candidates: string[]
  packets: [Text, Text]
  answer: string
  reasoning: Text
}

const theDjs = msg`Ada, Bo and Cy are the DJs at a party.`

export const playlistPuzzle: Puzzle = {
  key: 'playlist',
  question: msg`One of the three DJs changed the party playlist. Who was it?`,
  candidates: ['Ada', 'Bo', 'Cy'],
  packets: [
    sentences(
      theDjs,
      msg`Changing the playlist took a tablet inside the room: it could not be done remotely. Ada had only a phone. Bo and Cy had tablets.`,
    ),
    sentences(theDjs, msg`Cy was outside the room the whole time.`),
  ],
  answer: 'Bo',
  reasoning: msg`It took a tablet inside the room. Ada had no tablet and Cy was outside, which leaves Bo.`,
}
