import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import type { Play } from '../../src/engine/types'
import { askNumber, askOneOf, askSeat } from '../../src/kit/ask'
import { defineDealData } from '../../src/kit/deal'
import { defineOption } from '../../src/kit/options'
import { defineFlow } from '../../src/kit/phases'
import { defineRoles } from '../../src/kit/roles'
import { defineScoring } from '../../src/kit/scoring'

// Never run. `types.test.ts` compiles it, and expects each marked line, and no other, to be an error.

export function mistakes(play: Play): unknown[] {
  const name = msg`Anything`
  const pace = defineOption('pace', {
    label: name,
    choices: { slow: { label: name }, fast: { label: name } },
    // @ts-expect-error A default that is not a choice.
    default: 'medium',
  })
  const roles = defineRoles({
    sides: { town: 'plain', wolves: 'hidden' },
    roles: {
      villager: { side: 'town', name },
      // @ts-expect-error A side that the game does not have.
      wolf: { side: 'wolf', name },
    },
  })
  const flow = defineFlow<'start' | 'end'>()
  const drawn = defineDealData(z.object({ pair: z.tuple([z.number(), z.number()]) }))
  const finder = askSeat('finder', { prompt: name })
  const verdict = askOneOf('verdict', {
    prompt: name,
    choices: { guilty: { label: name, key: 'G' } },
  })

  return [
    // @ts-expect-error A value that the option does not have.
    pace.value(play) === 'quick',
    // @ts-expect-error A role that the game does not have.
    roles.slip('werewolf'),
    // @ts-expect-error A role that the game does not have.
    roles.is(roles.slip('wolf'), 'werewolf'),
    // @ts-expect-error A role's name in place of its id.
    roles.holders(play, 'Villager'),
    // @ts-expect-error A slip's role, compared without its handle.
    roles.slip('wolf').role === 'werewolf',
    // @ts-expect-error A stored role, compared without its handle.
    play.round.result?.seats[0]?.role === 'Seer',
    // @ts-expect-error A slip that was not made by the game's roles.
    roles.is({ role: 'werewolf', word: null }, 'wolf'),
    // @ts-expect-error An option, read without its handle.
    play.round.settings.options.pase,
    // @ts-expect-error A side that the game does not have.
    roles.onSide(play, 'village'),
    // @ts-expect-error A phase that does not exist.
    flow.define({ start: { steps: [], next: () => 'vote' }, end: { steps: [] } }),
    // @ts-expect-error A phase left out.
    flow.define({ start: { steps: [] } }),
    // @ts-expect-error A phase that does not exist.
    flow.reached(play, 'vote'),
    // @ts-expect-error A deal of the wrong shape.
    drawn.store({ pair: [1] }),
    // @ts-expect-error A part of the deal that does not exist.
    drawn.of(play).coin,
    // @ts-expect-error A seat is a number.
    finder.answer(play) === '2',
    // @ts-expect-error A choice that the question does not have.
    verdict.answer(play) === 'innocent',
    // @ts-expect-error English that is not a message.
    askNumber('hands', { prompt: 'How many?', max: 3 }),
    defineScoring({
      basis: 'other',
      details: z.object({ votes: z.number() }),
      verdicts: { won: name },
      // @ts-expect-error An outcome that has no verdict.
      score: () => ({ id: 'lost', details: { votes: 1 }, awards: [] }),
      // @ts-expect-error A detail that is not stored.
      summary: ({ details }) => details.voters,
    }),
  ]
}
