import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readNames } from '../../src/model/people/pasted-names'
import { BULLETS, INVISIBLES, SCRIPTS, wordsIn } from '../support/pasted'

const RUNS = { seed: 13, numRuns: 300 }

const roster = fc
  .tuple(fc.constantFrom(...SCRIPTS), fc.integer({ min: 4, max: 12 }))
  .chain(([script, count]) => wordsIn(script, count))
const clear = (names) => names.map((name) => ({ name, likely: true, doubtful: false }))

/** "[x] Ann" for a ticked name, or null if the list goes straight in. */
function ticks(text) {
  const names = readNames(text)
  if (!names.some(({ doubtful }) => doubtful)) return null
  return names.map(({ name, likely }) => `[${likely ? 'x' : ' '}] ${name}`)
}

describe('a clear list of names goes straight in', () => {
  it('from a sign-up list, without its title, markers, empty places or invisible characters', async () => {
    const how = fc.record({
      title: fc.constantFrom([], ['Friday games 7pm:'], ['*Spieleabend*', ''], ['参加者：']),
      bullet: fc.constantFrom(...BULLETS, (at) => `${at + 1} `),
      invisible: fc.constantFrom('', ...INVISIBLES),
      empty: fc.nat(3),
      newline: fc.constantFrom('\n', '\r\n', '\n\n'),
    })
    const property = fc.property(roster, how, (names, { title, bullet, invisible, ...rest }) => {
      const places = [...names, ...Array(rest.empty).fill('')]
      const lines = places.map((name, at) => invisible + bullet(at) + invisible + name)
      expect(readNames([...title, ...lines].join(rest.newline))).toEqual(clear(names))
    })
    await fc.assert(property, RUNS)
  })

  it('from one line', async () => {
    const mark = fc.constantFrom(', ', ',', '; ', '，', '、', '، ', '\t')
    const last = fc.constantFrom(undefined, ' and ', ', and ', ' & ', ' und ', ' et ', ' y ')
    const property = fc.property(roster, mark, last, (names, between, beforeLast) => {
      const ending = between === '\t' ? between : (beforeLast ?? between)
      const line = names.slice(0, -1).join(between) + ending + names.at(-1)
      expect(readNames(line)).toEqual(clear(names))
    })
    await fc.assert(property, RUNS)
  })

  it('from a sheet, one person to a row', async () => {
    const property = fc.property(roster, fc.boolean(), fc.boolean(), (names, headed, extras) => {
      const rows = names.map((name, at) =>
        extras ? [at + 1, name, names[0], 'a@example.org'] : [name, names[0]],
      )
      const header = extras ? ['No.', 'First name', 'Surname', 'Email'] : ['First name', 'Surname']
      const text = [...(headed ? [header] : []), ...rows].map((row) => row.join('\t')).join('\n')
      expect(readNames(text)).toEqual(clear(names.map((name) => `${name} ${names[0]}`)))
    })
    await fc.assert(property, RUNS)
  })

  it.each([
    'Ann <ann@example.org>, Bob <bob@example.org>; "Cy" <cy@example.org>',
    'Ann,ann@example.org\nBob,bob@example.org\nCy,cy@example.org',
    'Name\tTeam\nAnn\tRed\nBob\tBlue\nCy\tRed',
    'Timestamp\tYour name\n19:02\tAnn\n19:03\tBob\n19:04\tCy',
    '姓名\nAnn\nBob\nCy',
    '1-Ann\n2- Bob\n3-Cy\n4-',
    '@Ann @Bob @Cy',
    'Ann / Bob / Cy',
    '1. Ann 2. Bob 3. Cy',
    'Ann,\nBob,\nand Cy',
  ])('from %j', (text) => expect(readNames(text)).toEqual(clear(['Ann', 'Bob', 'Cy'])))

  it.each(['张三 李四 王五', '张三、李四和王五'])('from %j', (text) => {
    expect(readNames(text)).toEqual(clear(['张三', '李四', '王五']))
  })

  it.each(['山田 太郎', 'Ann', '50 Cent', 'Mary-Jane', 'J. R.', 'Ortega y Gasset', 'Wham!', '👩‍🔬'])(
    'as does “%s” alone',
    (name) => expect(readNames(name)).toEqual(clear([name])),
  )
})

describe('a doubtful list is shown to tick', () => {
  it.each([
    ['Friday games\n1. Ann\n2. Bob', ['[ ] Friday games', '[x] Ann', '[x] Bob']],
    ['Who is in?\nAnn\nBob', ['[ ] Who is in?', '[x] Ann', '[x] Bob']],
    ['Ann\nCy and Dee', ['[x] Ann', '[x] Cy', '[x] Dee']],
    ['Game night\n\nAnn\nBob', ['[ ] Game night', '[x] Ann', '[x] Bob']],
    ['🎲 Friday Games 🎲\nAnn\nBob', ['[ ] 🎲 Friday Games 🎲', '[x] Ann', '[x] Bob']],
    ['Lee, Ann; Ray, Bob', ['[x] Lee, Ann', '[x] Ray, Bob']],
    ['"Lee, Ann" <a@example.org>, Bob <b@example.org>', ['[x] Lee, Ann', '[x] Bob']],
    ['Name\tRSVP\nAnn\tYes\nBob\tNo', ['[x] Ann', '[ ] Bob']],
    ['In: Ann, Bob\nOut: Cy, Dee', ['[x] Ann', '[x] Bob', '[x] Cy', '[x] Dee']],
    ['Ann, ~Bob, +44 7700 900123, You', ['[x] Ann', '[x] Bob', '[ ] +44 7700 900123', '[ ] You']],
    ['Аня и Боря\nВера', ['[x] Аня', '[x] Боря', '[x] Вера']],
    ['*Ann*\n*Bob*\nCy', ['[ ] Ann', '[x] Bob', '[x] Cy']],
    ['20/12/2026, 19:02 - Ann: in\n20/12/2026, 19:03 - Bob: me too', ['[x] Ann', '[x] Bob']],
    ['Ann — Today at 7:02 PM\nI am in', ['[x] Ann']],
    ['Ann +1\nBob', ['[x] Ann', '[x] Bob']],
    ['Ann (maybe)\nBob', ['[x] Ann (maybe)', '[x] Bob']],
    ['[19:02] Ann: me\n[19:03] Bob: me too\n[19:04] Ann: good', ['[x] Ann', '[x] Bob']],
  ])('%j', (text, expected) => expect(ticks(text)).toEqual(expected))
})
