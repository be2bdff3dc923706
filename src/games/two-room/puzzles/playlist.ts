import { msg } from '@lingui/core/macro'
import type { Puzzle } from './puzzle'

export const playlistPuzzle: Puzzle = {
  key: 'playlist',
  question: msg`One of the three DJs changed the party playlist. Who was it?`,
  candidates: ['Ada', 'Bo', 'Cy'],
  packets: [
    msg`Changing the playlist took a tablet inside the room: it could not be done remotely. Ada had only a phone. Bo and Cy had tablets.`,
    msg`Cy was outside the room the whole time.`,
  ],
  answer: 'Bo',
  reasoning: msg`It took a tablet inside the room. Ada had no tablet and Cy was outside, which leaves Bo.`,
}
