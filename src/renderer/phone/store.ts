import { watchDebounced } from '@vueuse/core'
import { defineStore } from 'pinia'
import { inject, ref, watchEffect, type InjectionKey } from 'vue'
import type { PhoneCommand } from '../../model/connection/commands'
import type { PhoneIdentity } from '../../model/phones/encryption'
import type { PhoneView } from '../../model/phones/view'
import { connect } from '../ui/connection'
import { phoneBridge } from './phone-bridge'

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
  function send(command: PhoneCommand, stepVersion = 0): Promise<boolean> {
    return connection.send(stepVersion, command)
  }

  return { key: identity.key, view, clockFrom, online, problem, chosenLanguage, send }
})
