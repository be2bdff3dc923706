import { setTimeout as sleep } from 'node:timers/promises'
import { builtInCatalogue } from '../../../src/main/catalogue'
import { openStorage } from '../../../src/main/runtime/storage'
import { FULL_TABLE } from '../../../src/engine/bench'
import { crowdOf } from '../../support/crowd'
import { move, NO_ROLES } from '../../support/days'
import { start } from '../../support/script'
import { Session } from '../../support/session'
import { PARLOUR, withApp } from '../app'
import { emptyFolder } from '../data'
import { playUntil, send, startGame, timeToPaint } from '../host'
import { alternate, median, ratioRow } from '../statistics'

// Werewolf with 30 seats, against Word Imposter for the same 30 people, who have a bench, and for 8.

const TABLES = {
  // With fewer roles to call, less of the run is spent waiting for the first day.
  village: { game: 'werewolf', people: 30, onDesktop: { cast: { ...NO_ROLES, werewolf: 7 } } },
  large: { game: 'word-imposter', people: 30, options: { tables: FULL_TABLE } },
  usual: { game: 'word-imposter', people: 8 },
}
const MOVES = 400
const PRESSES = 30

/** Whole rounds by the plainest moves, with a phone for everyone. */
function inMainProcess({ game, people, options }) {
  const session = new Session({ storage: openStorage(emptyFolder(), builtInCatalogue) })
  const names = crowdOf(people)
  start(game, { session, names, phones: names, options: { ...options, rounds: '12' } })
  const { runtime } = session
  for (const screen of ['display', 'console', 'slip'])
    runtime.channels[screen].watch(() => undefined)
  for (const { phone } of session.phones) runtime.channels.phones.watch(phone, () => undefined)

  const times = []
  const apply = session.do.bind(session)
  session.do = (...command) => {
    const started = performance.now()
    apply(...command)
    times.push(performance.now() - started)
    return session
  }
  while (times.length < MOVES) move(session)
  session.storage.close()
  return median(times)
}

/** The heaviest press of either game: it opens the sheet of ballots, and the next one undoes that. */
function onDesktop({ game, people, options, onDesktop: shorter }) {
  return withApp({ main: PARLOUR, data: emptyFolder() }, async (app) => {
    await startGame(app, game, { ...options, ...shorter }, crowdOf(people))
    await playUntil(app, (host) => host.controls.sheet, { brisk: true })
    await send(app, { type: 'undo' })
    await sleep(500)
    const times = []
    for (let press = 0; press < PRESSES; press += 1)
      times.push(await timeToPaint(app, press, () => app.ask('press', press % 2 ? 'F4' : 'Space')))
    return median(times)
  })
}

export async function village({ quick }) {
  const sittings = quick ? 2 : 5
  const work = await alternate(TABLES, sittings, inMainProcess)
  const painted = await alternate(TABLES, sittings, onDesktop)
  return Object.entries({ 'to its paint': painted, 'with phones, in main': work }).flatMap(
    ([where, runs]) =>
      ['large', 'usual'].map((table) =>
        ratioRow(
          {
            measure: `A move of Werewolf with 30, ${where}`,
            unit: 'ms',
            against: `Word Imposter with ${TABLES[table].people}`,
            most: 1.3,
          },
          runs.village,
          runs[table],
        ),
      ),
  )
}
