import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { onDisk } from '../support/history'
import { cleanUp, scratchFolder } from '../support/process'
import { finishRound } from '../support/script'

afterEach(cleanUp)

// Each release wrote its own folders, and played each on by the plainest moves for `playedOn`.
describe.each(['format-1', 'format-2'])('from %s', (format) => {
  const folders = `tests/fixtures/rounds-in-${format}`

  test.each(readdirSync(folders))('a round of %s plays on to the same result', async (game) => {
    const folder = scratchFolder()
    cpSync(join(folders, game), folder, { recursive: true })
    const { variants, revealed, playedOn } = JSON.parse(
      readFileSync(join(folder, 'expected.json'), 'utf8'),
    )
    const session = onDisk(folder, 99)
    expect(session.host.recovery).toBeNull()
    expect(session.record.games[0].rounds).toMatchObject(revealed)
    if (variants) {
      const { favourites, programmes } = session.state.preferences
      const chosen = variants.filter((id) => id !== 'host-plays').sort()
      expect(session.round.settings.variants).toEqual(variants)
      for (const { settings } of [
        favourites[0],
        programmes[0].plans[0],
        session.state.night.programme.items[0].plan,
      ])
        expect([...settings.variants].sort()).toEqual(chosen)
    }
    expect(finishRound(session).record.games[0].rounds).toMatchObject([...revealed, playedOn])
    await session.ask('bin')
  })
})
