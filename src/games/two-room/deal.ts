import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import type { Dealer } from '../../engine/parts'
import { shuffle } from '../../engine/random'
import type { Dealing, GameContext, Seat } from '../../engine/types'
import { defineDealData } from '../../kit/deal'
import { at, range } from '../../model/util/lists'
import { refuse } from '../../model/connection/refusal'
import { textSchema } from '../../model/text/text-schemas'
import { cornerRoles, CORNERS } from './corners'
import { isHard } from './options'
import { generatePuzzle } from './puzzles/generate'
import { generateHardPuzzle } from './puzzles/generate-hard'
import { playlistPuzzle, type Puzzle } from './puzzles/puzzle'

export const dealtPuzzle = defineDealData(
  z.object({
    question: textSchema,
    candidates: z.array(z.string()),
    packets: z.array(textSchema),
    reasoning: textSchema,
    /** The seats of each corner. */
    corners: z.array(z.array(z.number())),
  }),
)

/** The first real game at the standard level gets the playlist puzzle, so a rehearsal must not give it away. */
function unusedPuzzle(context: GameContext, { open, secret, claim, rehearsal }: Dealer): Puzzle {
  const generate = isHard(context) ? generateHardPuzzle : generatePuzzle
  if (!isHard(context) && !rehearsal && claim(`puzzle:${playlistPuzzle.key}`)) return playlistPuzzle
  for (let tries = 0; tries < 1000; tries += 1) {
    const puzzle = generate(open, secret)
    if (claim(`puzzle:${puzzle.key}`)) return puzzle
  }
  return refuse(msg`Parlour has run out of fresh puzzles.`)
}

export const dealPuzzle: Dealing['deal'] = (context, lineUp, dealer) => {
  const seats = range(lineUp.seats.length)
  const order = shuffle(seats, dealer.open)
  const cornerOf = (seat: Seat): number => order.indexOf(seat) % CORNERS.length
  const corners = CORNERS.map((_, corner) => seats.filter((seat) => cornerOf(seat) === corner))
  const { answer, question, candidates, packets, reasoning } = unusedPuzzle(context, dealer)
  return {
    slips: seats.map((seat) => cornerRoles.slip(at(CORNERS, cornerOf(seat)).role)),
    answer,
    ...dealtPuzzle.store({ question, candidates, packets, reasoning, corners }),
  }
}
