import { statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { builtInCatalogue } from '../../../src/main/catalogue'
import { openStorage } from '../../../src/main/runtime/storage'
import { range, sum } from '../../../src/model/util/lists'
import { ROOM_NAME } from '../../support/browser'
import { crowdOf } from '../../support/crowd'
import { roomClient } from '../../support/phones'
import { Session } from '../../support/session'
import { sofaTo } from '../../support/sofa'
import { crowdAtSetUp, dealNext, tablesOf, tidyBot } from '../../support/tables'
import { PARLOUR, withApp } from '../app'
import { emptyFolder } from '../data'
import { isAtTurn, send, startGame, switchPhonesOn, timePresses, viewOf } from '../host'
import { alternate, median, ratioRow } from '../statistics'

// The table whose moves are measured has eight people and their phones, alone or among seven others.

const ROOMS = { eight: { people: 60 }, one: { people: 8 } }
const MOVES = 600

function atFirstTurn({ people }, folder) {
  const session = new Session({ storage: openStorage(folder, builtInCatalogue) })
  crowdAtSetUp('word-imposter', { session, people, rounds: 3 })
  // In the second round, there are scores to keep.
  const bot = tidyBot(session)
  while (!session.game?.rounds.length) bot.move()
  if (people <= 8) sofaTo(session.do('deal'), 'clue-1')
  else for (const { number } of tablesOf(dealNext(session))) bot.playTableTo(number, 'clue-1')
  const { channels } = session.runtime
  for (const screen of ['display', 'console', 'slip']) channels[screen].watch(() => undefined)
  for (const { phone } of session.phones) channels.phones.watch(phone, () => undefined)
  return session
}

/** The tables move in turn. At each, five speakers pass, and then all five are undone. */
function inMainProcess(room) {
  const folder = emptyFolder()
  const session = atFirstTurn(room, folder)
  const tables = tablesOf(session).length
  function move(count) {
    const table = count % tables
    const type = Math.floor(count / tables) % 10 < 5 ? 'pass' : 'undo'
    const started = performance.now()
    session.runtime.apply({ type }, { table, from: 'console' })
    return performance.now() - started
  }
  const ms = median(range(MOVES + 40).map(move))
  const written = range(tables * 10).map((count) => {
    session.storage.tonight.truncateLog()
    move(count)
    return statSync(join(folder, 'tonight.db-wal')).size / 1024
  })
  session.storage.close()
  return { ms, kilobytes: sum(written) / written.length }
}

/** Has phones with no browser put their slips away, and from then on pass when it is their turn. */
async function keepBusy(phones, isOn) {
  while (isOn()) {
    for (const phone of phones) {
      const { task, move, table } = phone.view
      const pass =
        table?.badge.number > 0 && move?.actions.find(({ shortcut }) => shortcut === 'next')
      if (task && !task.question)
        await phone.act({ type: 'slip-done', seat: task.seat, newWord: false })
      else if (pass && isOn())
        await phone.act(pass.command, move.stepVersion).then(() => sleep(400))
    }
    await sleep(50)
  }
}

function onDesktop({ people }) {
  const parlour = { main: PARLOUR, data: emptyFolder(), env: { PARLOUR_PHONE_HOST: ROOM_NAME } }
  return withApp(parlour, async (app) => {
    const names = crowdOf(people)
    const client = roomClient(await switchPhonesOn(app))
    const phones = await Promise.all(names.map((name) => client.join(name)))
    await send(app, { type: 'approve-phones', phones: phones.map(({ key }) => key) })
    await send(app, { type: 'set-hands-free', on: true, pace: 'brisk' })
    // Dealing the moment that set-up first opens can freeze the console: see docs/testing.md.
    await send(app, { type: 'open-setup' })
    await sleep(700)
    await startGame(app, 'word-imposter', { turn: '30' })
    if (people > 8)
      for (const command of [{ type: 'deal' }, { type: 'open-table', table: 0 }])
        await send(app, command)
    let isOn = true
    const busy = keepBusy(phones, () => isOn)
    while (!isAtTurn(await viewOf(app))) await sleep(50)
    const { p50 } = await timePresses(app)
    isOn = false
    await busy
    return p50
  })
}

export async function tables({ quick }) {
  const sittings = quick ? 2 : 5
  const work = await alternate(ROOMS, sittings, inMainProcess)
  const painted = await alternate(ROOMS, sittings, onDesktop)
  const row = (measure, unit, most, { eight, one }, field) =>
    ratioRow(
      { measure, unit, against: 'one table', most },
      ...[eight, one].map((runs) => runs.map((run) => run[field] ?? run)),
    )
  return [
    row('A move at eight tables, to its paint', 'ms', 1.3, painted),
    row('A move at eight tables, in the main process', 'ms', 1.3, work, 'ms'),
    row('Written for a move at eight tables', 'KB', 1, work, 'kilobytes'),
  ]
}
