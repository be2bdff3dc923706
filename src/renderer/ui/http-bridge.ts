import type { Ref } from 'vue'
import type { Bridge, Envelope, Page } from '../../protocol/bridge'
import type { Message, Reply } from '../../protocol/commands'
import type { DocumentReply, ExportRequest } from '../../protocol/documents'

const OFFLINE = 'Parlour is not answering. If it was restarted, open its new Console link.'
const NO_CHROME = 501

export function apiAddress(page: Page, name: string, extra: Record<string, string> = {}): string {
  const token = new URLSearchParams(location.search).get('token') ?? ''
  return `/api/${page}/${name}?${new URLSearchParams({ token, ...extra })}`
}

async function post(page: Page, message: Message): Promise<Reply> {
  try {
    const response = await fetch(apiAddress(page, 'send'), {
      method: 'POST',
      body: JSON.stringify(message),
    })
    if (response.ok) return (await response.json()) as Reply
    return { ok: false, code: 'malformed', reason: await response.text() }
  } catch {
    return { ok: false, code: 'offline', reason: OFFLINE }
  }
}

async function download(request: ExportRequest): Promise<DocumentReply> {
  const query = { request: JSON.stringify(request) }
  const response = await fetch(apiAddress('console', 'export', query)).catch(() => null)
  if (!response) return { ok: false, reason: OFFLINE }
  if (!response.ok) {
    const printable =
      response.status === NO_CHROME ? apiAddress('console', 'printable', query) : undefined
    return { ok: false, reason: await response.text(), printable }
  }
  const link = document.createElement('a')
  link.download =
    /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? ''
  link.href = URL.createObjectURL(await response.blob())
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
  return { ok: true, message: `${link.download} is in your downloads.` }
}

export function httpBridge(page: Page, online: Ref<boolean>): Bridge {
  // One at a time, so that ballots keyed in quickly arrive in order.
  let last: Promise<unknown> = Promise.resolve()
  return {
    watch(listener) {
      const source = new EventSource(apiAddress(page, 'views'))
      source.onerror = () => (online.value = false)
      source.onmessage = ({ data }: MessageEvent<string>) => {
        online.value = true
        listener(JSON.parse(data) as Envelope<unknown>)
      }
    },
    send(message) {
      const reply = last.then(() => post(page, message))
      last = reply
      return reply
    },
    exportNight: download,
    printSlips() {
      const tab = window.open(apiAddress('console', 'slips'))
      tab?.addEventListener('load', () => tab.print())
      const blocked = {
        ok: false,
        reason: 'The browser blocked the page of slips. Allow pop-ups.',
      } as const
      return Promise.resolve(tab ? { ok: true, message: null } : blocked)
    },
    openDisplay: () =>
      void window.open('/display', 'parlour-display', 'popup,width=960,height=540'),
  }
}
