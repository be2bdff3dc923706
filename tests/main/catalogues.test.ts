import { msg } from '@lingui/core/macro'
import { formatter } from '@lingui/format-po'
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { translatorFor } from '../../src/locales'
import { unique } from '../../src/model/util/lists'
import { ENGLISH, firstKnown, LANGUAGE_CODES } from '../../src/model/text/languages'
import { commaSeparated, listOf, sentences } from '../../src/model/text/message'

function catalogueOf(locale) {
  const filename = `src/locales/${locale}.po`
  const context = { locale, sourceLocale: ENGLISH, filename }
  return formatter().parse(readFileSync(filename, 'utf8'), context)
}

function namesIn(tokens) {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return token.match(/<\w+\/>/g) ?? []
    const [name, , choices] = token
    return [
      name,
      ...Object.values(choices ?? {})
        .filter(Array.isArray)
        .flatMap(namesIn),
    ]
  })
}

const placeholdersOf = (message) =>
  unique(namesIn(compileMessageOrThrow(message)))
    .sort()
    .join()

function faultsOf(source, catalogue) {
  return Object.entries(source).flatMap(([id, { translation: english }]) => {
    const translation = catalogue[id]?.translation
    if (!translation) return `missing: ${english}`
    return placeholdersOf(translation) === placeholdersOf(english) ? [] : `placeholders: ${english}`
  })
}

describe('the catalogues', () => {
  const source = catalogueOf(ENGLISH)

  test.each(LANGUAGE_CODES)('%s has every message, with the same placeholders', (code) => {
    expect(Object.keys(source).length).toBeGreaterThan(2000)
    expect(faultsOf(source, catalogueOf(code))).toEqual([])
  })

  test.each([
    ['', 'missing'],
    ['{nombre} gana {count, plural, other {#}} <key/>', 'placeholders'],
    ['{name} gana <key/>', 'placeholders'],
    ['{name} gana {count}', 'placeholders'],
  ])('the check fails on “%s”', (translation, fault) => {
    const english = '{name} wins {count, plural, one {# point} other {# points}} <key/>'
    expect(faultsOf({ a: { translation: english } }, { a: { translation } })).toEqual([
      `${fault}: ${english}`,
    ])
  })
})

test('a message that a catalogue lacks, and a language that Parlour lacks, are given in English', async () => {
  const name = 'Ada'
  expect(translatorFor('de').text(msg`No catalogue knows of ${name}.`)).toBe(
    'No catalogue knows of Ada.',
  )
  expect(translatorFor('tlh').text(msg`Good night`)).toBe('Good night')
})

test.each([
  ['es', 'Ada, Bo y Cy', 'Ada, Bo', 'Ada Bo', '12.345'],
  ['de', 'Ada, Bo und Cy', 'Ada, Bo', 'Ada Bo', '12.345'],
  ['ja', 'Ada、Bo、Cy', 'Ada、Bo', 'AdaBo', '12,345'],
])('%s has its own lists and numbers', async (code, list, commas, joined, number) => {
  const { text } = translatorFor(code)
  const counted = { id: 'count', message: '{count, plural, other {#}}', values: { count: 12_345 } }
  const texts = [
    listOf(['Ada', 'Bo', 'Cy']),
    commaSeparated(['Ada', 'Bo']),
    sentences('Ada', 'Bo'),
    counted,
  ]
  expect(texts.map(text)).toEqual([list, commas, joined, number])
})

test.each([
  [['de-AT', 'en'], 'de'],
  [['nl', 'pt_PT.UTF-8'], 'pt-BR'],
  [['ES-419'], 'es'],
  [['fry', 'C'], undefined],
])('someone who reads %j is offered %s', (tags, code) => {
  expect(firstKnown(tags)).toBe(code)
})
