import { msg } from '@lingui/core/macro'
import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { sentences } from '../../model/text/message'
import { logError } from '../error-log'
import { discard, mayBeLocked, moveFile } from '../locked-files'
import { errorCause, Problem } from '../problem'

const IN_USE = msg`It may be open in another program, such as Excel. Close it there and save again, or choose another name.`
const TRY_ELSEWHERE = msg`The scores are safe, so try another place.`

/** Writes beside the target and then renames, so that a failure leaves no half-written file. */
export async function writeWhole(
  file: string,
  content: Uint8Array | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const partial = join(dirname(file), `.parlour-${randomUUID()}.part`)
  try {
    await writeFile(partial, content)
    await moveFile(partial, file)
  } catch (error) {
    await discard(partial)
    // An error without a system call came from producing the content, so the file is not to blame.
    if (!(error instanceof Error && 'syscall' in error)) throw error
    logError('saving a file', error)
    // The folder took the new file, so it is the old one that will not make way.
    const inUse = error.syscall === 'rename' && mayBeLocked(error)
    const why = inUse ? [IN_USE] : [errorCause(error), TRY_ELSEWHERE]
    throw new Problem(sentences(msg`${file} could not be written.`, ...why))
  }
}
