import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { PACK_LIMITS } from '../../src/main/packs/words'
import { read, refusal, words } from '../support/pack-files'
import { xlsx, zip } from '../support/workbooks'

const numbered = (count: number): string[] => Array.from({ length: count }, (_, n) => `w${n}x`)

describe('workbooks', () => {
  it('finds the table below a title and beside an empty column', async () => {
    const rows = [['', 'Friday'], [], ['', 'Decoy', 'Word'], ['', '=1+1', '<b>café</b>']]
    const pack = await read(xlsx({ rows }), 'misnamed.csv')
    expect(pack).toMatchObject({
      entries: [{ text: '<b>café</b>', decoy: '=1+1' }],
      encoding: null,
    })
  })

  it('passes over hidden and notes sheets, and names the sheets it left', async () => {
    const pack = await read(
      xlsx(
        { name: 'Old', hidden: true, rows: [['word'], ['stale']] },
        { name: 'Read me', rows: [['Made on Friday']] },
        { name: 'Ours', rows: [['teapot']] },
      ),
    )
    expect(pack.entries).toEqual([{ text: 'teapot' }])
    expect(pack.notes).toEqual(['Only the sheet or list “Ours” was read, not “Old” and “Read me”.'])
  })

  it('reads numbers, but reports dates, errors and formulas with no result', async () => {
    const rows = [
      [{ attributes: '', xml: '<v>1984</v>' }],
      [{ attributes: 's="1"', xml: '<v>45546</v>' }],
      [{ attributes: 't="e"', xml: '<v>#N/A</v>' }],
      [{ attributes: '', xml: '<f>A1</f><v/>' }],
    ]
    const pack = await read(xlsx({ rows }))
    expect(pack.entries).toEqual([{ text: '1984' }])
    expect(pack.skipped).toMatchObject([{ line: 2, reason: expect.stringContaining('date') }])
    for (const emptied of rows.slice(2)) {
      const { notes } = await read(xlsx({ rows: [rows[0], emptied] }))
      expect(notes.join()).toContain('a spreadsheet error, or a formula with no saved result')
    }
    const worked = [{ attributes: '', xml: '<f>1+1</f><v>2</v>' }]
    expect((await read(xlsx({ rows: [worked] }))).notes).toEqual([])
  })

  it('drops the apostrophe that an export put before a formula sign', async () => {
    expect(await words(xlsx({ rows: [["'=1+1"], ["'tis"]] }))).toEqual(['=1+1', "'tis"])
  })

  it('refuses a cut-off workbook', async () => {
    expect(await refusal(xlsx({ rows: [['teapot']] }).slice(0, -60))).toMatch(/damaged/)
  })
})

describe('files that hold no list', () => {
  it.each([
    ['an empty file', '', /no words/],
    ['a blank file', '\ufeff\n \n,,\n', /no words/],
    ['an empty workbook', xlsx({ rows: [] }), /no words/],
    ['a PDF', '%PDF-1.7\nteapot', /PDF/],
    ['rich text', '{\\rtf1 teapot}', /\.rtf/],
    ['a web page', '<!DOCTYPE html>\n<p>teapot', /web page/],
    ['an .xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), /\.xls/],
    ['an .ods', zip({ 'content.xml': '' }), /\.ods/],
    ['a .docx', zip({ 'word/document.xml': '' }), /\.docx/],
    ['a zip', zip({ 'words.txt': 'teapot' }), /zip archive/],
    ['a picture', readFileSync('docs/images/turn.png'), /binary/],
    ['binary data', Uint8Array.from({ length: 256 }, (_, byte) => byte), /binary/],
  ])('says what is wrong with %s', async (_, content, message) => {
    expect(await refusal(content, 'words.txt')).toMatch(message)
  })
})

describe('limits', () => {
  it('refuses a file over 40 MB', async () => {
    expect(await refusal(new Uint8Array(PACK_LIMITS.bytes + 1))).toMatch(/40 MB/)
  })

  it.each([
    ['lines', (list: string[]) => ['word', ...list].join('\n')],
    ['one line', (list: string[]) => list.join(', ')],
    ['JSON', (list: string[]) => JSON.stringify(list)],
    ['a workbook', (list: string[]) => xlsx({ rows: list.map((word) => [word]) })],
  ])('takes 50,000 entries and no more as %s', async (_, write) => {
    expect(await words(write(numbered(50_000)))).toHaveLength(50_000)
    expect(await refusal(write(numbered(50_001)))).toMatch(/more than 50,000 entries/)
  })

  it('refuses a zip that unpacks past 50 MB', async () => {
    const size = PACK_LIMITS.unpackedBytes + 1
    const bomb = Buffer.from(zip({ 'xl/workbook.xml': new Uint8Array(size) }))
    expect(await refusal(bomb)).toMatch(/50 MB/)
  })
})
