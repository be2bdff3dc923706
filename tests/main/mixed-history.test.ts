import Papa from 'papaparse'
import { afterEach, expect, test } from 'vitest'
import { pick, sample, shuffle } from '../../src/engine/random'
import { knownPeople } from '../../src/main/history/people'
import { movementMark } from '../../src/model/history/seasons'
import { nameKey } from '../../src/model/text/text'
import { exported } from '../support/exports'
import { erase as eraseAll, filesHolding, onDisk } from '../support/history'
import { cleanUp } from '../support/process'
import { sampleOf } from '../support/sample'
import { playRound, runTo } from '../support/script'
import { seeded } from '../support/seeded'
import { setUp } from '../support/session'

afterEach(cleanUp)

const STEPS = 70
const NAMES = 'Adelheid Bogdan Cyrille Delphine Émeric Fenna Gustavo Hyacinth Ingeborg'.split(' ')
const unaccented = (name) => name.normalize('NFD').replace(/\p{M}/gu, '')

/** Does what a host might, at random, and keeps its own account of what must be true. */
class Host {
  tonight = { names: [], games: 0 }
  /** Each erased name, which nobody is given again. */
  erased = []
  fresh = 0
  deck = []
  did = new Set()

  constructor(seed) {
    Object.assign(this, { session: onDisk(undefined, seed), random: seeded(seed) })
  }

  get group() {
    return this.session.host.group
  }

  /** Each group has names of its own, so that an erased one can be looked for in every file. */
  names() {
    const suffix = this.group === 'first' ? 'ka' : 'mu'
    const erased = this.erased.map(nameKey)
    return NAMES.map((name) => name + suffix).filter((name) => !erased.includes(nameKey(name)))
  }

  freshName() {
    return `Newcomer${String.fromCharCode(97 + Math.floor(this.fresh / 26), 97 + (this.fresh++ % 26))}x`
  }

  someone() {
    const people = knownPeople(this.session.storage.history)
    return people.length > 0 ? pick(people, this.random) : null
  }

  /** A refusal must be one that a host can act on. */
  async attempt(topic, asked) {
    const done = await this.session.ask(topic, asked).then(
      () => true,
      (error) => {
        expect(error.message).toMatch(
          /already|two people|same group|tonight’s list|still open|Rename/,
        )
        return false
      },
    )
    if (done) this.did.add(topic)
    return done
  }

  gather() {
    if (this.tonight.names.length > 0) return
    const pool = this.names()
    while (pool.length < 5) pool.push(this.freshName())
    const names = sample(pool, 4, this.random)
    const typed = names.map((name) => (this.random(4) === 0 ? name.toUpperCase() : name))
    setUp('no-elimination', {
      session: this.session,
      names: typed,
      options: { rounds: '1', deal: 'paper' },
    })
    this.tonight.names = names
  }

  play() {
    const { session, random } = this
    this.gather()
    playRound(runTo(session.do('start-game'), 'clue-1'), 'C', pick(['A>C', 'B>C D>C', ''], random))
    const { round, lines } = session.host.log
    const mentioned = knownPeople(session.storage.history).filter(
      ({ group }) => group === this.group,
    )
    const text = `like ${unaccented(pick(mentioned, random).name).toLowerCase()}`
    session.do({ type: 'clue', round, key: lines[0].key, text })
    this.tonight.games += 1
  }

  async endNight() {
    const { session, random } = this
    session.do('end-night').do('new-night').wall += 86_400_000
    this.tonight = { names: [], games: 0 }
    if (session.host.groups.length === 1)
      await session.ask('save-group', { id: null, name: 'Office', placingPoints: [5, 2] })
    const group = random(4) === 0 ? session.host.groups[1].id : 'first'
    session.do({ type: 'set-night', group, kind: 'regular' })
  }

  async rename() {
    const person = this.someone()
    if (!person) return
    const inTonightsGroup = person.group === this.group && this.names().length > 0
    const name =
      inTonightsGroup && this.random(2) ? pick(this.names(), this.random) : this.freshName()
    const seat = this.session.host.people.findIndex(({ id }) => id === person.id)
    const topic = seat >= 0 && this.random(2) ? 'mend-name' : 'rename'
    if ((await this.attempt(topic, { id: person.id, name })) && seat >= 0)
      this.tonight.names[seat] = name
  }

  async merge() {
    for (let tries = 0; tries < 20 && this.someone(); tries += 1)
      if (await this.attempt('merge', { id: this.someone().id, into: this.someone().id })) return
  }

  async remove() {
    const { nights } = await this.session.ask('nights', { group: this.group, page: 0 })
    const night = nights.length > 0 && this.random(4) === 0 && pick(nights, this.random)
    const { id } = night || this.someone() || {}
    if (id)
      await this.attempt('set-deleted', { what: night ? 'night' : 'person', id, deleted: true })
  }

  async putBack() {
    const [person] = (await this.session.ask('bin')).people
    if (person) await this.attempt('set-deleted', { what: 'person', id: person.id, deleted: false })
  }

  async erase() {
    const { session } = this
    await this.remove()
    await this.remove()
    const { people } = await session.ask('bin')
    // A name that somebody else has had too is rightly still there.
    const others = [...this.everyName()].filter(([, ids]) => ids.size > 1).map(([key]) => key)
    const gone = people.map(({ name }) => name).filter((name) => !others.includes(nameKey(name)))
    await eraseAll(session)
    this.erased.push(...gone)
    if (gone.length > 0) this.did.add('erase')
  }

  /** Who has gone by each name, at any step so far. */
  everyName() {
    this.bearers ??= new Map()
    for (const { id, name } of [
      ...knownPeople(this.session.storage.history),
      ...this.session.host.people,
    ]) {
      const key = nameKey(name.replace(/ \(\d+\)$/, ''))
      this.bearers.set(key, (this.bearers.get(key) ?? new Set()).add(id))
    }
    return this.bearers
  }

  async restore() {
    const { backups } = await this.session.ask('backups')
    if (backups.length > 0)
      await this.attempt('restore', { name: pick(backups, this.random).name, change: [] })
  }

  async step() {
    const { gather, play, endNight, rename, merge, remove, putBack, erase, restore } = this
    const deeds = [gather, play, play, play, endNight, endNight, rename, merge, remove, remove]
    if (this.deck.length === 0)
      this.deck = shuffle([...deeds, putBack, erase, restore], this.random)
    await this.deck.pop().call(this)
    this.everyName()
    // Waits for any backup that the step set off.
    await this.session.ask('backups')
  }
}

function expectNoNamesakes({ session }) {
  const keys = knownPeople(session.storage.history).map(
    ({ group, name }) => `${group} ${nameKey(name)}`,
  )
  expect(keys).toEqual([...new Set(keys)])
}

function expectTonightWhole({ session, tonight }) {
  const keysOf = (people) => people.map(({ name }) => nameKey(name))
  expect(keysOf(session.host.people)).toEqual(tonight.names.map(nameKey))
  expect(session.host.groups.map(({ id }) => id)).toContain(session.host.group)
  if (tonight.games === 0) return
  const { people, games } = session.record
  expect([keysOf(people), games.length]).toEqual([tonight.names.map(nameKey), tonight.games])
  const seated = games.flatMap(({ rounds }) => rounds.flatMap(({ seats }) => seats))
  expect(new Set(seated.map(({ person }) => person))).toEqual(
    new Set(session.host.people.map(({ id }) => id)),
  )
}

async function expectExportsToAgree({ session, group }) {
  const { nights } = await session.ask('nights', { group, page: 0 })
  if (nights.length === 0) return
  const table = (await session.ask('season', { group })).rows
  const json = JSON.parse(await exported(session, { format: 'json', group }))
  expect(json.nights.map(({ id }) => id).reverse()).toEqual(nights.map(({ id }) => id))

  const csv = await exported(session, { format: 'csv', group })
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data
  for (const { name, games } of table)
    expect(
      rows.filter(({ player }) => player === name),
      name,
    ).toHaveLength(games)

  if (nights.length === 1) return
  const [season] = (await exported(session, { format: 'pdf', group })).split('>The games<')
  const printed = season
    .split('<tr')
    .slice(2)
    .map((row) => [...row.matchAll(/>\s*([^<>]*[^<>\s])\s*</g)].map(([, cell]) => cell))
  const stepVersion = ({ place, movement, name }) =>
    [`${place}`, movementMark(movement), name].filter(Boolean)
  expect(printed).toHaveLength(table.length)
  table
    .map(stepVersion)
    .forEach((cells, row) => expect(printed[row].slice(0, cells.length)).toEqual(cells))
}

test.each(sampleOf([1, 2, 3, 4], 1, 1))(
  'games, renames, merges, deletions, erasures and restores mix (seed %i)',
  async (seed) => {
    const host = new Host(seed)
    const deeds = ['rename', 'merge', 'set-deleted', 'erase', 'restore']
    const lacksOne = () => deeds.some((deed) => !host.did.has(deed))
    for (let step = 0; step < (lacksOne() ? 4 * STEPS : STEPS); step += 1) {
      await host.step()
      expectNoNamesakes(host)
      expectTonightWhole(host)
      await expectExportsToAgree(host)
      for (const name of host.erased.flatMap((each) => [each, unaccented(each)]))
        expect(filesHolding(host.session.folder, name), name).toEqual([])
    }
    expect([...host.did]).toEqual(expect.arrayContaining(deeds))
  },
)
