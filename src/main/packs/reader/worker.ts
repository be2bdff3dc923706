import { parentPort, workerData } from 'node:worker_threads'
import { translatorFor } from '../../../locales'
import { Problem } from '../../problem'
import type { ReadJob, ReadOutcome } from '../read-in-worker'
import { readPack } from '.'

async function run({ bytes, choices, language }: ReadJob): Promise<ReadOutcome> {
  try {
    return { preview: translatorFor(language).all(await readPack(bytes, choices)) }
  } catch (error) {
    if (error instanceof Problem) return { refusal: error.reason }
    throw error
  }
}

void run(workerData as ReadJob).then((outcome) => parentPort?.postMessage(outcome))
