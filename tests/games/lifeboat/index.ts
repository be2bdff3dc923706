import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { activeSeats, allSeats } from '../../../src/engine/seats'
import { askCustom } from '../../../src/kit/ask'
import { optionsWithoutBlindDeal } from '../../../src/kit/common-options'
import { dealSteps, KEEP_IT_PRIVATE, shuffledSlips } from '../../../src/kit/deal'
import { defineGame } from '../../../src/kit/define-game'
import { countsOption } from '../../../src/kit/options'
import { defineFlow } from '../../../src/kit/phases'
import { reveal } from '../../../src/kit/reveal'
import { defineRoles } from '../../../src/kit/roles'
import { award, defineScoring, noDetails } from '../../../src/kit/scoring'
import { GO_ON } from '../../../src/kit/steps/definition'
import { inPrivate } from '../../../src/kit/steps/private'
import { finalStatements } from '../../../src/kit/talk'
import { ballotsOf, votesFor } from '../../../src/kit/votes/count'
import { secretBallot, tally } from '../../../src/kit/votes/tally'
import { repeat, sum } from '../../../src/model/util/lists'

// A game that exists to show what a game can do from its own folder. For two days everyone who is still
// aboard secretly rows, talks and votes. Whoever is named most goes overboard, and the crew wins if that
// was every saboteur.

const DAYS = 2
const flow = defineFlow<'start' | 'day' | 'end'>()

const roles = defineRoles({
  sides: { crew: 'plain', saboteurs: 'hidden' },
  roles: {
    sailor: { side: 'crew', name: msg`Sailor` },
    saboteur: { side: 'saboteurs', name: msg`Saboteur` },
  },
})

const cast = countsOption('cast', {
  label: msg`Cast`,
  counts: { saboteur: { label: msg`Saboteur`, min: 1, max: 2 } },
  suggest: () => ({ saboteur: 1 }),
})

const rowing = askCustom('row', {
  prompt: msg`How hard do you row?`,
  schema: z.strictObject({ strokes: z.int().min(0).max(100) }),
  example: { strokes: 50 },
})

const boat = flow.state((play) => ({ aboard: allSeats(play), day: 1, distance: 0 }), {
  day({ aboard, day, distance }, play) {
    const votes = aboard.map((seat) => votesFor(ballotsOf(play), seat))
    const most = aboard.filter((_seat, index) => votes[index] === Math.max(...votes))
    return {
      aboard: aboard.filter((seat) => most.length > 1 || seat !== most[0]),
      day: day + 1,
      distance: distance + sum(aboard.map((seat) => rowing.now(play, seat)?.strokes ?? 0)),
    }
  },
})

const row = inPrivate({
  id: rowing.id,
  scene: () => ({ headline: msg`Row!`, say: msg`Nobody sees how hard.` }),
  tasks: (play) =>
    activeSeats(play).map((seat) => ({
      seats: [seat],
      intro: KEEP_IT_PRIVATE,
      question: rowing.question(play),
    })),
})

export const lifeboat = defineGame({
  id: 'lifeboat',
  about: {
    name: msg`Lifeboat`,
    tagline: msg`Somebody is not rowing.`,
    howTo: [msg`Row in secret.`, msg`Say who is slacking.`, msg`Vote someone overboard, twice.`],
  },
  setup: { options: [...optionsWithoutBlindDeal, cast] },
  dealing: {
    roles,
    material: null,
    deal(context, { seats }, { secret }) {
      const { saboteur } = cast.valueIn(context.game.settings, seats.length)
      const saboteurs = repeat(roles.slip('saboteur'), saboteur)
      return {
        slips: shuffledSlips(saboteurs, roles.slip('sailor'), seats.length, secret),
        answer: null,
      }
    },
  },
  phases: flow.define({
    start: { steps: dealSteps(msg`Cast off`), next: () => 'day' },
    day: {
      steps: [
        row,
        finalStatements(),
        secretBallot({}),
        tally(() => ({ say: msg`Splash!` }), { nextLabel: GO_ON }),
      ],
      next: (play) => (boat.after(play).day > DAYS ? 'end' : 'day'),
      usualVisits: DAYS,
    },
    end: { steps: reveal() },
  }),
  activeSeats: (play) => boat.of(play).aboard,
  publicView: (play) => ({ distance: boat.of(play).distance }),
  seatView: (play, seat) => ({ strokes: rowing.answer(play, seat)?.strokes ?? null }),
  scoring: defineScoring({
    basis: 'other',
    details: noDetails,
    verdicts: { crew: msg`Land!`, saboteurs: msg`Adrift!` },
    score(play) {
      const isSafe = roles
        .holders(play, 'saboteur')
        .every((seat) => !boat.of(play).aboard.includes(seat))
      const id = isSafe ? 'crew' : 'saboteurs'
      return { id, details: {}, awards: award(play, roles.onSide(play, id), 'side-win') }
    },
    summary: () => msg`The voyage is over.`,
  }),
})
