import type { SeatView } from '../../model/screens/display-view'
import { dotSeparated } from '../../model/text/message'
import { i18n } from './i18n'

/** What the display shows around a face, in one line. */
export function seatStatus({ slip, mark, team, repeatsSlip, votes, points }: SeatView): string {
  const parts = [
    points > 0 && `+${points}`,
    slip?.text,
    !repeatsSlip && (mark ?? team?.name),
    votes > 0 && i18n.t('votes: {votes}', { votes }),
  ]
  return i18n.text(dotSeparated(parts))
}
