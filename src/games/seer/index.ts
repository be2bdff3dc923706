import { msg } from '@lingui/core/macro'
import { allSeats, clockwise, isRemoteSeat, namesAt } from '../../engine/seats'
import { isDealing } from '../../engine/tasks'
import type { Play, Seat } from '../../engine/types'
import { askSeats } from '../../kit/ask'
import { optionsWithoutBlindDeal } from '../../kit/common-options'
import { dealSteps, shuffledSlips } from '../../kit/deal'
import { defineGame } from '../../kit/define-game'
import { catchVote, type Hunt } from '../../kit/hunt'
import { accuracy } from '../../kit/hunt-scoring'
import { singlePhase } from '../../kit/phases'
import { reveal } from '../../kit/reveal'
import { defineRoles, guessTheHidden } from '../../kit/roles'
import { addressing, eachSeat, inPrivate } from '../../kit/steps'
import { finalStatements } from '../../kit/talk'
import { listOf, type Text } from '../../model/text/message'
import type { SlipContent } from '../../model/screens/slip-view'
import type { SeerBoard } from './board-view'

const roles = defineRoles({
  sides: { bluffer: 'hidden', helpers: 'plain' },
  roles: {
    bluffer: { side: 'bluffer', name: msg`Bluffer`, note: msg`Send them the wrong way.` },
    helper: { side: 'helpers', name: msg`Helper`, note: msg`Help to find the bluffer.` },
  },
})

const hunt: Hunt = {
  instructions: {
    shown: msg`Who is the bluffer? Write a name, or PASS, and keep it hidden.`,
    paper: msg`Who is the bluffer? Write a name, or PASS, and fold it up for the host.`,
    private: msg`Who is the bluffer? Vote in secret, or PASS.`,
  },
  unmask: (name) => msg`${name} was the bluffer`,
  caught: (name) => msg`${name} was the bluffer, and was caught.`,
  escaped: (name) => msg`${name} was the bluffer, and escaped.`,
}

const askedAbout = askSeats('ask', {
  prompt: msg`Is the bluffer one of these?`,
  max: (play) => play.round.seats.length - 1,
  none: msg`No question from me`,
})

function seersReply(play: Play, seat: Seat): SlipContent<Text> {
  const asked = askedAbout.picked(play, seat)
  if (asked.length === 0) {
    return {
      label: msg`The seer`,
      main: msg`No question`,
      picture: 'crystal-ball',
      note: msg`Nothing was asked.`,
    }
  }
  const among = roles.holders(play, 'bluffer').some((bluffer) => asked.includes(bluffer))
  return {
    label: msg`The seer says`,
    main: among ? msg`YES` : msg`NO`,
    picture: among ? 'thumbs-up' : 'thumbs-down',
    note: msg`You asked about ${{ names: listOf(namesAt(play, asked)) }}.`,
  }
}

const askTheSeer = inPrivate({
  id: askedAbout.id,
  scene: () => ({
    headline: msg`Ask the seer`,
    say: msg`The seer never lies. One question each, so make it a good one.`,
  }),
  tasks: (play) =>
    clockwise(play).map((seat) => ({
      seats: [seat],
      intro: msg`You may ask the seer one question.`,
      question: askedAbout.question(play),
      reply: () => seersReply(play, seat),
    })),
  nextLabel: msg`Start the statements`,
})

function whoHasAsked(play: Play): Seat[] {
  if (play.round.result) return []
  // While the step is open, a question shows only once the asker is done with the answer. A remote
  // player's is held back until the step is over, so that nobody sees how fast they were.
  const seenToFinish = play.round.done.filter((seat) => !isRemoteSeat(play, seat))
  const finished = play.round.step === askTheSeer.id ? seenToFinish : allSeats(play)
  return finished.filter((seat) => askedAbout.picked(play, seat).length > 0)
}

export const seer = defineGame({
  id: 'seer',
  about: {
    name: msg`Host is the Seer`,
    tagline: msg`One true answer each. What you tell the table is up to you.`,
    howTo: [
      msg`One of you is the bluffer. The rest are helpers.`,
      msg`Each may ask the seer in private: is the bluffer among these players?`,
      msg`One statement each, true or not. Name the bluffer for a point.`,
    ],
    pictures: ['shushing-face', 'crystal-ball', 'bullseye'],
    set: { hue: 285, pattern: 'stars', emblem: 'crystal-ball' },
    family: 'questions',
  },
  setup: { options: optionsWithoutBlindDeal },
  dealing: {
    roles,
    material: null,

    deal: (_context, { seats }, { secret }) => ({
      slips: shuffledSlips([roles.slip('bluffer')], roles.slip('helper'), seats.length, secret),
      answer: null,
    }),
  },
  audience: guessTheHidden(msg`Who is the bluffer?`),
  phases: singlePhase([
    // The laptop goes straight on round, with no trip back to the host.
    ...dealSteps(msg`Start the questions`, { nextLabel: undefined }),
    askTheSeer,
    finalStatements({
      title: msg`Statements`,
      prompt: addressing((name) => [
        msg`${name}, tell the table what you know, or claim to.`,
        msg`What did the seer tell you, ${name}? Allegedly.`,
        msg`${name}, what have you seen?`,
      ]),
    }),
    ...catchVote(hunt),
    ...reveal(),
  ]),
  scoring: accuracy(hunt),
  publicView: (play): SeerBoard | null =>
    isDealing(play) || play.round.result ? null : { asked: whoHasAsked(play) },
  extras: {
    roundOverlays: [(play) => ({ seats: eachSeat(whoHasAsked(play), { mark: msg`Has asked` }) })],
  },
})
