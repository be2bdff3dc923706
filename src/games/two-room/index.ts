import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import { pickOne } from '../../engine/questions'
import { defineGame } from '../../kit/define-game'
import { award, CORRECT_READ, defineScoring } from '../../kit/scoring'
import { ballotsOf, votersFor } from '../../kit/votes/count'
import { anyOf } from '../../model/text/message'
import { textSchema } from '../../model/text/text-schemas'
import { cornerRoles } from './corners'
import { dealPuzzle, dealtPuzzle } from './deal'
import { twoRoomOptions } from './options'
import { candidateChoices, cornerMarks, puzzleBoard, twoRoomPhases } from './steps'

export const twoRoom = defineGame({
  id: 'two-room',
  about: {
    name: msg`Two-Room Debate`,
    tagline: msg`A small mystery, split down the middle.`,
    howTo: [
      msg`Two corners each get half of a puzzle. Neither half is enough.`,
      msg`Pick a reporter and talk for two minutes. Then both reporters read out.`,
      msg`One comment each, then answer on your own. Right is a point.`,
    ],
    pictures: ['puzzle-piece', 'speech-balloon', 'light-bulb'],
    set: { hue: 250, pattern: 'halves', emblem: 'puzzle-piece' },
    family: 'questions',
    needs: msg`Pens, paper and two corners`,
  },
  setup: { options: twoRoomOptions },
  dealing: {
    roles: cornerRoles,
    material: null,
    newWord: msg`A new puzzle, please`,
    deal: dealPuzzle,

    unpictured: () => msg`The puzzles have no pictures.`,
  },
  audience: {
    question: (play) => pickOne(dealtPuzzle.of(play).question, candidateChoices(play)),
    isRight: (play, [candidate]) => candidate === play.round.deal.answer,
  },
  phases: twoRoomPhases,
  schedule: {
    words: {
      title: (number, of) => msg`Puzzle ${number} of ${of}`,
      lastTitle: (number, of) => msg`Puzzle ${number} of ${of} · the last`,
      next: (number, of) => msg`Next: puzzle ${number} of ${of}.`,
      nextIsLast: (number, of) => msg`Next: puzzle ${number} of ${of}, the last one.`,
      deal: (number, of) => msg`Deal: puzzle ${number} of ${of}`,
      after: (number) => msg`After puzzle ${number}`,
      count: (rounds) => msg`${plural(rounds, { one: '# puzzle', other: '# puzzles' })}`,
      confirmRedeal: msg`Throw this puzzle away, unscored, and deal again?`,
    },
  },
  scoring: defineScoring({
    basis: 'accuracy',
    // The solution belongs to the puzzle, as a word does to its pack, so it is stored as dealt.
    details: z.object({ reasoning: textSchema }),
    verdicts: { solved: ({ answer }) => msg`It was ${{ answer: answer ?? '' }}` },
    score: (play) => ({
      id: 'solved',
      details: { reasoning: dealtPuzzle.of(play).reasoning },
      awards: award(play, votersFor(ballotsOf(play), play.round.deal.answer ?? ''), CORRECT_READ),
    }),
    summary: ({ details }) => details.reasoning,
  }),
  finish: { playoff: false },
  publicView: puzzleBoard,
  boardInWords(play) {
    const { question, candidates, packets } = puzzleBoard(play)
    const read = packets.flatMap(({ corner, text }) => (text ? { label: corner, text } : []))
    return [{ title: question, style: 'lines', rows: [{ text: anyOf(candidates) }, ...read] }]
  },
  extras: { roundOverlays: [cornerMarks] },
})
