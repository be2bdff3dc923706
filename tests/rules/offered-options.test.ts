import { expect, test, vi } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { games } from '../../src/games'
import { amend } from '../../src/kit/amend'
import { commonOptions } from '../../src/kit/common-options'
import { withoutOption } from '../../src/kit/options'
import { variants } from '../../src/variants'
import { Bot, setRounds } from '../support/bot'
import { cards, partyRules } from '../support/catalogue'
import { setUp } from '../support/session'

// An option that is missing from `setup.options` quietly reads as its default, so its reads are watched.
const watched = vi.hoisted(() => ({ declared: new Set(), read: new Set() }))

vi.mock('../../src/kit/options', async (importOriginal) => {
  const original = await importOriginal()
  const watching =
    (define) =>
    (id, ...rest) => {
      const handle = define(id, ...rest)
      const noting = (read) => (from) => {
        watched.read.add(id)
        return read(from)
      }
      watched.declared.add(id)
      return { ...handle, value: noting(handle.value), valueIn: noting(handle.valueIn) }
    }
  return {
    ...original,
    defineOption: watching(original.defineOption),
    countOption: watching(original.countOption),
    textOption: watching(original.textOption),
  }
})

/** Options that a game leaves out on purpose, to play by their defaults. */
const FIXED = { practice: ['mode'], sketch: ['mode'] }

const idsOf = (options) => options.map(({ id }) => id)

function readButNotOffered(game, chosen = [], catalogue = createCatalogue(games, cards)) {
  const session = setRounds(setUp(game, { cards: chosen, catalogue }), 1)
  // Set-up's tiles read every game's options, to say how long each takes.
  expect(session.host.stage).toBe('setup')
  watched.read.clear()
  new Bot(session, { unruly: false }).play()
  const { options } = catalogue.recipeFor({ game, variants: chosen }).setup
  // The kit reads the common options in every game, and one that has no use for them omits them.
  const known = [...idsOf(options), ...idsOf(commonOptions), ...(FIXED[game] ?? [])]
  return [...watched.read].filter((id) => !known.includes(id))
}

test.each(games)('$id offers every option that it reads', ({ id }) => {
  expect(readButNotOffered(id)).toEqual([])
})

test.each(cards)('the card $id offers every option that it reads', ({ id, home }) => {
  expect(readButNotOffered(home, [id])).toEqual([])
})

test('every option that is declared is offered by some game, card or party rule', () => {
  const catalogue = createCatalogue(games, variants)
  const withCards = cards.map(({ id, home }) => catalogue.recipeFor({ game: home, variants: [id] }))
  const withParty = games.map(({ id: game }) => {
    const party = catalogue.thatJoin(game, idsOf(partyRules))
    return catalogue.recipeFor({ game, variants: party })
  })
  const offered = [...games, ...withCards, ...withParty].flatMap(({ setup }) =>
    idsOf(setup.options),
  )
  expect(offered).toEqual(expect.arrayContaining([...watched.declared]))
})

test('an option that a game leaves out is found', () => {
  const insider = games.find(({ id }) => id === 'insider')
  const options = withoutOption(insider.setup.options, { id: 'variant' })
  const catalogue = createCatalogue(
    [...games.slice(0, 1), amend(insider, { setup: { options } })],
    cards,
  )
  expect(readButNotOffered('insider', [], catalogue)).toEqual(['variant'])
})
