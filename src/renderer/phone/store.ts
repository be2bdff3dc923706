import { defineStore } from 'pinia'
import type { PhoneCommand } from '../../protocol/commands'
import type { PhoneView } from '../../protocol/phone-view'
import { connect } from '../ui/connection'
import { apiAddress, PHONE_TOKEN } from '../ui/http-bridge'

export const usePhone = defineStore('phone', () => {
  const { view, online, problem, send: sendAt } = connect<PhoneView>('phone')

  function send(command: PhoneCommand): Promise<boolean> {
    const task = view.value?.kind === 'seated' ? view.value.task : null
    return sendAt(task?.opening ?? 0, command)
  }

  /** A fresh token each time, so that one from an earlier night is never good again. */
  async function join(name: string): Promise<void> {
    const response = await fetch(apiAddress('phone', 'token'), { method: 'POST' }).catch(() => null)
    if (!response?.ok) {
      problem.value = (await response?.text()) ?? 'Parlour is not answering. Check the Wi-Fi.'
      return
    }
    localStorage.setItem(PHONE_TOKEN, await response.text())
    if (await send({ type: 'join', name })) location.reload()
  }

  return { view, online, problem, send, join }
})
