import { withAvatars } from '../../model/avatar'
import type { GameFacts, NightFacts } from '../../model/facts'
import { withIds } from '../../model/person-ids'
import { nightSchema, type Night } from '../../model/state'
import { nameKey } from '../../model/text'
import { leavesNoTrace } from '../../night/records/facts'
import { otherIds, storedPerson } from '../history/people'
import type { HistoryStore } from '../history/store'
import { storedUsedMaterial } from '../history/used-material'

/** The open night, with its people as the history knows them after a restore, a merge or an undelete. */
export function withKnownPeople(night: Night, history: HistoryStore): Night {
  const ids = new Map(leavesNoTrace(night) ? [] : otherIds(history, night.group, night.people))
  if (ids.size === 0) return night
  const people = night.people.map((person) => {
    const known = storedPerson(history, ids.get(person.id) ?? '')
    return known?.state === 'here' ? { ...person, name: known.name } : person
  })
  return nightSchema.parse(withIds({ ...night, people }, [...ids]))
}

/** What has been used, with whatever more a history that came from elsewhere has seen. */
export function withHistorysMaterial(used: string[], history: HistoryStore): string[] {
  const known = new Set(used)
  const more = storedUsedMaterial(history).filter((key) => !known.has(key))
  return more.length > 0 ? [...used, ...more] : used
}

function knowsOf({ game, gamesPlayed }: Night, stored: GameFacts): boolean {
  if (stored.position < gamesPlayed) return true
  if (stored.id !== game?.id) return false
  return stored.rounds.every(({ id, voided, corrected }) => {
    const result = [...game.rounds, game.round].find((round) => round?.id === id)?.result
    return result && (result.voided || !voided) && (result.corrected || !corrected)
  })
}

/** Whether the history holds more of the open night than the night's own file does. */
export function isBehind(night: Night, stored: NightFacts): boolean {
  return stored.games.some((game) => !knowsOf(night, game))
}

/** A night with only those of its games that were left in play, now stopped. */
export function withGamesStopped(night: NightFacts): NightFacts {
  const games = night.games
    .filter(({ status }) => status === 'playing')
    .map((game): GameFacts => ({
      ...game,
      status: 'unfinished',
      undecided: 'interrupted',
      placings: game.placings.map((placing) => ({ ...placing, place: null })),
    }))
  return { ...night, games }
}

/** Playing on from an older file would deal rounds again whose secrets are out, so its game stops. */
export function caughtUpWith(night: Night, record: NightFacts): Night {
  const { startedAt, day, group, friendly, games } = record
  const newcomer = { present: true, played: 0, waited: 0, excused: 0, satAt: [] }
  const attended = record.people.map(({ id, name, avatar, reading }) => {
    const person = night.people.find((each) => each.id === id)
    return { ...newcomer, avatar, reading, ...person, id, name }
  })
  const others = night.people.filter((person) =>
    attended.every(({ id, name }) => id !== person.id && nameKey(name) !== nameKey(person.name)),
  )
  const people = withAvatars([...attended, ...others])
  const items = night.programme.items.map((item) =>
    item.status === 'ready' ? { ...item, status: 'waiting' as const } : item,
  )
  const isHere = (id: string | null): boolean => people.some((person) => person.id === id)
  return {
    ...night,
    startedAt,
    day,
    group,
    people,
    kind: friendly ? 'friendly' : 'regular',
    organiser: isHere(night.organiser) ? night.organiser : null,
    room: { ...night.room, phones: night.room.phones.filter(({ person }) => isHere(person)) },
    title: record.title,
    programme: { ...night.programme, items, break: null },
    stage: 'roster',
    begun: true,
    game: null,
    notice: null,
    gamesPlayed: Math.max(...games.map(({ position }) => position)) + 1,
  }
}
