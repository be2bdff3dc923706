import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { builtInCatalogue } from '../../src/main/catalogue'
import { writeWhole } from '../../src/main/reports/write-file'
import { Storage } from '../../src/main/runtime/storage'
import { cleanUp, closedAtCleanUp, scratchFolder } from '../support/process'

// Only Windows locks an open file, so its answer is put in front of the real calls.
const locks = vi.hoisted(() => {
  const state = { tries: 0, refused: new Map() }
  state.check = (syscall, path) => {
    const times = state.refused.get(`${syscall} ${path}`) ?? 0
    if (times >= state.tries) return
    state.refused.set(`${syscall} ${path}`, times + 1)
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM', syscall })
  }
  return state
})

vi.mock('node:fs', async (original) => {
  const fs = await original()
  const locked =
    (syscall, call) =>
    (path, ...rest) => {
      if (fs.existsSync(path)) locks.check(syscall, path)
      return call(path, ...rest)
    }
  return { ...fs, renameSync: locked('rename', fs.renameSync), rmSync: locked('unlink', fs.rmSync) }
})

vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  async function rename(from, to) {
    locks.check('rename', from)
    await fs.rename(from, to)
  }
  return { ...fs, rename }
})

afterEach(() => {
  locks.tries = 0
  locks.refused.clear()
  return cleanUp()
})

test('an upgrade waits for a virus scanner to let go of each file', () => {
  const data = scratchFolder()
  cpSync('tests/fixtures/format-1', data, { recursive: true })
  writeFileSync(join(data, 'history.db.part'), 'left by a kill')
  locks.tries = 3
  const storage = closedAtCleanUp(new Storage(data, builtInCatalogue))
  expect(storage.recovery).toBeNull()
  expect(readdirSync(join(data, 'backups')).join()).toContain('before-upgrade')
  expect([...locks.refused.keys()].join()).toMatch(/unlink.*rename/)
})

test('a finished export waits for it too', async () => {
  const file = join(scratchFolder(), 'night.pdf')
  locks.tries = 3
  await writeWhole(file, Buffer.from('scores'))
  expect(readFileSync(file, 'utf8')).toBe('scores')
  expect(locks.refused.size).toBe(1)
})

test('saving over a file that is open in Excel says so, and leaves it as it was', async () => {
  const folder = scratchFolder()
  const file = join(folder, 'night.csv')
  writeFileSync(file, 'old')
  locks.tries = Infinity
  await expect(writeWhole(file, Buffer.from('new'))).rejects.toThrow(/open in another .* Excel/)
  expect(readFileSync(file, 'utf8')).toBe('old')
  expect(readdirSync(folder)).toEqual(['night.csv'])
})
