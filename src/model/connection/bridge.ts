import type { Trace } from '../game/drawing'
import type { ArchiveReply, Topic } from '../history/archive'
import type { CommandMessage, Reply } from './commands'
import type { DocumentReply, ExportRequest } from '../history/documents'

export type ScreensRequest = 'list' | 'identify' | { choose: number }

export interface ScreenView {
  id: number
  label: string
  bounds: { x: number; y: number; width: number; height: number }
  shows: 'console' | 'display' | null
}

export type Page = 'console' | 'display' | 'slip'

export interface Envelope<View> {
  /** Counted for each audience alone, so that it says nothing of what others were sent. */
  revision: number
  /** How long the view's clock had been running when this was sent. */
  ranMs: number
  /** The language that the view is in, and so the page too. */
  language: string
  view: View
}

/** It comes between views, by the same way, and leaves the view as it is. */
export interface TraceEnvelope {
  trace: Trace
}

/** What a page may do, over either carrier. The display gets `watch` and nothing else. */
export interface Bridge {
  /** Each `Envelope` comes as JSON, which crosses into a page far faster than objects do. */
  watch(listener: (json: string) => void): void
  send?(message: CommandMessage): Promise<Reply>
  ask?(topic: Topic, asked: unknown): Promise<ArchiveReply>
  exportFile?(request: ExportRequest): Promise<DocumentReply>
  printSlips?(): Promise<DocumentReply>
  openDisplay?(): void
  /** On the desktop alone. Answers with the screens as they then are. */
  screens?(request: ScreensRequest): Promise<ScreenView[]>
}

export const channels = {
  watch: 'parlour:watch',
  view: 'parlour:view',
  send: 'parlour:send',
  ask: 'parlour:ask',
  exportFile: 'parlour:export',
  printSlips: 'parlour:print-slips',
  openDisplay: 'parlour:open-display',
  screens: 'parlour:screens',
} as const
