import { msg, plural } from '@lingui/core/macro'
import { sample } from '../../engine/random'
import type { GameContext, Overlay } from '../../engine/types'
import { commonOptions } from '../../kit/common-options'
import { dealSteps, shuffledSlips } from '../../kit/deal'
import { defineGame } from '../../kit/define-game'
import { catchVote, type Hunt } from '../../kit/hunt'
import { roleWin } from '../../kit/hunt-scoring'
import { singlePhase } from '../../kit/phases'
import { reveal } from '../../kit/reveal'
import { guessTheHidden } from '../../kit/roles'
import type { Entry } from '../../model/packs/packs'
import type { Term } from '../../model/text/message'
import { localizeTerm, termOf, termsFor, wordingIn } from '../../model/text/terms'
import { questionPass, spyBoard } from './questions'
import { spyRoles } from './roles'

/** As many as can be read at a glance from the sofa. */
const LIST_SIZE = 12

const hunt: Hunt = {
  instructions: {
    shown: msg`Who is the spy? Write a name, or PASS, and keep it hidden.`,
    paper: msg`Who is the spy? Write a name, or PASS, and fold it up for the host.`,
    private: msg`Who is the spy? Vote in secret, or PASS.`,
  },
  unmask: (name) => msg`${name} was the spy`,
  caught: (name) => msg`${name} was the spy, and was caught.`,
  escaped: (name) => msg`${name} was the spy, and escaped.`,
  answer: (place) => msg`The location was “${place}”.`,
}

function listOfPlaces(places: Entry[], language: string): { board: string[]; terms: Term[] } {
  const terms = places.flatMap((place) => termOf(place, place.text) ?? [])
  const nameOf = (text: string): string => wordingIn(language, { terms }, text)
  const board = places.map(({ text }) => text)
  board.sort((left, right) => nameOf(left).localeCompare(nameOf(right), language))
  return { board, terms }
}

/** Between rounds, when the board is not on show. */
function locationList({ game }: GameContext): Overlay {
  const rows = game.board.map((place) => ({ text: localizeTerm(game, place) }))
  return game.status === 'playing'
    ? { panels: [{ title: msg`It is one of these`, style: 'chips', rows }] }
    : {}
}

export const spyLocation = defineGame({
  id: 'spy-location',
  about: {
    name: msg`Spy Location Bluff`,
    tagline: msg`Careful questions, and one person who has no idea where you are.`,
    howTo: [
      msg`Everyone knows which listed place you are in, except the spy.`,
      msg`Twice round, ask your neighbour one yes-or-no question.`,
      msg`Vote. More than half of the names cast catches the spy.`,
    ],
    pictures: ['world-map', 'red-question-mark', 'detective'],
    set: { hue: 180, pattern: 'waves', emblem: 'world-map' },
    family: 'questions',
  },
  seating: { suitsThree: true },
  setup: {
    options: commonOptions,
    prepare: ({ drawBoard, language }) => listOfPlaces(drawBoard(LIST_SIZE), language),
  },
  dealing: {
    roles: spyRoles,
    material: {
      sections: ['locations'],
      needs: 4,
      counted: (count) =>
        msg`${plural(count, { one: `${count} location`, other: `${count} locations` })}`,
      onShow: true,
      hasBoard: true,
    },
    newWord: msg`A new location, please`,
    deal({ table, game }, { seats }, { pool, draw, open, secret }) {
      // Several tables have no list in common. Each has its own, for one round.
      const own = game.split ? listOfPlaces(sample(pool, LIST_SIZE, open), table.language) : null
      const listed = (own ?? game).board.map(
        (text) => pool.find((entry) => entry.text === text) ?? { text, ...termsFor(game, [text]) },
      )
      const place = draw(listed)
      const local = spyRoles.slip('local', place)
      const slips = shuffledSlips([spyRoles.slip('spy')], local, seats.length, secret)
      return { slips, answer: place.text, ...own }
    },
  },
  audience: guessTheHidden(msg`Who is the spy?`),
  phases: singlePhase([
    ...dealSteps(msg`Start the questions`),
    questionPass('question-1', msg`First questions`),
    questionPass('question-2', msg`Second questions`),
    ...catchVote(hunt),
    ...reveal(),
  ]),
  scoring: roleWin(hunt),
  publicView: spyBoard,
  extras: { gameOverlays: [locationList] },
})
