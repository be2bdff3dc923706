import { expect, test } from 'vitest'
import { english } from '../../src/locales'
import { forFileName } from '../../src/main/reports/file-name'
import { gameSection } from '../../src/main/reports/print/game-section'
import { playRound, runTo, start } from '../support/script'
import { Session } from '../support/session'

const withAnn = () =>
  new Session()
    .do({ type: 'add-people', names: ['Ann'] })
    .do({ type: 'set-phones', on: true, address: null })
const HIDDEN = [...'\u200e\u200f\u200b\u200d\u202e\u2066\u061c\u00ad\ufeff\u3164\u2800\ufe0f']

test.each(HIDDEN.map((mark) => [mark.codePointAt(0).toString(16), mark]))(
  'U+%s makes no second Ann, and no name by itself',
  (_code, mark) => {
    const session = withAnn()
    for (const name of [`Ann${mark}`, `A${mark}nn`, mark]) {
      expect(session.try({ type: 'add-people', names: [name] }).ok).toBe(false)
    }
    expect(session.try({ type: 'join', name: mark }, { phone: 'one' }).reason).toBe(
      'A name cannot be empty.',
    )
    session
      .do({ type: 'join', name: `Ann${mark}` }, { phone: 'two' })
      .do({ type: 'approve-phone', phone: 'two' })
    expect(session.host.people.map(({ name }) => name)).toEqual(['Ann'])
  },
)

test.each(['👩‍🚀', 'علی‌رضا', '❤️', 'हिन्दी'])('%s keeps the marks that it is spelt with', (name) => {
  expect(withAnn().do({ type: 'add-people', names: [name] }).host.people[1].name).toBe(name)
})

test('a clue is stored without a mark that would reverse the text after it', () => {
  const session = runTo(start('word-imposter'), 'clue-1')
  const { round, lines } = session.host.log
  session.do({ type: 'clue', round, key: lines[0].key, text: 'ab\u202ecd' })
  expect(session.host.log.lines[0].text).toBe('abcd')
})

test('one that an earlier release stored reverses nothing in the PDF', () => {
  const session = playRound(start('word-imposter', { options: { rounds: '1' } }), 'C', 'A>C')
  const night = session.record
  night.games[0].rounds[0].seats[0].clues = ['ab\u202ecd', 'שלום', 'next']
  const { rounds } = english.all(gameSection(night, night.games[0]))
  expect(rounds[0].rows[0]).toContain('abcd · \u200e\u2068שלום\u2069 · next')
})

test.each([
  ['हिन्दी', 'हिन्दी'],
  ['คำศัพท์ ไทย', 'คำศัพท์-ไทย'],
  ['a\u202eb/c', 'ab-c'],
])('the pack “%s” is exported as %s', (name, fileName) => {
  expect(forFileName(name)).toBe(fileName)
})
