import { until } from '@vueuse/core'
import { nextTick, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { Bridge, Envelope, TraceEnvelope } from '../../model/connection/bridge'
import type { Command, Reply } from '../../model/connection/commands'
import { addTrace } from './drawing/traces'
import { i18n, switchLanguage } from './i18n'
import { keepUnchanged } from './keep-unchanged'

declare global {
  interface Window {
    /** Put there by the desktop app's preload. */
    parlour?: Bridge
  }
}

export interface Connection<View> {
  bridge: Bridge
  view: ShallowRef<View | null>
  /** When the view's clock stood at its `leftMs`, on this page's own monotonic clock. */
  clockFrom: Ref<number>
  online: Ref<boolean>
  /** Set to word the page in another language than its view's. */
  ownLanguage: Ref<string | null>
  /** Why the last command was refused. */
  problem: Ref<string | null>
  send: (stepVersion: number, command: Command, table?: number | null) => Promise<boolean>
  /** The same, for a sender that deals with a refusal itself. */
  request: (stepVersion: number, command: Command, table?: number | null) => Promise<Reply>
  /** Resolves once the view reflects every command that has had its reply, or else with false in time. */
  caughtUp: (timeout?: number) => Promise<boolean>
}

/** A view that never comes must not hold up the presses behind it. */
const VIEW_TIMEOUT_MS = 2000

function cannotSend(): Reply {
  return { ok: false, code: 'wrong-screen', reason: i18n.t('This screen cannot send.') }
}

/** Keeps a page's latest view, and sends its commands, over Electron's bridge or else the one for browsers. */
export function connect<View>(browserBridge: (online: Ref<boolean>) => Bridge): Connection<View> {
  const view = shallowRef<View | null>(null)
  const revision = ref(0)
  let awaited = 0
  const clockFrom = ref(0)
  const online = ref(true)
  const problem = ref<string | null>(null)
  const bridge = window.parlour ?? browserBridge(online)

  const ownLanguage = ref<string | null>(null)
  let latest: Envelope<View> | undefined

  /** A catalogue that fails to load must not hide the game. The next view tries again. */
  async function followLanguage(): Promise<void> {
    await switchLanguage(ownLanguage.value ?? latest?.language ?? i18n.language).catch(
      console.error,
    )
  }

  watch(ownLanguage, followLanguage)

  bridge.watch(async (json) => {
    const envelope = JSON.parse(json) as Envelope<View> | TraceEnvelope
    if ('trace' in envelope) return addTrace(envelope.trace)
    const receivedAt = performance.now()
    latest = envelope
    await followLanguage()
    if (latest !== envelope) return
    clockFrom.value = receivedAt - envelope.ranMs
    view.value = keepUnchanged(view.value, envelope.view)
    revision.value = envelope.revision
  })

  const request: Connection<View>['request'] = async (stepVersion, command, table) => {
    // Electron cannot carry Vue's reactive proxies.
    const plain = JSON.parse(JSON.stringify(command)) as Command
    return (await bridge.send?.({ table, stepVersion, command: plain })) ?? cannotSend()
  }

  const send: Connection<View>['send'] = async (stepVersion, command, table) => {
    const reply = await request(stepVersion, command, table)
    problem.value = reply.ok ? null : reply.reason
    if (reply.ok) awaited = reply.revision ?? awaited
    return reply.ok
  }

  // A reply and its view travel apart, and either may come first.
  async function caughtUp(timeout = VIEW_TIMEOUT_MS): Promise<boolean> {
    await until(() => revision.value >= awaited).toBe(true, { timeout })
    await nextTick()
    return revision.value >= awaited
  }

  return { bridge, view, clockFrom, online, ownLanguage, problem, send, request, caughtUp }
}
