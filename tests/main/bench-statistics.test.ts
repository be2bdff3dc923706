import { expect, test } from 'vitest'
import { limitRow, ratioRow } from '../bench/statistics'

const row = { measure: 'Frames', unit: 'fps', least: 0.9, under: 100 }

test.each([[[]], [[0, 0, 0]], [[50, NaN]], [[50, undefined]]])(
  'a benchmark that finds %j fails, and names its measure',
  (samples) => {
    expect(() => ratioRow(row, samples, [60])).toThrow('“Frames” measured nothing')
    expect(() => ratioRow(row, [60], samples)).toThrow('“Frames” measured nothing')
    expect(() => limitRow(row, samples)).toThrow('“Frames” measured nothing')
  },
)

test('one that finds something is held to its target', () => {
  expect(ratioRow(row, [45, 48, 60], [60])).toMatchObject({ ratio: 0.8, holds: false })
  const allowance = { measure: 'Rules', most: 2, plus: 100 }
  expect([150, 151].map((ms) => ratioRow(allowance, [ms], [25]).holds)).toEqual([true, false])
  expect(limitRow(row, [0, 20, 30])).toMatchObject({ holds: true })
})
