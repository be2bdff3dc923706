import { msg } from '@lingui/core/macro'
import type { TeamLook } from '../../engine/parts'
import { shuffle } from '../../engine/random'
import type { GameContext, Overlay, Play, Seat, Text } from '../../engine/types'
import { allSeats, personAt } from '../../engine/seats'
import { dealSteps } from '../../kit/deal'
import { catchVote } from '../../kit/hunt'
import { accuracy } from '../../kit/hunt-scoring'
import { defineImposterGame, imposterHunt, imposterOptions } from '../../kit/imposter'
import { personRow } from '../../kit/people'
import { singlePhase } from '../../kit/phases'
import { reveal } from '../../kit/reveal'
import { eachSeat } from '../../kit/steps/definition'
import type { TurnChanges } from '../../kit/steps/turns'
import { cluePass, finalStatements } from '../../kit/talk'
import { fromOpener, largestSize, seatsOfTeam, sideBySide, teamTitle } from '../../kit/teams'
import type { Panel } from '../../model/screens/display-view'

const looks: Record<string, TeamLook> = {
  sun: { name: msg`Sun`, shape: 'circle' },
  pine: { name: msg`Pine`, shape: 'triangle' },
}

function cornerOrder(play: Play): Seat[][] {
  const { teams } = play.game
  const corners = teams.map((team) => fromOpener(seatsOfTeam(play, team), play.round.opener))
  return sideBySide(corners, { turns: largestSize(corners), repeats: false })
}

function badges(play: Play): Overlay {
  const teamAt = (seat: Seat): TeamLook | null => {
    const team = play.game.teams.find(({ members }) => members.includes(personAt(play, seat)))
    return (team && looks[team.id]) ?? null
  }
  return { seats: eachSeat(allSeats(play), (seat) => ({ team: teamAt(seat) })) }
}

function lineUps({ table, game, recipe }: GameContext): Overlay {
  const panels = game.teams.map(({ id, members }): Panel<Text> => ({
    title: teamTitle(recipe, id),
    style: 'chips',
    rows: members.map((person) => ({ ...personRow(table, person), shape: looks[id]?.shape })),
  }))
  return { panels }
}

const inCorners: TurnChanges = {
  order: cornerOrder,
  usualMs: ({ seats, turnMs }) => Math.ceil(seats / 2) * turnMs,
}

export const teams = defineImposterGame({
  id: 'teams',
  about: {
    name: msg`Team vs Imposters`,
    tagline: msg`Two teams, one imposter, who may be on your side.`,
    howTo: [
      msg`Two teams, one secret word, and just one imposter between them.`,
      msg`Give two clues each in your corner, then reunite for final statements.`,
      msg`Each ballot that names the imposter is a point for the voter’s team.`,
    ],
    pictures: ['busts-in-silhouette', 'speech-balloon', 'bullseye'],
    set: { hue: 205, pattern: 'halves', emblem: 'triangular-flag' },
    family: 'sides',
    needs: msg`Pens, paper and two corners`,
  },
  seating: { fixedRoster: { reason: msg`The teams are fixed for this game.`, mayLeave: false } },
  setup: {
    options: imposterOptions,
    briefing: true,
    prepare({ tables, open }) {
      // Dealing on from table to table gives each of them both teams, and keeps the teams' totals even.
      const order = tables.flatMap((seats) => shuffle(seats, open))
      const players = tables.flat()
      const dealt = Object.keys(looks).map((id, index, all) => ({
        id,
        members: players.filter((person) => order.indexOf(person) % all.length === index),
      }))
      return { players, teams: dealt }
    },
  },
  phases: singlePhase([
    ...dealSteps(msg`Start the clues, in the corners`),
    cluePass('clue-1', msg`First clues`, inCorners),
    cluePass('clue-2', msg`Second clues`, inCorners),
    finalStatements({ title: msg`Final statements, all together` }),
    ...catchVote(imposterHunt),
    ...reveal(),
  ]),
  scoring: accuracy(imposterHunt),
  finish: { teams: looks },
  extras: { roundOverlays: [badges], gameOverlays: [lineUps] },
})
