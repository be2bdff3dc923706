import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { xlsx } from '../support/workbooks'
import { cleanUp, runParlour, scratchFolder } from '../support/process'

afterAll(cleanUp)

function check(content, ...flags) {
  const file = join(scratchFolder(), 'list')
  writeFileSync(file, content)
  const { status, stdout, stderr } = runParlour(['pack', 'check', file, '--json', ...flags])
  return status === 0 ? JSON.parse(stdout) : { refused: stderr }
}

const WIDE = 'tea,Tee,coffee\ncake,Kuchen,pie'
const TEA = { text: 'tea', decoy: 'coffee', translation: 'Tee' }

describe('pack check takes the preview’s choices as flags', () => {
  it('for columns, by number, letter or heading', () => {
    expect(check(WIDE).refused).toContain('more than two columns')
    expect(check(WIDE, '--word', '1', '--decoy', 'C', '--translation', 'b').entries[0]).toEqual(TEA)
    const named = ['--header', '--word', 'ours', '--decoy', 'theirs', '--translation', 'de']
    expect(check(`ours,de,theirs\n${WIDE}`, ...named).entries[0]).toEqual(TEA)
  })

  it('for other languages, with or without their decoys', () => {
    const flags = ['--word', 'A', '--decoy', 'B', '--languages', 'es=C+D,de=5']
    expect(check('tea,coffee,té,café,Tee', ...flags).entries).toEqual([
      {
        text: 'tea',
        decoy: 'coffee',
        languages: { es: { text: 'té', decoy: 'café' }, de: { text: 'Tee' } },
      },
    ])
  })

  it('for an entry’s details, which it prints under the same names', () => {
    const flags = [
      '--word',
      'A',
      '--category',
      'B',
      '--hint',
      'C',
      '--level',
      'D',
      '--definition',
      'E',
    ]
    expect(check('tea,Drinks,leaves,Easy,A hot drink', ...flags).entries).toEqual([
      { text: 'tea', category: 'Drinks', hint: 'leaves', level: 'easy', definition: 'A hot drink' },
    ])
  })

  it('for keys', () => {
    const json = JSON.stringify([{ en: 'tea', de: 'Tee', fr: 'thé' }])
    expect(check(json, '--word', 'fr', '--translation', 'en').entries).toEqual([
      { text: 'thé', translation: 'tea' },
    ])
  })

  it('for the header', () => {
    expect(check('drink\ntea', '--header').entries).toEqual([{ text: 'tea' }])
    expect(check('word\ntea', '--no-header').entries).toEqual([{ text: 'word' }, { text: 'tea' }])
  })

  it('for what splits a pair', () => {
    expect(check('tea ~ coffee', '--separator', '~').entries).toEqual([
      { text: 'tea', decoy: 'coffee' },
    ])
    expect(check('tea-coffee', '--separator', '-').entries[0].decoy).toBe('coffee')
    expect(check('AC/DC\n24/7', '--separator', 'none').entries).toEqual([
      { text: 'AC/DC' },
      { text: '24/7' },
    ])
  })

  it('for the sheet or list', () => {
    const workbook = xlsx({ name: 'Easy', rows: [['tea']] }, { name: 'Hard', rows: [['samovar']] })
    expect(check(workbook, '--list', 'Hard').entries).toEqual([{ text: 'samovar' }])
    const json = JSON.stringify({ words: ['tea'], locations: ['Bank'] })
    expect(check(json, '--list', 'locations').entries).toEqual([{ text: 'Bank' }])
  })

  it('for places and their jobs', () => {
    const expected = { entries: [{ text: 'Bank' }], jobs: { Bank: ['Teller', 'Guard'] } }
    expect(check('{"Bank": ["Teller", "Guard"]}', '--kind', 'locations')).toMatchObject(expected)
    expect(check('Teller,Bank,Guard', '--word', 'B', '--jobs', 'A,C')).toMatchObject(expected)
  })

  it.each([
    [['--word', 'Z'], 'There is no column “Z”'],
    [['--decoy', 'B'], '--word'],
    [['--word', 'A', '--decoy', '1'], 'Column “1” is chosen for two things'],
    [['--word', 'A', '--languages', 'de=A'], 'Column “A” is chosen for two things'],
    [['--word', 'A', '--languages', 'de=B,de=C'], 'names de twice'],
    [['--word', 'A', '--languages', 'tlh=B'], 'and not “tlh=B”'],
    [['--list', 'Hard'], 'no sheet or list called “Hard”'],
    [['--kind', 'jobs'], 'words, locations, pairs'],
    [['--encoding', 'morse'], '“morse” is unknown'],
  ])('and says what is wrong with %j', (flags, reason) => {
    expect(check(WIDE, ...flags).refused).toContain(reason)
  })
})
