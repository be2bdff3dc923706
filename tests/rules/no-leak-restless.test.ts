import { expect, test } from 'vitest'
import { games } from '../../src/games'
import { checkNoLeak } from '../support/no-leak'
import { sampleOf } from '../support/sample'

const GAMES = games.map(({ id }, index) => [id, index])

test.each(sampleOf(GAMES, 3, 3))(
  '%s leaks nothing through changes of organiser, options, phones and roster, a playoff or a void',
  (game, index) => {
    expect(checkNoLeak({ game, restless: true }, 6 + index)).toContain('console')
  },
)
