import { msg } from '@lingui/core/macro'
import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { localDay } from '../../../model/util/dates'
import type { Season } from '../../../model/history/seasons'
import { nameKey } from '../../../model/text/text'
import { checkedName } from '../../../night/names'
import type { Answerers } from '../../answerers'
import { Problem } from '../../problem'
import type { HistoryContext } from '../context'
import { finishSeason } from '../finish-season'
import { hasGroup } from '../groups'
import {
  allSeasons,
  deleteSeason,
  finalSeason,
  findSeason,
  saveSeason,
  type FinalSeason,
} from '../seasons'
import { seasonTable } from '../standings'

const isDay = (text: string): boolean => z.iso.date().safeParse(text).success

/** Finishing a season ends it today at the latest, and reopening it takes that day away again. */
function lastDayOf(
  { to, finished }: Pick<Season, 'to' | 'finished'>,
  final: FinalSeason | null,
): string | null {
  if (final) return finished ? to : final.plannedEnd
  const today = localDay(new Date())
  return finished && (to === null || (isDay(to) && to > today)) ? today : to
}

function checkDays({ from, to }: Season): void {
  if (!isDay(from)) throw new Problem(msg`A season needs a first day.`)
  if (to !== null && !isDay(to)) throw new Problem(msg`The last day is not a date.`)
  if (to !== null && to < from) throw new Problem(msg`A season cannot end before it begins.`)
}

export const seasonAnswerers = {
  season: ({ history }, filter) => seasonTable(history, filter),

  'save-season'({ history }, asked) {
    const name = checkedName(asked.name)
    const id = asked.id ?? randomUUID()
    const [stored, final] = [findSeason(history, id), finalSeason(history, { season: id })]
    if (final && (stored?.from !== asked.from || stored.to !== asked.to)) {
      throw new Problem(msg`A finished season keeps its days. Reopen it first.`)
    }
    const season = { ...asked, id, name, to: lastDayOf(asked, final) }
    if (!hasGroup(history, season.group)) throw new Problem(msg`There is no such group.`)
    const others = allSeasons(history).filter(
      (other) => other.group === season.group && other.id !== id,
    )
    if (others.some((other) => nameKey(other.name) === nameKey(name))) {
      throw new Problem(msg`This group has a season called “${name}” already.`)
    }
    checkDays(season)
    if (season.finished && !final) finishSeason(history, season, asked.to)
    else saveSeason(history, season, season.finished ? final : null)
    return id
  },

  'delete-season'({ history }, { id }) {
    deleteSeason(history, id)
    return null
  },
} satisfies Partial<Answerers<HistoryContext>>
