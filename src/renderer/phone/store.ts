import { defineStore } from 'pinia'
import { ref, watch, watchEffect } from 'vue'
import type { CommandOf, PhoneCommand } from '../../model/commands'
import type { PhoneView } from '../../model/phone-view'
import { connect } from '../ui/connection'
import { apiAddress, PHONE_TOKEN } from '../ui/http-bridge'
import { i18n } from '../ui/i18n'

const PROBLEM_SHOWN_MS = 6000

export const usePhone = defineStore('phone', () => {
  const { view, online, ownLanguage, problem, send: sendAt } = connect<PhoneView>('phone')

  const joining = ref(false)
  /** Until the phone has asked to join, only this page knows of it. */
  const chosenLanguage = ref<string | null>(null)

  watchEffect(() => (ownLanguage.value = view.value?.kind === 'join' ? chosenLanguage.value : null))

  watch(problem, (_problem, _before, onCleanup) => {
    const timer = setTimeout(() => (problem.value = null), PROBLEM_SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  })

  /** `opening` is that of the part of the view which offered the command. */
  function send(command: PhoneCommand, opening = 0): Promise<boolean> {
    return sendAt(opening, command)
  }

  /** It asks for a token each time, so that one from an earlier night is never good again. */
  async function sendWithNewToken(command: PhoneCommand): Promise<boolean> {
    const response = await fetch(apiAddress('phone', 'token'), { method: 'POST' }).catch(() => null)
    if (!response?.ok) {
      problem.value =
        (await response?.text()) ?? i18n.t('Parlour is not answering. Check the Wi-Fi.')
      return false
    }
    localStorage.setItem(PHONE_TOKEN, await response.text())
    return send(command)
  }

  /** One request at a time: a second tap would replace the token and orphan the first request. */
  async function introduce(command: CommandOf<'join' | 'pair-remote'>): Promise<void> {
    const isKnown = view.value?.kind !== 'join' || view.value.remote !== undefined
    if (isKnown) return void (await send(command))
    if (joining.value) return
    joining.value = true
    if (await sendWithNewToken(command).catch(() => false)) location.reload()
    else joining.value = false
  }

  return {
    view,
    online,
    problem,
    chosenLanguage,
    send,
    join: (name: string) =>
      introduce({ type: 'join', name, language: chosenLanguage.value ?? undefined }),
    pair: (code: string) => introduce({ type: 'pair-remote', code }),
  }
})
