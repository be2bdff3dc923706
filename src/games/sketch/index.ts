import { msg } from '@lingui/core/macro'
import { currentStep } from '../../engine/context'
import { drawingOf } from '../../engine/drawing'
import type { Play } from '../../engine/types'
import { withCategory } from '../../kit/category'
import { advanceOption, ballotsOption, dealOption, roundsOption } from '../../kit/common-options'
import { dealSteps } from '../../kit/deal'
import { catchVote } from '../../kit/hunt'
import {
  defineImposterGame,
  imposterDealing,
  imposterHunt,
  SAME_WORD_BUT_ONE,
  SECRET_WORDS,
} from '../../kit/imposter'
import { withLastGuess } from '../../kit/last-guess'
import { singlePhase } from '../../kit/phases'
import { reveal } from '../../kit/reveal'
import type { SketchBoard, SketchPaper } from './board-view'
import { lightLines, litLines, removeLine } from './side-actions'
import { linePass, lineTimeOption } from './steps'

function publicView(play: Play): SketchBoard | null {
  const drawing = drawingOf(play)
  return drawing ? { drawing, lit: litLines(play) } : null
}

function seatView(play: Play): SketchPaper | null {
  const drawing = drawingOf(play)
  return drawing ? { drawing, isFinished: !currentStep(play).tags.includes('drawing') } : null
}

const drawnImposter = defineImposterGame({
  id: 'sketch',
  about: {
    name: msg`Sketch`,
    tagline: msg`One drawing, a line each, and one artist with no idea.`,
    howTo: [
      SAME_WORD_BUT_ONE,
      msg`Twice round the table, add one unbroken line to the drawing.`,
      msg`Vote for the imposter.`,
    ],
    pictures: ['shushing-face', 'crayon', 'ballot-box-with-ballot'],
    set: { hue: 178, pattern: 'grid', emblem: 'artist-palette' },
    family: 'together',
    needs: msg`Phones or a trackpad`,
  },
  // No decoy mode: a decoy is not marked as something that can be drawn.
  setup: { options: [roundsOption, lineTimeOption, advanceOption, dealOption, ballotsOption] },
  dealing: {
    ...imposterDealing,
    material: { ...SECRET_WORDS, filter: { fits: ({ drawable }) => drawable === true } },
  },
  phases: singlePhase([
    ...dealSteps(msg`Start drawing`),
    linePass('line-1', msg`First lines`),
    linePass('line-2', msg`Second lines`),
    ...catchVote(imposterHunt),
    ...reveal(),
  ]),
  publicView,
  seatView,
  extras: { roundActions: [lightLines, removeLine] },
})

export const sketch = withLastGuess(withCategory(drawnImposter))
