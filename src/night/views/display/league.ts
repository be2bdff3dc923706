import { msg, plural } from '@lingui/core/macro'
import type { Avatar } from '../../../model/people/avatar'
import type { Message, Text } from '../../../model/text/message'
import type { PodiumStep } from '../../../model/screens/moment'
import type { NightPlacing, NightRecord } from '../../../model/history/records'
import {
  championsOf,
  DEFAULT_PLACING_POINTS,
  movementMark,
  seasonVerdict,
  type SeasonTable,
} from '../../../model/history/seasons'
import type { Panel } from '../../../model/screens/display-view'
import { topsTheTable } from '../../../model/history/winners'
import { shortList } from '../../../model/text/short-list'
import { nightStandings } from '../../records/league'
import type { AppContext } from '../../world'
import { poster, type Picture } from './picture'

/** A person or a team. */
interface Finisher {
  place: number | null
  name: Text
  avatars: Avatar[]
  points: number
}

/** Those who scored nothing do not stand on it. */
export function podiumSteps(
  finishers: Finisher[],
  describePoints: (points: number) => Message,
): PodiumStep<Text>[] {
  return [1, 2, 3].flatMap((place) => {
    const sharing = finishers.filter((finisher) => finisher.place === place)
    const points = sharing[0]?.points
    if (!points) return []
    const names = shortList(sharing.map(({ name }) => name))
    return {
      place,
      names,
      avatars: sharing.flatMap(({ avatars }) => avatars),
      points,
      score: describePoints(points),
    }
  })
}

// Tables of placing points: the night's, and a season's.

export function tonightsPlacings(
  night: NightRecord<Text>,
  groups: AppContext['groups'],
): NightPlacing[] {
  const scale = groups.find(({ id }) => id === night.group)?.placingPoints ?? DEFAULT_PLACING_POINTS
  return nightStandings(night, scale)
}

export function placingsPanel(title: Text, placings: NightPlacing[]): Panel<Text> {
  const rows = placings.map((placing) => ({
    avatar: placing.avatar,
    label: `${placing.place}`,
    text: placing.name,
    values: [`${placing.points}`],
    strong: topsTheTable(placing),
  }))
  return { title, style: 'scores', columns: [msg`Placing points`], rows }
}

/** Empty until somebody has earned a placing point. */
export function runningTable({ tonight, groups }: AppContext): Panel<Text> {
  const placings = tonight ? tonightsPlacings(tonight, groups) : []
  return placingsPanel(msg`Tonight so far`, placings.some(topsTheTable) ? placings : [])
}

export function leaguePodium(placings: NightPlacing[]): PodiumStep<Text>[] {
  return podiumSteps(
    placings.map(({ avatar, ...placing }) => ({ ...placing, avatars: avatar ? [avatar] : [] })),
    (points) => msg`${plural(points, { one: '# placing point', other: '# placing points' })}`,
  )
}

function withMovement(panel: Panel<Text>, { rows }: SeasonTable<Text>): Panel<Text> {
  if (!rows.some(({ movement }) => movement)) return panel
  const earlierPlace = ({ place, movement }: SeasonTable['rows'][number]): number =>
    movement === null ? rows.length + 1 : place + movement
  const earlier = [...rows].sort((left, right) => earlierPlace(left) - earlierPlace(right))
  return {
    ...panel,
    columns: [msg`Placing points`, msg`Moved`],
    rows: rows.map((row, index) => ({
      text: row.name,
      ...panel.rows[index],
      values: [`${row.points}`, movementMark(row.movement)],
      previousIndex: earlier.indexOf(row),
    })),
  }
}

export function seasonPicture(season: SeasonTable<Text>): Picture {
  const { name, group, nights, rows } = season
  const table = placingsPanel(name, rows)
  const frame = {
    title: group,
    progress: msg`After ${plural(nights, { one: '# night', other: '# nights' })}`,
  }
  if (championsOf(season).length === 0) {
    return poster({
      ...frame,
      headline: name,
      say: seasonVerdict(season),
      panels: [{ ...withMovement(table, season), topic: 'standings' }],
      moment: { kind: 'standings' },
    })
  }
  return poster({
    ...frame,
    headline: seasonVerdict(season),
    say: msg`That was ${name}. Take a bow!`,
    cue: 'fanfare',
    panels: [table],
    moment: { kind: 'podium', steps: leaguePodium(rows), cast: [], honours: [], gallery: [] },
  })
}
