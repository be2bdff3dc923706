import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { moveFileSync, removeFileSync } from '../locked-files'

/** The endings of a database's file, and of the files that SQLite keeps beside it. */
const SUFFIXES = ['', '-wal', '-shm', '-journal']

export function timestamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-')
}

/** Moves a damaged file out of the way, with its log. Returns its new name. */
export function setAside(file: string): string {
  const renamed = file.replace(/\.db$/, `-damaged-${timestamp()}.db`)
  for (const suffix of SUFFIXES)
    if (existsSync(file + suffix)) moveFileSync(file + suffix, renamed + suffix)
  return basename(renamed)
}

export function removeDatabase(file: string): void {
  for (const suffix of SUFFIXES) removeFileSync(file + suffix)
}

/** Where a database's replacement is built. */
export function partOf(file: string): string {
  return `${file}.part`
}

/** Puts the finished replacement in a closed database's place, in one step. */
export function swapIn(file: string, replacement = partOf(file)): void {
  // A log that was left behind would be played into the new file.
  for (const suffix of SUFFIXES.slice(1)) removeFileSync(file + suffix)
  moveFileSync(replacement, file)
}

/** The names of a folder's plain files: no folder, and no link. */
export function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name)
}

/** The damaged files that have been set aside in a data folder, without the logs beside them. */
export function setAsideIn(folder: string): string[] {
  return filesIn(folder).filter((name) => /^(history|tonight)-damaged-[\dTZ-]+\.db$/.test(name))
}

/** Copies of the databases that a sync client or the host has left beside them, such as `history (1).db`. */
export function copiesIn(folder: string): string[] {
  return filesIn(folder).filter((name) => /^(history|tonight)(?!-damaged-).+\.db$/.test(name))
}

/** Whether a file is a replacement that Parlour was building. Other programs name theirs `.part` too. */
export function isPart(name: string): boolean {
  const ofOwnFile = /^(history|tonight|received|\d{4}-[\dT-]+Z-[\w-]+)\.db\.part/
  return ofOwnFile.test(name) || /\.db\.part-(draft|cleaned|original)$/.test(name)
}

/** Removes what a kill left half built. */
export function removeParts(folder: string): void {
  for (const name of filesIn(folder).filter(isPart)) removeFileSync(join(folder, name))
}
