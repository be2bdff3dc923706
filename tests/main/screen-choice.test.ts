import { expect, test } from 'vitest'
import { assignScreens } from '../../src/main/desktop/screen-choice'

const laptop = { id: 1, label: 'Built-in', internal: true }
const tv = { id: 2, label: 'TV', internal: false }
const desk = { id: 3, label: 'Desk', internal: false }

test('the console takes the built-in screen, even when the projector is the primary one', () => {
  expect(assignScreens([tv, laptop], tv, null)).toEqual({ laptop, projector: tv })
})

test('a chosen screen is found by its name when its id has changed', () => {
  expect(assignScreens([laptop, desk, tv], laptop, { id: 9, label: 'TV' }).projector).toBe(tv)
})

test('the console never shares the chosen screen', () => {
  expect(assignScreens([desk, tv], tv, tv)).toEqual({ laptop: desk, projector: tv })
})

test('one screen has no projector, even if it is the chosen one', () => {
  expect(assignScreens([tv], laptop, tv)).toEqual({ laptop: tv, projector: null })
})
