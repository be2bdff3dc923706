import { msg } from '@lingui/core/macro'
import type { Programme } from '../../../model/programme/state'
import type { Text } from '../../../model/text/message'
import type { Panel } from '../../../model/screens/display-view'
import { MINUTE_MS } from '../../programme/estimate'
import { itemName, nextItem, upcoming } from '../../programme/items'
import type { NightTable } from '../../table'
import { poster, type Picture } from './picture'

export function upNextNotes(table: NightTable): Text[] {
  const next = nextItem(table.night)
  return next ? [msg`Up next: ${{ item: itemName(table, next) }}`] : []
}

/** For the lobby. */
export function lineUpNotes(table: NightTable): Text[] {
  const games = upcoming(table.night).filter(({ plan }) => plan.kind === 'game')
  return games.map((item) => itemName(table, item))
}

export function breakPicture(
  table: NightTable,
  { minutes, over }: NonNullable<Programme['break']>,
  tonight: Panel<Text>,
): Picture {
  const next = nextItem(table.night)
  const nothingNext = over ? msg`That is the end of the programme.` : msg`Stretch your legs.`
  const totalMs = minutes * MINUTE_MS
  return poster({
    progress: table.night.title,
    headline: over ? (next ? msg`Back to your seats!` : msg`Time is up`) : msg`Time for a break`,
    say: next ? msg`Up next: ${{ item: itemName(table, next) }}` : nothingNext,
    clock: { totalMs, leftMs: over ? 0 : totalMs, running: !over, face: 'hourglass' },
    panels: [tonight],
    moment: { kind: 'break' },
  })
}
