import type { Pack } from '../../model/packs/packs'
import type { HistoryContext } from '../history/context'

export interface PackContext extends Pick<HistoryContext, 'history' | 'tonight'> {
  /** The built-in packs and the host's own. */
  readonly packs: Pack[]
}
