import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isolate } from '../../../src/model/text/isolate'
import { runParlour, scratchFolder } from '../../support/process'

// How a game must end, worked out from its exported awards and not from the engine's standings.

const RANKING_COLUMNS = ['points', 'reasoning']
/** Teams are named in this order, wherever their players were drawn to sit. */
const TEAMS = ['Team Sun', 'Team Pine']

function pointsOf(rounds, earns) {
  return rounds
    .flatMap((round) => round.awards.filter((award) => earns(award, round)))
    .filter(({ column }) => RANKING_COLUMNS.includes(column))
    .reduce((total, { points }) => total + points, 0)
}

const scoredRounds = (game) =>
  game.rounds.filter(({ kind, voided }) => kind === 'scored' && !voided)

export const sharedPoints = (game) => pointsOf(scoredRounds(game), ({ person }) => person === null)

/** The names of the players, in seat order, or else of the teams, that have the most points. */
function winnersOf(night, game) {
  const rounds = scoredRounds(game)
  function sideOf(person, round) {
    const { team } = round.seats.find((seat) => seat.person === person)
    return team ? `Team ${team}` : night.people.find(({ id }) => id === person).name
  }
  const seated = rounds.flatMap((round) => round.seats.map(({ person }) => sideOf(person, round)))
  const sides = [...new Set(seated)].sort(
    (left, right) => TEAMS.indexOf(left) - TEAMS.indexOf(right),
  )
  const scores = sides.map((side) =>
    pointsOf(rounds, ({ person }, round) => person !== null && sideOf(person, round) === side),
  )
  return sides.filter((_, index) => scores[index] === Math.max(1, ...scores))
}

function headlineFor(sides) {
  const winners = sides.map(isolate)
  if (winners.length === 0) return 'Nobody scored, so nobody wins'
  if (winners.length === 1) return `${winners[0]} wins`
  const named =
    winners.length > 3 ? [...winners.slice(0, 2), `${winners.length - 2} others`] : winners
  return `${named.slice(0, -1).join(', ')} and ${named.at(-1)} share the win`
}

/** The game that was played last, and its night, as the `export` command gives them. */
export function exportedGame(room) {
  const file = join(scratchFolder(), 'nights.json')
  const exported = runParlour(['export', '--data', room.data, '--format', 'json', '--out', file])
  expect(exported.status, exported.stderr).toBe(0)
  const night = JSON.parse(readFileSync(file, 'utf8')).nights.at(-1)
  return { night, game: night.games.at(-1) }
}

/** The display must announce exactly those with the most points, and mark them in its standings. */
export async function expectWinners(room, display = room.display) {
  const { night, game } = exportedGame(room)
  const winners = winnersOf(night, game)
  await expect(display.getByRole('heading', { level: 1 })).toHaveText(
    // A single match of Quest is won by a side.
    game.game === 'quest' && game.rounds.length === 1
      ? game.rounds[0].verdict
      : headlineFor(winners),
  )
  const standings = display.locator('section:has(h2:text-is("Standings"))')
  await expect(standings.locator('li.strong .text')).toHaveText(winners)
}
