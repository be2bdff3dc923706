import pLimit from 'p-limit'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import type { ArchiveAnswer, Asked, Topic } from '../../model/history/archive'
import type { ScreensRequest } from '../../model/connection/bridge'
import type { HostCommand } from '../../model/connection/commands'
import type { DocumentReply, ExportRequest } from '../../model/history/documents'
import type { Action, Shortcut } from '../../model/screens/controls'
import type { HostView } from '../../model/screens/host-view'
import { connect, type Connection } from '../ui/connection'
import { httpBridge } from '../ui/http-bridge'
import { useLatePressGuard } from './late-press'
import { isSwitch, switchPresser } from './switches'

/** Builds a command from the view. It is called once the view reflects every earlier press. */
type Decision = () => HostCommand | undefined | Promise<HostCommand | undefined>

/** How long typing waits for a late view. Long, because giving up costs the host a clue. */
export const PATIENCE_MS = 10_000

export interface Confirmation {
  label: string
  question: string
  /** What the question is about, where that is a list. */
  details?: { title: string; lines: string[] }
  risky?: boolean
  proceed: () => unknown
}

export const useHost = defineStore('host', () => {
  const {
    bridge,
    view,
    clockFrom,
    online,
    ownLanguage,
    problem,
    send: sendAt,
    caughtUp,
  } = connect<HostView>((isOnline) => httpBridge('console', isOnline))
  /** An action that is waiting for the host to confirm it. */
  const confirming = shallowRef<Confirmation | null>(null)
  const news = ref<string | null>(null)
  const printable = ref<string | null>(null)
  const busy = ref(false)
  /** The display is shown in the console's own window. */
  const flipped = ref(false)
  /** The display's picture as the room reads it. */
  const roomDisplay = computed(() => view.value && (view.value.roomDisplay ?? view.value.display))
  watchEffect(
    () => (ownLanguage.value = flipped.value ? (view.value?.languages.night ?? null) : null),
  )
  const { revealing, vet } = useLatePressGuard(view)
  const enqueue = pLimit(1)

  function actionFor(key: Shortcut): Action | undefined {
    const actions = view.value ? [...view.value.controls.actions, ...view.value.toolbar] : []
    return actions.find(({ shortcut }) => shortcut === key)
  }

  /** Runs after every earlier press has had its reply, and before any later one is sent. */
  function inTurn<Value>(
    work: (sendAt: Connection<HostView>['send']) => Promise<Value>,
  ): Promise<Value> {
    return enqueue(() => work(sendAt))
  }

  function send(wanted: HostCommand | Decision): Promise<boolean> {
    // Read now: a press is for the step that was on show, however long it waits.
    const stepVersion = view.value?.stepVersion ?? 0
    return enqueue(async () => {
      const chosen = typeof wanted === 'function' ? await caughtUp().then(wanted) : wanted
      const command = chosen && vet(chosen, stepVersion)
      if (!command) return false
      printable.value = null
      return sendAt(stepVersion, command)
    })
  }

  /** The action's command, unless it is unavailable or must be confirmed first. */
  function commandOf(action: Action | undefined): HostCommand | undefined {
    if (!action) return undefined
    const { label, confirm: question, risky, unavailable, command } = action
    if (unavailable) problem.value = unavailable
    else if (question) confirming.value = { label, question, risky, proceed: () => send(command) }
    return unavailable || question ? undefined : command
  }

  function act(action: Action): void {
    const command = commandOf(action)
    if (command) void send(command)
  }

  const pressSwitch = switchPresser({
    actionFor,
    send,
    actWhenCaughtUp: (choose) => send(() => commandOf(choose())),
    caughtUp,
  })

  /** Typed clues that end a turn, and that the page has yet to hear of. */
  let cluesAhead = 0

  /** Until the page has heard of this work, “next” and “pass” are meant for the speaker after the one on show. */
  function endingTurn(work: Promise<unknown>): void {
    cluesAhead += 1
    void work.then(() => caughtUp(PATIENCE_MS)).finally(() => (cluesAhead -= 1))
  }

  function endNextTurn(key: Shortcut): Promise<void> {
    const shown = view.value?.stepVersion
    return enqueue(async () => {
      if (!(await caughtUp(PATIENCE_MS)) || !view.value) return
      const { stepVersion, log } = view.value
      const isATurn = log?.lines.some((line) => line.current && line.inTurn)
      const chosen = stepVersion === shown || isATurn ? commandOf(actionFor(key)) : undefined
      const command = chosen && vet(chosen, stepVersion)
      if (command) await sendAt(stepVersion, command)
    })
  }

  function press(key: Shortcut): void {
    const action = actionFor(key)
    if (isSwitch(key)) void pressSwitch(key)
    else if (cluesAhead > 0 && (key === 'next' || key === 'pass')) void endNextTurn(key)
    else if (action) act(action)
  }

  /** Undefined if it was refused, in which case the reason is on show. */
  async function ask<Name extends Topic>(
    topic: Name,
    asked: Asked<Name>,
  ): Promise<ArchiveAnswer<Name> | undefined> {
    const reply = await bridge.ask?.(topic, JSON.parse(JSON.stringify(asked)))
    if (reply?.ok) return reply.value as ArchiveAnswer<Name>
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
    flipped,
    roomDisplay,
    revealing,
    actionFor,
    send,
    inTurn,
    endingTurn,
    act,
    press,
    caughtUp,
    ask,
    /** For what the page does by itself: a refusal is nothing that the host needs to hear of. */
    sendQuietly: (stepVersion: number, command: HostCommand) =>
      bridge.send?.({ stepVersion, command }),
    screens: (request: ScreensRequest) => bridge.screens?.(request),
    exportFile: (request: ExportRequest) => report(bridge.exportFile?.(request)),
    printSlips: () => report(bridge.printSlips?.()),
    openDisplay: () => bridge.openDisplay?.(),
  }
})
