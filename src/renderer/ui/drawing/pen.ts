import { promiseTimeout, until } from '@vueuse/core'
import type { InjectionKey, Ref } from 'vue'
import type { CommandOf } from '../../../model/connection/commands'
import type { Connection } from '../connection'

export type Stroke = Omit<CommandOf<'draw'>, 'type'>

/** Takes a pad's line to Parlour. It outlives the pad, which goes when its turn does. */
export interface Pen {
  /** Shows the line so far on the other screens. */
  trace: (stroke: Stroke) => void
  /** Has the line kept, and tries again for as long as Parlour cannot be reached. False if it was refused. */
  save: (stroke: Stroke) => Promise<boolean>
}

export const PEN: InjectionKey<Pen> = Symbol('pen')

const TRACE_MS = 25
const RETRY_MS = 500

/** `unsaved` holds the line that Parlour has yet to keep. If that outlasts a reload, so does the line. */
export function createPen(
  { view, request, problem }: Pick<Connection<unknown>, 'view' | 'request' | 'problem'>,
  unsaved: Ref<Stroke | null>,
): Pen {
  let traced = ''
  let isTracing = false

  /** One message at a time, so that a slow network gets fewer and longer ones. */
  async function traceTheRest(): Promise<void> {
    isTracing = true
    while (unsaved.value && unsaved.value.points !== traced) {
      const stroke = unsaved.value
      const from = stroke.points.startsWith(traced) ? traced.length : 0
      const command = { type: 'trace', ...stroke, from, points: stroke.points.slice(from) } as const
      traced = stroke.points
      const [reply] = await Promise.all([request(0, command), promiseTimeout(TRACE_MS)])
      if (reply.ok) continue
      traced = ''
      break
    }
    isTracing = false
  }

  async function save(stroke: Stroke): Promise<boolean> {
    unsaved.value = stroke
    traced = ''
    const isLatest = (): boolean =>
      unsaved.value?.key === stroke.key && unsaved.value.points === stroke.points
    let reply = await request(0, { type: 'draw', ...stroke })
    while (!reply.ok && reply.code === 'offline') {
      await promiseTimeout(RETRY_MS)
      if (!isLatest()) return true
      reply = await request(0, { type: 'draw', ...stroke })
    }
    if (isLatest()) unsaved.value = null
    problem.value = reply.ok ? null : reply.reason
    return reply.ok
  }

  void until(view)
    .not.toBeNull()
    .then(() => unsaved.value && save(unsaved.value))

  return {
    save,
    trace(stroke) {
      unsaved.value = stroke
      if (!isTracing) void traceTheRest()
    },
  }
}
