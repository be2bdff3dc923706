import type { Night, Preferences } from '../../model/night/state'
import { leavesNoTrace } from '../../night/records/facts'

/**
 * Changes whenever an automatic backup is due: after a night's first game, in case the night is
 * never ended, and again when it ends. Null while none is.
 */
export function backupOccasion(night: Night): string | null {
  if (leavesNoTrace(night) || !night.begun) return null
  if (night.stage === 'ended') return `${night.id} ended`
  return night.gamesPlayed > 0 || night.game?.status === 'finished' ? `${night.id} begun` : null
}

/** Whether a favourite or a programme has been saved or removed. */
export function hasSavedSomething(before: Preferences, after: Preferences): boolean {
  const saved = ({ favourites, programmes }: Preferences): string =>
    JSON.stringify([favourites, programmes])
  return before !== after && saved(before) !== saved(after)
}
