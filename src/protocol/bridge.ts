import type { Message, Reply } from './commands'
import type { DocumentReply, ExportRequest } from './documents'

export type Page = 'console' | 'display' | 'slip'

export interface Envelope<View> {
  /** Counted for each audience alone, so that it says nothing of what others were sent. */
  revision: number
  /** How long the view's clock had been running when this was sent. */
  ranMs: number
  view: View
}

/** What a page may do, over either carrier. The display gets `watch` and nothing else. */
export interface Bridge {
  watch(listener: (envelope: Envelope<unknown>) => void): void
  send?(message: Message): Promise<Reply>
  exportNight?(request: ExportRequest): Promise<DocumentReply>
  printSlips?(): Promise<DocumentReply>
  openDisplay?(): void
}

export const channels = {
  watch: 'parlour:watch',
  view: 'parlour:view',
  send: 'parlour:send',
  exportNight: 'parlour:export',
  printSlips: 'parlour:print-slips',
  openDisplay: 'parlour:open-display',
} as const
