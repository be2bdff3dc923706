import { cpSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import {
  backUp,
  erase,
  filesHolding,
  namesKnown,
  onDisk,
  PEOPLE,
  personId,
  restore,
} from '../support/history'
import { playGame, playNight } from '../support/history'
import { remoteHost } from '../support/http'
import { cleanUp, kill, scratchFolder, startParlour } from '../support/process'
import { isFullRun } from '../support/sample'
import { seeded } from '../support/seeded'

const KILLS = isFullRun ? 6 : 3
const group = 'first'
let original, early, heidi, adelheid, tonight, mentions

/** Three nights, a binned person, a pack that is newer than a backup, and two games of an open night. */
beforeAll(async () => {
  const session = onDisk()
  await playNight(session, { names: PEOPLE.with(1, 'Zacharias'), clue: 'ask Zacharias' })
  early = await backUp(session)
  await playNight(session, { names: PEOPLE.with(0, 'Heidi') })
  await playNight(session)
  const id = personId(session, 'Zacharias')
  await session.ask('set-deleted', { what: 'person', id, deleted: true })
  await session.ask('save-pack', {
    id: null,
    name: 'Ours',
    kind: 'words',
    entries: [{ text: 'tea' }],
  })
  tonight = playGame(playGame(session), { clue: 'like Zacharias' }).state.night.id
  heidi = personId(session, 'Heidi')
  adelheid = personId(session, 'Adelheid')
  mentions = (await session.ask('plan-erasure')).mentions.map(({ id }) => id)
  session.storage.close()
  original = session.folder
})
afterAll(cleanUp)

const nightsOf = async (session) => (await session.ask('nights', { group, page: 0 })).nights.length
const gamesOf = async (session, id) => (await session.ask('player', { id })).total.games

const jobs = {
  'back-up': { asked: () => ({}), check: async (after) => expect(await nightsOf(after)).toBe(4) },
  restore: {
    asked: () => ({ name: early.name, change: [] }),
    check: async (after, done) => expect(done ? [2] : [2, 4]).toContain(await nightsOf(after)),
  },
  merge: {
    asked: () => ({ id: heidi, into: adelheid }),
    async check(after, done) {
      const merged = !namesKnown(after).includes('Heidi')
      expect(merged || !done).toBe(true)
      expect(await gamesOf(after, adelheid)).toBe(merged ? 5 : 4)
    },
  },
  erase: {
    asked: () => ({ change: mentions, remove: [] }),
    async check(after, done) {
      const waiting = (await after.ask('bin')).people.length > 0
      expect(done && waiting).toBe(false)
      if (waiting) await erase(after)
      expect(filesHolding(after.folder, 'Zacharias')).toEqual([])
      expect(await nightsOf(after)).toBe(4)
    },
  },
}

/** Runs a job in a real Parlour, and kills it at a chosen write to its folder, or else at the end. */
async function killedDuring(topic, atWrite) {
  const data = scratchFolder()
  cpSync(original, data, { recursive: true })
  const parlour = await startParlour(data)
  const host = await remoteHost(parlour)
  await host.ask('bin')
  let writes = 0
  const onWrite = () => (writes += 1) === atWrite && parlour.child.kill('SIGKILL')
  const watchers = [data, join(data, 'backups')].map((folder) => watch(folder, onWrite))
  const done = await host.ask(topic, jobs[topic].asked()).then(
    () => true,
    (error) => (/ECONN|EPIPE/.test(error.code) ? false : Promise.reject(error)),
  )
  await sleep(20)
  watchers.forEach((watcher) => watcher.close())
  await kill(parlour.child)
  return { data, done, writes }
}

test.each(Object.keys(jobs))('a SIGKILL during %s leaves everything whole', async (topic) => {
  const random = seeded(topic.length)
  let cutShort = 0
  let writes = Infinity
  // The first run is not cut short, and counts the writes among which the others are.
  // On a busy machine every kill may come too late, and then more are aimed at the first write.
  for (let run = 0; run <= KILLS || (cutShort === 0 && run <= KILLS + 10); run += 1) {
    const share = run > KILLS ? 0 : (run - 1 + random(100) / 100) / KILLS
    const atWrite = run === 0 ? 0 : 1 + Math.floor(writes * share)
    const killed = await killedDuring(topic, atWrite)
    if (run === 0) writes = killed.writes
    if (!killed.done) cutShort += 1
    const after = onDisk(killed.data, 2)
    expect(after.host.recovery).toBeNull()
    expect(after.runtime.night(tonight).games).toHaveLength(2)
    expect(after.record.people.map(({ name }) => name)).toEqual(PEOPLE)
    expect(after.runtime.app.packs.at(-1).name).toBe('Ours')
    await jobs[topic].check(after, killed.done)
    for (const backup of (await after.ask('backups')).backups) await restore(after, backup)
    after.storage.close()
  }
  expect(cutShort).toBeGreaterThan(0)
})
