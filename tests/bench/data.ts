import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sample } from '../../src/engine/random'
import { games } from '../../src/games'
import { builtInCatalogue } from '../../src/main/catalogue'
import { saveNight, storedNight } from '../../src/main/history/nights'
import { saveOwnPack } from '../../src/main/packs/own-packs'
import { openStorage } from '../../src/main/runtime/storage'
import { range } from '../../src/model/util/lists'
import { Bot, setRounds } from '../support/bot'
import { seeded } from '../support/seeded'
import { setUp } from '../support/session'
import { recast } from '../support/year'

export const NAMES = ['Amara', 'Bruno', 'Chloé', 'Dmitri', 'Esther', 'Farid', 'Greta', 'Hiro']
const REGULARS = NAMES.flatMap((name) => [...'ABCDE'].map((initial) => `${name} ${initial}`))
const GAMES_A_NIGHT = 2
const DAY_MS = 86_400_000

const scratch = mkdtempSync(join(tmpdir(), 'parlour-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

export const emptyFolder = () => mkdtempSync(join(scratch, 'data-'))

function playedByBots({ id }, seed) {
  const session = setUp(id, { names: NAMES, seed })
  const lengths = session.host.options.find((option) => option.id === 'rounds')?.choices ?? []
  if (lengths.some((choice) => choice.id === '3')) setRounds(session, 3)
  new Bot(session.do('start-game'), { seed, unruly: false }).play()
  return storedNight(session.storage.history, session.state.night.id)
}

let played
function writeHistory(nights) {
  played ??= games
    .filter(({ seating }) => seating.min <= NAMES.length)
    .map((game, index) => playedByBots(game, index + 1))
  const [folder, random] = [emptyFolder(), seeded(1)]
  const storage = openStorage(folder, builtInCatalogue)
  const regulars = REGULARS.map((name, index) => ({ id: `person-${index}`, name }))
  storage.history.inTransaction(() => {
    for (let index = 0; index < nights; index += 1) {
      const [id, people] = [`night-${index}`, sample(regulars, NAMES.length, random)]
      const startedAt = new Date(Date.UTC(2025, 0, 1, 19) - (nights - index) * DAY_MS).toISOString()
      saveNight(storage.history, {
        ...played[0],
        id,
        people,
        startedAt,
        day: startedAt.slice(0, 10),
        games: Array.from({ length: GAMES_A_NIGHT }, (_, position) =>
          recast(played[(index * GAMES_A_NIGHT + position) % played.length], people, id, position),
        ),
      })
    }
  })
  storage.close()
  return join(folder, 'history.db')
}

const histories = new Map()

/** A data folder of its own, whose history holds so many nights. */
export function folderWith(nights) {
  if (!histories.has(nights)) histories.set(nights, writeHistory(nights))
  const folder = emptyFolder()
  copyFileSync(histories.get(nights), join(folder, 'history.db'))
  return folder
}

/** A data folder with five of the host's own packs, each of 50,000 words with decoys. */
export function folderWithPacks() {
  const folder = emptyFolder()
  const storage = openStorage(folder, builtInCatalogue)
  for (const id of 'ABCDE') {
    const entries = range(50_000).map((index) => ({
      text: `word ${id}${index}`,
      decoy: `decoy ${index}`,
    }))
    saveOwnPack(storage.history, { id, name: id, kind: 'words', entries })
  }
  storage.close()
  return folder
}

/** So that the next launch begins at an empty list of names. */
export function forgetOpenNight(folder) {
  for (const side of ['', '-wal']) rmSync(join(folder, `tonight.db${side}`), { force: true })
}
