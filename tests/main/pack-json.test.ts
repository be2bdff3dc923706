import { describe, expect, it } from 'vitest'
import { columnsAs, read, refusal, words } from '../support/pack-files'

describe('JSON', () => {
  it.each([
    '["ferry", "zoo"]',
    '// ours\n["ferry", "zoo",]',
    '{"words": ["ferry", "zoo"]}',
    '{"data": {"words": ["ferry", "zoo"]}}',
    '{"boats": ["ferry"], "outings": ["zoo"]}',
    '[{"text": "ferry", "category": "a"}, {"category": "b", "text": "zoo"}]',
    '{"locations": [{"name": "ferry", "roles": ["cook"]}, {"name": "zoo", "roles": []}]}',
    '{"selected_locations": {"bank": true}, "custom_locations": {"a": {"name": "ferry"}, "b": {"name": "zoo"}}}',
  ])('finds the words in %s, whatever the file is called', async (text) => {
    expect(await words(text)).toEqual(['ferry', 'zoo'])
    expect(await words(text, 'list.txt')).toEqual(['ferry', 'zoo'])
  })

  it.each([
    '[["café", "bistro"]]',
    '[{"foo": "café", "bar": "bistro"}]',
    '[["decoy", "word"], ["bistro", "café"]]',
    '[{"undercover": "bistro", "civilian": "café"}]',
    '{"pairs": [{"text": "café", "partner": "bistro"}]}',
  ])('finds the pair in %s', async (text) => {
    expect(await words(text)).toEqual(['café/bistro'])
  })

  it.each([
    [
      '{"café": "bistro"}',
      { columns: columnsAs('word', 'decoy') },
      [{ text: 'café', decoy: 'bistro' }],
    ],
    [
      '{"Boats": ["ferry"], "Items": ["cup"], "Jobs": ["vet"]}',
      { columns: columnsAs('word') },
      [
        { text: 'ferry', category: 'Boats' },
        { text: 'cup', category: 'Items' },
        { text: 'vet', category: 'Jobs' },
      ],
    ],
    ['[{"words": ["café", "bistro"]}]', { list: 'pairs' }, [{ text: 'café', decoy: 'bistro' }]],
    ['{"civilian": ["café"], "undercover": ["bistro"]}', { list: 'civilian' }, [{ text: 'café' }]],
    [
      '[{"name": "Boats", "words": ["ferry"]}, {"name": "Outings", "words": ["zoo"]}]',
      { list: 'categories' },
      [
        { text: 'ferry', category: 'Boats' },
        { text: 'zoo', category: 'Outings' },
      ],
    ],
    [
      '{"Bank": {"roles": ["Teller", "Guard"]}}',
      { columns: columnsAs('word', 'job') },
      [{ text: 'Bank', jobs: ['Teller', 'Guard'] }],
    ],
  ])('asks about %s, and takes the answer', async (text, answer, entries) => {
    expect(await refusal(text)).toMatch(/more than one way/)
    expect((await read(text, undefined, answer)).entries).toEqual(entries)
  })

  it('takes the name and kind only from what the file says', async () => {
    const named = await read('{"name": "Trips", "locations": ["zoo"]}')
    expect(named).toMatchObject({ name: 'Trips', kind: 'locations' })
    expect(await read('["zoo"]', 'locations.json')).toMatchObject({ name: null, kind: null })
  })

  it('names the lists and keys that it leaves out', async () => {
    const pack = await read('{"words": [{"text": "a", "author": "b"}], "locations": ["zoo"]}')
    expect(pack.notes.join()).toMatch(/“locations”.*“author”/)
  })

  it('skips values that are not text, with their lines', async () => {
    const pack = await read('[\n"zoo",\nnull,\n1984,\ntrue\n]')
    expect(pack.entries).toEqual([{ text: 'zoo' }, { text: '1984' }])
    expect(pack.skipped.map(({ line }) => line)).toEqual([3, 5])
  })

  it('says that JSON is incomplete, and where, wherever it is cut', async () => {
    const whole = '{"words": [\n{"text": "pi\\u00f1ata", "rare": true},\n"zoo"]}'
    for (let length = 1; length < whole.length; length += 1) {
      const cut = whole.slice(0, length)
      const line = cut.trimEnd().split('\n').length
      expect(await refusal(cut), cut).toContain(`incomplete: it stops on line ${line}, column`)
    }
  })

  it.each([
    ['a missing comma', '["a"\n"b"]', /line 2, column 1.*comma/],
    ['single quotes', "['a', 'b']", /program code/],
    [
      'three unknown keys',
      '[{"foo": "a", "bar": "b", "baz": "c"}]',
      /Line 1 .*more than two columns/,
    ],
    ['an empty list', '{"name": "Ours", "words": []}', /no words/],
    ['endless nesting', '['.repeat(100_000), /nested too deeply/],
  ])('refuses JSON with %s', async (_, text, message) => {
    expect(await refusal(text)).toMatch(message)
  })
})
