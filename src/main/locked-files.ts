import { renameSync, rmSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { retryifyAsync, retryifySync } from 'stubborn-utils'
import { logError } from './error-log'
import { errorCode } from './problem'

// On Windows, a virus scanner holds each new file for a moment, and it cannot be renamed or removed.

const PATIENCE = { timeout: 3000 }

/** Windows gives any of these for a file that another program has open. */
export function mayBeLocked(error: unknown): boolean {
  return ['EBUSY', 'EPERM', 'EACCES'].includes(errorCode(error))
}

const whileLocked = { isRetriable: mayBeLocked }

export function moveFileSync(from: string, to: string): void {
  retryifySync(renameSync, whileLocked)(PATIENCE)(from, to)
}

export function moveFile(from: string, to: string): Promise<void> {
  return retryifyAsync(rename, whileLocked)(PATIENCE)(from, to)
}

export function removeFileSync(file: string): void {
  retryifySync(rmSync, whileLocked)(PATIENCE)(file, { force: true })
}

export function removeFile(file: string): Promise<void> {
  return retryifyAsync(rm, whileLocked)(PATIENCE)(file, { force: true })
}

/** Removes a temporary file or folder. One that stays locked is left, and the work is not lost. */
export async function discard(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true, maxRetries: 5 }).catch((error: unknown) =>
    logError('removing a temporary file', error),
  )
}
