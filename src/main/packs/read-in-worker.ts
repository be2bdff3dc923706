import { msg } from '@lingui/core/macro'
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Text } from '../../model/text/message'
import type { PackPreview, ReadingChoices } from '../../model/packs/pack-preview'
import { readerScript } from '../paths'
import { errorCode, Problem } from '../problem'
import { MEGABYTE } from './words'

export interface ReadJob {
  bytes: Uint8Array
  choices: ReadingChoices
  language: string
}

export type ReadOutcome = { preview: PackPreview } | { refusal: Text }

const TOO_BIG = msg`The file takes too much memory to read. A workbook may have a huge number of empty formatted rows, or a cell far from the rest. Copy the words to a new workbook, or save them as CSV.`

interface Limits {
  seconds: number
  megabytes: number
}

/** A long list needs more of both, and Parlour must be able to read the largest that it exports. */
function limitsFor({ bytes }: ReadJob): Limits {
  const size = Math.floor(bytes.length / MEGABYTE)
  return { seconds: 15 + 5 * size, megabytes: 300 + 40 * size }
}

/** Reads a list on a thread of its own, so that play goes on, and stops it at either limit. */
export async function readInWorker(
  job: ReadJob,
  limits: Partial<Limits> = {},
): Promise<PackPreview> {
  const { seconds, megabytes } = { ...limitsFor(job), ...limits }
  const tooSlow = msg`The file took more than ${seconds} seconds to read. Copy the words to a new workbook, or save them as CSV.`
  const memoryLimit = process.memoryUsage.rss() + megabytes * MEGABYTE
  const deadline = performance.now() + seconds * 1000
  const stop = new AbortController()
  const worker = new Worker(readerScript, { workerData: job })
  // A worker's own resource limits leave out buffers, and a breach of them can end the whole process.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > memoryLimit) stop.abort(TOO_BIG)
    else if (performance.now() > deadline) stop.abort(tooSlow)
  }, 20)
  try {
    const [outcome] = (await once(worker, 'message', { signal: stop.signal })) as [ReadOutcome]
    if ('refusal' in outcome) throw new Problem(outcome.refusal)
    return outcome.preview
  } catch (error) {
    if (stop.signal.aborted) throw new Problem(stop.signal.reason as Text)
    throw errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new Problem(TOO_BIG) : error
  } finally {
    clearInterval(watch)
    void worker.terminate()
  }
}
