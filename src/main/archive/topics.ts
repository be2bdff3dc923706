import type { Topic } from '../../model/history/archive'

/** Edits of the history, each of which is followed by a backup. */
export const EDITS = new Set<Topic>([
  'save-group',
  'delete-group',
  'save-season',
  'delete-season',
  'set-friendly',
  'set-night-title',
  'rename',
  'mend-name',
  'merge',
  'set-deleted',
  'save-pack',
  'delete-pack',
])

/** These write or read the backups' files, and so wait for a backup that is being made. */
export const ON_FILES = new Set<Topic>([
  'backups',
  'back-up',
  'only-in-backup',
  'remove-backup',
  'plan-restore',
  'restore',
  'plan-erasure',
  'erase',
  'merge',
])

export const CHANGING_PACKS = new Set<Topic>(['save-pack', 'delete-pack', 'restore', 'erase'])
