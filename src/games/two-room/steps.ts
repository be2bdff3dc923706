import { msg } from '@lingui/core/macro'
import { keyOf } from '../../engine/questions'
import { allSeats, nameAt, personAt } from '../../engine/seats'
import type { Message, Overlay, Play, Seat } from '../../engine/types'
import { askSeat } from '../../kit/ask'
import { defineFlow } from '../../kit/phases'
import { languagesAt } from '../../kit/readers'
import { reveal } from '../../kit/reveal'
import { dealtOnPaper } from '../../kit/slips'
import { choice, eachSeat, inPrivate, show } from '../../kit/steps'
import { addressing, turns, turnSeconds } from '../../kit/steps/turns'
import { finalStatements } from '../../kit/talk'
import { fromOpener, largestSize, sideBySide } from '../../kit/teams'
import { passChoice, secretBallot, tally } from '../../kit/votes/tally'
import { at, count, range } from '../../model/util/lists'
import { inLanguage, type Text } from '../../model/text/message'
import type { Choice } from '../../model/game/question'
import type { TwoRoomBoard } from './board-view'
import { cornerName, CORNERS } from './corners'
import { dealtPuzzle } from './deal'
import { isHard } from './options'

const TALK_SECONDS = 120

const flow = defineFlow<'start' | 'answer'>()

const reporter = askSeat('reporter', {
  prompt: (_play, corner) => msg`${{ corner: cornerName(corner) }}’s reporter`,
  among: mayReport,
})

/** New reporters come before anyone repeats. */
function mayReport(play: Play, corner: number): Seat[] {
  const timesReported = (seat: Seat): number =>
    count(play.game.rounds, (round) => {
      const earlier = { ...play, round }
      const reporters = range(CORNERS.length).flatMap(
        (each) => reporter.answer(earlier, each) ?? [],
      )
      return reporters.some((other) => personAt(earlier, other) === personAt(play, seat))
    })
  const seats = at(dealtPuzzle.of(play).corners, corner)
  const fewest = Math.min(...seats.map(timesReported))
  return seats.filter((seat) => timesReported(seat) === fewest)
}

function talkOrder(play: Play): Seat[][] {
  const corners = dealtPuzzle.of(play).corners.map((seats) => fromOpener(seats, play.round.opener))
  const fitting = Math.floor(TALK_SECONDS / (turnSeconds(play) ?? Infinity))
  return sideBySide(corners, { turns: Math.max(fitting, largestSize(corners)), repeats: true })
}

function packetScene(play: Play): { headline: Message; say: Message } {
  return {
    headline: msg`Two packets`,
    say: isHard(play)
      ? msg`Each corner gets half of the story, and clues can mislead. No eavesdropping!`
      : msg`Each corner gets half of the story. No eavesdropping!`,
  }
}

const handOut = inPrivate({
  id: 'deal',
  usualMs: ({ onPhones }) => (onPhones ? 45_000 : 120_000),
  tags: ['deal'],
  scene: packetScene,
  tasks(play) {
    const { corners, packets, question } = dealtPuzzle.of(play)
    return corners.map((seats, corner) => ({
      seats,
      groupName: cornerName(corner),
      intro: msg`Copy your packet down, where the other corner cannot see.`,
      content: { label: cornerName(corner), main: at(packets, corner), note: question },
      offersNewWord: true,
    }))
  },
  paper(play) {
    if (!dealtOnPaper(play)) return null
    const { corners, packets } = dealtPuzzle.of(play)
    const lines = corners.flatMap((seats, corner) =>
      languagesAt(play, seats).map((language) => ({
        label: inLanguage(language, cornerName(corner)),
        text: inLanguage(language, at(packets, corner)),
      })),
    )
    return {
      scene: packetScene(play),
      hint: msg`Write or print one packet for each corner.`,
      lines,
    }
  },
  printable: true,
})

const pickReporters = choice(reporter, {
  turnCount: () => CORNERS.length,
  by: (play) => at(dealtPuzzle.of(play).corners, play.round.turn),
  scene: (play) => ({
    headline: msg`Reporters`,
    say: msg`${{ corner: cornerName(play.round.turn) }}, who speaks for you? Pick your reporter.`,
  }),
})

const cornerTalk = turns({
  id: 'corner-talk',
  title: msg`In the corners`,
  prompt: addressing((name) => [
    msg`${name}, tell your corner what you make of the packet.`,
    msg`Voices down. ${name}, what does your half tell you?`,
  ]),
  order: talkOrder,
  usualMs: () => 140_000,
  logged: false,
  overlay: (play) => ({
    notes: [msg`Turn ${{ turn: play.round.turn + 1 }} of ${{ turns: talkOrder(play).length }}`],
  }),
})

const report = show({
  id: 'report',
  usualMs: () => 60_000,
  discloses: true,
  turnCount: () => CORNERS.length,
  by: (play) => [reporter.given(play, play.round.turn)],
  scene(play) {
    const corner = play.round.turn
    const seat = reporter.given(play, corner)
    const name = nameAt(play, seat)
    return {
      headline: msg`${{ corner: cornerName(corner) }} reports`,
      say: isHard(play)
        ? msg`${name}, read out your packet. Whom does your corner suspect?`
        : msg`Gather round! ${name}, read out your packet.`,
      seats: { [seat]: { lit: true } },
    }
  },
  nextLabel: (play) =>
    play.round.turn === 0 ? msg`Hear the other corner` : msg`Start the comments`,
})

const comments = finalStatements({
  title: msg`Comments`,
  prompt: addressing((name) => [
    msg`${name}, put the two halves together. What do you get?`,
    msg`Any theories, ${name}?`,
    msg`${name}, what have the others missed?`,
  ]),
  // With no log beside them, both packets stay in view.
  logged: false,
})

const answerInstructions = {
  shown: msg`Solved it? Write your answer, or PASS, and keep it hidden.`,
  paper: msg`Solved it? Write your answer, or PASS, and fold it up for the host.`,
  private: msg`Solved it? Answer in secret, or PASS.`,
}

export function candidateChoices(play: Play): Choice<Text>[] {
  const { candidates } = dealtPuzzle.of(play)
  return candidates.map((id, index) => ({ id, label: id, key: keyOf(index + 1) }))
}

const answerBallot = secretBallot(answerInstructions, {
  tags: [],
  title: msg`Your answer`,
  choices: (play) => [...candidateChoices(play), passChoice],
})

export const twoRoomPhases = flow.define({
  start: { steps: [handOut, pickReporters, cornerTalk, report], next: () => 'answer' },
  answer: {
    steps: [
      comments,
      answerBallot,
      tally(() => ({ say: msg`No changing your minds now. So, who was it?` }), {
        nextLabel: msg`Show the solution`,
      }),
      ...reveal(),
    ],
  },
})

function packetsRead(play: Play): number {
  if (flow.reached(play, 'answer')) return CORNERS.length
  return play.round.step === report.id ? play.round.turn + 1 : 0
}

export function puzzleBoard(play: Play): TwoRoomBoard<Text> {
  const { question, candidates, packets } = dealtPuzzle.of(play)
  const read = packets.slice(0, packetsRead(play))
  return {
    question,
    candidates,
    packets: CORNERS.map(({ shape }, corner) => ({
      corner: cornerName(corner),
      shape,
      text: read[corner] ?? null,
    })),
  }
}

export function cornerMarks(play: Play): Overlay {
  const { corners } = dealtPuzzle.of(play)
  return {
    seats: eachSeat(allSeats(play), (seat) => {
      const corner = corners.findIndex((seats) => seats.includes(seat))
      return {
        team: { name: cornerName(corner), shape: at(CORNERS, corner).shape },
        mark: reporter.answer(play, corner) === seat ? msg`Reporter` : null,
      }
    }),
  }
}
