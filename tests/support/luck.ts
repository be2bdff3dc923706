import { expect } from 'vitest'

/** Expects as many hits as tries with these chances give by luck, within four standard deviations. */
export function expectLuck(hits: number, chances: readonly number[]): void {
  const expected = chances.reduce((total, chance) => total + chance, 0)
  const variance = chances.reduce((total, chance) => total + chance * (1 - chance), 0)
  expect(Math.abs(hits - expected)).toBeLessThan(4 * Math.sqrt(variance))
}
