import { setTimeout as sleep } from 'node:timers/promises'
import { PARLOUR, withApp } from '../app'
import { emptyFolder, NAMES } from '../data'
import { send, viewOf } from '../host'
import { alternate, limitRow, median, ratioRow } from '../statistics'

const MIXES = ['science', 'history,science', 'history,science,sport', 'sport', 'all']

async function sitting(app, party) {
  async function time(command) {
    await sleep(150)
    const started = performance.now()
    await send(app, command)
    return performance.now() - started
  }
  await viewOf(app)
  await send(app, { type: 'add-people', names: NAMES })
  await send(app, { type: 'open-setup' })
  await send(app, { type: 'set-variants', add: party })
  const ticks = []
  for (const value of MIXES) ticks.push(await time({ type: 'set-option', option: 'pack', value }))
  return { ticking: median(ticks), dealing: await time({ type: 'start-game' }) }
}

/** From sending a command to its answer, with all the built-in words. */
export async function words({ quick }) {
  const { plain, board } = await alternate(
    { plain: [], board: ['word-board', 'hint', 'fair-start'] },
    quick ? 1 : 5,
    (party) => withApp({ main: PARLOUR, data: emptyFolder() }, (app) => sitting(app, party)),
  )
  return [
    limitRow(
      { measure: 'Ticking a pack', unit: 'ms', under: 100 },
      board.map(({ ticking }) => ticking),
    ),
    ratioRow(
      {
        measure: 'A deal with a word board and a hint',
        unit: 'ms',
        against: 'by the book',
        most: 1.2,
      },
      ...[board, plain].map((trials) => trials.map(({ dealing }) => dealing)),
    ),
  ]
}
