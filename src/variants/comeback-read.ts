import { msg } from '@lingui/core/macro'
import { standings } from '../engine/standings'
import type { Play, Variant } from '../engine/types'
import { changeSteps, hasStep } from '../kit/amend'
import { askSeats } from '../kit/ask'
import { addressing, choice, turns } from '../kit/steps'
import { seatsOfTeam, teamName } from '../kit/teams'
import type { Seat, Team } from '../model/game/state'

function teamBehind(play: Play): Team | undefined {
  if (!play.round.last) return undefined
  const [lower, higher] = standings(play).sort((left, right) => left.points - right.points)
  if (!lower || lower.points === higher?.points) return undefined
  return play.game.teams.find((team) => team.id === lower.id)
}

function seatsBehind(play: Play): Seat[] {
  const team = teamBehind(play)
  return team ? seatsOfTeam(play, team) : []
}

const speaker = askSeats('comeback-speaker', {
  prompt: msg`Who speaks?`,
  among: seatsBehind,
  max: 1,
  none: msg`Nobody wants to`,
})

const pickSpeaker = choice(speaker, {
  when: (play) => teamBehind(play) !== undefined,
  by: seatsBehind,
  scene(play) {
    const team = teamName(play.recipe, teamBehind(play)?.id ?? '')
    return {
      headline: msg`Comeback read`,
      say: msg`It is not over yet, Team ${team}! Pick someone for one more turn.`,
    }
  },
})

const extraTurn = turns({
  id: 'comeback',
  usualMs: ({ turnMs }) => turnMs,
  title: msg`Comeback read`,
  prompt: addressing((name) => msg`Your team is counting on you, ${name}. One more read.`),
  when: (play) => speaker.picked(play).length > 0,
  order: (play) => [speaker.picked(play)],
})

export const comebackRead: Variant = {
  number: 20,
  id: 'comeback-read',
  name: msg`Comeback Read`,
  home: 'teams',
  effect: msg`Before the last vote, the team behind gets one more turn to speak.`,
  stage: 'steps',
  objection: (recipe) =>
    recipe.finish.teams && hasStep(recipe, 'vote')
      ? null
      : msg`That game has no team totals to be behind on.`,
  apply: (recipe) => changeSteps(recipe, 'vote', (vote) => [pickSpeaker, extraTurn, vote]),
}
