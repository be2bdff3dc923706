import { msg } from '@lingui/core/macro'
import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Answerers } from '../../../model/history/archive'
import type { Season } from '../../../model/history/seasons'
import { nameKey } from '../../../model/text/text'
import { localDay } from '../../../model/util/dates'
import { checkedName } from '../../../night/names'
import { FIRST_GROUP } from '../../../night/new-night'
import { allGroups, deleteGroup, groupHasGames, hasGroup, saveGroup } from '../../history/groups'
import {
  allSeasons,
  deleteSeason,
  finalSeason,
  findSeason,
  saveSeason,
  type FinalSeason,
} from '../../history/seasons'
import { finishSeason, seasonTable } from '../../history/standings'
import { Problem } from '../../problem'
import type { Runtime } from '../../runtime/runtime'

const MAX_PLACING_POINTS = 1000

function checkPlacingPoints(scale: number[]): void {
  const inRange = scale.every(
    (points) => Number.isInteger(points) && points >= 0 && points <= MAX_PLACING_POINTS,
  )
  const descending = scale.every((points, index) => points <= (scale[index - 1] ?? points))
  if (scale.length > 0 && inRange && descending) return
  throw new Problem(
    msg`Placing points are whole numbers up to 1,000, from first place down, such as 3, 2, 1.`,
  )
}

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

export const leagueAnswerers = {
  'save-group'({ storage: { history } }, { id, name: typed, placingPoints }) {
    const name = checkedName(typed)
    const others = allGroups(history).filter((group) => group.id !== id)
    if (others.some((other) => nameKey(other.name) === nameKey(name))) {
      throw new Problem(msg`There is a group called “${name}” already.`)
    }
    checkPlacingPoints(placingPoints)
    const group = { id: id ?? randomUUID(), name, placingPoints }
    saveGroup(history, group)
    return group.id
  },

  'delete-group'({ storage: { history }, state }, { id }) {
    if (id === state.night.group || id === FIRST_GROUP) {
      throw new Problem(msg`The first group, and tonight’s, can only be renamed.`)
    }
    if (groupHasGames(history, id)) {
      throw new Problem(msg`That group has nights in the history. Erase them first.`)
    }
    deleteGroup(history, id)
  },

  season: ({ storage }, filter) => seasonTable(storage.history, filter),

  'save-season'({ storage: { history } }, asked) {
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

  'delete-season': ({ storage }, { id }) => deleteSeason(storage.history, id),
} satisfies Partial<Answerers<Runtime>>
