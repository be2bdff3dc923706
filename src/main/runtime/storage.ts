import { msg } from '@lingui/core/macro'
import { existsSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Catalogue } from '../../engine/types'
import type { Recovery } from '../../model/screens/host-view'
import { sentences, type Text } from '../../model/text/message'
import { isIntact } from '../backups/read'
import { receivedFile } from '../backups/received'
import { errorCause, errorCode, Problem } from '../problem'
import { Backups } from '../backups/backups'
import { copyToFile, Damage, isDamage, isDiskFull, readIntoMemory } from '../sqlite/database'
import { partOf, removeDatabase, removeParts, setAside, swapIn } from '../sqlite/files'
import { HistoryStore } from '../history/store'
import { historyMigrations } from '../history/migrations'
import { hasNights } from '../history/nights'
import { translator } from '../language'
import { logError } from '../error-log'
import { prepareDataFolder } from '../data-folder'
import { runAtOnce } from '../steps'
import { openHistoryFile, openTonightFile } from './open'
import { TonightStore, type Parts } from './tonight'
import { tonightMigrations } from './tonight-migrations'

const MEMORY = ':memory:'

/** A notice is stored as it was worded, so that it can be shown again after a restart. */
function recoveryOf(notice: Text, backup: Recovery['backup']): Recovery {
  return { message: translator().text(notice), backup }
}

/** The two databases and the backups of one data folder, or two databases in memory. */
export class Storage {
  tonight: TonightStore
  history: HistoryStore
  readonly backups: Backups | null
  recovery: Recovery | null = null
  private readonly tonightFile: string
  private readonly historyFile: string
  private closed = false

  constructor(
    readonly folder: string | null,
    readonly catalogue: Catalogue,
  ) {
    this.tonightFile = folder === null ? MEMORY : join(folder, 'tonight.db')
    this.historyFile = folder === null ? MEMORY : join(folder, 'history.db')
    this.backups = folder === null ? null : new Backups(join(folder, 'backups'))
    const tonightIsMissing = !existsSync(this.tonightFile) && existsSync(this.historyFile)
    this.tonight = this.openTonight()
    try {
      // Not before the lock on tonight.db shows that no other Parlour is building these files.
      if (folder !== null) removeParts(folder)
      const damage = this.recovery
      this.recovery ??= this.tonight.recovery()
      this.history = this.openHistory()
      if (!damage && (tonightIsMissing || (this.tonight.isEmpty && hasNights(this.history)))) {
        this.report(
          msg`The open night’s file, tonight.db, was missing or empty, so a new night has begun. Finished rounds are safe in the history.`,
        )
      }
    } catch (error) {
      this.tonight.close()
      throw error
    }
  }

  private openTonight(): TonightStore {
    const file = this.tonightFile
    try {
      return openTonightFile(file, this.catalogue)
    } catch (error) {
      if (isDiskFull(error)) return new TonightStore(readIntoMemory(file, tonightMigrations))
      if (!isDamage(error)) throw error
      const name = setAside(file)
      const notice = msg`The open night’s file was damaged, and has been set aside as ${name}. Finished rounds are safe in the history.`
      this.recovery = recoveryOf(notice, null)
      return this.openTonight()
    }
  }

  private openHistory(): HistoryStore {
    const file = this.historyFile
    try {
      // To SQLite, a file that was emptied or removed is simply new.
      const isNew = !statSync(file, { throwIfNoEntry: false })?.size
      const history = this.reopenHistory()
      const backup = isNew && !this.recovery?.backup && this.backups?.keepLastGood()
      if (backup)
        this.setRecovery(recoveryOf(msg`The history is empty, but there is a backup.`, backup))
      return history
    } catch (error) {
      if (isDiskFull(error))
        return new HistoryStore(readIntoMemory(file, historyMigrations), this.catalogue)
      if (!isDamage(error)) throw error
      return this.startEmptyHistory()
    }
  }

  private reopenHistory(): HistoryStore {
    return openHistoryFile(this.historyFile, this.catalogue, this.backups)
  }

  private startEmptyHistory(): HistoryStore {
    const name = setAside(this.historyFile)
    const backup = this.backups?.keepLastGood() ?? null
    const notice = sentences(
      msg`The history was damaged, and has been set aside as ${name}.`,
      !backup && msg`There is no good backup.`,
    )
    this.setRecovery(recoveryOf(notice, backup))
    return this.openHistory()
  }

  /** For damage that is found while Parlour is running. Play goes on with an empty history. */
  setHistoryAside(): void {
    this.history.close()
    this.history = this.startEmptyHistory()
  }

  /** `build` writes the whole new history to the file that it is given. A kill leaves the old or the new. */
  replaceHistory(build: (file: string) => void, beforeSwap?: () => void): void {
    const file = this.historyFile
    removeDatabase(partOf(file))
    try {
      build(partOf(file))
      this.history.close()
      try {
        beforeSwap?.()
        swapIn(file)
      } finally {
        this.history = this.reopenHistory()
      }
    } finally {
      removeDatabase(partOf(file))
    }
  }

  /**
   * To be called before every write. Files that were removed or overwritten are written again from
   * what Parlour still holds. So are those that a launch on a full disk left in memory. Throws
   * if they still cannot be written.
   */
  keepOnDisk(): void {
    if (this.folder === null || this.closed) return
    const tonightIsLost = !this.tonight.onDisk
    const historyIsLost = !this.history.onDisk
    if (!tonightIsLost && !historyIsLost) return
    const diskWasFull = this.tonight.db.memory || this.history.db.memory
    mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    const isHarmless = [this.tonight, this.history].every(
      (store) => store.onDisk || store.isSwappedForCopy,
    )
    const keepOld = isHarmless ? () => undefined : setAside
    if (tonightIsLost) this.rewriteTonight(keepOld)
    if (historyIsLost) this.rewriteHistory(keepOld)
    if (diskWasFull || isHarmless) return
    const { folder } = this
    this.report(
      sentences(
        msg`Files in ${folder} were removed or overwritten while Parlour was running. They have been written again, and tonight is whole.`,
        historyIsLost && msg`If an earlier night is missing from the history, restore a backup.`,
      ),
    )
  }

  private rewriteTonight(keepOld: (file: string) => void): void {
    const file = this.tonightFile
    removeDatabase(partOf(file))
    const copy = openTonightFile(partOf(file), this.catalogue)
    try {
      this.tonight.copyTo(copy)
      copy.truncateLog()
    } finally {
      copy.close()
    }
    this.tonight.close()
    if (!this.tonight.db.memory) keepOld(file)
    swapIn(file)
    this.tonight = openTonightFile(file, this.catalogue)
  }

  private rewriteHistory(keepOld: (file: string) => void): void {
    const { history } = this
    const { db } = history
    if (db.memory || !db.open) {
      this.history = this.reopenHistory()
      history.close()
      return
    }
    const rescue = (file: string): void => {
      // A removed file stays readable for whoever has it open, and an overwritten one may be cached.
      copyToFile(db, file)
      if (!runAtOnce(isIntact(file))) throw new Damage()
    }
    try {
      this.replaceHistory(rescue, () => keepOld(this.historyFile))
    } catch (error) {
      if (!isDamage(error)) throw error
      this.setHistoryAside()
    }
  }

  /** Tells the host something, and keeps any offer of a backup that still stands. */
  report(notice: Text): void {
    const offer = this.recovery?.backup ? this.recovery : null
    this.setRecovery(recoveryOf(sentences(notice, offer?.message), offer?.backup ?? null))
  }

  setRecovery(recovery: Recovery | null): void {
    this.recovery = recovery
    this.note({ recovery })
  }

  /** For what is worth keeping across launches, but must not stop Parlour on a full disk. */
  note(parts: Parts): void {
    try {
      this.tonight.save(parts)
    } catch (error) {
      if (!isDiskFull(error)) throw error
    }
  }

  close(): void {
    this.closed = true
    if (this.folder !== null) removeDatabase(receivedFile(this.folder))
    this.history.close()
    this.tonight.close()
  }
}

export function openStorage(folder: string, catalogue: Catalogue): Storage {
  prepareDataFolder(folder)
  try {
    return new Storage(folder, catalogue)
  } catch (error) {
    if (error instanceof Problem) throw error
    if (errorCode(error).startsWith('SQLITE_BUSY')) {
      throw new Problem(
        msg`Another copy of Parlour is already using ${folder}. Use that one, or close it first.`,
      )
    }
    logError('opening the data', error)
    throw new Problem(sentences(msg`Parlour cannot open its data in ${folder}.`, errorCause(error)))
  }
}
