import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { builtInCatalogue } from '../../src/main/catalogue'
import { openStorage } from '../../src/main/runtime/storage'
import { cleanUp, scratchFolder } from '../support/process'
import { keyIn, runTo, start } from '../support/script'

afterEach(cleanUp)

const LINK = /\{(?=[^{}]*"step":"vote")(?=[^{}]*"seat":\d)[^{}]*"value"|"votedFor":"/

function filesWithLinks(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(
      (entry) =>
        entry.isFile() && LINK.test(readFileSync(join(entry.parentPath, entry.name), 'latin1')),
    )
    .map((entry) => entry.name)
}

test.each([
  ['the score is checked', 'check-score', 'next'],
  ['the game is stopped after the reveal', 'points', 'stop-game'],
  ['the round is redealt', 'tally', 'redeal'],
])('no byte links a voter to a choice once %s', (_when, step, command) => {
  const folder = scratchFolder()
  const storage = openStorage(folder, builtInCatalogue)
  const session = start('word-imposter', { storage, players: 11, cards: ['anonymous-vote'] })
  runTo(keyIn(session, 'A>C B>C C>A D>E'), step)
  expect(filesWithLinks(folder)).toContain('tonight.db-wal')
  expect(filesWithLinks(folder).join()).not.toContain('history')
  session.do(command)
  expect(filesWithLinks(folder)).toEqual([])
  storage.close()
})
