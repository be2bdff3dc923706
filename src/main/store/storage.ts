import { accessSync, constants, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, codeOf, Problem } from '../problem'
import { openDatabase, type Db } from './database'
import { HistoryStore } from './history'
import { historyMigrations, tonightMigrations } from './migrations'
import { TonightStore } from './tonight'

export interface Storage {
  tonight: TonightStore
  history: HistoryStore
  close(): void
}

function storageOf(tonightFile: string, historyFile: string): Storage {
  const tonight = openDatabase(tonightFile, tonightMigrations, { exclusive: true })
  let history: Db
  try {
    history = openDatabase(historyFile, historyMigrations)
  } catch (error) {
    tonight.close()
    throw error
  }
  return {
    tonight: new TonightStore(tonight),
    history: new HistoryStore(history),
    close() {
      history.close()
      tonight.close()
    },
  }
}

export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    accessSync(folder, constants.W_OK)
  } catch (error) {
    throw new Problem(
      `Parlour cannot write to its data folder, ${folder}: ${causeOf(error)}. Choose another with --data.`,
    )
  }
}

export function openStorage(folder: string): Storage {
  prepareDataFolder(folder)
  try {
    return storageOf(join(folder, 'tonight.db'), join(folder, 'history.db'))
  } catch (error) {
    if (error instanceof Problem) throw error
    if (codeOf(error).startsWith('SQLITE_BUSY')) {
      throw new Problem(
        `Another copy of Parlour is already using ${folder}. Use that one, or close it first.`,
      )
    }
    throw new Problem(`Parlour cannot open its data in ${folder}: ${causeOf(error)}.`)
  }
}

/** The same two databases, held in memory alone. */
export function memoryStorage(): Storage {
  return storageOf(':memory:', ':memory:')
}
