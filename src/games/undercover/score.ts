import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import type { Revealed } from '../../engine/parts'
import {
  dayFacts,
  dayFactsSchema,
  NOBODY_VOTED_OUT,
  votedOrLeft,
  type StoryLine,
} from '../../kit/going-out/ending'
import { exitSchema, whenDecided } from '../../kit/going-out/state'
import { dayTitle } from '../../kit/going-out/vote'
import { award, defineScoring, hiddenNames, namesInRound } from '../../kit/scoring'
import type { Chapter } from '../../model/screens/display-view'
import { listOf, sentences, type Message, type Text } from '../../model/text/message'
import { answerOf, localizeTerm } from '../../model/text/terms'
import { at, range } from '../../model/util/lists'
import { days, winnerOf } from './days'
import { roles } from './roles'

const details = z.object({
  exits: z.array(exitSchema<never>()),
  days: dayFactsSchema,
  guessedRight: z.boolean().nullable(),
})

type Stored = Omit<Revealed, 'details'> & { details: z.infer<typeof details> }

function theWords(round: Stored): Message {
  const close = round.seats.find(({ hidden, word }) => hidden && word)?.word ?? ''
  return msg`The table had “${{ word: answerOf(round) }}”, and the infiltrators “${{ close: localizeTerm(round, close) }}”.`
}

const blankOf = (round: Stored): Text => listOf(namesInRound(round, roles.heldIn(round, 'blank')))

function story(round: Stored): Chapter<Text>[] {
  const { exits, days: votes, guessedRight } = round.details
  const named = (seat: number): Text =>
    msg`${{ name: at(round.names, seat) }} (${{ role: roles.nameIn(round, seat) }})`
  const guessLine = (seat: number): StoryLine[] => {
    if (guessedRight === null || !roles.heldIn(round, 'blank').includes(seat)) return []
    const text = guessedRight ? msg`The Blank guessed the word.` : msg`The Blank guessed wrong.`
    return [{ text, picture: 'dotted-line-face', seats: [seat] }]
  }
  return range(Math.max(votes.length, ...exits.map(({ day }) => day))).map((index) => ({
    title: dayTitle(index + 1),
    lines: [
      ...exits
        .filter(({ day }) => day === index + 1)
        .flatMap((exit) => [votedOrLeft(exit, named), ...guessLine(exit.seat)]),
      ...(votes[index]?.out === null ? [NOBODY_VOTED_OUT] : []),
    ],
  }))
}

export const scoring = defineScoring({
  basis: 'other',
  details,
  verdicts: {
    table: msg`The table wins!`,
    infiltrators: msg`The infiltrators win!`,
    blank: msg`The Blank wins!`,
  },
  score(play) {
    const state = whenDecided(days.now(play))
    // A correction that would leave the round undecided is refused before it is scored.
    const id = winnerOf(play, state) ?? 'infiltrators'
    const winners = id === 'blank' ? roles.holders(play, id) : roles.onSide(play, id)
    return {
      id,
      awards: award(play, winners, 'side-win'),
      escaped: id !== 'table',
      caught: id === 'blank' ? roles.holders(play, 'infiltrator') : [],
      details: {
        exits: state.exits,
        days: dayFacts(play, state),
        guessedRight: state.guessedRight,
      },
    }
  },
  summary: (round) =>
    sentences(
      msg`Undercover: ${{ names: listOf(hiddenNames(round)) }}.`,
      round.outcome === 'blank' && msg`The Blank guessed the word.`,
      theWords(round),
    ),
  announce: (round) =>
    sentences(
      round.outcome === 'blank' && msg`What a guess, ${{ name: blankOf(round) }}!`,
      theWords(round),
    ),
  story,
  unmask: (names, count) =>
    msg`${plural(count, { one: `${names} was undercover`, other: `${names} were undercover` })}`,
})
