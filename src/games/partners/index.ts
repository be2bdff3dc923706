import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import { settingsOf } from '../../engine/context'
import { pickSome } from '../../engine/questions'
import { shuffle } from '../../engine/random'
import type { Dealing, Message, Play, Seat, Slip, Text } from '../../engine/types'
import { allSeats, seatChoices, slipAt } from '../../engine/seats'
import { hostingOptions, roundsOption } from '../../kit/common-options'
import { dealSteps, defineDealData } from '../../kit/deal'
import { defineGame } from '../../kit/define-game'
import { singlePhase } from '../../kit/phases'
import { reveal } from '../../kit/reveal'
import { defineRoles } from '../../kit/roles'
import { award, defineScoring } from '../../kit/scoring'
import { dealtWord, pictureOfWord } from '../../kit/slips'
import { addressing, type TurnsStep } from '../../kit/steps/turns'
import { cluePass, MAY_PASS } from '../../kit/talk'
import { ballotsOf, votersFor } from '../../kit/votes/count'
import { secretBallot, tally } from '../../kit/votes/tally'
import { listOf } from '../../model/text/message'
import type { CodePair, PartnersBoard } from './board-view'
import {
  cycleInterrupted,
  cyclesOption,
  observerCycle,
  rosterSize,
  roundsOfCycles,
  seatInPairs,
} from './observers'

const MAX_PAIRS = 5
/** Five pairs and an observer. */
const MAX_PLAYERS = MAX_PAIRS * 2 + 1

const roles = defineRoles({
  sides: { partners: 'plain' },
  roles: {
    partner: {
      side: 'partners',
      name: msg`Partner`,
      // The pairs are public, but the display may not be in this reader's language.
      note: (play, { word }): Message =>
        msg`Find whoever holds “${{ otherHalf: dealtWord(play, otherHalf(play, word)) }}”.`,
    },
  },
})

const codePairs = defineDealData(z.array(z.tuple([z.string(), z.string()])))

const dealPairs: Dealing['deal'] = (_context, { seats }, { pool, draw, secret }) => {
  const pairs: [string, string][] = []
  const slips: Slip[] = []
  while (pairs.length < seats.length / 2) {
    const taken = pairs.flat()
    const free = pool.filter(
      ({ text, partner = '' }) => ![text, partner].some((word) => taken.includes(word)),
    )
    const { text, partner = '', translation } = draw(free)
    pairs.push([text, partner])
    slips.push(...[text, partner].map((word) => roles.slip('partner', { text: word, translation })))
  }
  return { slips: shuffle(slips, secret), answer: null, ...codePairs.store(pairs) }
}

function otherHalf(play: Play, word: string | null): string {
  const pair = codePairs.of(play).find((halves) => halves.some((half) => half === word))
  return pair?.find((half) => half !== word) ?? ''
}

function partnerOf(play: Play, own: Seat): Seat {
  const other = otherHalf(play, slipAt(play, own).word)
  return allSeats(play).findIndex((candidate) => slipAt(play, candidate).word === other)
}

function hintPass(id: string, title: Message): TurnsStep {
  return cluePass(id, title, {
    prompt: addressing((name) => [
      msg`${name}, drop a hint. Your other half is listening.`,
      msg`One hint, ${name}. Who will catch it?`,
      msg`Send out a signal, ${name}. One hint.`,
    ]),
    reminders: [msg`Never either word of your pair`, msg`Lies are allowed`, MAY_PASS],
  })
}

function foundPartner(play: Play, own: Seat): boolean {
  const named = (from: Seat, to: Seat): boolean => votersFor(ballotsOf(play), to).includes(from)
  const partner = partnerOf(play, own)
  return named(own, partner) && named(partner, own)
}

function pairOnShow(play: Play, pair: [string, string]): CodePair<Text> {
  const words = pair.map((word) => dealtWord(play, word))
  const pictures = play.round.deal.pictured
    ? pair.flatMap((word) => pictureOfWord(play, word) ?? [])
    : undefined
  if (!play.round.result) return { words, pictures, holders: null, matched: false }
  const holders = pair.flatMap((word) =>
    allSeats(play).filter((seat) => slipAt(play, seat).word === word),
  )
  return { words, pictures, holders, matched: holders.every((seat) => foundPartner(play, seat)) }
}

function publicView(play: Play): PartnersBoard<Text> {
  return { pairs: codePairs.of(play).map((pair) => pairOnShow(play, pair)) }
}

const scoring = defineScoring({
  basis: 'other',
  details: z.object({ matches: z.number() }),
  verdicts: {
    matched: ({ details: { matches } }) =>
      msg`${plural(matches, { one: '# match!', other: '# matches!' })}`,
    unmatched: msg`No match`,
  },
  score(play) {
    const found = allSeats(play).filter((seat) => foundPartner(play, seat))
    return {
      id: found.length > 0 ? 'matched' : 'unmatched',
      details: { matches: found.length / 2 },
      awards: award(play, found, 'partner-found'),
    }
  },
  summary: ({ details: { matches }, seats }) =>
    msg`${matches} of ${{ pairs: seats.length / 2 }} pairs found each other.`,
  announce({ details: { matches }, seats }) {
    if (matches === 0) return msg`Ships in the night. Nobody found their other half.`
    if (matches * 2 === seats.length) return msg`Made for each other, every last one of you!`
    return msg`${plural(matches, { one: 'One happy couple', other: '# happy couples' })}, and a few crossed wires.`
  },
})

const ballotInstructions = {
  shown: msg`Who is your other half? Write a name, or PASS, and keep it hidden.`,
  paper: msg`Who is your other half? Write a name, or PASS, and fold it up for the host.`,
  private: msg`Who is your other half? Choose in secret, or PASS.`,
}

export const partners = defineGame({
  id: 'partners',
  about: {
    name: msg`Paired Secret Partners`,
    tagline: msg`Somebody here is your other half. Find each other.`,
    howTo: [
      msg`The code pairs are public. Each of you secretly holds one word.`,
      msg`Give two hints each, never either word of your pair.`,
      msg`Name your partner. If you name each other, you both score.`,
    ],
    pictures: ['puzzle-piece', 'speech-balloon', 'revolving-hearts'],
    set: { hue: 345, pattern: 'waves', emblem: 'revolving-hearts' },
    family: 'sides',
  },
  seating: {
    max: MAX_PLAYERS,
    fixedRoster: { reason: msg`This game fixes its roster before the first deal.`, mayLeave: true },
    whyEqualTables: msg`Everyone must get the same number of rounds, so this game needs tables of one size.`,
    choose: seatInPairs,
  },
  setup: {
    options: [
      {
        ...roundsOption,
        overruledBy: (players, settings) =>
          players > MAX_PLAYERS ? null : (roundsOfCycles(players, settings)?.toString() ?? null),
      },
      cyclesOption,
      ...hostingOptions,
    ],
    briefing: true,
    // With people on the bench there is no need for an eleventh seat and its cycle.
    prepare: ({ tables, bench }) => ({
      players: tables.flatMap((seats) => (bench > 0 ? seats.slice(0, MAX_PAIRS * 2) : seats)),
    }),
  },
  dealing: {
    roles,
    material: {
      sections: ['pairs'],
      needs: MAX_PAIRS,
      counted: (count) => msg`${plural(count, { one: `${count} pair`, other: `${count} pairs` })}`,
      onShow: true,
      drawnOpenly: true,
    },
    deal: dealPairs,
  },
  audience: {
    question: (play) => pickSome(msg`Which two are a pair?`, seatChoices(play), { min: 2, max: 2 }),
    isRight: (play, [one, other]) => partnerOf(play, Number(one)) === Number(other),
  },
  phases: singlePhase([
    ...dealSteps(msg`Start the hints`),
    hintPass('clue-1', msg`First hints`),
    hintPass('clue-2', msg`Second hints`),
    secretBallot(ballotInstructions, {
      tags: ['partner-vote'],
      title: msg`Your partner`,
    }),
    tally(() => ({ say: msg`Hearts on the table. Who found each other?` })),
    ...reveal(),
  ]),
  schedule: {
    totalRounds: (context) =>
      roundsOfCycles(rosterSize(context), settingsOf(context)) ??
      Number(roundsOption.value(context)),
  },
  scoring,
  finish: {
    noWinner: {
      applies: cycleInterrupted,
      verdict: msg`No winner: the observer cycle was interrupted`,
    },
  },
  publicView,
  boardInWords(play) {
    const rows = publicView(play).pairs.map(({ words }) => ({ text: listOf(words) }))
    return [{ title: msg`The code pairs`, style: 'chips', rows }]
  },
  extras: { gameOverlays: [observerCycle] },
})
