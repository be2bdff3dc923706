import type { Ref } from 'vue'
import type { ArchiveReply, Topic } from '../../model/history/archive'
import type { Bridge, Page } from '../../model/connection/bridge'
import type { DocumentReply, ExportRequest } from '../../model/history/documents'
import { i18n } from './i18n'
import { keepScreenAwake } from './keep-awake'
import { offlineReason, PageSocket } from './socket'

const NO_CHROME = 501

export function apiAddress(page: Page, name: string, extra: Record<string, string> = {}): string {
  const token = new URLSearchParams(location.search).get('token') ?? ''
  return `/api/${page}/${name}?${new URLSearchParams({ token, ...extra })}`
}

async function ask(topic: Topic, asked: unknown): Promise<ArchiveReply> {
  try {
    const body = JSON.stringify({ topic, asked })
    const response = await fetch(apiAddress('console', 'ask'), { method: 'POST', body })
    if (response.ok) return (await response.json()) as ArchiveReply
    return { ok: false, reason: await response.text() }
  } catch {
    return { ok: false, reason: offlineReason() }
  }
}

async function download(request: ExportRequest): Promise<DocumentReply> {
  const given = Object.entries(request).filter(([, value]) => value !== undefined)
  const query = Object.fromEntries(given.map(([name, value]) => [name, `${value}`]))
  const response = await fetch(apiAddress('console', 'export', query)).catch(() => null)
  if (!response) return { ok: false, reason: offlineReason() }
  if (!response.ok) {
    const printable =
      response.status === NO_CHROME ? apiAddress('console', 'printable', query) : undefined
    return { ok: false, reason: await response.text(), printable }
  }
  const link = document.createElement('a')
  link.download = decodeURIComponent(
    /''(.+)$/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '',
  )
  link.href = URL.createObjectURL(await response.blob())
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
  return { ok: true, message: i18n.t('{file} is in your downloads.', { file: link.download }) }
}

/** The bridge of the console, the slip or a display, in a browser. */
export function httpBridge(page: Page, online: Ref<boolean>): Bridge {
  const table = new URLSearchParams(location.search).get('table')
  const { watch, send } = new PageSocket(apiAddress(page, 'socket', table ? { table } : {}), online)
  if (page !== 'slip') keepScreenAwake()
  return {
    watch,
    send,
    ask,
    exportFile: download,
    printSlips() {
      const tab = window.open(apiAddress('console', 'slips'))
      tab?.addEventListener('load', () => tab.print())
      const blocked = {
        ok: false,
        reason: i18n.t('The browser blocked the page of slips. Allow pop-ups.'),
      } as const
      return Promise.resolve(tab ? { ok: true, message: null } : blocked)
    },
    openDisplay: () =>
      void window.open('/display', 'parlour-display', 'popup,width=960,height=540'),
  }
}
