import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { HostCommand } from '../../protocol/commands'
import type { DocumentReply, ExportRequest } from '../../protocol/documents'
import type { Action, HostView } from '../../protocol/host-view'
import { connect } from '../ui/connection'

export const useHost = defineStore('host', () => {
  const { bridge, view, clockFrom, online, problem, send: sendAt } = connect<HostView>('console')
  /** An action that is waiting for the host to confirm it. */
  const confirming = shallowRef<Action | null>(null)
  const news = ref<string | null>(null)
  const printable = ref<string | null>(null)
  const busy = ref(false)

  function send(command: HostCommand, opening = view.value?.opening ?? 0): Promise<boolean> {
    printable.value = null
    return sendAt(opening, command)
  }

  function act(action: Action): void {
    if (action.unavailable) problem.value = action.unavailable
    else if (action.confirm) confirming.value = action
    else void send(action.command)
  }

  async function report(work: Promise<DocumentReply> | undefined): Promise<void> {
    busy.value = true
    const reply = await work?.finally(() => (busy.value = false))
    news.value = reply?.ok ? reply.message : null
    problem.value = reply?.ok === false ? reply.reason : null
    printable.value = reply?.ok === false ? (reply.printable ?? null) : null
  }

  return {
    view,
    clockFrom,
    online,
    problem,
    confirming,
    news,
    printable,
    busy,
    send,
    act,
    exportNight: (request: ExportRequest) => report(bridge.exportNight?.(request)),
    printSlips: () => report(bridge.printSlips?.()),
    openDisplay: () => bridge.openDisplay?.(),
  }
})
