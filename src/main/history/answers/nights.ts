import { checkedTitle } from '../../../night/names'
import { withTitle } from '../../../night/programme/old-night'
import type { Answerers } from '../../answerers'
import type { HistoryContext } from '../context'
import { setFriendly, setTitle } from '../nights'

export const nightAnswerers = {
  'set-night-title'({ history, tonight }, { id, title: typed }) {
    const title = checkedTitle(typed)
    // The open night is saved again after every edit, with the title that it has.
    const { night } = tonight
    if (night.id === id) tonight.replace(withTitle(night, title))
    setTitle(history, id, title)
    return null
  },

  'set-friendly'({ history }, { id, friendly }) {
    setFriendly(history, id, friendly)
    return null
  },
} satisfies Partial<Answerers<HistoryContext>>
