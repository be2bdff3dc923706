import { msg } from '@lingui/core/macro'
import { roundsAtTables } from '../../engine/table'
import { withAvatars } from '../../model/people/avatar'
import type { GameFacts, NightFacts } from '../../model/history/facts'
import { noRoundsYet } from '../../model/people/person'
import { withIds } from '../../model/people/person-ids'
import { nightSchema, type Night } from '../../model/night/state'
import { nameKey } from '../../model/text/text'
import { newDevices } from '../../night/devices/devices'
import { leavesNoTrace } from '../../night/records/facts'
import { newTable, unusedVersion } from '../../night/table'
import { saveGame } from '../history/games'
import { newestNight, storedNight } from '../history/nights'
import { otherIds, storedPerson } from '../history/people'
import { storedUsedMaterial } from '../history/preferences'
import type { HistoryStore } from '../history/store'
import { ifReadable } from '../sqlite/database'
import type { Storage } from './storage'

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

function knowsOf({ game, gamesPlayed, tables }: Night, stored: GameFacts): boolean {
  if (stored.position < gamesPlayed) return true
  if (stored.id !== game?.id) return false
  return stored.rounds.every(({ id, voided, corrected }) => {
    const result = [...game.rounds, ...roundsAtTables(tables)].find(
      (round) => round.id === id,
    )?.result
    return result && (result.voided || !voided) && (result.corrected || !corrected)
  })
}

/** A game that the history has as being played, and that no table is playing, can never go on. */
export function stopAbandonedGames(history: HistoryStore, tonight: Night): void {
  const nights = [() => newestNight(history), () => storedNight(history, tonight.id)]
  for (const night of nights.flatMap((read) => ifReadable(read) ?? [])) {
    for (const game of night.games) {
      if (game.status !== 'playing' || game.id === tonight.game?.id) continue
      const placings = game.placings.map((placing) => ({ ...placing, place: null }))
      const stopped: GameFacts = {
        ...game,
        status: 'unfinished',
        undecided: 'interrupted',
        placings,
      }
      history.inTransaction(() => saveGame(history, night.id, stopped))
    }
  }
}

/** Playing on from an older file would deal rounds again whose secrets are out, so its game stops. */
function caughtUpWith(night: Night, record: NightFacts): Night {
  const { startedAt, day, group, friendly, games } = record

  const attended = record.people.map(({ id, name, avatar, reading }) => {
    const person = night.people.find((each) => each.id === id)
    return { ...noRoundsYet(), avatar, reading, ...person, id, name }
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
    ...withoutGame(night),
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
    notice: null,
    gamesPlayed: Math.max(...games.map(({ position }) => position)) + 1,
  }
}

function withoutGame(night: Night): Night {
  return {
    ...night,
    game: null,
    tables: [newTable(unusedVersion(night))],
    devices: newDevices(night.devices),
  }
}

/** The stored night, brought up to date if a kill or a lost log has left the history ahead of it. */
export function reopenNight(saved: Night, storage: Storage): Night {
  const { history } = storage
  const night = withKnownPeople(saved, history)
  const latest = ifReadable(() => newestNight(history))
  const stored = ifReadable(() => storedNight(history, night.id))
  if (stored && latest && stored.id !== latest.id && night.stage !== 'ended') {
    storage.report(
      msg`The open night’s file was older than the history. Every finished round is safe, and a new night has begun.`,
    )
    return { ...withoutGame(night), stage: 'ended' }
  }
  if (!stored || stored.games.every((game) => knowsOf(night, game))) return night
  storage.report(
    msg`The open night’s file was older than the history. Every finished round is safe, but the game that was in play cannot go on. Check the names and “I am playing too”, then choose a game.`,
  )
  return caughtUpWith(night, stored)
}
