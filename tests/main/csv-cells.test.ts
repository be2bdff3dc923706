import * as fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { csvHeader, csvRows } from '../../src/main/reports/csv'
import { finishRound, start } from '../support/script'

const { record } = finishRound(start('word-imposter'))
const awkward = fc.string({
  unit: fc.constantFrom(...'ab é,;"=+-@\'\t\r\n\ufeff\u00a0'),
  maxLength: 5,
})

test('any text is written as Papa Parse would write it, with its formulas made harmless', async () => {
  const property = fc.property(awkward, fc.constantFrom(',', ';'), (title, delimiter) => {
    const guarded = title.replace(/([,;])(?=[=+\-@])/g, "$1'")
    const cell = Papa.unparse([[guarded]], { delimiter, escapeFormulae: /^[=+\-@\t\r]/ })
    const csv = csvRows({ ...record, title }, '', delimiter)
    // The table's two columns and the days' two come after the title, and are empty.
    expect(csv.endsWith(`${delimiter}${cell}${delimiter.repeat(4)}\r\n`)).toBe(true)
    const { data, errors } = Papa.parse(csvHeader(delimiter) + csv, {
      delimiter,
      newline: '\r\n',
      header: true,
      skipEmptyLines: true,
    })
    expect([data.length, errors]).toEqual([record.games[0].rounds[0].seats.length, []])
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
