import { defineStore } from 'pinia'
import { inject, ref, watch, watchEffect, type InjectionKey } from 'vue'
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

  /** Until the phone has asked to join, only this page knows of it. */
  const chosenLanguage = ref<string | null>(null)

  watchEffect(() => (ownLanguage.value = view.value?.kind === 'join' ? chosenLanguage.value : null))

  watch(problem, (_problem, _before, onCleanup) => {
    const timer = setTimeout(() => (problem.value = null), PROBLEM_SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  })

  /** `opening` is that of the part of the view which offered the command. */
  function send(command: PhoneCommand, stepVersion = 0): Promise<boolean> {
    return connection.send(stepVersion, command)
  }

  return { key: identity.key, view, clockFrom, online, problem, chosenLanguage, send }
})
