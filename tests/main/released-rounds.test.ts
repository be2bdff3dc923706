import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { onDisk } from '../support/history'
import { cleanUp, scratchFolder } from '../support/process'
import { finishRound } from '../support/script'

afterEach(cleanUp)

// Format 1's own release wrote these folders, and played each on by the plainest moves for `playedOn`.
const FOLDERS = 'tests/fixtures/rounds-in-format-1'

test.each(readdirSync(FOLDERS))(
  'a round of %s from format 1 plays on to the same result',
  async (game) => {
    const folder = scratchFolder()
    cpSync(join(FOLDERS, game), folder, { recursive: true })
    const { revealed, playedOn } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))
    const session = onDisk(folder, 99)
    expect(session.host.recovery).toBeNull()
    expect(session.record.games[0].rounds).toMatchObject(revealed)
    expect(finishRound(session).record.games[0].rounds).toMatchObject([...revealed, playedOn])
    await session.ask('bin')
  },
)
