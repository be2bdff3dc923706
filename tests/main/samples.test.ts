import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readNames } from '../../src/model/people/pasted-names'
import { runParlour } from '../support/process'

/** A folder of real files, with an `expected.json` beside each set. It is no part of the project. */
const folder = process.env.PARLOUR_SAMPLES
const samples = (folder ? globSync(join(folder, '**/expected.json')) : []).flatMap((index) =>
  Object.entries(JSON.parse(readFileSync(index, 'utf8'))).map(([name, expected]) => ({
    name,
    file: join(dirname(index), name),
    ...expected,
  })),
)

describe.runIf(folder)('the sample files', () => {
  it('are there', () => expect(samples).not.toEqual([]))

  it.each(samples.filter(({ entries }) => entries))('$name is read', ({ file, args, entries }) => {
    const { stdout, stderr } = runParlour(['pack', 'check', file, '--json', ...(args ?? [])])
    expect(stdout, stderr).not.toBe('')
    expect(JSON.parse(stdout).entries).toEqual(entries)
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
