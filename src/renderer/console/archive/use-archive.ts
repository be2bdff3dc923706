import { computedAsync } from '@vueuse/core'
import { ref, type Ref } from 'vue'
import type { ArchiveAnswer, Asked, Topic } from '../../../model/history/archive'
import { i18n } from '../../ui/i18n'
import { ask, host } from '../store'

/** Goes up with each change, so that everything on show is read again. */
const revision = ref(0)

/** Asks again whenever the question or the history changes. */
export function useAnswer<Name extends Topic>(
  topic: Name,
  asked: () => Asked<Name>,
): Ref<ArchiveAnswer<Name> | undefined> {
  return computedAsync(
    () => {
      // Read only so that a change triggers this again.
      void revision.value
      return ask(topic, asked())
    },
    undefined,
    { flush: 'pre' },
  )
}

/** Waits a moment, so that a page about something that has just been deleted can close first. */
export function reread(): void {
  setTimeout(() => (revision.value += 1))
}

/** Set while the pack editor has changes that are not saved. */
export const packIsUnsaved = ref(false)

/** Does something that closes the pack editor, and asks first if changes would be lost. */
export function leavePack(proceed: () => void): void {
  if (!packIsUnsaved.value) return proceed()
  const question = i18n.t('This pack has changes that are not saved.')
  host.confirming = { label: i18n.t('Discard the changes'), question, risky: true, proceed }
}

/** Makes a change to the history. False if it was refused. */
export async function change<Name extends Topic>(
  topic: Name,
  asked: Asked<Name>,
  news?: string,
): Promise<boolean> {
  host.problem = null
  if ((await ask(topic, asked)) === undefined) return false
  host.news = news ?? null

  reread()
  return true
}
