import Database from 'better-sqlite3'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, expect, test } from 'vitest'
import { remoteHost } from '../support/http'
import { BIN, cleanUp, kill, scratchFolder, startParlour } from '../support/process'
import { isFullRun } from '../support/sample'
import { seeded } from '../support/seeded'

afterEach(cleanUp)

function nextCommand(view, clue) {
  const line = view.log?.lines.find(({ current, text }) => current && text === '')
  const paused = view.toolbar.some(({ command }) => command.type === 'resume')
  if (line && !paused) return { type: 'clue', round: view.log.round, key: line.key, text: clue }
  const voter = view.controls.sheet?.voters.find(({ entered }) => entered === null)
  if (voter) return { type: 'answer', seat: voter.seat, value: ['pass'] }
  return view.stage === 'finished' ? { type: 'start-game' } : view.controls.actions[0].command
}

function stored(data) {
  const read = (file, sql) => {
    const db = new Database(join(data, file))
    const rows = db.prepare(sql).pluck().all()
    db.close()
    return rows.join('\n')
  }
  return {
    night: read('tonight.db', 'SELECT json FROM snapshots'),
    history: read('history.db', `SELECT value FROM games, json_each(facts, '$.rounds')`),
  }
}

test('every acknowledged command survives a SIGKILL at a random moment', async () => {
  const random = seeded(8)
  const data = scratchFolder()
  let parlour = await startParlour(data)
  let host = await remoteHost(parlour)
  await host.send({ type: 'add-people', names: ['A', 'B', 'C', 'D'] })
  await host.send('open-setup')
  await host.send({ type: 'set-option', option: 'deal', value: 'paper' })
  await host.send('start-game')
  await host.send('screen-is-private', 'slip')

  const clues = []
  const revealed = new Set()
  for (let kills = 0; kills < (isFullRun ? 12 : 5) || revealed.size === 0; kills += 1) {
    // `seen` was read after the last acknowledged command, or else one more may be in the database.
    let seen = await host.view()
    let acknowledged = null
    const killing = sleep(30 + random(350)).then(() => kill(parlour.child))
    try {
      for (;;) {
        const command = nextCommand(seen, `clue-${kills}-${clues.length}.`)
        const reply = await host.send(command, 'console', seen.stepVersion)
        expect(reply).toEqual({ ok: true, revision: expect.any(Number) })
        acknowledged = command
        if (command.type === 'clue') clues.push(command.text)
        seen = await host.view()
        acknowledged = null
        for (const { id } of seen.correctable) revealed.add(id)
      }
    } catch (error) {
      if (!/ECONN|EPIPE/.test(error.code)) throw error
    }
    await killing

    parlour = await startParlour(data)
    host = await remoteHost(parlour)
    const after = await host.view()
    const paused = after.stage === 'round' ? 1 : 0
    const ballots = (view) => view.display.figure?.done ?? 0
    const moved = after.stepVersion - paused - seen.stepVersion
    const turns =
      acknowledged && ['next', 'deal', 'resume', 'start-game'].includes(acknowledged.type)
    expect(moved).toBeGreaterThanOrEqual(turns ? 1 : 0)
    expect(moved).toBeLessThanOrEqual(2)
    if (paused) expect(after.display.headline).toBe('Paused')
    if (moved === 0) {
      expect(after.log?.round).toBe(seen.log?.round)
      // A clue may have been on its way. Those that were acknowledged are checked below.
      const seats = ({ display }) => display.seats.map((seat) => ({ ...seat, clues: undefined }))
      expect(seats(after)).toEqual(seats(seen))
      expect(ballots(after)).toBeGreaterThanOrEqual(
        ballots(seen) + (acknowledged?.type === 'answer' ? 1 : 0),
      )
    }
  }

  await kill(parlour.child)
  const { night, history } = stored(data)
  expect(history.split('\n').length).toBeGreaterThanOrEqual(revealed.size)
  for (const clue of clues) expect(night + history).toContain(clue)
})

// The shell's limit on the size of files makes the system refuse every write, as a full disk does.
test.skipIf(process.platform === 'win32').each(['today’s data', 'format 1', 'no data'])(
  'Parlour opens on a disk that takes no write, with %s',
  async (kind) => {
    const data = scratchFolder()
    if (kind !== 'no data') cpSync('tests/fixtures/format-1', data, { recursive: true })
    if (kind === 'today’s data') await kill((await startParlour(data)).child)
    const command = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, BIN]
    const parlour = await startParlour(data, { command })
    const host = await remoteHost(parlour)
    const stage = kind === 'no data' ? 'roster' : 'round'
    expect((await host.view()).stage).toBe(stage)
    expect((await host.send({ type: 'blank', blank: true })).ok).toBe(true)
    expect(await host.send({ type: 'add-people', names: ['Late'] })).toMatchObject({
      code: 'storage',
      reason: expect.stringContaining('full'),
    })
    await kill(parlour.child)
    const after = await (await remoteHost(await startParlour(data))).view()
    expect(after.stage).toBe(stage)
    expect(after.recovery).toBeNull()
  },
)
