import { msg } from '@lingui/core/macro'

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
