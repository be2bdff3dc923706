import { msg } from '@lingui/core/macro'
import type { Play, RoundSideAction, Scene, Seat, Step } from '../../engine/types'
import { allSeats, nameAt, namesAt } from '../../engine/seats'
import { addressing, choice, GO_ON, inPrivate, show, turns, varied } from '../../kit/steps'
import { ballot } from '../../kit/votes/ballot'
import { rotate } from '../../model/util/lists'
import { shortList } from '../../model/text/short-list'
import { sentences, type Message, type Text } from '../../model/text/message'
import { slipsLeft, TURN_SLIPS, voteTotals } from './board'
import { approvalsOption, resultsOption } from './options'
import {
  approvalTotal,
  currentTeam,
  failTotal,
  ownApproval,
  playedSlip,
  proposedTeam,
  teamSize,
} from './questions'
import { failsPlayed, hasFailed, nextProposer, questTotals, questTrack } from './track'

const SLIP_MS = 2000

const questNumber = (play: Play): number => questTrack.of(play).results.length + 1
const questName = (play: Play): Message => msg`Quest ${{ quest: questNumber(play) }}`
const teamNames = (play: Play): Text => shortList(namesAt(play, currentTeam(play)), 4)
const proposer = (play: Play): Seat => nextProposer(play, questTrack.of(play))
const theProposer = (play: Play): Seat[] => [proposer(play)]
const byTotals = (play: Play): boolean => approvalsOption.value(play) === 'totals'
const paperSlips = (play: Play): boolean => resultsOption.value(play) === 'paper'

function lastVote(play: Play): Message | null {
  const last = questTrack.of(play).proposals.at(-1)
  if (!last) return null
  const totals = voteTotals(play, last)
  return last.approved
    ? msg`${totals}: the team sets out!`
    : msg`${totals}: that team stays at home.`
}

function callForTeam(play: Play): Message {
  const name = nameAt(play, proposer(play))
  const size = teamSize(play)
  return varied(play)(
    msg`${name}, choose a team of ${size}. Who do you trust?`,
    msg`Your call, ${name}. Choose a team of ${size}.`,
  )
}

const chooseTeam = choice(proposedTeam, {
  by: theProposer,
  scene: (play) => ({
    headline: questName(play),
    say: sentences(questTrack.of(play).rejections > 0 && lastVote(play), callForTeam(play)),
    seats: { [proposer(play)]: { lit: true } },
  }),
})

const comment = turns({
  id: 'comment',
  title: msg`Comments`,
  prompt: addressing((name, play) => {
    const team = teamNames(play)
    return [
      msg`${name}, would you send ${team}?`,
      msg`How do ${team} look to you, ${name}?`,
      msg`${name}, any doubts about ${team}?`,
    ]
  }),
  logged: false,
  order: (play) => rotate(allSeats(play), proposer(play)).map((seat) => [seat]),
})

const countApprovals = choice(approvalTotal, {
  when: byTotals,
  by: theProposer,
  scene: (play) => ({
    headline: msg`Approve?`,
    say: msg`Do ${{ team: teamNames(play) }} go? Thumbs up or down, on three!`,
  }),
  correctable: (play) =>
    msg`Approvals of proposal ${{ number: questTrack.of(play).proposals.length + 1 }}`,
})

const approvalBallot = ballot({
  id: ownApproval.id,
  when: (play) => !byTotals(play),
  title: msg`Approve?`,
  instructions: {
    hands: msg`Thumbs ready: up or down?`,
    private: msg`Do they go? Vote in secret.`,
  },
  subject: (play) => msg`The team is ${{ team: teamNames(play) }}.`,
  method: (play) => (approvalsOption.value(play) === 'laptop' ? 'private' : 'hands'),
  choices: (play) => ownApproval.question(play).choices,
})

export const proposalSteps: Step[] = [chooseTeam, comment, countApprovals, approvalBallot]

/** It has the id of the team's own question, so its answer replaces the team. */
export const replaceNominee: RoundSideAction = {
  id: proposedTeam.id,
  label: msg`A nominee passes`,
  by: theProposer,
  question(play) {
    const { step, done } = play.round
    const beforeVote = [comment.id, countApprovals.id].includes(step)
    const nobodyHasVoted = step === approvalBallot.id && done.length === 0
    return beforeVote || nobodyHasVoted ? proposedTeam.question(play) : null
  },
}

const countFails = choice(failTotal, {
  when: paperSlips,
  scene: (play) => ({
    headline: questName(play),
    say: sentences(
      lastVote(play),
      msg`${{ team: teamNames(play) }}, hand in SUCCESS or FAIL, face down.`,
    ),
    notes: [msg`GOOD must play SUCCESS`],
  }),
  correctable: (play) => msg`FAIL slips on quest ${{ quest: questNumber(play) }}`,
})

const playSlips = inPrivate({
  id: playedSlip.id,
  usualMs: ({ onPhones }) => (onPhones ? 15_000 : 35_000),
  when: (play) => !paperSlips(play),
  scene: (play) => ({
    headline: questName(play),
    say: sentences(lastVote(play), msg`SUCCESS or FAIL? Play your slip.`),
  }),
  tasks: (play) =>
    currentTeam(play).map((seat) => ({
      seats: [seat],
      intro: msg`If you are GOOD, either slip counts as SUCCESS.`,
      question: playedSlip.question(play),
    })),
})

function slipsScene(play: Play): Scene {
  if (slipsLeft(play)) {
    const say = msg`Shuffled, so nobody can tell whose is whose. One at a time…`
    return { headline: questName(play), say, suspense: true }
  }
  const failed = hasFailed(play)
  const quest = questNumber(play)
  const { successes, failures } = questTotals(questTrack.after(play))
  const vary = varied(play)
  const say = failed
    ? vary(
        msg`Sabotage! Quest ${quest} fails.`,
        msg`Quest ${quest} fails. Somebody on that team is up to no good.`,
      )
    : failsPlayed(play) > 0
      ? msg`One FAIL is not enough this time. Quest ${quest} succeeds!`
      : vary(
          msg`Home safe! Quest ${quest} succeeds.`,
          msg`Quest ${quest} succeeds. Unless someone is biding their time…`,
        )
  const notes = [msg`${successes} succeeded, ${failures} failed`]
  return { headline: failed ? msg`Failed` : msg`Success!`, say, notes, cue: 'reveal' }
}

const turnSlips = show({
  id: TURN_SLIPS,
  // The first screen has them all face down.
  turnCount: (play) => teamSize(play) + 1,
  scene: slipsScene,
  nextLabel: (play) => (slipsLeft(play) ? msg`Turn a slip` : GO_ON),
  lingerMs: (play) => (slipsLeft(play) ? SLIP_MS : null),
})

export const questSteps: Step[] = [countFails, playSlips, turnSlips]

export const stalledQuest = show({
  id: 'stalled',
  scene: (play) => ({
    headline: msg`Failed`,
    say: sentences(
      lastVote(play),
      msg`You could not agree on anyone, so quest ${{ quest: questNumber(play) }} fails.`,
    ),

    cue: 'reveal',
  }),
  nextLabel: GO_ON,
})
