import { msg } from '@lingui/core/macro'
import { playsBy } from '../../engine/context'
import { shuffle } from '../../engine/random'
import type { Overlay, SeatLook } from '../../engine/scene'
import { allSeats, nameInVisit, seatsExcept } from '../../engine/seats'
import { isDealing } from '../../engine/tasks'
import type { Play, Seat } from '../../engine/types'
import { castInWords, castOf, castPanel } from '../../kit/cast'
import { openDraws } from '../../kit/draws'
import { eachSeat } from '../../kit/steps/definition'
import { count, range } from '../../model/util/lists'
import {
  commaSeparated,
  listOf,
  upperCase,
  type Message,
  type Text,
} from '../../model/text/message'
import type { CastMember, Panel, Row, StageSet } from '../../model/screens/display-view'
import type { QuestBoard, QuestSeat, Stop } from './board-view'
import { huntOnShow } from './hunt'
import { fullSides, guardianAndMimic, hiddenHand, huntTheSeer } from './party'
import { currentTeam, failsNeeded, questFlow, teamSize, teamSizeOf } from './questions'
import { hasFullSides, questRoles } from './roles'
import {
  failsPlayed,
  isWon,
  nextProposer,
  QUESTS_TO_WIN,
  questTrack,
  type Proposal,
  type Track,
} from './track'

export function voteTotals(play: Play, { approvals }: Proposal): Message {
  const rejections = play.round.seats.length - approvals
  return msg`${approvals}\u00a0to\u00a0${rejections}`
}

const QUESTS = QUESTS_TO_WIN * 2 - 1

function stopsOf(track: Track): Stop[] {
  return range(QUESTS).map((quest) => {
    if (quest < track.results.length) return track.results[quest] ? 'won' : 'lost'
    return quest === track.results.length && !isWon(track) ? 'now' : 'ahead'
  })
}

const HUNT_SET: StageSet = { hue: 335, pattern: 'spotlight', emblem: 'crystal-ball' }

export const TURN_SLIPS = 'turn-slips'

export const slipsLeft = (play: Play): boolean => play.round.turn < teamSize(play)

/** Their order rests on a public draw and the count alone, never on who played what. */
function slipsOnShow(play: Play): QuestBoard<Text>['slips'] {
  if (play.round.step !== TURN_SLIPS) return null
  const fails = range(teamSize(play)).map((index) => index < failsPlayed(play))
  return shuffle(fails, openDraws(play)).map((failed, index) =>
    index < play.round.turn ? { text: failed ? msg`FAIL` : msg`SUCCESS`, failed } : null,
  )
}

/** The track as far as the room has been shown it. */
function trackOnShow(play: Play): Track {
  const isOver =
    questFlow.current(play) === 'stalled' || (play.round.step === TURN_SLIPS && !slipsLeft(play))
  return isOver ? questTrack.after(play) : questTrack.of(play)
}

/** Says how the quest went, once this team has been on it. */
function proposalLabel({ results }: Track, { quest, approved }: Proposal): Message {
  if (!approved || quest > results.length) return msg`Quest ${quest}`
  return results[quest - 1] ? msg`Quest ${quest} succeeded` : msg`Quest ${quest} failed`
}

function voterRows(play: Play, { approvers, visit }: Proposal): Row<Text>[] {
  if (!approvers) return []
  const rowOf = (label: Message, seats: Seat[]): Row<Text>[] => {
    const names = seats.map((seat) => nameInVisit(play, seat, visit))
    return names.length > 0 ? [{ label, text: commaSeparated(names) }] : []
  }
  return [...rowOf(msg`For`, approvers), ...rowOf(msg`Against`, seatsExcept(play, ...approvers))]
}

function proposalRows(play: Play, track: Track, proposal: Proposal): Row<Text>[] {
  const nameOf = (seat: Seat): string => nameInVisit(play, seat, proposal.visit)
  const proposer = nameOf(proposal.proposer)
  const team = listOf(proposal.team.map(nameOf))
  const totals = voteTotals(play, proposal)
  const text = proposal.approved
    ? msg`${proposer} chose ${team}: approved ${totals}`
    : msg`${proposer} chose ${team}: rejected ${totals}`
  return [{ label: proposalLabel(track, proposal), text }, ...voterRows(play, proposal)]
}

/** Newest first. A quest that was lost to rejections has a row of its own. */
function rowsOf(play: Play, track: Track): Row<Text>[] {
  const rows = range(track.results.length + 1).flatMap((index) => {
    const quest = index + 1
    const proposals = track.proposals.filter((proposal) => proposal.quest === quest)
    const lost = { label: msg`Quest ${quest} failed`, text: msg`Every proposal was rejected` }
    return [
      ...proposals.map((proposal) => proposalRows(play, track, proposal)),
      ...(track.stalled.includes(quest) ? [[lost]] : []),
    ]
  })
  return rows.reverse().flat()
}

/** The last vote stays on show until there is a new team to think about. */
function voteOnShow(play: Play, track: Track): Proposal | undefined {
  const last = track.proposals.at(-1)
  const phase = questFlow.current(play)
  if (phase !== 'propose') return play.round.result || phase === 'hunt' ? undefined : last
  return track.rejections > 0 && currentTeam(play).length === 0 ? last : undefined
}

function thumbOf(vote: Proposal | undefined, seat: Seat): SeatLook['token'] {
  if (!vote?.approvers) return null
  return vote.approvers.includes(seat)
    ? { picture: 'thumbs-up', label: msg`For` }
    : { picture: 'thumbs-down', label: msg`Against` }
}

function castOnShow(play: Play): CastMember<Text>[] | null {
  const rules = [fullSides, huntTheSeer, guardianAndMimic, hiddenHand]
  return rules.some((rule) => playsBy(play, rule)) ? castOf(play) : null
}

export function questBoard(play: Play): QuestBoard<Text> | null {
  if (isDealing(play)) return null
  const track = questTrack.of(play)
  const vote = voteOnShow(play, track)
  const players = play.round.seats.length
  const isProposing = questFlow.current(play) === 'propose'
  return {
    stops: stopsOf(trackOnShow(play)),
    plan: hasFullSides(play, players)
      ? range(QUESTS).map((quest) => ({
          team: teamSizeOf(play, quest),
          fails: failsNeeded(play, quest),
        }))
      : null,
    cast: castOnShow(play),
    hunt: huntOnShow(play),
    team: currentTeam(play),
    teamSize: teamSize(play),
    rejections: isProposing ? { left: players - track.rejections, of: players } : null,
    vote: vote ? { approvals: vote.approvals, rejections: players - vote.approvals } : null,
    slips: slipsOnShow(play),
  }
}

export function questInWords(play: Play): Panel<Text>[] {
  const rows = questBoard(play)?.slips?.map((slip) => ({ text: slip?.text ?? '?' })) ?? []
  const { results, rejections } = trackOnShow(play)
  const [won, players] = [count(results, Boolean), play.round.seats.length]
  const track = [
    { text: msg`Succeeded: ${won}. Failed: ${{ lost: results.length - won }}.` },
    ...(rejections > 0 ? [{ text: msg`Rejected in a row: ${rejections} of ${players}` }] : []),
  ]
  return [
    { title: msg`Result slips`, style: 'chips', rows },
    { title: msg`The quests`, style: 'lines', rows: track },
    castPanel(castOnShow(play) ?? []),
  ]
}

/** A phone shows no result before the display has turned the last slip and moved on. */
export function questSeat(play: Play, seat: Seat): QuestSeat | null {
  if (isDealing(play)) return null
  return { stops: stopsOf(questTrack.of(play)), isOnTeam: currentTeam(play).includes(seat) }
}

/** What the four rules with a larger cast add for the room. */
export function castOverlay(play: Play): Overlay {
  const [cast, hunt] = [castOnShow(play), huntOnShow(play)]
  if (isDealing(play)) return { notes: cast ? [castInWords(cast)] : [] }
  const slip = { text: upperCase(questRoles.byId.mischief.name), hidden: true }
  if (hunt) return { seats: eachSeat(hunt.hunters, { slip }), set: HUNT_SET }
  const isUnderWay = ['propose', 'quest'].includes(questFlow.current(play))
  return {
    notes: isUnderWay && failsNeeded(play) > 1 ? [msg`This quest fails only on two FAILs`] : [],
  }
}

export function proposalsOverlay(play: Play): Overlay {
  const track = questTrack.of(play)
  const phase = questFlow.current(play)
  const proposer = phase === 'propose' ? nextProposer(play, track) : null
  const rows = rowsOf(play, phase === 'stalled' ? questTrack.after(play) : track)
  return {
    seats: eachSeat(allSeats(play), (seat) => ({
      team: currentTeam(play).includes(seat) ? { name: msg`On the team`, shape: 'circle' } : null,
      mark: seat === proposer ? msg`Proposer` : null,
      token: thumbOf(voteOnShow(play, track), seat),
    })),
    panels: [{ title: msg`Proposals, newest first`, style: 'lines', rows }],
  }
}
