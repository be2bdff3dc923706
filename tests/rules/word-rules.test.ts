import { describe, expect, test } from 'vitest'
import { range, unique } from '../../src/model/util/lists'
import { checkNoLeak } from '../support/no-leak'
import { playAndCheck } from '../support/play-and-check'
import { finishRound, rig, runTo, runUntil, shown, start } from '../support/script'
import { LETTERS, ownPack, packs, setUp } from '../support/session'

const PHONES = LETTERS.slice(0, 5)
const builtIn = packs.filter(({ ofPictures }) => !ofPictures).flatMap(({ words }) => words)
const entryOf = (text) => builtIn.find((entry) => entry.text === text)
const phoneOf = (session, name) => session.phoneView({ phone: `key-of-${name}` })
const slipsOf = (session) => PHONES.map((name) => phoneOf(session, name).slip)
const impostersOf = ({ slips }) =>
  slips.flatMap(({ role }, seat) => (role === 'imposter' ? seat : []))
const startOnPhones = (game, settings) => {
  const session = setUp(game, { phones: PHONES, ...settings }).do('start-game')
  return session.round ? session : session.do('deal')
}

function deals(session, count) {
  return range(count).map(() => session.do('pause').do('redeal').round)
}

describe('Category', () => {
  test('is on the display and on every slip, the imposter’s too', () => {
    const session = startOnPhones('word-imposter', { party: ['category'] })
    for (let deal = 0; deal < 8; deal += 1) {
      const line = `Category: ${entryOf(session.round.deal.answer).category}`
      expect(session.display.banner).toBe(line)
      expect(slipsOf(session).map(({ category }) => category)).toEqual(PHONES.map(() => line))
      session.do('pause').do('redeal')
    }
  })

  test('is read in each player’s own language, and leaves the display after a veto', () => {
    const settings = { party: ['category'], readings: { B: { language: 'de' } } }
    const session = startOnPhones('word-imposter', settings)
    const { category, terms } = entryOf(session.round.deal.answer)
    const german = terms.find(({ text }) => text === category).wordings.de
    expect(phoneOf(session, 'B').slip.category).toBe(`Kategorie: ${german}`)
    expect(session.do('veto').display.banner).toBeUndefined()
  })

  test('is the name of its pack for a word with none, or with one that would give it away', () => {
    const words = [
      ...['a', 'b', 'c'].map((text, index) => ({ text, category: index ? 'verbs' : 'Verbs' })),
      ...[{ text: 'd' }, { text: 'e' }, { text: 'f', category: 'Nouns' }],
    ]
    const settings = { party: ['category'], ownPacks: [ownPack('Week 3', words)] }
    const session = start('word-imposter', { ...settings, options: { pack: 'Week 3' } })
    const dealt = deals(session, 40).map(({ deal }) => `${deal.answer} ${deal.category}`)
    expect(unique(dealt).sort()).toEqual([
      'a Verbs',
      'b Verbs',
      'c Verbs',
      'd Week 3',
      'e Week 3',
      'f Week 3',
    ])
  })
})

test('with an unaware imposter, the category is true of both words', () => {
  const settings = { party: ['category', 'unaware-imposter'], options: { pack: 'animals' } }
  for (const { deal } of deals(start('word-imposter', settings), 150)) {
    for (const { word } of deal.slips)
      expect(entryOf(word)?.category ?? deal.category, word).toBe(deal.category)
  }
})

describe('Word board', () => {
  const party = ['word-board']
  const boardOf = ({ display }) => display.panels.find(({ topic }) => topic === 'word-board')

  test('shows 16 words of one category in order, with the secret anywhere among them', () => {
    const session = startOnPhones('word-imposter', { party })
    const places = range(120).map(() => {
      const words = boardOf(session).rows.map(({ text }) => text)
      const { answer, category } = session.round.deal
      expect(unique(words)).toHaveLength(16)
      expect(words).toEqual(words.toSorted((left, right) => left.localeCompare(right, 'en')))
      expect(unique(words.map((word) => entryOf(word).category))).toEqual([category])
      expect(phoneOf(session, 'A').reference.candidates.map(({ text }) => text)).toEqual(words)
      session.do('pause').do('redeal')
      return words.indexOf(answer)
    })
    expect(unique(places).sort((left, right) => left - right)).toEqual(range(16))
  })

  test('takes another category each round while there is one', () => {
    const session = start('word-imposter', { party, options: { pack: 'science', rounds: '5' } })
    runUntil(session, () => session.game.status === 'finished')
    expect(unique(session.game.rounds.map(({ deal }) => deal.category))).toHaveLength(5)
  })

  test('is refused with a pack that cannot fill it', () => {
    const session = setUp('word-imposter', { party })
    expect(session.try({ type: 'set-option', option: 'pack', value: 'classic' }).reason).toMatch(
      /Classic has .* and it needs 16/,
    )
  })
})

test.each([
  ['word-board', /decoy would point/],
  ['hint', /a hint or a decoy/],
])('%s is refused in decoy mode, whichever is chosen first', (rule, reason) => {
  const decoy = { type: 'set-option', option: 'mode', value: 'decoy' }
  const add = { type: 'set-variants', add: [rule] }
  const inDecoyMode = setUp('word-imposter').do(decoy)
  expect(inDecoyMode.try(add).reason).toMatch(reason)
  expect(inDecoyMode.host.setup.variants.find(({ id }) => id === rule).unavailable).toMatch(reason)
  expect(setUp('word-imposter').do(add).try(decoy).reason).toMatch(reason)
  expect(setUp('word-imposter', { party: ['unaware-imposter'] }).try(add).reason).toMatch(reason)
})

describe('Hint', () => {
  test('is on the imposter’s slip alone, which has the same parts as the others', () => {
    const session = startOnPhones('word-imposter', { party: ['hint'] })
    const { deal } = session.round
    const slips = slipsOf(session)
    const notes = slips.map(({ note }) => note)
    expect(notes.splice(impostersOf(deal)[0], 1)).toEqual([
      `Your hint is “${entryOf(deal.answer).hint}”. Blend in.`,
    ])
    expect(unique(notes)).toEqual(['Hint at it, but never say it.'])
    expect(
      unique(slips.map((slip) => Object.keys(JSON.parse(JSON.stringify(slip))).join())),
    ).toHaveLength(1)
  })

  test('goes to both of two imposters, and on a slip that the host writes', () => {
    const settings = { party: ['hint', 'two-imposters'], players: 8, options: { deal: 'paper' } }
    const session = start('word-imposter', settings)
    const line = `IMPOSTER · Hint: ${entryOf(session.round.deal.answer).hint}`
    expect(
      JSON.stringify(session.do({ type: 'unveil', shown: true }).host).split(line).length - 1,
    ).toBeGreaterThanOrEqual(2)
  })

  test('deals only the words that have one', () => {
    const words = [{ text: 'a', hint: 'x' }, { text: 'b', hint: 'y' }, { text: 'c' }]
    const settings = {
      party: ['hint'],
      ownPacks: [ownPack('Mine', words)],
      options: { pack: 'Mine' },
    }
    const dealt = deals(start('word-imposter', settings), 12).map(({ deal }) => deal.answer)
    expect(unique(dealt).sort()).toEqual(['a', 'b'])
  })
})

describe('Fair start', () => {
  test.each([
    [4, ['fair-start']],
    [8, ['fair-start', 'two-imposters']],
  ])(
    'with %i, deals the imposter evenly among all but the opener, and says so',
    (players, party) => {
      const session = start('word-imposter', { party, players })
      const { opener } = session.round
      expect(session.display.notes).toContain(`${LETTERS[opener]} opens, and is not the imposter`)
      const seats = deals(session, 300).flatMap(({ deal }) => impostersOf(deal))
      const share = seats.length / (players - 1)
      for (const seat of range(players)) {
        const times = seats.filter((each) => each === seat).length
        if (seat === opener) expect(times).toBe(0)
        else expect(Math.abs(times - share)).toBeLessThan(share * 0.3)
      }
    },
  )

  test('rules out a blind deal, and is left out for three', () => {
    const session = setUp('word-imposter', { party: ['fair-start'] })
    expect(session.try({ type: 'set-option', option: 'deal', value: 'blind' }).reason).toMatch(
      /could make the opener the imposter/,
    )
    const three = start('word-imposter', { party: ['fair-start'], players: 3 })
    expect(three.game.settings.variants).not.toContain('fair-start')
  })
})

describe('a definition', () => {
  const words = range(20).map((index) => ({
    text: `term-${index}`,
    decoy: `other-${index}`,
    ...(index > 0 && { definition: `Meaning ${index}: ${'字'.repeat(index * 15)}` }),
  }))
  const glossary = (options = {}) => ({
    ownPacks: [ownPack('Terms', words)],
    options: { pack: 'Terms', ...options },
  })
  const meaningOf = ({ round }) => words.find(({ text }) => text === round.deal.answer)?.definition
  const NONE = expect.stringMatching(/^This slip has no definition/)

  test.each(['blank', 'decoy'])(
    'in %s mode is on the slips with its word, and the reveal',
    (mode) => {
      const session = startOnPhones('word-imposter', glossary({ mode }))
      rig(session, ({ answer }) => answer !== 'term-0')
      const [imposter] = impostersOf(session.round.deal)
      expect(slipsOf(session).map(({ definition }) => definition)).toEqual(
        PHONES.map((_, seat) => (seat === imposter ? NONE : meaningOf(session))),
      )
      expect(shown(session)).not.toContain('Meaning')
    },
  )

  test.each(['word-imposter', 'just-one', 'insider'])('is shown at the reveal of %s', (game) => {
    const session = rig(start(game, glossary()), ({ answer }) => answer !== 'term-0')
    runUntil(session, () => session.round.result)
    expect(session.display.panels.find(({ title }) => title === 'What it means').rows).toEqual([
      { label: session.round.deal.answer, text: meaningOf(session) },
    ])
  })

  test('keeps its place on every slip when the word has none, and has none in a pack without any', () => {
    const session = rig(
      startOnPhones('word-imposter', glossary()),
      ({ answer }) => answer === 'term-0',
    )
    expect(slipsOf(session).map(({ definition }) => definition)).toEqual(PHONES.map(() => NONE))
    expect(slipsOf(startOnPhones('word-imposter')).filter(({ definition }) => definition)).toEqual(
      [],
    )
  })

  test('of a decoy that is a word too is its holder’s, and the reveal has the secret’s first', () => {
    const pair = [
      { text: 'mitosis', decoy: 'meiosis', definition: 'Two cells' },
      { text: 'meiosis', decoy: 'mitosis', definition: 'Four cells' },
    ]
    const definitionOf = (word) => pair.find(({ text }) => text === word).definition
    const settings = {
      ownPacks: [ownPack('Cells', pair)],
      options: { pack: 'Cells', mode: 'decoy' },
    }
    for (const { main, definition } of slipsOf(startOnPhones('word-imposter', settings)))
      expect(definition).toBe(definitionOf(main))
    for (const seed of range(6)) {
      const session = start('word-imposter', { ...settings, seed, party: ['unaware-imposter'] })
      const { answer } = runTo(session, 'points').round.deal
      const { rows } = session.display.panels.find(({ title }) => title === 'What it means')
      expect(rows[0]).toEqual({ label: answer, text: definitionOf(answer) })
    }
  })

  test('is on no slip with an unaware imposter, but still at the reveal', () => {
    const settings = { ...glossary(), party: ['unaware-imposter'] }
    expect(JSON.stringify(slipsOf(startOnPhones('word-imposter', settings)))).not.toContain(
      'definition',
    )
    const session = rig(start('word-imposter', settings), ({ answer }) => answer === 'term-3')
    expect(shown(runTo(session, 'points'))).toContain('Meaning 3')
    expect(finishRound(session).record.games).toHaveLength(1)
  })

  test.each([
    ['word-imposter', {}],
    ['word-imposter', { party: ['unaware-imposter'] }],
    ['just-one', {}],
    ['insider', {}],
  ])('leaks nothing in %s with %j, even by the length of a message', (game, settings) => {
    const scenario = { game, ...glossary(), ...settings, phones: ['B', 'C'], organiser: 'A' }
    expect(checkNoLeak(scenario, 3)).toEqual(expect.arrayContaining(['display', 'eavesdropper']))
    playAndCheck(game, { ...glossary(), ...settings, seed: 2 }, 2)
  })
})

test.each([
  [['category', 'hint', 'fair-start']],
  [['word-board', 'hint', 'fair-start', 'last-guess']],
  [['category', 'unaware-imposter']],
])('%j together leak nothing to a mixed table', (party) => {
  const readings = { B: { language: 'ja' }, C: { pictures: true } }
  const scenario = { game: 'word-imposter', party, readings, phones: ['B', 'C'], organiser: 'A' }
  expect(checkNoLeak(scenario, 5)).toEqual(expect.arrayContaining(['display', 'console', 'seat 1']))
})
