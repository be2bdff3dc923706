import { setImmediate } from 'node:timers/promises'

/** Long work, which yields wherever it can be interrupted. */
export type Steps<Value = void> = Generator<void, Value>

const SLICE_MS = 8

export function runAtOnce<Value>(steps: Steps<Value>): Value {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}

/** Runs a slice at a time, so that play is not held up. */
export async function runInBackground<Value>(steps: Steps<Value>): Promise<Value> {
  let sliceStart = performance.now()
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value
    if (performance.now() - sliceStart < SLICE_MS) continue
    await setImmediate()
    sliceStart = performance.now()
  }
}
