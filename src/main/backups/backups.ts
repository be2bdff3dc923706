import { msg } from '@lingui/core/macro'
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { HistoryStore } from '../history/store'
import { moveFileSync, removeFile } from '../locked-files'
import { Problem } from '../problem'
import { flush, rebuild } from '../sqlite/rebuild'
import { runAtOnce, runInBackground } from '../steps'
import { copyToFile, type Db } from '../sqlite/database'
import {
  filesIn,
  isPart,
  partOf,
  removeDatabase,
  removeParts,
  swapIn,
  timestamp,
} from '../sqlite/files'
import { onlyIn } from './last-copies'
import { isHistory, isIntact } from './read'

/** Why a backup was made. The key is the end of its file's name. */
export const reasonLabels = {
  automatic: msg`Automatic`,
  'after-edit': msg`After a change`,
  manual: msg`Made by you`,
  'brought-in': msg`Brought in from a file`,
  'before-upgrade': msg`Before an upgrade`,
  'before-restore': msg`Set aside by a restore`,
  'before-merge': msg`Before a merge`,
  'before-damage': msg`The last good one before damage`,
}

export type BackupReason = keyof typeof reasonLabels

/** Undefined for a file that somebody else has named. */
export function reasonOf(fileName: string): BackupReason | undefined {
  const [, reason = ''] = /^\d{4}-[\dT-]+Z(?:-\d+)?-([a-z-]+)\.db$/.exec(fileName) ?? []
  return Object.hasOwn(reasonLabels, reason) ? (reason as BackupReason) : undefined
}

/** Edits have a count of their own, so that a run of them does not push the nights' backups out. */
const KEPT: Partial<Record<BackupReason, number>> = { automatic: 10, 'after-edit': 5 }

export interface BackupFile {
  name: string
  date: string
}

/** Backups are numbered, because a clock can be wrong. One with no number counts as older. */
function numberOf(name: string): number {
  return Number(/Z-(\d+)-/.exec(name)?.[1] ?? 0)
}

/** Copies of the history, in a folder beside it. The open night is never among them. */
export class Backups {
  constructor(readonly folder: string) {}

  /** Newest first. A history that is put in the folder counts, whatever its name. */
  list(): BackupFile[] {
    return filesIn(this.folder)
      .filter(
        (name) => reasonOf(name) || (name.endsWith('.db') && isHistory(join(this.folder, name))),
      )
      .map((name) => this.describe(name))
      .sort(
        (left, right) =>
          numberOf(right.name) - numberOf(left.name) || right.date.localeCompare(left.date),
      )
  }

  /** Folders, links and other files that somebody has put among the backups. */
  strays(): string[] {
    const backups = this.list().map(({ name }) => name)
    const isOurs = (name: string): boolean =>
      isPart(name) || backups.includes(name.replace(/-(wal|shm|journal)$/, ''))
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return names.filter((name) => !isOurs(name) && !name.startsWith('.'))
  }

  private describe(name: string): BackupFile {
    const [, day, hour, minute, second, ms] =
      /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z/.exec(name) ?? []
    const date = day
      ? `${day}T${hour}:${minute}:${second}.${ms}Z`
      : statSync(join(this.folder, name)).mtime.toISOString()
    return { name, date }
  }

  files(): string[] {
    return this.list().map(({ name }) => join(this.folder, name))
  }

  fileOf(name: string): string {
    if (!this.list().some((backup) => backup.name === name))
      throw new Problem(msg`That backup is gone.`)
    return join(this.folder, name)
  }

  /** Finds the newest intact backup. An automatic one is renamed, so that newer ones do not push it out. */
  keepLastGood(): BackupFile | null {
    const good = ({ name }: BackupFile): boolean => {
      try {
        return runAtOnce(isIntact(join(this.folder, name)))
      } catch {
        return false
      }
    }
    const found = this.list().find(good)
    if (!found) return null
    const reason = reasonOf(found.name)
    const name =
      reason && KEPT[reason] ? found.name.replace(`-${reason}.db`, '-before-damage.db') : found.name
    moveFileSync(join(this.folder, found.name), join(this.folder, name))
    return { ...found, name }
  }

  private newFile(reason: BackupReason): string {
    mkdirSync(this.folder, { recursive: true })
    removeParts(this.folder)
    const number = numberOf(this.list()[0]?.name ?? '') + 1
    return join(this.folder, `${timestamp()}-${number}-${reason}.db`)
  }

  /** Blocks until the copy is made, for when nothing may change in the meantime. */
  makeNow(db: Db, reason: BackupReason): void {
    const file = this.newFile(reason)
    try {
      copyToFile(db, partOf(file))
      swapIn(file)
    } finally {
      removeDatabase(partOf(file))
    }
  }

  /** Copies in the background. False, with nothing kept, if the copy shows the history to be damaged. */
  async make(db: Db, reason: BackupReason): Promise<boolean> {
    // Only a launch on a full disk leaves the history in memory.
    if (db.memory) throw new Problem(msg`The disk is full.`)
    const file = this.newFile(reason)
    try {
      // SQLite's own backup would hold up play while it flushes the whole copy.
      await runInBackground(rebuild(db.name, partOf(file)))
      await flush(partOf(file))
      if (!(await runInBackground(isIntact(partOf(file))))) return false
      swapIn(file)
    } finally {
      removeDatabase(partOf(file))
    }
    return true
  }

  /** Removes the oldest of those that Parlour makes unasked, but never the last copy of anything. */
  async prune(reason: BackupReason, history: () => HistoryStore): Promise<void> {
    const old = this.list()
      .filter(({ name }) => reasonOf(name) === reason)
      .slice(KEPT[reason] ?? Infinity)
    for (const file of old.reverse().map(({ name }) => join(this.folder, name))) {
      const lastCopies = await runInBackground(onlyIn(file, history(), this.files()))
      if (lastCopies.length === 0) await removeFile(file)
    }
  }

  /** Moves a backup from elsewhere into the folder. Returns where it is now. */
  adopt(received: string): string {
    const file = this.newFile('brought-in')
    moveFileSync(received, file)
    return file
  }
}
