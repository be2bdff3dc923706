import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { pickOne } from '../../src/engine/questions'
import { games } from '../../src/games'
import { addExtras, changeSteps } from '../../src/kit/amend'
import { hiddenSeats } from '../../src/kit/roles'
import { show } from '../../src/kit/steps/show'
import { cards, playersFor } from '../support/catalogue'
import { checkNoLeak } from '../support/no-leak'
import { sampleOf } from '../support/sample'
import { LETTERS } from '../support/session'

const everyone = (game) => LETTERS.slice(0, playersFor(game, 5))

const GAMES = games.map(({ id }) => id)

test.each(sampleOf(GAMES, 3, 4))(
  'hands-free %s sends the phones, the remote and the display the same, at the same times',
  (game) => {
    const scenario = { game, phones: everyone(game), handsFree: true, remote: true }
    expect(checkNoLeak(scenario, 6)).toEqual(
      expect.arrayContaining(['display', 'remote', 'seat 0']),
    )
  },
)

// Between them, these have every kind of step that the remote enters, or must not see.
const HOSTED = ['word-imposter', 'silent-signal', 'role-swap', 'two-room', 'quest', 'insider']

test.each(sampleOf(HOSTED, 2, 4))(
  'the remote of a mixed table learns nothing of %s, although the console may',
  (game) => {
    const scenario = { game, phones: ['B', 'C'], remote: true, shuffled: true }
    expect(checkNoLeak(scenario, 7)).toContain('remote')
  },
)

describe('the test fails on a leak that is planted', () => {
  function plant(recipe) {
    const catalogue = createCatalogue([recipe], cards)
    const phones = everyone(recipe.id)
    return () => checkNoLeak({ game: recipe.id, catalogue, phones, handsFree: true, remote: true })
  }
  const afterTheDeal = (changes) =>
    changeSteps(games[0], 'deal', (step) => [
      step,
      show({ id: 'extra', scene: () => ({ headline: '', say: '' }), nextLabel: '', ...changes }),
    ])

  test('on the remote alone', () => {
    const question = (play) => pickOne(`${hiddenSeats(play)}`, [{ id: 'a', label: 'a' }])
    const roundActions = [{ id: 'note', label: '', question }]
    expect(plant(addExtras(games[0], { roundActions }))).toThrow(/A leak to remote/)
  })

  test('in who is called on', () => {
    expect(plant(afterTheDeal({ by: hiddenSeats }))).toThrow(/A leak to/)
  })

  test('in whether hands-free waits', () => {
    const lingerMs = (play) => (hiddenSeats(play)[0] % 2 === 0 ? 3000 : null)
    expect(plant(afterTheDeal({ lingerMs }))).toThrow(/A leak to/)
  })
})
