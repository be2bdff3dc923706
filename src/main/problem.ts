import { msg } from '@lingui/core/macro'
import { english } from '../locales'
import type { Text } from '../model/text/message'
import { Refusal } from '../model/connection/refusal'

/** A failure to explain to the host. Screens translate `reason`; the command line prints `message`. */
export class Problem extends Error {
  constructor(readonly reason: Text) {
    super(english.text(reason))
  }
}

/** Whether an error is a reason given on purpose, and not a fault. */
export function isExplained(error: unknown): error is Problem | Refusal {
  return error instanceof Problem || error instanceof Refusal
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

const causes: [RegExp, Text][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, msg`The disk is full.`],
  [/^(EACCES|EPERM|SQLITE_PERM)/, msg`Permission was denied.`],
  [/^(EROFS|SQLITE_READONLY)/, msg`It is read-only.`],
  [/^ENOENT/, msg`There is no such file or folder.`],
  [/^(ENOTDIR|EEXIST)/, msg`A file is in the way.`],
  [/^EISDIR/, msg`It is a folder.`],
  [/^(EBUSY|SQLITE_BUSY)/, msg`Another program has it open.`],
  [/^SQLITE_CANTOPEN/, msg`Its files cannot be opened.`],
  [/^SQLITE_IOERR/, msg`The disk would not take the write, and may be full.`],
]

/** Why something failed, as a sentence. An unknown error is quoted. */
export function errorCause(error: unknown): Text {
  if (isExplained(error)) return error.reason
  const known = causes.find(([pattern]) => pattern.test(errorCode(error)))
  const message = error instanceof Error ? error.message : String(error)
  return known?.[1] ?? msg`The error was “${message}”.`
}
