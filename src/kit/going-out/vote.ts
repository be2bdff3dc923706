import { msg } from '@lingui/core/macro'
import { wasAnswered } from '../../engine/answers'
import { pickSome } from '../../engine/questions'
import type { RoundOutline } from '../../engine/scene'
import { activeSeats, allSeats, namesAt, seatChoices } from '../../engine/seats'
import type { Option } from '../../engine/option'
import type { Play, Seat, Settings, Step } from '../../engine/types'
import type { Choice } from '../../model/game/question'
import { dotSeparated, sentences, type Message, type Text } from '../../model/text/message'
import { shortList } from '../../model/text/short-list'
import { memoizeWeakly } from '../../model/util/memoize'
import { defineAsk } from '../ask'
import { ballotsOption } from '../common-options'
import { defineOption, withoutOption } from '../options'
import { choice, forTheTable, GO_ON, show } from '../steps'
import { PASS, recordVote, votesFor } from '../votes/count'
import { passChoice, pilesOf, secretBallot, TALLY_MS, TALLY_STEP } from '../votes/tally'
import { dayBallots, HANDS_STEP, verdictOf, VOTE_STEP } from './count'
import type { DaysReader } from './days'

// The day's vote: who goes out?

/** More would not fit across the display. */
const MOST_PILES = 7

export const dayVoteOption = defineOption('day-vote', {
  label: msg`The day’s vote`,
  choices: {
    ballots: { label: msg`Ballot by ballot`, detail: msg`Who named whom is kept.` },
    hands: { label: msg`Count hands`, detail: msg`Everyone points, and only the totals are kept.` },
  },
  default: 'ballots',
})

export function withoutIdleBallots(options: Option[], settings: Settings): Option[] {
  return dayVoteOption.valueIn(settings) === 'hands'
    ? withoutOption(options, ballotsOption)
    : options
}

export function dayTitle(day: number): Message {
  return msg`Day ${day}`
}

/** A choice for every seat. Thirty lists of thirty share them. */
export const everyChoice = memoizeWeakly((play: Play) => seatChoices(play, allSeats(play)))

export function choicesOf(play: Play, seats: Seat[]): Choice<Text>[] {
  return seats.flatMap((seat) => everyChoice(play)[seat] ?? [])
}

const byHands = (play: Play): boolean => dayVoteOption.value(play) === 'hands'
const KEEP_POINTING = msg`One, two, three: point! Hold it there for the count.`
const POINT_ON_THREE = msg`On three, point at who should go out. Arms folded is a pass.`

/** `round` names it in the history: a day's first vote, or the one after a tie. */
export function voteSteps(days: DaysReader, round: 'vote' | 'revote'): Step[] {
  const title = round === 'vote' ? msg`Who goes out?` : msg`Once more`

  /** If leaving has left fewer than two of the tied, anyone may be named again. */
  function candidates(play: Play): Seat[] {
    const [stillIn, { tied }] = [activeSeats(play), days.now(play).poll]
    const stillTied = stillIn.filter((seat) => tied.includes(seat))
    return round === 'revote' && stillTied.length > 1 ? stillTied : stillIn
  }

  const subject = (play: Play): Message =>
    msg`It is between ${{ names: shortList(namesAt(play, candidates(play))) }}.`

  function kept(step: Step, method: 'ballots' | 'hands'): Step {
    const own: Step = {
      ...step,
      tags: [],
      when: (play) => dayVoteOption.value(play) === method,
      usualMs: (outline: RoundOutline) =>
        dayVoteOption.valueIn(outline.settings) === method ? step.defaultMs(outline) : 0,
      // A table that was hurried has its talk again on the next day.
      onClose: (play) => void delete play.round.hurried,
    }
    return {
      ...own,
      record(play, result) {
        if (!wasAnswered(play, step)) return
        const vote = { id: round, decides: true, day: days.now(play).day }
        recordVote(play, vote, dayBallots(play, activeSeats(play).length), result)
      },
      corrections: (play) =>
        (own.corrections?.(play) ?? []).map((entry) => ({
          ...entry,
          label: dotSeparated([
            dayTitle(days.now(play).day),
            round === 'revote' && title,
            entry.label,
          ]),
        })),
    }
  }

  const ballots = secretBallot(
    {
      shown: POINT_ON_THREE,
      counting: KEEP_POINTING,
      paper: msg`Write who should go out, or PASS, and fold it up for the host.`,
      private: msg`Who should go out? Vote in secret, or PASS.`,
    },
    {
      id: VOTE_STEP,
      title,
      canSpoil: false,
      subject: round === 'revote' ? subject : undefined,
      choices(play, voter) {
        const others = candidates(play).filter((seat) => seat !== voter)
        return [...choicesOf(play, others), passChoice]
      },
    },
  )

  const totals = defineAsk(
    HANDS_STEP,
    (play) => {
      const voters = activeSeats(play).length
      const limits = { max: voters, none: msg`Nobody is pointing` }
      const choices = choicesOf(play, candidates(play))
      return { ...pickSome(msg`How many point at each?`, choices, limits), maxEach: voters - 1 }
    },
    (stored) => stored,
  )
  const getReady = show({
    id: 'fingers-ready',
    when: byHands,
    usualMs: () => 0,
    scene: (play) => ({
      headline: title,
      say: sentences(round === 'revote' && subject(play), POINT_ON_THREE),
    }),
    nextLabel: msg`Count three`,
  })
  const hands = choice(totals, {
    decides: true,
    by: forTheTable,
    scene: () => ({
      headline: title,
      say: KEEP_POINTING,
      figure: { kind: 'count-three' },
    }),
    correctable: () => msg`The totals`,
  })
  return [kept(ballots, 'ballots'), getReady, kept(hands, 'hands')]
}

/** The ballots as they land. Who goes out is for the news to say. */
export function countStep(days: DaysReader): Step {
  return show({
    id: TALLY_STEP,
    discloses: true,
    scene(play) {
      const { ballots, tied } = days.now(play).poll
      const { out } = verdictOf(ballots)
      const all = pilesOf(play, ballots)
      const shown = all
        .filter(({ blank }) => !blank)
        .sort((left, right) => right.count - left.count)
        .slice(0, MOST_PILES - 1)
      const piles = all.filter((pile) => pile.blank || shown.includes(pile))
      const others = all.flatMap((pile) =>
        piles.includes(pile) ? [] : msg`${{ total: pile.count }} for ${{ name: pile.label }}`,
      )
      const name = shortList(namesAt(play, out === null ? tied : [out]))
      const say =
        tied.length > 0
          ? msg`A tie between ${name}! Everyone votes once more.`
          : out === null
            ? msg`The table cannot make up its mind!`
            : msg`The fingers point at ${name}…`
      const needed = votesFor(ballots, PASS) + 1
      return {
        headline: msg`The votes are in`,
        say,
        notes: [
          others.length > 0
            ? shortList(others, 4)
            : msg`Votes needed to beat the passes: ${needed}`,
        ],
        moment: { kind: 'votes', piles },
        hidesLog: true,
      }
    },
    nextLabel: GO_ON,
    lingerMs: () => TALLY_MS,
  })
}
