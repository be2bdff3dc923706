import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const read = (file) => readFileSync(file, 'utf8')

/** The licence text of each package that the build lists. */
const listed = new Map(
  globSync('out/*/licences*.md').flatMap((file) =>
    read(file)
      .split(/^## (?=\S+ - \d)/m)
      .slice(1)
      .map((entry) => [entry.split(' ')[0], entry]),
  ),
)

test('every package whose code is bundled has its licence’s text in the build', () => {
  expect([...listed.keys()]).toEqual(expect.arrayContaining(['wink-lexicon', 'hono', 'pinia']))
  for (const [name, entry] of listed) expect(entry, name).toMatch(/permi(ssion|tted)/i)
})

test('so have the fonts, which arrive through styles', () => {
  const { devDependencies } = JSON.parse(read('package.json'))
  const fonts = Object.keys(devDependencies).filter((name) => name.startsWith('@fontsource'))
  expect(fonts.map((name) => listed.get(name))).toEqual(
    Array(3).fill(expect.stringContaining('SIL OPEN FONT LICENSE')),
  )
})

test('the file that holds the lemmatizer carries WordNet’s notice, as its package words it', () => {
  const words = (text) => text.replace(/^\/\//gm, '').replace(/\s+/g, ' ')
  const source = read('node_modules/wink-lexicon/src/wn-words.js')
  const [notice] = /WordNet Release 3\.0[^]*preserve same\./.exec(source)
  expect(words(read('out/main/dictionaries.js').slice(-3000))).toContain(words(notice))
})
