import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  statSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import type { Recovery } from '../../protocol/host-view'
import { causeOf, codeOf, Problem } from '../problem'
import { Backups, stamp } from './backups'
import { isDamage, openDatabase, type Db } from './database'
import { HistoryStore } from './history'
import { historyMigrations, tonightMigrations } from './migrations'
import { ownPacks } from './own-packs'
import { TonightStore } from './tonight'

const MEMORY = ':memory:'

/** Moves a damaged file out of the way, with its log. Returns its new name. */
function setAside(file: string): string {
  const aside = file.replace(/\.db$/, `-damaged-${stamp()}.db`)
  for (const side of ['', '-wal', '-shm']) {
    if (existsSync(file + side)) renameSync(file + side, aside + side)
  }
  return basename(aside)
}

/** Reads what a launch needs, so that damage to it is found while the file can still be swapped. */
function checked<Store extends { db: Db }>(store: Store, read: (store: Store) => unknown): Store {
  try {
    read(store)
    return store
  } catch (error) {
    store.db.close()
    throw error
  }
}

/** The two databases and the backups of one data folder, or two databases in memory. */
export class Storage {
  readonly tonight: TonightStore
  history: HistoryStore
  readonly backups: Backups | null
  recovery: Recovery | null = null

  constructor(private readonly folder: string | null) {
    this.backups = folder === null ? null : new Backups(join(folder, 'backups'))
    this.tonight = this.openTonight()
    try {
      this.recovery ??= this.tonight.recovery()
      this.history = this.openHistory()
    } catch (error) {
      this.tonight.db.close()
      throw error
    }
  }

  private fileOf(name: string): string {
    return this.folder === null ? MEMORY : join(this.folder, name)
  }

  private openTonight(): TonightStore {
    const file = this.fileOf('tonight.db')
    const open = (): TonightStore =>
      checked(
        new TonightStore(openDatabase(file, tonightMigrations, { exclusive: true })),
        (store) => store.load(),
      )
    try {
      return open()
    } catch (error) {
      if (!isDamage(error)) throw error
      const message = `The open night’s file was damaged, and has been set aside as ${setAside(file)}. Finished rounds are safe in the history.`
      this.recovery = { message, backup: null }
      return open()
    }
  }

  private openHistoryFile(): HistoryStore {
    const beforeMigration = (db: Db): void => this.backups?.makeNow(db, 'before-upgrade')
    const db = openDatabase(this.fileOf('history.db'), historyMigrations, { beforeMigration })
    return checked(new HistoryStore(db), (store) => {
      const [group] = store.groups()
      return [
        store.preferences(),
        store.people(),
        store.lastNight(group?.id ?? '', ''),
        ownPacks(store),
      ]
    })
  }

  private openHistory(): HistoryStore {
    try {
      // To SQLite, a file that was emptied or removed is simply new.
      const isNew = !statSync(this.fileOf('history.db'), { throwIfNoEntry: false })?.size
      const history = this.openHistoryFile()
      const backup = isNew && !this.recovery?.backup && this.backups?.keepLastGood()
      if (backup) this.offer({ message: 'The history is empty, but there is a backup.', backup })
      return history
    } catch (error) {
      if (!isDamage(error)) throw error
      return this.startHistoryAfresh()
    }
  }

  private startHistoryAfresh(): HistoryStore {
    const aside = setAside(this.fileOf('history.db'))
    const backup = this.backups?.keepLastGood() ?? null
    const message = `The history was damaged, and has been set aside as ${aside}.${backup ? '' : ' There is no good backup.'}`
    this.offer({ message, backup })
    return this.openHistoryFile()
  }

  /** For damage that is found while Parlour is running. Play goes on with an empty history. */
  setHistoryAside(): void {
    this.history.db.close()
    this.history = this.startHistoryAfresh()
  }

  /** Puts a checked backup in the history's place. */
  replaceHistory(backup: string): void {
    const file = this.fileOf('history.db')
    copyFileSync(backup, `${file}.part`)
    this.history.db.close()
    try {
      renameSync(`${file}.part`, file)
    } finally {
      this.history = this.openHistoryFile()
    }
    this.offer(null)
  }

  offer(recovery: Recovery | null): void {
    this.tonight.save({ recovery })
    this.recovery = recovery
  }

  close(): void {
    this.history.db.close()
    this.tonight.db.close()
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
    return new Storage(folder)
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

export function memoryStorage(): Storage {
  return new Storage(null)
}
