import { msg } from '@lingui/core/macro'
import { onArrival } from '../../engine/bench'
import { roundInPlay } from '../../engine/context'
import { redeal, updateStatus } from '../../engine/game-flow'
import { goesOutByLeaving, leaveRound } from '../../engine/leaving'
import { isStillIn } from '../../engine/seats'
import { resolveInGame } from '../../engine/settings'
import { isAnyRoundOn, presentPeople, tableNumberOf } from '../../engine/table'
import type { GameContext, Table } from '../../engine/types'
import { avatarsOf, coloursOnOffer, freeAvatar } from '../../model/people/avatar'
import { noRoundsYet, type Person } from '../../model/people/person'
import { mapStrings } from '../../model/util/lists'
import { sentences, type Message } from '../../model/text/message'
import { refuse } from '../../model/connection/refusal'
import type { Night } from '../../model/night/state'
import { nameKey } from '../../model/text/text'
import { turnAway } from '../devices/phones'
import { checkedName } from '../names'
import { leavesNoTrace } from '../records/facts'
import { noteFormerSeat } from '../sightings'
import { atTable, gameInView } from '../table'
import type { AppContext } from '../world'
import { needOpenNight, type CommandTable, type Handlers } from './handler'
import { updateClock } from './pausing'
import { takeOver } from './stand-in'

export const MAX_PEOPLE = 60

function namesake(
  { night, world }: CommandTable,
  name: string,
): AppContext['knownPeople'][number] | undefined {
  return world.knownPeople.find(
    (person) => person.group === night.group && nameKey(person.name) === nameKey(name),
  )
}

/** Someone whom the group knows keeps their own spelling, however the name is typed tonight. */
function identify(
  table: CommandTable,
  typed: string,
  others: Person[],
): Pick<Person, 'id' | 'name' | 'avatar' | 'reading'> {
  const known = namesake(table, typed)
  const friends = table.world.knownPeople.filter(({ group }) => group === table.night.group)
  const avatar = freeAvatar(avatarsOf(others), known?.avatar, avatarsOf(friends))
  return {
    id: known?.id ?? table.newId(),
    name: known?.name ?? typed,
    avatar,
    reading: known?.reading,
  }
}

function alreadyListed(name: string): Message {
  return msg`“${name}” is on the list already.`
}

function refuseNamesake(name: string, listed: string): never {
  const clash =
    name === listed
      ? alreadyListed(name)
      : msg`“${name}” and “${listed}” differ only by case or spaces.`
  return refuse(sentences(clash, msg`Add an initial to tell them apart.`))
}

export function addPeople(table: CommandTable, names: string[]): void {
  const { night } = table
  needOpenNight(night)
  if (names.length === 0) refuse(msg`A name cannot be empty.`)
  const total = presentPeople(table).length + names.length
  if (total > MAX_PEOPLE) {
    refuse(msg`At most ${{ limit: MAX_PEOPLE }} people can attend, and that would make ${total}.`)
  }
  const here = presentPeople(table)
  for (const name of names.map(checkedName)) {
    const attendee = night.people.find((other) => nameKey(other.name) === nameKey(name))
    if (attendee?.present) refuseNamesake(name, attendee.name)
    if (attendee) Object.assign(attendee, { present: true, ...onArrival(here, attendee.played) })
    else
      night.people.push({
        ...identify(table, name, night.people),
        ...noRoundsYet(),
        ...onArrival(here, 0),
      })
  }
}

function needPerson(table: Table, id: string): Person {
  const person = presentPeople(table).find((each) => each.id === id)
  return person ?? refuse(msg`That person is not here.`)
}

function setOrganiser(table: CommandTable, organiser: string | null): void {
  table.night.organiser = organiser
  const { game } = table.night
  if (game?.status === 'playing') game.settings = resolveInGame(table, game.settings)
}

function needFreeToLeave({ game, recipe }: GameContext, { id, name }: Person): void {
  const fixed = game.status === 'playing' ? recipe.seating.fixedRoster : undefined
  if (fixed && !fixed.mayLeave && game.players.includes(id)) {
    refuse(sentences(fixed.reason, msg`Stop the game first if ${name} has to go.`))
  }
}

/** Whether the group and the kind of night can still be changed. */
export function isUnsettled(night: Night): boolean {
  return !night.begun && night.kind !== 'demo'
}

export const rosterHandlers = {
  'add-people': (table, { names }) => addPeople(table, names),

  'take-last-roster'(table) {
    const last = table.world.lastNight ?? refuse(msg`There is no earlier night to take names from.`)
    const here = presentPeople(table).map((person) => nameKey(person.name))
    const missing = last.names.filter((name) => !here.includes(nameKey(name)))
    if (missing.length > 0) addPeople(table, missing)
  },

  'move-person'(table, { person, to }) {
    const { people } = table.night
    const moved = needPerson(table, person)
    const target = presentPeople(table)[to] ?? refuse(msg`There is no such seat.`)
    const index = people.indexOf(target)
    people.splice(people.indexOf(moved), 1)
    people.splice(index, 0, moved)
  },

  leave(from, { person: id, standIn }) {
    const { night } = from
    const table = atTable(from, tableNumberOf(night, id))
    const person = needPerson(table, id)
    const context = gameInView(table)
    if (context) needFreeToLeave(context, person)

    person.present = false
    const phones = night.room.phones.filter((phone) => phone.person === id)
    for (const phone of phones) noteFormerSeat(table, phone)
    turnAway(night, phones, 'left')
    const wasOrganiser = night.organiser === id
    if (wasOrganiser) setOrganiser(table, null)
    if (context && !context.game.dealt && !context.game.split) {
      context.game.players = context.game.players.filter((player) => player !== id)
    }
    const play = roundInPlay(table)
    if (play && goesOutByLeaving(play, id)) {
      leaveRound(play, id)
      updateClock(play)
    } else if (play && isStillIn(play, id) && !play.round.result) {
      if (standIn === null) redeal(play)
      else takeOver(play, id, standIn)
    }
    if (wasOrganiser) {
      // The console may now show them every slip, should they come back during this deal.
      roundInPlay(table)?.round.departed.push(id)
      night.notice = msg`The organiser has left the table, so “I am playing too” is off.`
    }
    // A mistyped name leaves no trace.
    if (!night.game && person.played === 0) night.people.splice(night.people.indexOf(person), 1)
    if (context?.game.status === 'playing') updateStatus(table, context.game)
  },

  'rename-person'(table, command) {
    const { night } = table
    const name = checkedName(command.name)
    const others = night.people.filter((person) => person.id !== command.person)
    if (others.some((other) => nameKey(other.name) === nameKey(name))) refuse(alreadyListed(name))
    const known = leavesNoTrace(night) ? undefined : namesake(table, name)
    if (known && known.id !== command.person) {
      refuse(msg`This group has a “${{ name: known.name }}” already.`)
    }
    for (const person of night.people) if (person.id === command.person) person.name = name
  },

  'set-avatar'(table, { person: id, avatar }) {
    const person = needPerson(table, id)
    const others = table.night.people.filter((other) => other !== person)
    const hasFace = others.find((other) => other.avatar.face === avatar.face)
    if (hasFace) refuse(msg`${{ name: hasFace.name }} has that face tonight.`)
    const hasColour =
      !coloursOnOffer(avatarsOf(others), person.avatar).includes(avatar.colour) &&
      others.find((other) => other.avatar.colour === avatar.colour)
    if (hasColour) refuse(msg`${{ name: hasColour.name }} has that colour tonight.`)
    person.avatar = avatar
  },

  'set-languages'({ night, draft }, chosen) {
    if (chosen.console !== undefined) draft.preferences.language = chosen.console
    if (chosen.night !== undefined) night.language = chosen.night
    if (chosen.second !== undefined) night.secondLanguage = chosen.second
  },

  'set-reading'(table, { person, reading }) {
    needPerson(table, person).reading = reading
  },

  'set-night'(table, { group, kind }) {
    const { night, world } = table
    if (!isUnsettled(night)) {
      refuse(msg`The group and the kind of night are fixed once a game has begun.`)
    }
    if (!world.groups.some(({ id }) => id === group)) refuse(msg`There is no such group.`)
    night.kind = kind
    night.group = group
    // Each group has its own people, so every name is looked up again.
    for (const [index, person] of night.people.entries()) {
      const known = identify(table, person.name, night.people.slice(0, index))
      const { id } = known
      if (night.organiser === person.id) night.organiser = id
      night.pins = mapStrings(night.pins, (pinned) => (pinned === person.id ? id : pinned))
      for (const phone of night.room.phones) if (phone.person === person.id) phone.person = id
      Object.assign(person, known, { reading: known.reading ?? person.reading })
    }
  },

  'set-organiser'(table, { person }) {
    if (isAnyRoundOn(table.night)) {
      refuse(msg`The organiser cannot join or leave the table during a round.`)
    }
    setOrganiser(table, person === null ? null : needPerson(table, person).id)
  },
} satisfies Partial<Handlers>
