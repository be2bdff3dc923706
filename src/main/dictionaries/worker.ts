import { join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import { openDictionaries } from './open'
import type { LookUp, Reply, ThreadData } from './thread'

const { replies, replied } = workerData as ThreadData
const dictionaries = openDictionaries(join(__dirname, 'dictionaries'))

function replyTo({ method, values }: LookUp): Reply {
  try {
    return { value: Reflect.apply(dictionaries[method], dictionaries, values) }
  } catch (error) {
    return { error }
  }
}

parentPort?.on('message', (lookUp: LookUp) => {
  const reply = replyTo(lookUp)
  if (!lookUp.isAwaited) return
  replies.postMessage(reply)
  Atomics.store(replied, 0, 1)
  Atomics.notify(replied, 0)
})
