import { msg, plural } from '@lingui/core/macro'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { english } from '../../src/locales'
import { listOf, sentences } from '../../src/model/text/message'

test('every value in the catalogue has a name that tells a translator what it is', () => {
  const ids = readFileSync('src/locales/en.po', 'utf8').match(/^msgid .*/gm)
  expect(ids.length).toBeGreaterThan(1000)
  expect(ids.filter((id) => /\{\d+[,}]/.test(id))).toEqual([])
})

test.each(['{name}', "O'Brien '{'", '#', '$&', '\\u0041', '{count, plural, other {#}}'])(
  'the name %s stays text inside a message',
  (name) => {
    const count = 2
    const message = msg`${name} has ${plural(count, { one: '# point', other: '# points' })}.`
    expect(english.text(sentences(message, listOf([name, name])))).toBe(
      `${name} has 2 points. ${name} and ${name}`,
    )
  },
)
