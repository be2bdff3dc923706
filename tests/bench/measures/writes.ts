import { statSync } from 'node:fs'
import { join } from 'node:path'
import { builtInCatalogue } from '../../../src/main/catalogue'
import { openStorage } from '../../../src/main/runtime/storage'
import { range } from '../../../src/model/util/lists'
import { runUntil, start } from '../../support/script'
import { Session } from '../../support/session'
import { emptyFolder, NAMES } from '../data'
import { ratioRow } from '../statistics'

/** What each of a round's first five turns adds to the write-ahead log. */
function kilobytesIn(session, folder, round) {
  runUntil(session, () => session.round?.number === round && session.round.step === 'clue-1')
  return range(5).map(() => {
    session.storage.tonight.truncateLog()
    session.do('next')
    return statSync(join(folder, 'tonight.db-wal')).size / 1024
  })
}

export function writes() {
  const folder = emptyFolder()
  const session = new Session({ storage: openStorage(folder, builtInCatalogue) })
  start('word-imposter', { session, names: NAMES, options: { rounds: '12' } })
  const [first, last] = [1, 12].map((round) => kilobytesIn(session, folder, round))
  session.storage.close()
  const row = {
    measure: 'Written for a move in round 12',
    unit: 'KB',
    against: 'round 1',
    most: 1.2,
  }
  return [ratioRow(row, last, first)]
}
