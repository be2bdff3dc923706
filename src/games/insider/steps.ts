import { msg } from '@lingui/core/macro'
import { clockwise, isRemoteSeat, nameAt, roleOf, slipAt } from '../../engine/seats'
import type { Play, Scene, Seat, Step } from '../../engine/types'
import { DEAL_HEADLINE, dealSteps } from '../../kit/deal'
import { dealtBlind, pictureOfRole, wordOnSlip } from '../../kit/slips'
import { choice } from '../../kit/steps/choice'
import { eachSeat, GO_ON, varied } from '../../kit/steps/definition'
import { hourglass } from '../../kit/steps/hourglass'
import { inPrivate } from '../../kit/steps/private'
import { show } from '../../kit/steps/show'
import { addressing, turns } from '../../kit/steps/turns'
import { ballot } from '../../kit/votes/ballot'
import { secretBallot, tally, votesOverlay } from '../../kit/votes/tally'
import { at } from '../../model/util/lists'
import { sentences, upperCase, type Message, type Text } from '../../model/text/message'
import type { SlipContent } from '../../model/screens/slip-view'
import { discussionOption, isAdvanced } from './options'
import { masterOf } from './roles'
import {
  firstVoters,
  guesserAccused,
  guesserOf,
  guessersSlip,
  handCount,
  handsUp,
  mostPointedAt,
  ownHand,
  raisedHands,
  SET_ASIDE,
  suspectChoices,
  suspectName,
  suspectsExcept,
  themeFinder,
  tieBreaker,
  tileLookedAt,
  tileTurned,
} from './suspects'

const HOURGLASS_MS = 5 * 60_000
const USUAL_QUESTIONS_MS = 180_000
const SHORTEST_DISCUSSION_MS = 60_000

const masterName = (play: Play): string => nameAt(play, masterOf(play))
const guesserName = (play: Play): string => nameAt(play, guesserOf(play))
const theMaster = (play: Play): Seat[] => [masterOf(play)]
const theGuesser = (play: Play): Seat[] => [guesserOf(play)]

/** The Master may know the theme but not the Insider, so can write the slips and deal them blind. */
const writeSlips = inPrivate({
  id: 'write-slips',
  when: dealtBlind,
  scene: () => ({ headline: DEAL_HEADLINE, say: msg`Master, the pen is yours. Write the slips.` }),
  tasks(play) {
    const commons = play.round.seats.length - 2
    const note = sentences(
      msg`Write INSIDER and the theme on one slip, and COMMON on ${commons}.`,
      isAdvanced(play) && msg`Shuffle, set one aside face down, and add one more COMMON.`,
      msg`Shuffle and deal.`,
    )
    const content = { label: msg`The theme`, ...wordOnSlip(play, play.round.deal.answer), note }
    const intro = msg`Take the laptop and some paper where nobody can see.`
    return [{ seats: [masterOf(play)], intro, content, offersNewWord: true, staysUp: true }]
  },
})

export const questionTime = hourglass({
  id: 'questions',
  durationMs: () => HOURGLASS_MS,
  defaultMs: () => USUAL_QUESTIONS_MS,
  scene: (play) => ({
    headline: msg`Find the theme`,
    say: msg`The sand is running! Ask ${{ master: masterName(play) }} anything.`,
    notes: [msg`The answer is yes, no or “I don’t know”`],
  }),
  stopLabel: msg`Found it`,
  by: theMaster,
  timeUp: {
    label: msg`Time ran out`,
    confirm: msg`Did the sand run out before anyone found it?`,
    justInTime: msg`Found it, just in time`,
  },
  log: msg`Questions`,
})

export const openingSteps: Step[] = [
  writeSlips,
  ...dealSteps(msg`Turn the hourglass`, {
    printable: false,
    paper(play) {
      if (!dealtBlind(play)) return null
      const say = msg`${{ master: masterName(play) }} is the Master, and deals. Read your slip in private.`
      const hint = msg`Go on once everyone has read their slip.`
      return { scene: { headline: DEAL_HEADLINE, say }, hint, lines: [] }
    },
  }),
  questionTime,
]

function lookScene(play: Play): Scene {
  return {
    headline: msg`One look`,
    say: msg`${{ guesser: guesserName(play) }} gets a peek at one other tile. Believe what you like.`,
    notes: [msg`The Guesser may claim anything, but never show the tile`],
  }
}

function tileSeen(play: Play): SlipContent<Text> {
  const tile = tileLookedAt.given(play, guesserOf(play))
  const slip = slipAt(play, tile === SET_ASIDE ? play.round.seats.length : tile)
  return {
    label: suspectName(play, tile),
    main: upperCase(roleOf(play, slip).name),
    picture: pictureOfRole(roleOf(play, slip)),
    note: msg`Claim what you like about it.`,
  }
}

const look = inPrivate({
  id: tileLookedAt.id,
  when: isAdvanced,
  scene: lookScene,
  tasks: (play) => [
    {
      seats: [guesserOf(play)],
      intro: msg`Look at one tile, where nobody can see.`,
      question: tileLookedAt.question(play),
      reply: () => tileSeen(play),
    },
  ],
  paper: (play) =>
    dealtBlind(play)
      ? { scene: lookScene(play), hint: msg`Go on once the Guesser has looked.`, lines: [] }
      : null,
  nextLabel: msg`Start the discussion`,
})

function firstVerdict(play: Play): Message {
  const name = guesserName(play)
  if (guesserAccused(play)) return msg`The table thinks you knew, ${name}…`
  return handCount(play) === 0
    ? msg`Nobody suspects ${name}.`
    : msg`A few doubts about ${name}, but not enough.`
}

const firstVoteBySeat = ballot({
  id: ownHand.id,
  when: (play) => firstVoters(play).some((seat) => isRemoteSeat(play, seat)),
  title: msg`First vote`,
  subject: (play) => msg`Is ${{ guesser: guesserName(play) }} the Insider?`,
  instructions: { hands: msg`Hands ready: up for yes.` },
  method: () => 'hands',
  voters: firstVoters,
  choices: (play) => ownHand.question(play).choices,
})

export const firstVoteSteps: Step[] = [
  choice(themeFinder, {
    scene: () => ({ headline: msg`Found it!`, say: msg`That is it! Now, who said it first?` }),
    by: theMaster,
    disclosesAfter: true,
    correctable: () => msg`Who found the theme`,
  }),
  look,
  hourglass({
    id: 'discussion',
    durationMs: (play) =>
      discussionOption.value(play) === 'fresh'
        ? HOURGLASS_MS
        : Math.max(SHORTEST_DISCUSSION_MS, questionTime.elapsedMs(play)),
    defaultMs: ({ settings }) =>
      discussionOption.valueIn(settings) === 'fresh' ? HOURGLASS_MS : USUAL_QUESTIONS_MS,
    scene: (play) => ({
      headline: msg`Who knew?`,
      say: varied(play)(
        msg`Well found! Now, whose questions were a little too good?`,
        msg`Was that luck, or a nudge? Talk it over.`,
      ),
      notes: [msg`The Master joins in`],
    }),
    stopLabel: msg`Go to the vote`,
    by: theMaster,
  }),
  firstVoteBySeat,
  choice(handsUp, {
    when: (play) => raisedHands(play) === null,
    by: theMaster,
    scene: (play) => ({
      headline: msg`First vote`,
      say: msg`Hands up if you think ${{ guesser: guesserName(play) }} is the Insider!`,
      notes: [msg`Everyone votes but the Guesser`, msg`A tie does not accuse`],
      seats: { [guesserOf(play)]: { lit: true } },
    }),
    correctable: () => msg`Hands up in the first vote`,
  }),
  show({
    id: 'judged',
    scene(play) {
      const hands = handCount(play)
      const token = { picture: 'raised-hand', label: msg`Hand up` } as const
      const voters = play.round.seats.length - 1
      return {
        headline: guesserAccused(play) ? msg`Accused` : msg`Not accused`,
        say: firstVerdict(play),
        notes: [msg`${hands} of ${voters} hands are up`],
        seats: {
          ...eachSeat(raisedHands(play) ?? [], { token }),
          [guesserOf(play)]: { lit: true },
        },
      }
    },
    nextLabel: msg`Turn the Guesser’s slip`,
  }),
  choice(guessersSlip, {
    tags: ['holders'],
    closesGuessing: true,
    when: (play) => dealtBlind(play) && !guesserAccused(play),
    by: theGuesser,
    scene: (play) => ({
      headline: msg`Not accused`,
      say: msg`Go on then, ${{ guesser: guesserName(play) }}. Show us your slip.`,
    }),
  }),
]

const GET_READY_TO_POINT = msg`The Guesser is in the clear. Fingers ready: who is the Insider?`

export const secondVoteSteps: Step[] = [
  secretBallot(
    { hands: GET_READY_TO_POINT },
    {
      tags: ['role-vote'],
      title: msg`Second vote`,
      discloses: true,
      method: () => 'hands',
      choices: (play, voter) => suspectChoices(play, suspectsExcept(play, guesserOf(play), voter)),
      canSpoil: false,
    },
  ),
  tally(
    (play) => {
      const top = mostPointedAt(play)
      if (top.length > 1) return { say: msg`The table cannot make up its mind!` }
      const suspect = at(top, 0)
      if (suspect === SET_ASIDE) return { say: msg`The table thinks there is no Insider at all…` }
      return { say: msg`The fingers point at ${{ name: suspectName(play, suspect) }}…` }
    },
    { nextLabel: GO_ON },
  ),
]

export const breakTie = choice(tieBreaker, {
  by: theGuesser,
  scene: (play) => ({
    ...votesOverlay(play),
    headline: msg`A tie`,
    say: msg`You found the theme, ${{ guesser: guesserName(play) }}, so you break the tie. No pressure.`,
  }),
  correctable: () => msg`The Guesser’s tie-break`,
})

export const lastChanceSteps: Step[] = [
  turns({
    id: 'defence',
    title: msg`Defences`,
    prompt: addressing((name) => msg`${name}, in one sentence: why can you not be the Insider?`),
    tags: [],
    turnMs: () => null,
    order: (play) => clockwise(play).flatMap((seat) => (seat === masterOf(play) ? [] : [[seat]])),
  }),
  choice(tileTurned, {
    by: theMaster,
    scene: (play) => ({
      headline: msg`One tile`,
      say: msg`One last chance, ${{ master: masterName(play) }}. Which tile do you turn?`,
    }),
    correctable: () => msg`The tile that the Master turned`,
  }),
]
