import { msg } from '@lingui/core/macro'
import { pick, sample, type Random } from '../../../engine/random'
import { listOf, sentences } from '../../../model/text/message'
import type { Puzzle } from './puzzle'
import { settings } from './settings'
import { crossedClues } from './shapes/crossed-clues'
import { eitherOr } from './shapes/either-or'
import { guesses } from './shapes/guesses'
import { lineUp } from './shapes/line-up'
import { swaps } from './shapes/swaps'
import { initials, names } from './vocabulary'

const castSizes = [3, 4, 5]
const shapes = [crossedClues, eitherOr, guesses, lineUp, swaps]

/** The question and candidates come from `open` alone; all the rest is drawn from `secret`. */
export function generatePuzzle(open: Random, secret: Random): Puzzle {
  const setting = pick(settings, open)
  const cast = sample(names, pick(castSizes, open), open).sort()

  const answer = pick(cast, secret)
  const fitting = shapes.filter((shape) => cast.length >= shape.fewestCandidates)
  const shape = pick(fitting, secret)
  const { packets, reasoning, people, things } = shape.build({ setting, cast, answer }, secret)

  // Everyone, and not just those whom the packet goes on to mention, so that it hints at nobody.
  const introduction = msg`The suspects are ${{ names: listOf(cast) }}.`
  const first = sentences(introduction, ...packets[0])
  const second = sentences(introduction, ...packets[1])
  const choices = initials([answer, ...people]) + things.join('')
  return {
    key: [setting.id, shape.id, choices].join('-'),
    question: setting.question,
    candidates: cast,
    packets: secret(2) === 0 ? [first, second] : [second, first],
    answer,
    reasoning,
  }
}
