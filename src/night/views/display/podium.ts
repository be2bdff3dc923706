import type { Avatar } from '../../../model/people/avatar'
import type { Message, Text } from '../../../model/text/message'
import type { PodiumStep } from '../../../model/screens/moment'
import { shortList } from '../../../model/text/short-list'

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
