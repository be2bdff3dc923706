import { ref, shallowRef, watch, type ShallowRef } from 'vue'
import type { ArchiveAnswer, Asked, Topic } from '../../../model/history/archive'
import { i18n } from '../../ui/i18n'
import { ask, host, type Confirmation } from '../store'

/** Goes up with each change, so that everything on show is read again. */
const revision = ref(0)

export function useAnswer<Name extends Topic>(
  topic: Name,
  asked: () => Asked<Name>,
): ShallowRef<ArchiveAnswer<Name> | undefined> {
  const answer = shallowRef<ArchiveAnswer<Name>>()
  watch(
    [() => JSON.stringify(asked()), revision],
    async (_now, _before, onCleanup) => {
      let overtaken = false
      onCleanup(() => (overtaken = true))
      const value = await ask(topic, asked())
      if (!overtaken) answer.value = value
    },
    { immediate: true },
  )
  return answer
}

export function reread(): void {
  setTimeout(() => (revision.value += 1))
}

export function discarding(proceed: () => void): Confirmation {
  return {
    label: i18n.t('Discard the changes'),
    question: i18n.t('This pack has changes that are not saved.'),
    risky: true,
    proceed,
  }
}

/** Makes a change to the history. False if it was refused. `leave` runs before anything is reread. */
export async function change<Name extends Topic>(
  topic: Name,
  asked: Asked<Name>,
  news?: string,
  leave?: () => void,
): Promise<boolean> {
  host.problem = null
  if ((await ask(topic, asked)) === undefined) return false
  host.news = news ?? null
  leave?.()
  reread()
  return true
}
