import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { proposeCancellations } from '../../src/games/just-one/clues/cancellations'
import { english } from '../../src/locales'
import { isolate } from '../../src/model/text/isolate'

function propose(prompt: string, clues: string[], banProperNames = false) {
  const proposals = english.all(proposeCancellations(prompt, clues, { banProperNames }))
  return proposals.map((proposal) => (proposal?.ticked ? proposal.reason : null))
}

function pairs(...rows: string[]): [string, string][] {
  return rows.flatMap((row) => row.split(' ')).map((pair) => pair.split('/') as [string, string])
}

const sameWord = pairs(
  'rain/rain rain/RAIN café/cafe rain!/rain ice-cream/icecream straße/STRASSE ｒａｉｎ/rain',
  'дождь/Дождь βροχή/ΒΡΟΧΗ 雨/雨 مطر/مطر 007/007',
)
const inflections = pairs(
  'mouse/mice child/children knife/knives city/cities cactus/cacti person/people box/boxes',
  'emoji/emojis glass/glasses run/ran swim/swimming big/biggest hope/hoping dog/dog’s',
)
const derived = pairs(
  'rain/rainy teach/teacher teaching/teachers sun/sunny ice/icy bake/bakery run/runner act/actor',
  'happy/happiness happy/unhappy quick/quickly music/musician music/musical prince/princess',
  'friend/friendship friend/friendly piano/pianist gold/golden danger/dangerous farm/farmer',
  'beauty/beautiful invent/invention long/length garden/gardener art/artist library/librarian',
)
const misspelt = pairs(
  'parasol/parasoll parasols/parasoll rain/rian umbrella/umbrela giraffe/girafe colour/color',
  'necessary/neccesary theatre/theater weird/wierd bicycle/bycicle',
)
const distinct = pairs(
  'universe/university cat/car rain/train house/horse desert/dessert corn/corner',
  'car/carpet ham/hammer moth/mother flow/flower numb/number sweat/sweater lad/ladder bus/busy',
  'part/party arm/army fair/fairy new/news see/seed hop/hoping even/evening ear/early can/canal',
  'miss/mission pig/pigment discus/discuss king/queen sun/moon four/for angel/angle leaf/leave',
  'two/twist way/waist pass/passage',
  'casa/cama 1984/1985 雨/雪 かき/かぎ कम/काम мой/мои',
)

test('umbrella with rain, Rains, shade, umbrellas, parasol, parasoll leaves only shade', () => {
  const clues = ['rain', 'Rains', 'shade', 'umbrellas', 'parasol', 'parasoll']
  const reasons = [
    'Matches “Rains”',
    'Matches “rain”',
    null,
    'Same family as the prompt',
    'Matches “parasoll”',
    'Matches “parasol”',
  ]
  expect(propose('umbrella', clues)).toEqual(reasons)
  expect(propose('umbrella', clues, true)).toEqual(reasons)
})

describe.each([
  ['the same word, whatever its case, accents or punctuation', sameWord],
  ['a plural or inflection', inflections],
  ['a derived form', derived],
  ['an obvious misspelling', misspelt],
])('%s', (_, examples) => {
  test.each(examples)('cancels both clues and is invalid for the prompt: %s, %s', (one, other) => {
    expect(propose('zebra', [one, other])).toEqual(
      [other, one].map((word) => `Matches “${isolate(word)}”`),
    )
    expect(propose(one, [other])[0]).toMatch(/prompt/)
    expect(propose(other, [one])[0]).toMatch(/prompt/)
  })
})

describe('matching clues', () => {
  test.each(distinct)('distinct words stay, as clues or for the prompt: %s, %s', (one, other) => {
    expect(propose('zebra', [one, other])).toEqual([null, null])
    expect(propose(one, [other])).toEqual([null])
    expect(propose(other, [one])).toEqual([null])
  })

  test('all of three matching clues go', () => {
    expect(propose('umbrella', ['rain', 'rainy', 'raining'])).not.toContain(null)
  })

  test('an invalid clue still cancels its match', () => {
    expect(propose('cone', ['ice cream', 'ice-cream'])).toEqual([
      'More than one word',
      'Matches “ice cream”',
    ])
  })

  test('compounds that only share a half stay', () => {
    expect(propose('umbrella', ['rain', 'raincoat', 'rainbow'])).toEqual([null, null, null])
  })
})

describe('invalid clues', () => {
  test.each([
    ['umbrella', ' Umbrella! ', 'Same as the prompt'],
    ['train station', 'train-station', 'Same as the prompt'],
    ['train station', 'station', 'Part of the prompt'],
    ['train station', 'trains', 'Same family as the prompt'],
    ['umbrella', 'umbrella-stand', 'Same family as the prompt'],

    ['umbrella', 'umberella', 'Looks like the prompt, misspelt'],
    ['umbrella', 'U', 'A spelling clue'],
    ['umbrella', 'U-M-B', 'A spelling clue'],
    ['umbrella', 'u m b', 'A spelling clue'],
    ['umbrella', 'U.M.B.', 'A spelling clue'],
    ['зонт', 'з', 'A spelling clue'],
    ['umbrella', 'wet weather', 'More than one word'],
    ['umbrella', 'wet/dry', 'More than one word'],
    ['umbrella', '  ', 'No clue given'],
    ['umbrella', '☂️', 'Not a word'],
    ['umbrella', '?!', 'Not a word'],
  ])('for %s, “%s” is refused: %s', (prompt, clue, reason) => {
    expect(propose(prompt, [clue])).toEqual([reason])
  })

  test.each([
    'merry-go-round',
    'x-ray',
    'o’clock',
    'U.S.A.',
    '7',
    '1,000',
    '傘',
    '비',
    'constructor',
  ])('%s is one valid word', (clue) => expect(propose('zebra', [clue])).toEqual([null]))

  test('a capital marks a name only when names are banned', () => {
    const clues = ['Poppins', 'Élodie', 'shade', '雨']
    expect(propose('umbrella', clues)).toEqual([null, null, null, null])
    expect(propose('umbrella', clues, true)).toEqual([
      'Looks like a name',
      'Looks like a name',
      null,
      null,
    ])
  })
})

test.each([
  ['pumpkin', 'pump', 'Perhaps part of the prompt'],
  ['hammock', 'mock', 'Perhaps part of the prompt'],
  ['mushroom', 'room', 'Perhaps part of the prompt'],
  ['lighthouse', 'light', 'Perhaps part of the prompt'],
  ['room', 'mushroom', 'Perhaps built on the prompt'],
  ['rain', 'raincoat', 'Perhaps built on the prompt'],
])('for %s, “%s” is only a doubt: %s', (prompt, clue, reason) => {
  const proposals = english.all(proposeCancellations(prompt, [clue], { banProperNames: false }))
  expect(proposals).toEqual([{ reason, ticked: false }])
})

describe('any text', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 60 }),
    fc.string({ unit: 'grapheme' }),
    fc.string(),
    fc.constantFrom(...[...derived, ...misspelt, ...distinct].flat(), '__proto__', 'constructor'),
  )

  test('every clue gets null or a reason of at most 45 characters, and a repeat never stays', async () => {
    await fc.assert(
      fc.property(text, fc.array(text, { maxLength: 5 }), fc.boolean(), (prompt, clues, ban) => {
        const reasons = propose(prompt, [...clues, ...clues], ban)
        expect(reasons).toHaveLength(clues.length * 2)
        for (const reason of reasons) expect(reason).toMatch(/^.{1,45}$/s)
      }),
      { seed: 9, numRuns: 500 },
    )
  })

  test('the order of the clues does not change which survive', async () => {
    await fc.assert(
      fc.property(text, fc.array(text, { maxLength: 10 }), (prompt, clues) => {
        const backwards = propose(prompt, [...clues].reverse()).reverse()
        expect(backwards.map(Boolean)).toEqual(propose(prompt, clues).map(Boolean))
      }),
      { seed: 9, numRuns: 300 },
    )
  })
})
