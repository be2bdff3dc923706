import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { onDisk, playGame, playNight } from '../support/history'
import { cleanUp, pdfText, runParlour, scratchFolder } from '../support/process'
import { runTo } from '../support/script'

const NAMES = ['Zoë “Z”', '@home;=1+1', '美咲', 'ليلى']
const out = scratchFolder()
let session

// The data stays open throughout, with a round in play, as it would be with the app running.
beforeAll(async () => {
  session = onDisk()
  await playNight(session, { names: NAMES, clue: '-2,+3 🦊' })
  playGame(playGame(session), { game: 'word-imposter' })
  runTo(session.do('open-setup').do('start-game'), 'tally')
})
afterAll(async () => {
  await session.ask('bin')
  session.storage.close()
  await cleanUp()
})

function exported(format, ...flags) {
  const file = join(out, `scores.${format}`)
  const { status, stderr } = runParlour([
    'export',
    '--data',
    session.folder,
    '--format',
    format,
    '--out',
    file,
    ...flags,
  ])
  expect([status, stderr]).toEqual([0, ''])
  return file
}

const rowsOf = (file) =>
  Papa.parse(readFileSync(file, 'utf8'), { header: true, skipEmptyLines: true }).data

describe('parlour export', () => {
  test('writes one row per player per revealed round, in the documented columns', () => {
    const rows = rowsOf(exported('csv'))
    const documented = [
      ...readFileSync('docs/exports.md', 'utf8')
        .split('## CSV')[1]
        .split('\n## ')[0]
        .matchAll(/^\| `(\w+)`/gm),
    ]
    expect(Object.keys(rows[0])).toEqual(documented.map(([, name]) => name))
    expect(rows).toHaveLength(12)
    expect(rows[0]).toMatchObject({
      player: 'Zoë “Z”',
      voted_for: '美咲',
      points: '1',
      final_place: '1',
      outcome: 'Escaped',
    })
  })

  test.each([',', ';'])(
    'with %s, no cell is a formula, even if it is split at the other',
    (separator) => {
      const text = readFileSync(exported('csv', '--separator', separator), 'utf8')
      expect(text.startsWith(`\ufeffdate${separator}`)).toBe(true)
      for (const delimiter of [',', ';']) {
        expect(
          Papa.parse(text, { delimiter })
            .data.flat()
            .filter((cell) => /^[=+\-@]/.test(cell)),
        ).toEqual([])
      }
    },
  )

  test('narrows to a night, a game or a range of dates', () => {
    const [{ date }] = rowsOf(exported('csv'))
    expect(rowsOf(exported('csv', '--night', 'last'))).toHaveLength(8)
    expect(
      rowsOf(exported('csv', '--night', 'last', '--game', '2')).map((row) => row.game),
    ).toEqual(Array(4).fill('Word Imposter Circle'))
    expect(rowsOf(exported('csv', '--to', date)).map((row) => row.date)).toEqual(
      Array(4).fill(date),
    )
  })

  test('holds nothing of the round in play', () => {
    const text = readFileSync(exported('json'), 'utf8')
    expect(JSON.parse(text)).toMatchObject({
      format: 'parlour',
      version: 1,
      nights: [{ games: [{ verdict: 'Zoë “Z” wins' }] }, {}],
    })
    expect(text).not.toContain(`"${session.round.deal.answer}"`)
    expect(text).not.toContain(session.round.id)
  })

  test('prints a PDF on the paper asked for, with text that can be selected', async () => {
    const file = exported('pdf', '--paper', 'letter')
    expect(readFileSync(file, 'latin1')).toContain('/MediaBox [0 0 612 792]')
    const text = await pdfText(file)
    for (const words of [
      'Zoë',
      '美咲',
      '🦊',
      'The night',
      'Our table',
      '2 nights',
      'Placing points',
    ])
      expect(text).toContain(words)
  })

  test('prints a PDF in the language asked for, and keeps a CSV in English', async () => {
    const text = await pdfText(exported('pdf', '--language', 'de'))
    for (const words of ['Zoë', 'Der Abend', 'Wort-Imposter', 'Rangpunkte'])
      expect(text).toContain(words)
    expect(text).not.toContain('Placing points')
    const english = rowsOf(exported('csv'))
    expect(rowsOf(exported('csv', '--language', 'de'))).toEqual(english)
  })

  test('names the cause of a failure, and leaves no file', () => {
    const empty = scratchFolder()
    const cases = [
      [['--format', 'xls', '--out', join(empty, 'a')], '--format needs csv, json or pdf.'],
      [['--format', 'csv', '--out', join(session.folder, 'history.db')], 'Parlour’s own files'],
      [['--format', 'csv'], '--out needs the name of a file.'],
      [['--format', 'csv', '--out', join(empty, 'a'), '--from', '1.2.2026'], '--from needs a date'],
      [['--format', 'csv', '--out', join(empty, 'a'), '--from', '2099-01-01'], 'nothing to export'],
      [['--format', 'csv', '--out', join(empty, 'no', 'a')], 'There is no such file or folder'],
      [['--format', 'csv', '--out', empty], 'could not be written'],
    ]
    for (const [flags, cause] of cases) {
      const { status, stderr } = runParlour(['export', '--data', session.folder, ...flags])
      expect([status, stderr]).toEqual([1, expect.stringContaining(cause)])
    }
    expect(readdirSync(empty)).toEqual([])
    expect(
      runParlour(['export', '--data', empty, '--format', 'csv', '--out', 'a']).stderr,
    ).toContain('no Parlour data')
    expect(existsSync(join(empty, 'history.db'))).toBe(false)
  })
})

describe('parlour pack check', () => {
  function check(name, content) {
    writeFileSync(join(out, name), content)
    return runParlour(['pack', 'check', join(out, name), '--json'])
  }

  test('prints what was read and what was skipped', () => {
    expect(
      JSON.parse(check('a.csv', 'word;decoy\nviolin;cello\nViolin;viola\ntea;\n').stdout),
    ).toEqual({
      entries: [{ text: 'violin', decoy: 'cello' }, { text: 'tea' }],
      skipped: [{ line: 3, reason: expect.any(String) }],
    })
    expect(JSON.parse(check('a.json', '["tea", // hot\n "ice"]').stdout).entries).toHaveLength(2)
  })

  test('skips a heading between two parts of a list', () => {
    expect(JSON.parse(check('a.txt', 'Animals:\ncat\ndog\n\nFood:\npie\n').stdout).entries).toEqual(
      [{ text: 'cat' }, { text: 'dog' }, { text: 'pie' }],
    )
  })

  test('exits non-zero with a plain message on a refusal', () => {
    for (const [content, cause] of [
      ['["tea", ', /incomplete/],
      ['x\n'.repeat(21_000_000), /40 MB/],
    ]) {
      const { status, stdout, stderr } = check('b.json', content)
      expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(cause)])
    }
  })
})
