import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads'
import type { Dictionaries, DictionaryName } from '../../model/text/dictionary'
import { logError } from '../error-log'
import { dictionariesScript } from '../paths'

// The dictionaries are slow to open, so they live on a thread of their own, which opens them while the
// players write. The rules cannot await, so a look-up blocks until that thread has replied.

export interface LookUp {
  method: keyof Dictionaries
  values: string[]
  isAwaited: boolean
}

export type Reply = { value: unknown } | { error: unknown }

export interface ThreadData {
  replies: MessagePort
  /** Its one number is 1 once a reply has been posted. */
  replied: Int32Array
}

interface Thread extends ThreadData {
  worker: Worker
  opened: Set<DictionaryName>
}

/** Far longer than opening every dictionary takes. Only a thread that has died keeps it waiting so long. */
const PATIENCE_MS = 30_000

let thread: Thread | undefined

function startThread(): Thread {
  const { port1, port2 } = new MessageChannel()
  const replied = new Int32Array(new SharedArrayBuffer(4))
  const workerData: ThreadData = { replies: port2, replied }
  const worker = new Worker(dictionariesScript, { workerData, transferList: [port2] })
  worker.unref()
  worker.on('error', (error) => logError('opening a dictionary', error))
  return { worker, replies: port1, replied, opened: new Set() }
}

function lookUp<Value>(method: LookUp['method'], ...values: string[]): Value {
  const { worker, replies, replied } = (thread ??= startThread())
  Atomics.store(replied, 0, 0)
  worker.postMessage({ method, values, isAwaited: true } satisfies LookUp)
  Atomics.wait(replied, 0, 0, PATIENCE_MS)
  const reply = receiveMessageOnPort(replies)?.message as Reply | undefined
  if (reply && 'value' in reply) return reply.value as Value
  closeDictionaries()
  throw reply?.error ?? new RangeError('The dictionaries did not reply in time')
}

export const dictionaries: Dictionaries = {
  has: (name, word) => lookUp('has', name, word),
  stemsOf: (name, word) => lookUp('stemsOf', name, word),
  lemmaOf: (part, word) => lookUp('lemmaOf', part, word),
}

/** Has them opened, without waiting for that. */
export function openAhead(names: DictionaryName[]): void {
  for (const name of names) {
    const { worker, opened } = (thread ??= startThread())
    if (opened.has(name)) continue
    opened.add(name)
    worker.postMessage({
      method: 'stemsOf',
      values: [name, 'a'],
      isAwaited: false,
    } satisfies LookUp)
  }
}

/** Frees their memory. The next look-up opens them again. */
export function closeDictionaries(): void {
  void thread?.worker.terminate()
  thread = undefined
}
