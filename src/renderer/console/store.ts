import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Answer, Asked, Topic } from '../../protocol/archive'
import type { ScreensRequest } from '../../protocol/bridge'
import type { HostCommand } from '../../protocol/commands'
import type { DocumentReply, ExportRequest } from '../../protocol/documents'
import type { Action, HostView } from '../../protocol/host-view'
import { connect } from '../ui/connection'
import { useLatePressGuard } from './late-press'

export interface Confirmation {
  label: string
  question: string
  risky?: boolean
  proceed: () => unknown
}

export const useHost = defineStore('host', () => {
  const { bridge, view, clockFrom, online, problem, send: sendAt } = connect<HostView>('console')
  /** An action that is waiting for the host to confirm it. */
  const confirming = shallowRef<Confirmation | null>(null)
  const news = ref<string | null>(null)
  const printable = ref<string | null>(null)
  const busy = ref(false)
  /** What Space does. */
  const nextAction = computed(() =>
    view.value?.controls.actions.find(({ shortcut }) => shortcut === 'next'),
  )
  const { unfolding, admits } = useLatePressGuard(view)

  function send(command: HostCommand, opening = view.value?.opening ?? 0): Promise<boolean> {
    if (!admits(command, opening)) return Promise.resolve(false)
    printable.value = null
    return sendAt(opening, command)
  }

  function act(action: Action): void {
    const { label, confirm: question, risky, unavailable, command } = action
    if (unavailable) problem.value = unavailable
    else if (question) confirming.value = { label, question, risky, proceed: () => send(command) }
    else void send(command)
  }

  /** Undefined if it was refused, in which case the reason is on show. */
  async function ask<Name extends Topic>(
    topic: Name,
    asked: Asked<Name>,
  ): Promise<Answer<Name> | undefined> {
    const reply = await bridge.ask?.(topic, JSON.parse(JSON.stringify(asked)))
    if (reply?.ok) return reply.value as Answer<Name>
    problem.value = reply?.reason ?? null
    return undefined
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
    nextAction,
    unfolding,
    send,
    act,
    ask,
    screens: (request: ScreensRequest) => bridge.screens?.(request),
    exportFile: (request: ExportRequest) => report(bridge.exportFile?.(request)),
    printSlips: () => report(bridge.printSlips?.()),
    openDisplay: () => bridge.openDisplay?.(),
  }
})
