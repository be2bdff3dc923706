import { readFileSync } from 'node:fs'
import { sum } from '../../src/model/util/lists'

function kilobytes({ pid, memory }, field) {
  try {
    const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8')
    return Number(new RegExp(`^${field}: +(\\d+)`, 'm').exec(rollup)[1])
  } catch {
    // Only Linux shares a page out among the processes that map it.
    return memory.workingSetSize
  }
}

/** Megabytes over all of an app's processes. `heap` leaves out what is mapped from files. */
export async function memoryOf(app) {
  const processes = await app.ask('processes')
  const total = (field) => sum(processes.map((each) => kilobytes(each, field))) / 1024
  return { proportional: total('Pss'), heap: total('Pss_Anon') }
}
