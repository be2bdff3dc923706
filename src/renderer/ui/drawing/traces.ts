import { shallowReactive } from 'vue'
import type { Trace } from '../../../model/game/drawing'
import { MAX_TABLES } from '../../../model/game/tables'

/** Each line that is being drawn elsewhere, as far as it has come, by its id. */
export const traces = shallowReactive(new Map<string, string>())

export function addTrace({ id, from, points }: Trace): void {
  const known = traces.get(id) ?? ''
  // A page that opened in mid-line has missed the start, and gets the whole of it when the finger lifts.
  if (from > known.length) return
  traces.set(id, known.slice(0, from) + points)
  const [oldest] = traces.keys()
  if (oldest && traces.size > MAX_TABLES * 4) traces.delete(oldest)
}
