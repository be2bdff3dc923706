import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { Archive } from '../../src/main/archive'
import { builtInCatalogue } from '../../src/main/catalogue'
import { knownPeople } from '../../src/main/history/people'
import { prepareExport } from '../../src/main/reports/exports'
import { openStorage } from '../../src/main/runtime/storage'
import { tickedIds } from '../../src/model/history/erasure'
import { closedAtCleanUp, scratchFolder } from './process'
import { playRound, runTo } from './script'
import { Session, setUp } from './session'

export const PEOPLE = ['Adelheid', 'Bogdan', 'Cyrille', 'Delphine']
const DAY_MS = 86_400_000

/** A session on disk, with the archive that the console talks to. */
export function onDisk(folder = scratchFolder(), seed = 1) {
  const session = new Session({
    seed,
    storage: closedAtCleanUp(openStorage(folder, builtInCatalogue)),
  })
  const archive = new Archive(session.runtime)
  async function ask(topic, asked = {}) {
    const reply = await archive.ask({ topic, asked })
    if (!reply.ok) throw new Error(reply.reason)
    return reply.value
  }
  return Object.assign(session, { folder, archive, ask })
}

/** One round in which the third seat is the imposter, and the first alone reads it right. */
export function playGame(
  session,
  { game = 'no-elimination', names = PEOPLE, ballots = 'A>C B>A', clue } = {},
) {
  const options = { rounds: '1', deal: 'paper' }
  if (session.host.people.length === 0) setUp(game, { session, names, options })
  else session.do('open-setup').do({ type: 'choose-game', game })
  playRound(runTo(session.do('start-game'), 'clue-1'), 'C', ballots)
  const { round, lines } = session.host.log
  if (clue) session.do({ type: 'clue', round, key: lines[0].key, text: clue })
  return session
}

/** Plays a night of one game, ends it and moves on a day. Returns the night's id. */
export async function playNight(session, settings = {}) {
  const { id } = playGame(session, settings).state.night
  session.do('end-night').do('new-night').wall += DAY_MS
  // Waits for the backup that the end of a night sets off.
  await session.ask('bin')
  return id
}

/** Opens the folder again, as after a kill: the files as they are now, whatever is still open. */
export function reopened(session, change = () => undefined) {
  const folder = scratchFolder()
  cpSync(session.folder, folder, { recursive: true })
  change(folder)
  return onDisk(folder, 50)
}

export const personId = (session, name) =>
  knownPeople(session.storage.history).find((person) => person.name === name).id

export const namesKnown = (session) => knownPeople(session.storage.history).map(({ name }) => name)

export async function backUp(session) {
  await session.ask('back-up')
  return (await session.ask('backups')).backups[0]
}

/** Empties the bin. By default every mention is ticked, and no damaged file. */
export async function erase(session, { ticks = () => true, remove = [] } = {}) {
  const { mentions } = await session.ask('plan-erasure')
  return session.ask('erase', { change: mentions.filter(ticks).map(({ id }) => id), remove })
}

export const asProposed = { ticks: ({ ticked }) => ticked }

export const textOf = ({ parts }) => parts.map(({ text }) => text).join('')

/** Restores a listed backup, or with no name the received one, and leaves the ticks as they are proposed. */
export async function restore(session, { name }) {
  const { mentions } = await session.ask('plan-restore', { name })
  return session.ask('restore', { name, change: tickedIds(mentions) })
}

export async function savedBackup({ archive, runtime }) {
  const reply = await archive.inTurn(() => buffer(prepareExport(runtime, { format: 'db' }).text))
  return reply.value
}

/** Sends a backup in pieces, as the console does. */
export async function receive(session, bytes) {
  const size = 40_000
  for (let offset = 0; offset === 0 || offset < bytes.length; offset += size) {
    const base64 = bytes.subarray(offset, offset + size).toString('base64')
    await session.ask('receive-backup', { offset, base64 })
  }
  return { name: null }
}

export const restoreFile = async (session, bytes) => restore(session, await receive(session, bytes))

export function filesHolding(folder, trace) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(
      (entry) =>
        entry.isFile() &&
        readFileSync(join(entry.parentPath, entry.name), 'utf8')
          .toLowerCase()
          .includes(trace.toLowerCase()),
    )
    .map((entry) => entry.name)
}

/** What a release stored, with each game's cards and party rules in the one list that they have now. */
export const withVariants = (stored) =>
  JSON.parse(JSON.stringify(stored), (_key, value) => {
    if (!value?.cards || !value.options) return value
    const { cards, party = [], ...rest } = value
    return { ...rest, variants: [...cards, ...party] }
  })
