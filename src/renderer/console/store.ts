import { computed, reactive, shallowRef, watchEffect, type ShallowRef } from 'vue'
import type { ArchiveAnswer, Asked, Topic } from '../../model/history/archive'
import type { DocumentReply, ExportRequest } from '../../model/history/documents'
import type { HostView } from '../../model/screens/host-view'
import { connect } from '../ui/connection'
import { httpBridge } from '../ui/http-bridge'

export interface Confirmation {
  label: string
  question: string
  /** What the question is about, where that is a list. */
  details?: { title: string; lines: string[] }
  risky?: boolean
  proceed: () => unknown
}

export const connection = connect<HostView>((isOnline) => httpBridge('console', isOnline))
export const bridge = connection.bridge
export const caughtUp = connection.caughtUp

/** No component sees it null, because main.ts mounts the page only once the first has come. */
export const view = connection.view as ShallowRef<HostView>

/** The display's picture as the room reads it. */
export const roomDisplay = computed(() => view.value.roomDisplay ?? view.value.display)

/** What the console knows besides its view. */
export const host = reactive({
  clockFrom: connection.clockFrom,
  online: connection.online,
  problem: connection.problem,
  news: null as string | null,
  /** An action that is waiting for the host to confirm it. */
  confirming: shallowRef<Confirmation | null>(null),
  /** The address of a page to print, after a PDF has failed. */
  printable: null as string | null,
  busy: false,
  /** The display is shown in the console's own window. */
  flipped: false,
})

watchEffect(() => (connection.ownLanguage.value = host.flipped ? view.value.languages.night : null))

/** Undefined if it was refused, in which case the reason is on show. */
export async function ask<Name extends Topic>(
  topic: Name,
  asked: Asked<Name>,
): Promise<ArchiveAnswer<Name> | undefined> {
  const reply = await bridge.ask?.(topic, JSON.parse(JSON.stringify(asked)))
  if (reply?.ok) return reply.value as ArchiveAnswer<Name>
  host.problem = reply?.reason ?? null
  return undefined
}

async function report(work: Promise<DocumentReply> | undefined): Promise<void> {
  host.busy = true
  const reply = await work?.finally(() => (host.busy = false))
  host.news = reply?.ok ? reply.message : null
  host.problem = reply?.ok === false ? reply.reason : null
  host.printable = reply?.ok === false ? (reply.printable ?? null) : null
}

export const exportFile = (request: ExportRequest): Promise<void> =>
  report(bridge.exportFile?.(request))

export const printSlips = (): Promise<void> => report(bridge.printSlips?.())
