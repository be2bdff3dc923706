import { describe, expect, it } from 'vitest'
import { readPack } from '../../src/main/packs/reader'
import { ENCODINGS } from '../../src/main/packs/reader/decode'
import { ENCODERS, read, refusal, words } from '../support/pack-files'

const LIST = ['teapot', 'piñata', 'ice cream']
const PAIRS = ['café/bistro', 'violin/cello']

describe('plain lists', () => {
  it.each([
    ['one a line', 'teapot\npiñata\nice cream'],
    ['stray spaces and empty lines', ' teapot \r\n\r\npiñata\r\n\t\r\nice\u00a0cream\r\n'],
    ['separate accents', 'teapot\npin\u0303ata\nice cream'],
    ['bullets', '- teapot\n* piñata\n•\tice cream\n-'],
    ['bullets with no space', '-teapot\n-piñata\n-ice cream'],
    ['tick boxes', '[ ] teapot\n[x] piñata\n- [ ] ice cream'],
    ['numbering', '1. teapot\n2) piñata\n3.\tice cream'],
    ['a column of row numbers', '1\tteapot\n2\tpiñata\n3\tice cream'],
    ['commas on one line', 'teapot, piñata,ice cream,\n'],
    ['semicolons on one line', 'teapot; piñata; ice cream'],
    ['ideographic commas on one line', 'teapot、piñata、ice cream'],
    ['a title above one line', 'Friday words\n\nteapot, piñata, ice cream'],
    ['a title with a colon', 'For Friday:\n- teapot\n- piñata\n- ice cream'],
    ['a title and a header', 'Friday night\n\nWord\nteapot\npiñata\nice cream'],
    ['a Markdown heading', '# Things\nteapot\npiñata\nice cream'],
    ['a code fence', '```text\nteapot\npiñata\nice cream\n```'],
    ['a comma after each line', 'teapot,\npiñata,\nice cream'],
    ['quotes round every line', '"teapot"\n"piñata"\n"ice cream"'],
  ])('gives the clean list when typed with %s', async (_, text) => {
    expect(await words(text)).toEqual(LIST)
  })

  it('keeps entries as typed', async () => {
    const typed = ['[redacted]', '=1+1', '<b>bold</b>', '"Jaws"', 'salt, pepper', '3. Liga', '-40']
    typed.push('寿司', 'قهوة', '👩‍🔬', '#hashtag', '1,000 cranes', 'word', '"open')
    expect(await words(typed.join('\n'))).toEqual(typed)
  })

  it.each([
    ['ice cream\n\nteapot\npiñata', 2],
    ['Friday words\nteapot\npiñata', 2],
    ['Friday night\nWord\nteapot\npiñata', 2],
    ['Friday\ntea,coffee\ncat,dog', 2],
    ['Stuff,Meaning\nCat,Pet\nOak,Tree', 2],
    ['Ours,Theirs\ntea,coffee\ncat,dog', 2],
    ['café,bistro\nname,number\nword,sentence', 1],
  ])('asks whether %j has a heading, and takes either answer', async (text, belowIt) => {
    expect(await refusal(text)).toMatch(/header or an entry/)
    expect(await words(text, undefined, { header: true })).toHaveLength(belowIt)
    expect(await words(text, undefined, { header: false })).toHaveLength(text.match(/.+/g).length)
  })

  it('refuses a line that could be a header or an entry, and the fix it names works', async () => {
    const text = 'ice cream\nword\nteapot'
    expect(await refusal(text)).toMatch(/Line 2 .*header or an entry/)
    expect(await words(`word\n${text}`)).toEqual(text.split('\n'))
  })

  it('reads commas on most lines as pairs, unless a header says otherwise', async () => {
    const text = 'Paris, France\nRome, Italy\nteapot'
    expect(await words(text)).toEqual(['Paris/France', 'Rome/Italy', 'teapot'])
    expect(await words(`word\n${text}`)).toEqual(text.split('\n'))
    expect(await words(`word,decoy\n${text}`)).toEqual(['Paris/France', 'Rome/Italy', 'teapot'])
  })
})

describe('tables', () => {
  it.each([
    ['no header', 'café,bistro\nviolin,cello'],
    ['a title and no header', 'Our own\n\ncafé,bistro\nviolin,cello'],
    ['a title and empty rows', 'Friday, late;\n;\nWORD;Decoy\ncafé;bistro\n;\nviolin;cello\n;'],
    ['a title like a header', 'Words, part two\nword;decoy\ncafé;bistro\nviolin;cello'],
    ['numbering', 'word,decoy\n1. café,bistro\n2. violin,cello'],
    ['its columns swapped', 'Undercover\tCivilian\nbistro\tcafé\ncello\tviolin'],
    ['a sep= line', 'sep=:\nword:partner\ncafé:bistro\nviolin:cello'],
    ['spaces before quotes', '"word", "related word"\n"café", "bistro"\n"violin", "cello"'],
    ['extra columns', 'id,word,notes,pair\n1,café,x,bistro\n2,violin,,cello'],
    ['an unheaded second column', 'word,\ncafé,bistro\nviolin,cello'],
    ['Markdown bars', '| word | decoy |\n|---|---|\n| café | bistro |\n| violin | cello |'],
    ['its header repeated', 'word,decoy\ncafé,bistro\nword,decoy\nviolin,cello'],
  ])('gives the clean pairs, pasted or as a file, with %s', async (_, text) => {
    expect(await words(text)).toEqual(PAIRS)
    expect(await words(text, 'pairs.csv')).toEqual(PAIRS)
  })

  it('reads a translation column and notes the header and ignored columns', async () => {
    const pack = await read('Translation (French),Word,Notes\nthéière,teapot,things')
    expect(pack.entries).toEqual([{ text: 'teapot', translation: 'théière' }])
    expect(pack.notes.join()).toMatch(/header.*not read: “Notes”/)
    expect(pack).toMatchObject({ kind: null, name: null })
  })

  it('keeps quotes and separators inside cells', async () => {
    const text = 'word,decoy\n"salt, pepper","a ""b"""\n"Weird Al" Yankovic,12" single'
    expect(await words(text)).toEqual(['salt, pepper/a "b"', '"Weird Al" Yankovic/12" single'])
  })

  it.each([
    ['three unheaded columns', 'a,b,c\nd,e,f', /Line 1 .*more than two columns.*header/],
    ['what may be categories', 'a,food\nb,food\nc,toys\nd,toys', /Line 1 .*categories.*header/],
    ['an open quote', 'word,decoy\na,b\n"c,d\ne,f', /Line 3 .*quote/],
    ['no word column', 'decoy,notes\na,b', /Line 1 .*No column is headed “word”/],
    ['only decoys', 'Decoy\nbistro', /Line 1 .*No column is headed “word”/],
    ['two word columns', 'word,location\na,b', /Line 1 .*more than one list/],
    ['only a header', 'word,decoy\n', /no words/],
  ])('refuses a table with %s', async (_, text, message) => {
    expect(await refusal(text, 'list.csv')).toMatch(message)
  })
})

describe('skipped entries', () => {
  it('gives each its line in the file and a reason', async () => {
    const rows = ['word,decoy', '"ice\ncream",', 'ICE CREAM,sorbet', '', ',bistro', 'a,A', 'b,c,d']
    rows.push(`${'x'.repeat(61)},`, '#REF!,e', 'bell\x07,')
    const pack = await read(rows.join('\r\n'))
    expect(pack.entries).toEqual([{ text: 'ice cream' }])
    expect(pack.skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '4 A duplicate of the word on line 2, with another decoy.',
      '6 A decoy with no word.',
      '7 The decoy is the same as the word.',
      expect.stringMatching(/^8 More cells/),
      `9 “${'x'.repeat(40)}…” is longer than 60 characters.`,
      '10 A cell holds the spreadsheet error #REF!.',
      expect.stringMatching(/^11 .*control character/),
    ])
  })

  it('counts characters as people see them, up to 240 code units', async () => {
    const fits = ['x'.repeat(60), '🇫🇷'.repeat(60)]
    const pack = await read([...fits, '🎈'.repeat(61), '👩‍🔬'.repeat(49)].join('\n'))
    expect(pack.entries.map(({ text }) => text)).toEqual(fits)
    expect(pack.skipped).toHaveLength(2)
  })
})

describe('encodings', () => {
  it.each(Object.entries(ENCODERS))('reads %s', async (_, encode) => {
    expect(await words(encode(LIST.join('\r\n')))).toEqual(LIST)
  })

  it('finds UTF-8 whose first accent comes late, and has no doubt about plain ASCII', async () => {
    const plain = Array.from({ length: 30_000 }, (_, index) => `plain entry ${index}`).join('\n')
    expect((await words(`${plain}\ncafé`)).at(-1)).toBe('café')
    expect((await read('tea\ncoffee')).notes).toEqual([])
  })

  it('says that it guessed UTF-16, where a file has no mark', async () => {
    const { notes } = await read(Buffer.from('teapot\nkettle', 'utf16le'))
    expect(notes.join()).toContain('read as Unicode (UTF-16 LE)')
  })

  it('asks for the encoding where a stray NUL makes a short file look like UTF-16', async () => {
    const text = 'word,decoy\ncafé\0,bistro\ncrêpe,waffle\n'
    expect(await refusal(text)).toContain('stray NUL')
    expect(await words(text, undefined, { encoding: 'utf-8' })).toEqual(['crêpe/waffle'])
  })

  it('assumes Windows-1252 with its own letters, and says that it guessed', async () => {
    const pack = await read(Buffer.from('c\x9cur\n\x805\nit\x92s', 'latin1'))
    expect(pack.entries.map(({ text }) => text)).toEqual(['cœur', '€5', 'it’s'])
    expect(pack).toMatchObject({ encoding: 'windows-1252' })
    expect(pack.notes.join()).toContain('Windows-1252')
  })

  it('uses a chosen encoding unless the file has a byte-order mark', async () => {
    const options = { encoding: 'windows-1251' }
    const cat = { entries: [{ text: 'кот' }], notes: [] }
    expect(await readPack(Uint8Array.of(0xea, 0xee, 0xf2), options)).toMatchObject(cat)
    expect(await readPack(Buffer.from('\ufeffкот'), options)).toMatchObject(cat)
  })

  it.each(ENCODINGS)('can decode the offered encoding $id', async ({ id }) => {
    const pack = await readPack(Buffer.from('tile'), { encoding: id })
    expect(pack.encoding).toBe(id)
  })

  it('loses only the damaged entry of a UTF-8 file', async () => {
    const pack = await read(Buffer.concat([Buffer.from('piñata\ncrêpe\ncaf'), Buffer.of(0xe9)]))
    expect(pack.entries).toEqual([{ text: 'piñata' }, { text: 'crêpe' }])
    expect(pack.skipped).toMatchObject([{ line: 3 }])
  })
})
