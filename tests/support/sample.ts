import { sample } from '../../src/engine/random'
import { seeded } from './seeded'

// A cross-product of cases runs whole in `npm run test:full`, and as a seeded sample in `npm test`.

export const isFullRun = process.env.PARLOUR_TESTS === 'full'

/** `size` of the cases, in their order. Suites pass different seeds, so that their samples differ. */
export function sampleOf(cases, size, seed) {
  if (isFullRun) return cases
  const chosen = sample(cases, Math.min(size, cases.length), seeded(seed))
  return cases.filter((each) => chosen.includes(each))
}

/** Pairs of a row and a column. The sample has every row once, and takes the columns in turn. */
export function pairsOf(rows, columns) {
  return rows.flatMap((row, index) =>
    (isFullRun ? columns : [columns[index % columns.length]]).map((column) => [row, column]),
  )
}
