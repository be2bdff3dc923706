import { globSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readNames } from '../../src/model/people/pasted-names'
import { runParlour } from '../support/process'

/** Folders of real files, with an `expected.json` beside each set. They are no part of the project. */
const folders = process.env.PARLOUR_SAMPLES?.split(delimiter).filter(Boolean) ?? []
const indexesIn = (folder) => globSync(join(folder, '**/expected.json'))
const samples = folders.flatMap(indexesIn).flatMap((index) =>
  Object.entries(JSON.parse(readFileSync(index, 'utf8'))).map(([name, expected]) => ({
    name,
    file: join(dirname(index), name),
    ...expected,
  })),
)

/** Categories are compared only where the expected result names them. */
function asExpected(read, expected) {
  return expected.some(({ category }) => category)
    ? read
    : read.map((entry) => ({ ...entry, category: undefined }))
}

describe.runIf(folders.length > 0)('the sample files', () => {
  it.each(folders)('are in %s', (folder) => expect(indexesIn(folder)).not.toEqual([]))

  it.each(samples.filter(({ entries }) => entries))('$name is read', ({ file, args, entries }) => {
    const { stdout, stderr } = runParlour(['pack', 'check', file, '--json', ...(args ?? [])])
    expect(stdout, stderr).not.toBe('')
    expect(asExpected(JSON.parse(stdout).entries, entries)).toEqual(entries)
  })

  it.each(samples.filter(({ refused }) => refused))('$name is refused', ({ file }) => {
    const { status, stdout, stderr } = runParlour(['pack', 'check', file, '--json'])
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
    expect(stderr).toMatch(/^[^\n]+\.\n$/)
  })

  it.each(samples.filter(({ names }) => names))('$name goes straight in', ({ file, names }) => {
    expect(readNames(readFileSync(file, 'utf8'))).toEqual(
      names.map((name) => ({ name, likely: true, doubtful: false })),
    )
  })
})
