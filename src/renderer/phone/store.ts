import { watchDebounced } from '@vueuse/core'
import { defineStore } from 'pinia'
import { inject, ref, watchEffect, type InjectionKey } from 'vue'
import type { PhoneCommand } from '../../model/connection/commands'
import type { PhoneIdentity } from '../../model/phones/encryption'
import type { PhoneView } from '../../model/phones/view'
import { connect } from '../ui/connection'
import { createPen, type Stroke } from '../ui/drawing/pen'
import { phoneBridge } from './phone-bridge'
import { draftsOf } from './tab-state'

const PROBLEM_SHOWN_MS = 6000

export const IDENTITY: InjectionKey<PhoneIdentity> = Symbol('identity')

export const usePhone = defineStore('phone', () => {
  const identity = inject(IDENTITY) as PhoneIdentity
  const connection = connect<PhoneView>((isOnline) => phoneBridge(identity, isOnline))
  const { view, clockFrom, online, ownLanguage, problem } = connection

  /** Chosen on the join form, before Parlour has a person to keep it for. */
  const chosenLanguage = ref<string | null>(null)

  watchEffect(() => (ownLanguage.value = view.value?.kind === 'join' ? chosenLanguage.value : null))

  watchDebounced(problem, () => (problem.value = null), { debounce: PROBLEM_SHOWN_MS })

  /** `stepVersion` comes from the part of the view that offered the command. */
  function send(command: PhoneCommand, stepVersion = 0, table?: number | null): Promise<boolean> {
    return connection.send(stepVersion, command, table)
  }

  const useDraft = draftsOf(() => (view.value && 'round' in view.value ? view.value.round : null))
  const pen = createPen(connection, useDraft<Stroke | null>('drawn line', null))

  return {
    key: identity.key,
    view,
    clockFrom,
    online,
    problem,
    chosenLanguage,
    send,
    useDraft,
    pen,
  }
})

/** Under the remote: the table that it has open, which need not be its owner's. */
export const HOSTED_TABLE: InjectionKey<() => number | null> = Symbol('hosted table')

/** For controls that both a seat and the remote have. */
export function useSend(): (command: PhoneCommand, stepVersion: number) => Promise<boolean> {
  const [phone, hosted] = [usePhone(), inject(HOSTED_TABLE, null)]
  return (command, stepVersion) => phone.send(command, stepVersion, hosted?.())
}
