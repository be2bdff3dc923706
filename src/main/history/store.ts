import { createCatalogue } from '../../engine/catalogue'
import { searchKey } from '../../model/text/text'
import type { ChangeDetector } from '../sqlite/change-detector'
import type { Db } from '../sqlite/database'
import { Store } from '../sqlite/store'

/** A connection to the history, or to a backup of it. The queries are in the files beside this one. */
export class HistoryStore extends Store {
  /** Only the history in use needs a detector. One that is only checked or counted needs no catalogue. */
  constructor(
    db: Db,
    readonly catalogue = createCatalogue([]),
    detector?: ChangeDetector,
  ) {
    super(db, detector)
    db.function('search_key', { deterministic: true }, (text) => searchKey(String(text)))
  }
}
