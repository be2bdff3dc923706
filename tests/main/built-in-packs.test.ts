import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { loadBuiltInPacks } from '../../src/main/packs/built-in'
import { Session } from '../support/session'

vi.mock('node:fs', { spy: true })

const packFilesRead = () =>
  vi
    .mocked(readFileSync)
    .mock.calls.map(([file]) => `${file}`)
    .filter((file) => /resources.packs/.test(file))

test('no pack is read at launch or while names are typed, but only once a game is set up', () => {
  vi.mocked(readFileSync).mockClear()
  const session = new Session({ builtIn: loadBuiltInPacks('resources/packs') })
  const look = () => [session.host, session.display]
  look()
  session.do({ type: 'add-people', names: ['A', 'B', 'C', 'D'] })
  look()
  expect(packFilesRead()).toEqual([])
  session.do('open-setup')
  look()
  expect(packFilesRead()).not.toEqual([])
})
