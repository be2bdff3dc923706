import { expect, test } from 'vitest'
import { runUntil, start } from '../support/script'

/** A round at its first turn, whose screens note what they are sent. `paint` ends the display's head start. */
function watchedTurn() {
  const waiting = []
  const session = start('word-imposter', { afterPaint: (work) => waiting.push(work) })
  runUntil(session, ({ host }) => host.controls.actions.some(({ shortcut }) => shortcut === 'pass'))
  const paint = () => waiting.splice(0).forEach((work) => work())
  const sent = []
  for (const screen of ['display', 'console'])
    session.runtime.channels[screen].watch((json) => sent.push({ screen, ...JSON.parse(json) }))
  paint()
  sent.length = 0
  const send = (command) =>
    session.runtime.send('console', {
      stepVersion: session.state.night.tables[0].stepVersion,
      command,
    })
  return { session, sent, send, paint, screens: () => sent.map(({ screen }) => screen) }
}

test('the display is sent a move before the console, whose view then has the reply’s revision', () => {
  const { sent, send, paint, screens } = watchedTurn()
  const { revision } = send({ type: 'next' })
  expect(screens()).toEqual(['display'])
  paint()
  expect(screens()).toEqual(['display', 'console'])
  expect(sent[1]).toMatchObject({ revision, view: { display: { say: sent[0].view.say } } })
})

test('two quick moves reach the console as one view, which is the later', () => {
  const { sent, send, paint, screens } = watchedTurn()
  send({ type: 'next' })
  const { revision } = send({ type: 'next' })
  paint()
  expect(screens()).toEqual(['display', 'display', 'console'])
  expect(sent[2]).toMatchObject({ revision, view: { display: { say: sent[1].view.say } } })
})

test('what only the console shows does not wait', () => {
  const { send, screens } = watchedTurn()
  send({ type: 'open-programme', open: true })
  expect(screens()).toEqual(['console'])
})

test('a console that opens meanwhile gets the move, and so does the one that was waiting, once', () => {
  const { session, sent, send, paint, screens } = watchedTurn()
  const { revision } = send({ type: 'next' })
  const opened = []
  session.runtime.channels.console.watch((json) => opened.push(JSON.parse(json).revision))
  paint()
  expect(opened).toEqual([revision])
  expect(screens()).toEqual(['display', 'console'])
  expect(sent[1].revision).toBe(revision)
})
