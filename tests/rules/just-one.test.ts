import { describe, expect, test } from 'vitest'
import { finishRound, points, rig, start } from '../support/script'

const names = ['A', 'B', 'C', 'D']
const phoneOf = (name) => ({ phone: `key-of-${name}` })
const taskOf = (session, name) => session.phoneView(phoneOf(name)).task

function onPhone(session, name, command) {
  return session.do({ seat: taskOf(session, name).seat, ...command }, phoneOf(name))
}

function write(session, clues) {
  for (const [name, clue] of Object.entries(clues))
    onPhone(session, name, { type: 'slip-answer', value: [clue] })
  return session
}

const written = (clues = { B: 'zinc', C: 'jazz', D: 'quartz' }) =>
  write(start('just-one', { names, phones: names }), clues)

describe('just-one: going on after a request for a new word', () => {
  test('asks for the verdict on the guess again, and scores it', () => {
    const session = onPhone(written(), 'B', { type: 'slip-answer', value: [] })
    onPhone(session, 'C', { type: 'slip-done', newWord: true }).do('resume')
    expect(taskOf(session, 'C').question.prompt).toBe('A’s guess')
    finishRound(onPhone(session, 'D', { type: 'slip-answer', value: ['right'] }))
    expect(points(session)).toEqual({ table: 1 })
  })

  test('asks every writer again, so that nobody is singled out', () => {
    const three = names.slice(0, 3)
    const session = write(start('just-one', { names: three, phones: three }), {
      B: 'zinc',
      C: 'jazz',
    })
    onPhone(write(session, { B: 'quartz' }), 'C', { type: 'slip-done', newWord: true }).do('resume')
    expect(['B', 'C'].map((name) => taskOf(session, name).question.prompt)).toEqual(
      Array(2).fill('Your second clue'),
    )
    write(session, { B: 'fjord', C: 'waltz' })
    expect(taskOf(session, 'B').question.choices.map(({ label }) => label)).toEqual([
      'zinc',
      'fjord',
      'jazz',
      'waltz',
    ])
  })
})

describe('just-one: the clue givers tick one list', () => {
  test('a tick shows on every phone but the guesser’s', () => {
    const session = written()
    const before = JSON.stringify([session.phoneView(phoneOf('A')), session.display, session.host])
    onPhone(session, 'B', { type: 'slip-tick', choice: '2', ticked: true })
    expect(taskOf(session, 'D').ticked).toEqual(['2'])
    expect(JSON.stringify([session.phoneView(phoneOf('A')), session.display, session.host])).toBe(
      before,
    )
    expect(
      session.try({ type: 'slip-tick', seat: 1, choice: '1', ticked: true }, phoneOf('A')).ok,
    ).toBe(false)
  })

  test('a Confirm that has not heard of the last ticks keeps them', () => {
    const session = written({ B: 'zinc', C: 'jazz', D: 'jazz' })
    const stale = taskOf(session, 'D').ticked
    onPhone(session, 'B', { type: 'slip-tick', choice: '1', ticked: true })
    onPhone(session, 'C', { type: 'slip-tick', choice: '2', ticked: false })
    onPhone(session, 'D', { type: 'slip-answer', value: stale })
    expect(session.display.board.clues.map(({ text }) => text)).toEqual(['jazz'])
  })
})

test('just-one: the prompt, as it was dealt in another language, is ticked', () => {
  const session = start('just-one', { names, phones: names, readings: { B: { language: 'es' } } })
  rig(session, ({ answer }) => answer === 'sneeze')
  expect(taskOf(session, 'B').content.main).toBe('estornudo')
  write(session, { B: 'estornudo', C: 'jazz', D: 'quartz' })
  expect(taskOf(session, 'C').ticked).toEqual(['1'])
  expect(taskOf(session, 'C').question.choices[0].detail).toBe('A translation of the prompt')
})
